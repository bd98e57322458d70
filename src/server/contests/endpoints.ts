import { endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { routeNamed } from "../http/paths.ts";
import {
  historySchema,
  joinSchema,
  ownerScoreSchema,
  playerPassSchema,
  playersSchema,
} from "./player-schemas.ts";
import {
  contestChangeSchema,
  contestSchema,
  createdContestSchema,
  newContestSchema,
} from "./schemas.ts";

const tag = "Contests";
const maxBytes = LIMITS.messageBytes;
const contestReply = { status: 200, description: "The settings.", json: contestSchema } as const;

export const createContest = endpoint({
  ...routeNamed("createContest"),
  tag,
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
  ...routeNamed("getContest"),
  tag,
  summary: "Read a contest's settings",
  token: "owner-optional",
  reply: contestReply,
});

export const changeContest = endpoint({
  ...routeNamed("changeContest"),
  tag,
  summary: "Change a contest's settings",
  description:
    "Send only what changes. `problems` is merged by id, and a new id is added. Once a problem has a submission, it cannot be removed and its cases are fixed. Reopening a problem withdraws its published final test.",
  token: "owner",
  body: { maxBytes, json: contestChangeSchema },
  reply: contestReply,
  errors: ["already-started"],
});

export const deleteContest = endpoint({
  ...routeNamed("deleteContest"),
  tag,
  summary: "Delete a contest, with its names, results and replays",
  token: "owner",
  reply: { status: 204, description: "Deleted. A repeat gets 404." },
});

export const joinContest = endpoint({
  ...routeNamed("joinContest"),
  tag,
  summary: "Join a contest",
  description: "Names that differ only in width, case or extra spaces are the same name.",
  body: { maxBytes, json: joinSchema },
  takesIdempotencyKey: true,
  reply: { status: 201, description: "The player and their token.", json: playerPassSchema },
  errors: ["forbidden", "name-taken", "full"],
});

export const listPlayers = endpoint({
  ...routeNamed("listPlayers"),
  tag,
  summary: "List the players",
  token: "owner",
  reply: { status: 200, description: "In the order in which they joined.", json: playersSchema },
});

export const getProgress = endpoint({
  ...routeNamed("getProgress"),
  tag,
  summary: "Read your own submissions",
  token: "player",
  reply: { status: 200, description: "Your progress on each problem.", json: historySchema },
});

export const getHistory = endpoint({
  ...routeNamed("getHistory"),
  tag,
  summary: "Read a player's submissions to each problem",
  description: "For that player, who may write `me`, and for the owner.",
  token: "player-or-owner",
  reply: { status: 200, description: "In the contest's order of problems.", json: historySchema },
});

export const removePlayer = endpoint({
  ...routeNamed("removePlayer"),
  tag,
  summary: "Remove a player, with their name, results, sources and replays",
  token: "owner",
  reply: { status: 204, description: "Removed, now or earlier." },
});

export const replaceToken = endpoint({
  ...routeNamed("replaceToken"),
  tag,
  summary: "Replace a player's lost token",
  token: "owner",
  takesIdempotencyKey: true,
  reply: {
    status: 200,
    description: "The old token stops working, also for an unfinished submission.",
    json: playerPassSchema,
  },
});

export const setGrade = endpoint({
  ...routeNamed("setGrade"),
  tag,
  summary: "Set a player's score on a problem, or excuse them",
  description: "It stands over their submissions and any final test, now and later.",
  token: "owner",
  body: { maxBytes, json: ownerScoreSchema },
  reply: { status: 200, description: "The player's grades.", json: historySchema },
});

export const clearGrade = endpoint({
  ...routeNamed("clearGrade"),
  tag,
  summary: "Take back the score that you set",
  token: "owner",
  reply: { status: 204, description: "Taken back, now or earlier." },
});
