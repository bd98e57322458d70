// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import {
  CSV_CONTENT,
  jsonContent,
  jsonResponse,
  MEMBER_OR_ANYONE,
  OWNER,
  type Tag,
} from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import { countParameter, timeZoneSchema } from "../http/schemas.ts";
import { gradebookSchema, mistakesSchema, resultsSchema, scoreboardSchema } from "./schemas.ts";

const tags: Tag[] = ["Standings"];

const ranking = z.object({
  problems: z
    .string()
    .max(500)
    .optional()
    .meta({ description: "Ranks by these problems alone: their ids, with commas between." }),
  live: z
    .enum(["true", "false"])
    .optional()
    .meta({ description: "`true` ignores published final tests. The owner's own scores stand." }),
});

const timeZone = timeZoneSchema.optional().meta({
  description: "For the CSV's times and name, such as `Asia/Tokyo`. Without it they are in UTC.",
});

export const getScoreboard = createRoute({
  operationId: "getScoreboard",
  method: "get",
  path: "/contests/{id}/scoreboard",
  tags,
  summary: "Read the scoreboard",
  description:
    "Unless the contest's `scoreboard` is `link`, it needs a token. If that is `owner`, a player gets only their own row, with no rank.",
  security: MEMBER_OR_ANYONE,
  request: { query: ranking },
  responses: {
    200: {
      description: "The sum of each player's grades: higher score, then fewer questions.",
      content: { ...jsonContent(scoreboardSchema), ...CSV_CONTENT },
    },
  },
  "x-errors": ["unauthorized"],
});

export const openScoreboardSocket = createRoute({
  operationId: "openScoreboardSocket",
  method: "get",
  path: "/contests/{id}/socket",
  tags,
  summary: "Watch the scoreboard over a WebSocket",
  description:
    "Each message holds what the token may see at that time. Without a good one, a private scoreboard has no rows, and still tells of the settings. Rights are looked up for each update, so an open socket obeys a changed setting, a replaced token and a removal. It closes with 4404 if the contest is deleted, and with 1008 if you send anything but `ping` or the token that `signIn` waits for.",
  security: MEMBER_OR_ANYONE,
  request: {
    query: ranking.extend({
      signIn: z.enum(["true", "false"]).optional().meta({
        description:
          "For a browser, which cannot send the header. With `true`, the socket waits for a first message that is the token.",
      }),
    }),
  },
  responses: {
    101: {
      description:
        "The scoreboard as JSON: at once, then when it or a setting changes, at most once a second. `ping` gets `pong`.",
    },
  },
  "x-errors": ["full"],
});

export const rebuildScoreboard = createRoute({
  operationId: "rebuildScoreboard",
  method: "post",
  path: "/contests/{id}/scoreboard/rebuild",
  tags,
  summary: "Count every score again from the verdicts",
  security: OWNER,
  responses: { 200: jsonResponse(scoreboardSchema, "The scoreboard.") },
});

export const getGradebook = createRoute({
  operationId: "getGradebook",
  method: "get",
  path: "/contests/{id}/gradebook",
  tags,
  summary: "Read the gradebook",
  security: OWNER,
  request: { query: ranking.extend({ timeZone }) },
  responses: {
    200: {
      description: "Every player on every problem, with who has not started and who is stuck.",
      content: { ...jsonContent(gradebookSchema), ...CSV_CONTENT },
    },
  },
});

export const listMistakes = createRoute({
  operationId: "listMistakes",
  method: "get",
  path: "/contests/{id}/mistakes",
  tags,
  summary: "Group the class's mistakes",
  security: OWNER,
  responses: {
    200: jsonResponse(
      mistakesSchema,
      "The players who have not solved a problem, by what their latest submission got wrong. The largest group is first.",
    ),
  },
});

export const listResults = createRoute({
  operationId: "listResults",
  method: "get",
  path: "/contests/{id}/results",
  tags,
  summary: "List the jigsaw's finished cases",
  description:
    "If the CSV fails after it has begun, its last line starts with `ERROR:` and the connection is broken off.",
  security: OWNER,
  request: {
    query: z.object({
      cursor: countParameter.optional().meta({ description: "From the page before." }),
    }),
  },
  responses: {
    200: {
      description: `Up to ${LIMITS.resultsPerPage}, by player, submission and case. CSV gives all.`,
      content: { ...jsonContent(resultsSchema), ...CSV_CONTENT },
    },
  },
});
