// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import {
  IDEMPOTENCY_KEY,
  jsonContent,
  jsonRequest,
  jsonResponse,
  requestBody,
  SVG_CONTENT,
  type Tag,
  textContent,
} from "../http/definition.ts";
import { countParameter } from "../http/schemas.ts";
import {
  AT_DESCRIPTION,
  answerSchema,
  batchSchema,
  forfeitSchema,
  newSessionSchema,
  repliesSchema,
  reviewSchema,
  sessionSchema,
  suiteSchema,
} from "./schemas.ts";

const tags: Tag[] = ["Jigsaw"];
const at = countParameter.optional().meta({ description: AT_DESCRIPTION, example: "0" });

const sessionResponse = {
  description: "The session. As text, its transcript; as SVG, its pieces.",
  content: {
    ...jsonContent(sessionSchema),
    ...textContent("< 2 2 100\n< 0 0 1 2\n< 0 1 2 0\n< 0 0 2 2\n< 1 1 0 0\n> ? 1 4 2 2\n< no\n"),
    ...SVG_CONTENT,
  },
};

const turnResponse = {
  description: "A reply for each question within the budget, and the result if there is one.",
  content: { ...jsonContent(repliesSchema), ...textContent("no\nyes\n") },
};

export const getSuite = createRoute({
  operationId: "getSuite",
  method: "get",
  path: "/jigsaw/suite",
  tags,
  summary: "List the suite's cases and points",
  responses: {
    200: {
      description:
        "A group earns its points when all its cases pass. As text, a line for each case.",
      content: { ...jsonContent(suiteSchema), ...textContent("a1 8 8 10000 a\n") },
    },
  },
});

export const createSession = createRoute({
  operationId: "createSession",
  method: "post",
  path: "/jigsaw/sessions",
  tags,
  summary: "Start a judging session",
  description:
    "Give `rows` and `cols`, or a `case`. The puzzle is random, unless you add a `seed`, or `pieces` and their `solution`.",
  parameters: [IDEMPOTENCY_KEY],
  request: { body: jsonRequest(newSessionSchema) },
  responses: { 201: sessionResponse },
  "x-rate-limit": "create-session",
});

export const getSession = createRoute({
  operationId: "getSession",
  method: "get",
  path: "/jigsaw/sessions/{id}",
  tags,
  summary: "Read a session",
  responses: { 200: sessionResponse },
});

export const askQuestions = createRoute({
  operationId: "askQuestions",
  method: "post",
  path: "/jigsaw/sessions/{id}/queries",
  tags,
  summary: "Ask a batch of questions",
  request: { body: jsonRequest(batchSchema) },
  responses: { 200: turnResponse },
  "x-errors": ["out-of-step", "finished"],
});

export const giveAnswer = createRoute({
  operationId: "giveAnswer",
  method: "post",
  path: "/jigsaw/sessions/{id}/answer",
  tags,
  summary: "Give the one answer",
  request: { body: jsonRequest(answerSchema) },
  responses: { 200: sessionResponse },
  "x-errors": ["finished"],
});

export const sendLines = createRoute({
  operationId: "sendLines",
  method: "post",
  path: "/jigsaw/sessions/{id}/lines",
  tags,
  summary: "Play with protocol lines",
  description: "A line that is not a question or an answer ends the session with `WA bad-line`.",
  request: { query: z.object({ at }), body: requestBody(textContent("? 1 4 2 2\n? 1 3 2 3\n")) },
  responses: { 200: turnResponse },
  "x-errors": ["out-of-step", "finished"],
});

export const openSessionSocket = createRoute({
  operationId: "openSessionSocket",
  method: "get",
  path: "/jigsaw/sessions/{id}/socket",
  tags,
  summary: "Play with protocol lines over a WebSocket",
  description:
    "At 0, the default, the server first sends the session's `input`. The socket closes with 1000 after the verdict, with 4000 when a newer socket replaces it, and on a refusal with 4000 plus its status, such as 4409 when it is out of step.",
  request: { query: z.object({ at }) },
  responses: { 101: { description: "A WebSocket. Each message holds whole lines." } },
});

export const forfeitSession = createRoute({
  operationId: "forfeitSession",
  method: "post",
  path: "/jigsaw/sessions/{id}/forfeit",
  tags,
  summary: "End a session for a fault that only the client can see",
  request: { body: jsonRequest(forfeitSchema) },
  responses: { 200: sessionResponse },
  "x-errors": ["finished"],
});

export const getReview = createRoute({
  operationId: "getReview",
  method: "get",
  path: "/jigsaw/sessions/{id}/review",
  tags,
  summary: "Review a finished session",
  responses: {
    200: jsonResponse(
      reviewSchema,
      "The wasted questions, and whether the replies leave one layout.",
    ),
  },
  "x-rate-limit": "review",
  "x-errors": ["still-open"],
});
