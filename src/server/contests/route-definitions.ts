// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import {
  IDEMPOTENCY_KEY,
  jsonRequest,
  jsonResponse,
  OWNER,
  OWNER_OR_ANYONE,
  PLAYER,
  PLAYER_OR_OWNER,
  type Tag,
} from "../http/definition.ts";
import {
  historySchema,
  joinSchema,
  listedPlayerSchema,
  ownerScoreSchema,
  playerChangeSchema,
  playerPassSchema,
  playersSchema,
} from "./player-schemas.ts";
import {
  contestChangeSchema,
  contestSchema,
  createdContestSchema,
  newContestSchema,
} from "./schemas.ts";

const tags: Tag[] = ["Contests"];
const contestResponse = jsonResponse(contestSchema, "The settings.");

export const createContest = createRoute({
  operationId: "createContest",
  method: "post",
  path: "/contests",
  tags,
  summary: "Make a contest",
  parameters: [IDEMPOTENCY_KEY],
  request: { body: jsonRequest(newContestSchema) },
  responses: {
    201: jsonResponse(
      createdContestSchema,
      "The contest. Keep `ownerToken`: only its hash is stored.",
    ),
  },
  "x-rate-limit": "enrol",
});

export const getContest = createRoute({
  operationId: "getContest",
  method: "get",
  path: "/contests/{id}",
  tags,
  summary: "Read a contest's settings",
  security: OWNER_OR_ANYONE,
  responses: { 200: contestResponse },
});

export const changeContest = createRoute({
  operationId: "changeContest",
  method: "patch",
  path: "/contests/{id}",
  tags,
  summary: "Change a contest's settings",
  description:
    "Send only what changes. `problems` is merged by id, and a new id is added. Once a problem has a submission, it cannot be removed and its cases are fixed. Reopening a problem withdraws its published final test.",
  security: OWNER,
  request: { body: jsonRequest(contestChangeSchema) },
  responses: { 200: contestResponse },
  "x-errors": ["already-started"],
});

export const deleteContest = createRoute({
  operationId: "deleteContest",
  method: "delete",
  path: "/contests/{id}",
  tags,
  summary: "Delete a contest, with its names, results and replays",
  security: OWNER,
  responses: { 204: { description: "Deleted. A repeat gets 404." } },
});

export const joinContest = createRoute({
  operationId: "joinContest",
  method: "post",
  path: "/contests/{id}/players",
  tags,
  summary: "Join a contest",
  description: "Names that differ only in width, case or extra spaces are the same name.",
  parameters: [IDEMPOTENCY_KEY],
  request: { body: jsonRequest(joinSchema) },
  responses: { 201: jsonResponse(playerPassSchema, "The player and their token.") },
  "x-rate-limit": "enrol",
  "x-errors": ["forbidden", "name-taken", "full"],
});

export const listPlayers = createRoute({
  operationId: "listPlayers",
  method: "get",
  path: "/contests/{id}/players",
  tags,
  summary: "List the players",
  security: OWNER,
  responses: { 200: jsonResponse(playersSchema, "In the order in which they joined.") },
});

export const getProgress = createRoute({
  operationId: "getProgress",
  method: "get",
  path: "/contests/{id}/players/me",
  tags,
  summary: "Read your own submissions",
  security: PLAYER,
  responses: { 200: jsonResponse(historySchema, "Your progress on each problem.") },
});

export const getHistory = createRoute({
  operationId: "getHistory",
  method: "get",
  path: "/contests/{id}/players/{player}/problems",
  tags,
  summary: "Read a player's submissions to each problem",
  description: "For that player, who may write `me`, and for the owner.",
  security: PLAYER_OR_OWNER,
  responses: { 200: jsonResponse(historySchema, "In the contest's order of problems.") },
});

export const changePlayer = createRoute({
  operationId: "changePlayer",
  method: "patch",
  path: "/contests/{id}/players/{player}",
  tags,
  summary: "Rename a player, or give them a student number or more time",
  description:
    "More time puts in time whatever they began before it, and reopens their entry in a final test. Their due time cannot be earlier than the problem's.",
  security: OWNER,
  request: { body: jsonRequest(playerChangeSchema) },
  responses: { 200: jsonResponse(listedPlayerSchema, "The player.") },
  "x-errors": ["name-taken"],
});

export const removePlayer = createRoute({
  operationId: "removePlayer",
  method: "delete",
  path: "/contests/{id}/players/{player}",
  tags,
  summary: "Remove a player, with their name, results, sources and replays",
  security: OWNER,
  responses: { 204: { description: "Removed, now or earlier." } },
});

export const replaceToken = createRoute({
  operationId: "replaceToken",
  method: "post",
  path: "/contests/{id}/players/{player}/token",
  tags,
  summary: "Replace a player's lost token",
  security: OWNER,
  parameters: [IDEMPOTENCY_KEY],
  responses: {
    200: jsonResponse(
      playerPassSchema,
      "The old token stops working, also for an unfinished submission. An interactive one gets a new `socket`.",
    ),
  },
});

export const setGrade = createRoute({
  operationId: "setGrade",
  method: "put",
  path: "/contests/{id}/players/{player}/problems/{problem}/grade",
  tags,
  summary: "Set a player's score on a problem, or excuse them",
  description: "It stands over their submissions and any final test, now and later.",
  security: OWNER,
  request: { body: jsonRequest(ownerScoreSchema) },
  responses: { 200: jsonResponse(historySchema, "The player's grades.") },
});

export const clearGrade = createRoute({
  operationId: "clearGrade",
  method: "delete",
  path: "/contests/{id}/players/{player}/problems/{problem}/grade",
  tags,
  summary: "Take back the score that you set",
  security: OWNER,
  responses: { 204: { description: "Taken back, now or earlier." } },
});
