// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { PIECE_BYTES } from "../../problems/package/document.ts";
import { contestSchema } from "../contests/schemas.ts";
import {
  BYTES_CONTENT,
  jsonRequest,
  jsonResponse,
  OWNER,
  PLAYER_OR_OWNER,
  requestBody,
  type Tag,
  UPLOAD_KEY,
} from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import {
  draftPublicationSchema,
  draftSchema,
  draftsSchema,
  newDraftSchema,
  packageSchema,
  rejudgedSchema,
} from "./schemas.ts";

const tags: Tag[] = ["Own problems"];
const draftResponse = jsonResponse(draftSchema, "The draft, and what publishing it waits for.");

export const getPackage = createRoute({
  operationId: "getPackage",
  method: "get",
  path: "/contests/{id}/problems/{problem}/package",
  tags,
  summary: "Read a problem that the owner has uploaded",
  description:
    "A player can once it has opened, and gets no held-back test and no example program.",
  security: PLAYER_OR_OWNER,
  responses: { 200: jsonResponse(packageSchema, "Its document, which names its pieces.") },
  "x-errors": ["not-open"],
});

export const getPiece = createRoute({
  operationId: "getPiece",
  method: "get",
  path: "/contests/{id}/problems/{problem}/pieces/{hash}",
  tags,
  summary: "Download a piece of a problem's files",
  description: "A bundle's pieces, joined in order, are a zip. Keep them by their hash.",
  security: PLAYER_OR_OWNER,
  responses: { 200: { description: "The piece.", content: BYTES_CONTENT } },
  "x-errors": ["not-open"],
});

/** Its body is checked against `newDraftSchema` by the contest's object. */
export const putDraft = createRoute({
  operationId: "putDraft",
  method: "put",
  path: "/contests/{id}/problems/{problem}/draft",
  tags,
  summary: "Begin to upload a problem, or a new version of one",
  description:
    "Players see nothing of a draft until it is published. The same document again goes on with the upload. A draft is dropped a week after this call.",
  security: OWNER,
  parameters: [UPLOAD_KEY],
  request: { body: jsonRequest(newDraftSchema, LIMITS.documentBytes) },
  responses: { 200: draftResponse },
  "x-errors": ["name-taken", "out-of-step", "full"],
});

export const putPiece = createRoute({
  operationId: "putPiece",
  method: "put",
  path: "/contests/{id}/problems/{problem}/pieces/{hash}",
  tags,
  summary: "Upload a piece that the draft names",
  security: OWNER,
  request: { body: requestBody(BYTES_CONTENT, PIECE_BYTES) },
  responses: { 204: { description: "It is stored." } },
});

export const listDrafts = createRoute({
  operationId: "listDrafts",
  method: "get",
  path: "/contests/{id}/drafts",
  tags,
  summary: "List the drafts",
  security: OWNER,
  responses: { 200: jsonResponse(draftsSchema, "A problem has at most one.") },
});

export const getDraft = createRoute({
  operationId: "getDraft",
  method: "get",
  path: "/contests/{id}/problems/{problem}/draft",
  tags,
  summary: "Read a draft, and whose score it would change",
  security: OWNER,
  responses: { 200: draftResponse },
});

/** Its body is checked against `rejudgedSchema` by the contest's object. */
export const postRejudged = createRoute({
  operationId: "postRejudged",
  method: "put",
  path: "/contests/{id}/problems/{problem}/draft/sources/{hash}",
  tags,
  summary: "Post how a stored source does on a draft's new tests",
  security: OWNER,
  request: { body: jsonRequest(rejudgedSchema, LIMITS.outputsBytes) },
  responses: { 204: { description: "It is kept with the draft." } },
  "x-errors": ["out-of-step"],
});

export const publishDraft = createRoute({
  operationId: "publishDraft",
  method: "post",
  path: "/contests/{id}/problems/{problem}/package",
  tags,
  summary: "Publish a draft",
  description:
    "The problem and its submissions' verdicts change together. A new version discards the problem's final test, which must not be published.",
  security: OWNER,
  request: { body: jsonRequest(draftPublicationSchema) },
  responses: { 200: jsonResponse(contestSchema, "The contest, with the problem.") },
  "x-errors": ["still-open", "out-of-step", "finished", "full"],
});

export const deleteDraft = createRoute({
  operationId: "deleteDraft",
  method: "delete",
  path: "/contests/{id}/problems/{problem}/draft",
  tags,
  summary: "Discard a draft",
  security: OWNER,
  responses: { 204: { description: "It is gone, and its space is free." } },
});
