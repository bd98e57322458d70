// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import {
  jsonRequest,
  jsonResponse,
  PLAYER,
  PLAYER_OR_OWNER,
  type Tag,
} from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import {
  findingsSchema,
  newSubmissionSchema,
  outputsSchema,
  startedSubmissionSchema,
  submissionSchema,
} from "./schemas.ts";

const tags: Tag[] = ["Submissions"];
const submissionResponse = jsonResponse(
  submissionSchema,
  "The submission, with its source and what each failed case did.",
);

export const startSubmission = createRoute({
  operationId: "startSubmission",
  method: "put",
  path: "/contests/{id}/players/{player}/problems/{problem}/submissions/{number}",
  tags,
  summary: "Start a submission, or go on with one",
  description:
    "`player` is `me`. Each problem's submissions are numbered from 1. The first call spends one, fixes its source and starts its clock; later calls return the same. A batch problem's inputs come at once. The body may be left out. A later call that names another source, or one where there was none, gets `already-started`.",
  security: PLAYER,
  request: { body: { ...jsonRequest(newSubmissionSchema, LIMITS.outputsBytes), required: false } },
  responses: { 200: jsonResponse(startedSubmissionSchema, "The cases to play.") },
  "x-errors": [
    "not-open",
    "closed",
    "no-submissions-left",
    "out-of-step",
    "already-started",
    "finished",
  ],
});

/** Its body is checked against `outputsSchema` by the object that judges it. */
export const postOutputs = createRoute({
  operationId: "postOutputs",
  method: "post",
  path: "/contests/{id}/players/{player}/problems/{problem}/submissions/{number}/outputs",
  tags,
  summary: "Post a submission's outputs",
  description:
    "In a batch problem each case is judged once, on its `output` or its `fault`, and a case left out stays open. A repeat is free, and an output that would be judged otherwise gets `finished`. In an uploaded problem, send its `verdict` too. In an interactive problem this only adds `stderr` to finished cases.",
  security: PLAYER,
  request: { body: jsonRequest(outputsSchema, LIMITS.outputsBytes) },
  responses: { 200: submissionResponse },
  "x-errors": ["finished", "already-started", "out-of-step"],
});

export const putFindings = createRoute({
  operationId: "putFindings",
  method: "put",
  path: "/contests/{id}/players/{player}/problems/{problem}/submissions/{number}/findings",
  tags,
  summary: "Post the findings on a submission's source",
  description:
    "They replace the earlier list, and change no grade. They are taken at any time, also once the contest has closed.",
  security: PLAYER,
  request: { body: jsonRequest(findingsSchema) },
  responses: { 204: { description: "They are kept." } },
});

export const getSubmission = createRoute({
  operationId: "getSubmission",
  method: "get",
  path: "/contests/{id}/players/{player}/problems/{problem}/submissions/{number}",
  tags,
  summary: "Read a submission",
  description: "For its player, who may write `me`, and for the owner.",
  security: PLAYER_OR_OWNER,
  responses: { 200: submissionResponse },
});

export const openSubmissionSocket = createRoute({
  operationId: "openSubmissionSocket",
  method: "get",
  path: "/submissions/{id}/socket",
  tags,
  summary: "Play an interactive submission's cases over one WebSocket",
  description:
    "Each message is a JSON list of steps. Each step gets one reply, in a list too, and a case's next step must wait for it. `{case}` starts a case, and gets `{case, record: {session, opening, expiresAt, lines, replies}, saved}`. `{case, at, lines?, fault?}` gets `{case, replies, saved}`, or the `record` if the lines do not follow it. A `fault` ends the case. Once a case has ended, its replies have `ending: {reason, phrase, line, input}`. A case that may not start gets `{case, refusal: {refused, phrase}}`. A `phrase` is `{en, ja}`. Questions are saved every 400, after 5 quiet seconds, on close, and before any verdict. `saved` counts those that would outlive a crash, so after a lost connection send the lines from there again. The socket closes with 4000 when another run takes over, and on a refusal as a session's socket does.",
  request: {
    query: z.object({
      run: z.string().max(64).optional().meta({ description: "A random name for this run." }),
      rejoin: z.enum(["true", "false"]).optional().meta({
        description: "`true` after a lost connection: it yields to another run's open socket.",
      }),
    }),
  },
  responses: { 101: { description: "A WebSocket. `ping` gets `pong`." } },
});
