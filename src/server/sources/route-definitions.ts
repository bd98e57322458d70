import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { jsonResponse, OWNER, type Tag } from "../http/definition.ts";
import { countParameter } from "../http/schemas.ts";
import { sourcesSchema } from "./schemas.ts";

const tags: Tag[] = ["Submissions"];

export const listSources = createRoute({
  operationId: "listSources",
  method: "get",
  path: "/contests/{id}/problems/{problem}/sources",
  tags,
  summary: "List the class's sources for a problem",
  description:
    "Of each player: the submission that their grade rests on, their best late one, and their latest. One without a source is left out.",
  security: OWNER,
  request: {
    query: z.object({
      all: z.enum(["true", "false"]).optional().meta({ description: "Every submission." }),
      cursor: countParameter.optional().meta({ description: "From the page before." }),
    }),
  },
  responses: { 200: jsonResponse(sourcesSchema, "About 1 MB of them, by player and number.") },
});
