import {
  contestChangeSchema,
  contestSchema,
  createdContestSchema,
  joinSchema,
  newContestSchema,
  playerPassSchema,
  playersSchema,
  progressSchema,
  resultsSchema,
  scoreboardSchema,
} from "./contest-schemas.ts";
import { countParameter, endpoint } from "./endpoint.ts";
import { LIMITS } from "./limits.ts";
import { sessionReply } from "./session-endpoints.ts";

const tag = "Contests";
const maxBytes = LIMITS.messageBytes;
const contestReply = { status: 200, description: "The settings.", json: contestSchema } as const;

export const createContest = endpoint({
  name: "createContest",
  tag,
  method: "post",
  path: "/contests",
  summary: "Make a contest",
  body: { maxBytes, json: newContestSchema },
  takesIdempotencyKey: true,
  reply: {
    status: 201,
    description: "The contest. Keep `ownerToken`: only its hash is stored.",
    json: createdContestSchema,
  },
});

export const getContest = endpoint({
  name: "getContest",
  tag,
  method: "get",
  path: "/contests/{id}",
  summary: "Read a contest's settings",
  token: "owner-optional",
  reply: contestReply,
});

export const changeContest = endpoint({
  name: "changeContest",
  tag,
  method: "patch",
  path: "/contests/{id}",
  summary: "Change a contest's settings",
  description: "`cases` can change only before the first submission.",
  token: "owner",
  body: { maxBytes, json: contestChangeSchema },
  reply: contestReply,
  errors: ["already-started"],
});

export const deleteContest = endpoint({
  name: "deleteContest",
  tag,
  method: "delete",
  path: "/contests/{id}",
  summary: "Delete a contest, with its names and results",
  token: "owner",
  reply: { status: 204, description: "Deleted. A repeat gets 404." },
});

export const joinContest = endpoint({
  name: "joinContest",
  tag,
  method: "post",
  path: "/contests/{id}/players",
  summary: "Join a contest",
  description: "Names that differ only in width, case or extra spaces are the same name.",
  body: { maxBytes, json: joinSchema },
  takesIdempotencyKey: true,
  reply: { status: 201, description: "The player and their token.", json: playerPassSchema },
  errors: ["forbidden", "name-taken", "full"],
});

export const listPlayers = endpoint({
  name: "listPlayers",
  tag,
  method: "get",
  path: "/contests/{id}/players",
  summary: "List the players",
  token: "owner",
  reply: { status: 200, description: "In the order in which they joined.", json: playersSchema },
});

export const getProgress = endpoint({
  name: "getProgress",
  tag,
  method: "get",
  path: "/contests/{id}/players/me",
  summary: "Read your own submissions",
  token: "player",
  reply: { status: 200, description: "Every case that you have started.", json: progressSchema },
});

export const removePlayer = endpoint({
  name: "removePlayer",
  tag,
  method: "delete",
  path: "/contests/{id}/players/{player}",
  summary: "Remove a player, with their name and results",
  token: "owner",
  reply: { status: 204, description: "Removed, now or earlier." },
});

export const replaceToken = endpoint({
  name: "replaceToken",
  tag,
  method: "post",
  path: "/contests/{id}/players/{player}/token",
  summary: "Replace a player's lost token",
  token: "owner",
  takesIdempotencyKey: true,
  reply: { status: 200, description: "The old token stops working.", json: playerPassSchema },
});

export const startCase = endpoint({
  name: "startCase",
  tag,
  method: "put",
  path: "/contests/{id}/submissions/{number}/cases/{case}",
  summary: "Start a case of a submission",
  description:
    "The first call makes a session on a fresh puzzle, and later calls return the same one. Submissions are numbered from 1, and one is spent when its first case starts.",
  token: "player",
  reply: sessionReply,
  errors: ["not-open", "closed", "no-submissions-left", "out-of-step"],
});

export const getScoreboard = endpoint({
  name: "getScoreboard",
  tag,
  method: "get",
  path: "/contests/{id}/scoreboard",
  summary: "Read the scoreboard",
  reply: {
    status: 200,
    description: "Each player's best submission: higher score, then fewer questions.",
    json: scoreboardSchema,
    formats: ["csv"],
  },
});

export const openScoreboardSocket = endpoint({
  name: "openScoreboardSocket",
  tag,
  method: "get",
  path: "/contests/{id}/socket",
  summary: "Watch the scoreboard over a WebSocket",
  reply: {
    status: 101,
    description: "The scoreboard as JSON: at once, then when it changes, at most once a second.",
  },
  errors: ["full"],
});

export const listResults = endpoint({
  name: "listResults",
  tag,
  method: "get",
  path: "/contests/{id}/results",
  summary: "List the finished cases",
  token: "owner",
  query: { cursor: countParameter.optional().meta({ description: "From the page before." }) },
  reply: {
    status: 200,
    description: `Up to ${LIMITS.resultsPerPage}, by player, submission and case. CSV gives all.`,
    json: resultsSchema,
    formats: ["csv"],
  },
});
