// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { IDEMPOTENCY_KEY, jsonRequest, jsonResponse, OWNER, type Tag } from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import {
  acceptanceSchema,
  finalResultSchema,
  finalTestSchema,
  newFinalTestSchema,
  publicationSchema,
} from "./schemas.ts";

const tags: Tag[] = ["Final test"];
const finalTestResponse = jsonResponse(finalTestSchema, "The final test.");
const query = z.object({
  problems: z.string().max(500).optional().meta({
    description: "Whose tests: their ids, with commas between. By default, those started last.",
  }),
});

export const startFinalTest = createRoute({
  operationId: "startFinalTest",
  method: "post",
  path: "/contests/{id}/final-test",
  tags,
  summary: "Start a final test",
  description:
    "It fixes a secret seed, and replaces these problems' unpublished tests. Other problems keep theirs. The owner runs and judges the programs. A built-in problem's inputs are those that `masume gen PROBLEM --seed SEED` writes.",
  security: OWNER,
  parameters: [IDEMPOTENCY_KEY],
  request: { body: { ...jsonRequest(newFinalTestSchema), required: false } },
  responses: { 201: finalTestResponse },
  "x-errors": ["finished", "still-open", "not-open"],
});

export const getFinalTest = createRoute({
  operationId: "getFinalTest",
  method: "get",
  path: "/contests/{id}/final-test",
  tags,
  summary: "Read a final test",
  description: "Until the test is published, each entry follows its player's best submission.",
  security: OWNER,
  request: { query },
  responses: { 200: finalTestResponse },
});

export const postFinalResult = createRoute({
  operationId: "postFinalResult",
  method: "put",
  path: "/contests/{id}/final-test/problems/{problem}/sources/{hash}",
  tags,
  summary: "Post how one source did in the final test",
  security: OWNER,
  request: { body: jsonRequest(finalResultSchema, LIMITS.documentBytes) },
  responses: { 204: { description: "Stored for every player with that source." } },
  "x-errors": ["out-of-step", "finished"],
});

export const acceptLiveScore = createRoute({
  operationId: "acceptLiveScore",
  method: "put",
  path: "/contests/{id}/final-test/problems/{problem}/players/{player}",
  tags,
  summary: "Accept or refuse the live score of a player whose source cannot be run",
  security: OWNER,
  request: { body: jsonRequest(acceptanceSchema) },
  responses: { 200: finalTestResponse },
  "x-errors": ["finished"],
});

export const publishFinalTest = createRoute({
  operationId: "publishFinalTest",
  method: "patch",
  path: "/contests/{id}/final-test",
  tags,
  summary: "Publish a final test as its problems' grades, or withdraw it",
  description: "Publishing closes any of them that is still open.",
  security: OWNER,
  request: { query, body: jsonRequest(publicationSchema) },
  responses: { 200: finalTestResponse },
  "x-errors": ["still-open", "out-of-step"],
});

export const deleteFinalTest = createRoute({
  operationId: "deleteFinalTest",
  method: "delete",
  path: "/contests/{id}/final-test",
  tags,
  summary: "Discard a final test",
  security: OWNER,
  request: { query },
  responses: {
    204: { description: "Discarded, now or earlier. Its problems' scores are live again." },
  },
});
