// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { contestSchema, createdContestSchema } from "../contests/schemas.ts";
import {
  BYTES_CONTENT,
  IDEMPOTENCY_KEY,
  jsonRequest,
  jsonResponse,
  OWNER,
  requestBody,
  type Tag,
  UPLOAD_KEY,
} from "../http/definition.ts";
import { LIMITS } from "../http/limits.ts";
import {
  backupSchema,
  contestCopySchema,
  cursorQuery,
  heldPartsSchema,
  manifestSchema,
  partsSchema,
  restoreSchema,
  takenAtQuery,
} from "./schemas.ts";

const tags: Tag[] = ["Backups"];

/** Its body is checked against `heldPartsSchema` by the contest's object. */
export const takeBackup = createRoute({
  operationId: "takeBackup",
  method: "post",
  path: "/contests/{id}/backup",
  tags,
  summary: "List all that a contest holds at this moment",
  description:
    "It stores nothing. A backup is whole once a reply has nothing `missing`, and you hold the parts and pieces that its manifest names.",
  security: OWNER,
  request: { body: jsonRequest(heldPartsSchema, LIMITS.manifestBytes) },
  responses: { 200: jsonResponse(backupSchema, "The manifest, and what you lack of it.") },
});

export const getBackupParts = createRoute({
  operationId: "getBackupParts",
  method: "get",
  path: "/contests/{id}/backup/parts",
  tags,
  summary: "Download some parts of a backup",
  security: OWNER,
  request: { query: cursorQuery },
  responses: { 200: jsonResponse(partsSchema, "Those from the cursor on, as they are now.") },
});

/** Its body is checked against `manifestSchema` by the contest's object. */
export const beginRestore = createRoute({
  operationId: "beginRestore",
  method: "put",
  path: "/contests/{id}/restore",
  tags,
  summary: "Begin to restore a contest from its backup",
  description:
    "The id and the token must be those that the contest had. The same manifest again goes on with the restore, which is dropped a week after this call. Pieces are uploaded as a draft's are. They and the parts take of the server's room for uploads, until the contest is deleted.",
  security: OWNER,
  parameters: [UPLOAD_KEY],
  request: { body: jsonRequest(manifestSchema, LIMITS.manifestBytes) },
  responses: { 200: jsonResponse(restoreSchema, "What has yet to be uploaded.") },
  "x-rate-limit": "enrol" as const,
  "x-errors": ["name-taken", "full"],
});

export const postRestoreParts = createRoute({
  operationId: "postRestoreParts",
  method: "post",
  path: "/contests/{id}/restore/parts",
  tags,
  summary: "Upload some parts of a backup",
  description: "Each is a line of compact JSON, whose hash the manifest names.",
  security: OWNER,
  request: { body: requestBody(BYTES_CONTENT, LIMITS.textBytes) },
  responses: { 204: { description: "They are stored." } },
  "x-errors": ["out-of-step", "name-taken"],
});

export const finishRestore = createRoute({
  operationId: "finishRestore",
  method: "post",
  path: "/contests/{id}/restore",
  tags,
  summary: "Finish a restore",
  description: "Until this call, the contest does not exist for anyone.",
  security: OWNER,
  request: { query: takenAtQuery },
  responses: { 200: jsonResponse(contestSchema, "The contest.") },
  "x-errors": ["still-open", "out-of-step", "name-taken"],
});

export const copyContest = createRoute({
  operationId: "copyContest",
  method: "post",
  path: "/contests/{id}/copy",
  tags,
  summary: "Make a new contest with the same problems and settings",
  description:
    "It has no players, final tests or drafts, and a join code of its own. Uploaded problems take their space again, and need the upload key.",
  security: OWNER,
  parameters: [IDEMPOTENCY_KEY, UPLOAD_KEY],
  request: { body: jsonRequest(contestCopySchema) },
  responses: {
    201: jsonResponse(
      createdContestSchema,
      "The copy. Keep `ownerToken`: only its hash is stored.",
    ),
  },
  "x-rate-limit": "enrol",
  "x-errors": ["full", "out-of-step", "name-taken"],
});
