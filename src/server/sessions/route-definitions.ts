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
  description:
    "The solution of an unseeded puzzle is shown only once the session has finished. Each session takes 600 calls at once that do not take its dialogue further, and then 30 a second. Those are reads, repeats and refused moves.",
  responses: { 200: sessionResponse },
});

export const askQuestions = createRoute({
  operationId: "askQuestions",
  method: "post",
  path: "/jigsaw/sessions/{id}/queries",
  tags,
  summary: "Ask a batch of questions",
  description:
    "Without `at`, the batch is appended. With it, questions that are on record at those positions get the recorded replies for free, and other questions or a gap get `out-of-step`. A batch that crosses the budget gets the replies up to it, and the result `over-budget`.",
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
  description:
    "Repeating the move that finished a session gets the same verdict. Any other move on a finished session gets `finished`.",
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
  description:
    "The body holds whole lines, and an answer must be whole within it. A question gets `yes` or `no`. The move that ends the session gets `AC`, or a line such as `WA reason: message`, always in English. A line that is not a question or an answer ends the session with `WA bad-line`.",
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
    "At 0, the default, the server first sends the session's `input`. The socket closes with 1000 after the verdict, with 4000 when a newer socket replaces it, and on a refusal with 4000 plus its status, such as 4409 when it is out of step. The close reason is the refusal's code. After 4503, connect again, unless the reason is `storage-full` or starts with `allowance-spent`. An open socket also hears a verdict that comes another way, such as by expiry. A socket on a finished session takes only repeats. An unknown or rate-limited session fails the handshake with its HTTP error. Under `masume serve`, a client that has sent nothing may see a close up to 10 s late.",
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
  description:
    "A question gets the first note that applies, of `repeat`, `shape` and `implied`. The proof is `proved` if only the solution fits the shapes and the replies, `guessed` if `otherLayout` fits too, and `unknown` if the search ran out of steps. Layouts that differ only by turning the whole picture count as one.",
  responses: {
    200: jsonResponse(
      reviewSchema,
      "The wasted questions, and whether the replies leave one layout.",
    ),
  },
  "x-rate-limit": "review",
  "x-errors": ["still-open"],
});
