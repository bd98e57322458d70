// What each route takes and gives. A request is checked against this before its handler runs.
import { createRoute } from "@hono/zod-openapi";
import { jsonRequest, jsonResponse, OWNER, PLAYER, type Tag } from "../http/definition.ts";
import { commentSchema, newCommentSchema, readCommentSchema } from "./schemas.ts";

const tags: Tag[] = ["Submissions"];
const path = "/contests/{id}/players/{player}/problems/{problem}/submissions/{number}/comment";

export const putComment = createRoute({
  operationId: "putComment",
  method: "put",
  path,
  tags,
  summary: "Comment on a submission",
  description:
    "It replaces the earlier comment, and a changed text is new to the player again. Only they and the owner can read it.",
  security: OWNER,
  request: { body: jsonRequest(newCommentSchema) },
  responses: { 200: jsonResponse(commentSchema, "The comment.") },
});

export const deleteComment = createRoute({
  operationId: "deleteComment",
  method: "delete",
  path,
  tags,
  summary: "Remove a submission's comment",
  security: OWNER,
  responses: { 204: { description: "It has none now." } },
});

export const markCommentRead = createRoute({
  operationId: "markCommentRead",
  method: "put",
  path: `${path}/read`,
  tags,
  summary: "Mark a comment as read",
  security: PLAYER,
  request: { body: jsonRequest(readCommentSchema) },
  responses: { 204: { description: "Noted. A comment that has been changed since stays new." } },
});
