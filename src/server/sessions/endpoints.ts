import { endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { routeNamed } from "../http/paths.ts";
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

const tag = "Jigsaw";
const maxBytes = LIMITS.messageBytes;
const at = countParameter.optional().meta({ description: AT_DESCRIPTION, example: "0" });

const sessionReply = {
  status: 200,
  description: "The session. As text, its transcript; as SVG, its pieces.",
  json: sessionSchema,
  formats: ["text", "svg"],
  textExample: "< 2 2 100\n< 0 0 1 2\n< 0 1 2 0\n< 0 0 2 2\n< 1 1 0 0\n> ? 1 4 2 2\n< no\n",
} as const;

const turnReply = {
  status: 200,
  description: "A reply for each question within the budget, and the result if there is one.",
  json: repliesSchema,
  formats: ["text"],
  textExample: "no\nyes\n",
} as const;

export const getSuite = endpoint({
  ...routeNamed("getSuite"),
  tag,
  summary: "List the suite's cases and points",
  reply: {
    status: 200,
    description: "A group earns its points when all its cases pass. As text, a line for each case.",
    json: suiteSchema,
    formats: ["text"],
    textExample: "a1 8 8 10000 a\n",
  },
});

export const createSession = endpoint({
  ...routeNamed("createSession"),
  tag,
  summary: "Start a judging session",
  description:
    "Give `rows` and `cols`, or a `case`. The puzzle is random, unless you add a `seed`, or `pieces` and their `solution`.",
  body: { maxBytes, json: newSessionSchema },
  takesIdempotencyKey: true,
  reply: { ...sessionReply, status: 201 },
});

export const getSession = endpoint({
  ...routeNamed("getSession"),
  tag,
  summary: "Read a session",
  reply: sessionReply,
});

export const askQuestions = endpoint({
  ...routeNamed("askQuestions"),
  tag,
  summary: "Ask a batch of questions",
  body: { maxBytes, json: batchSchema },
  reply: turnReply,
  errors: ["out-of-step", "finished"],
});

export const giveAnswer = endpoint({
  ...routeNamed("giveAnswer"),
  tag,
  summary: "Give the one answer",
  body: { maxBytes, json: answerSchema },
  reply: sessionReply,
  errors: ["finished"],
});

export const sendLines = endpoint({
  ...routeNamed("sendLines"),
  tag,
  summary: "Play with protocol lines",
  description: "A line that is not a question or an answer ends the session with `WA bad-line`.",
  query: { at },
  body: { maxBytes, textExample: "? 1 4 2 2\n? 1 3 2 3\n" },
  reply: turnReply,
  errors: ["out-of-step", "finished"],
});

export const openSessionSocket = endpoint({
  ...routeNamed("openSessionSocket"),
  tag,
  summary: "Play with protocol lines over a WebSocket",
  description:
    "At 0, the default, the server first sends the session's `input`. The socket closes with 1000 after the verdict, with 4000 when a newer socket replaces it, and on a refusal with 4000 plus its status, such as 4409 when it is out of step.",
  query: { at },
  reply: { status: 101, description: "A WebSocket. Each message holds whole lines." },
});

export const forfeitSession = endpoint({
  ...routeNamed("forfeitSession"),
  tag,
  summary: "End a session for a fault that only the client can see",
  body: { maxBytes, json: forfeitSchema },
  reply: sessionReply,
  errors: ["finished"],
});

export const getReview = endpoint({
  ...routeNamed("getReview"),
  tag,
  summary: "Review a finished session",
  reply: {
    status: 200,
    description: "The wasted questions, and whether the replies leave one layout.",
    json: reviewSchema,
  },
  errors: ["still-open"],
});
