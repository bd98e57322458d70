import { OpenAPIHono } from "@hono/zod-openapi";
import type { ApiEnv } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { inContest } from "../http/stubs.ts";
import * as definitions from "./route-definitions.ts";

export const sourceRoutes = new OpenAPIHono<ApiEnv>();

sourceRoutes.openapi(definitions.listSources, async (c) => {
  const { all, cursor = 0 } = c.req.valid("query");
  const wanted = { problem: c.req.param("problem"), all: all === "true", cursor };
  return jsonReply(await inContest(c, (object, caller) => object.sources(caller, wanted)), 200);
});
