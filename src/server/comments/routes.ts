import { OpenAPIHono } from "@hono/zod-openapi";
import type { ApiEnv } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { inContest } from "../http/stubs.ts";
import { nameIn } from "../submissions/routes.ts";
import * as definitions from "./route-definitions.ts";
import { commentView } from "./view.ts";

export const commentRoutes = new OpenAPIHono<ApiEnv>();

commentRoutes.openapi(definitions.putComment, async (c) => {
  const name = nameIn(c.req.param());
  const { text } = c.req.valid("json");
  const comment = await inContest(c, (object, caller) => object.putComment(caller, name, text));
  return jsonReply(commentView(comment), 200);
});

commentRoutes.openapi(definitions.deleteComment, async (c) => {
  const name = nameIn(c.req.param());
  await inContest(c, (object, caller) => object.deleteComment(caller, name));
  return c.body(null, 204);
});

commentRoutes.openapi(definitions.markCommentRead, async (c) => {
  const name = nameIn(c.req.param());
  const writtenAt = Date.parse(c.req.valid("json").writtenAt);
  await inContest(c, (object, caller) => object.markCommentRead(caller, name, writtenAt));
  return c.body(null, 204);
});
