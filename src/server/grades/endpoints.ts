import { z } from "zod";
import { endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { routeNamed } from "../http/paths.ts";
import { countParameter } from "../http/schemas.ts";
import { gradebookSchema, mistakesSchema, resultsSchema, scoreboardSchema } from "./schemas.ts";

const tag = "Standings";

const ranking = {
  problems: z
    .string()
    .max(500)
    .optional()
    .meta({ description: "Ranks by these problems alone: their ids, with commas between." }),
  live: z
    .enum(["true", "false"])
    .optional()
    .meta({ description: "`true` ignores published final tests. The owner's own scores stand." }),
};

export const getScoreboard = endpoint({
  ...routeNamed("getScoreboard"),
  tag,
  summary: "Read the scoreboard",
  query: ranking,
  reply: {
    status: 200,
    description: "The sum of each player's grades: higher score, then fewer questions.",
    json: scoreboardSchema,
    formats: ["csv"],
  },
});

export const openScoreboardSocket = endpoint({
  ...routeNamed("openScoreboardSocket"),
  tag,
  summary: "Watch the scoreboard over a WebSocket",
  query: ranking,
  reply: {
    status: 101,
    description:
      "The scoreboard as JSON: at once, then when it or a setting changes, at most once a second. `ping` gets `pong`.",
  },
  errors: ["full"],
});

export const rebuildScoreboard = endpoint({
  ...routeNamed("rebuildScoreboard"),
  tag,
  summary: "Count every score again from the verdicts",
  token: "owner",
  reply: { status: 200, description: "The scoreboard.", json: scoreboardSchema },
});

export const getGradebook = endpoint({
  ...routeNamed("getGradebook"),
  tag,
  summary: "Read the gradebook",
  token: "owner",
  query: ranking,
  reply: {
    status: 200,
    description: "Every player on every problem, with who has not started and who is stuck.",
    json: gradebookSchema,
    formats: ["csv"],
  },
});

export const listMistakes = endpoint({
  ...routeNamed("listMistakes"),
  tag,
  summary: "Group the class's mistakes",
  token: "owner",
  reply: {
    status: 200,
    description:
      "The players who have not solved a problem, by what their latest submission got wrong. The largest group is first.",
    json: mistakesSchema,
  },
});

export const listResults = endpoint({
  ...routeNamed("listResults"),
  tag,
  summary: "List the jigsaw's finished cases",
  token: "owner",
  query: { cursor: countParameter.optional().meta({ description: "From the page before." }) },
  reply: {
    status: 200,
    description: `Up to ${LIMITS.resultsPerPage}, by player, submission and case. CSV gives all.`,
    json: resultsSchema,
    formats: ["csv"],
  },
});
