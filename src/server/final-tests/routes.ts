import { OpenAPIHono } from "@hono/zod-openapi";
import type { ApiEnv } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { creationKey, derived } from "../http/secrets.ts";
import { inContest } from "../http/stubs.ts";
import * as definitions from "./route-definitions.ts";

const problemsIn = ({ problems }: { problems?: string }) => problems?.split(",");

export const finalTestRoutes = new OpenAPIHono<ApiEnv>();

finalTestRoutes.openapi(definitions.startFinalTest, async (c) => {
  const { problems } = c.req.valid("json");
  const seed = await derived(creationKey(c.req.raw), "final test", c.req.param("id"));
  const test = await inContest(c, (object, caller) =>
    object.startFinalTest(caller, seed, problems),
  );
  return jsonReply(test, 201);
});

finalTestRoutes.openapi(definitions.getFinalTest, async (c) => {
  const test = await inContest(c, (object, caller) =>
    object.finalTest(caller, problemsIn(c.req.valid("query"))),
  );
  return jsonReply(test, 200);
});

finalTestRoutes.openapi(definitions.postFinalResult, async (c) => {
  const { problem, hash } = c.req.param();
  const result = c.req.valid("json");
  await inContest(c, (object, caller) => object.postFinalResult(caller, problem, hash, result));
  return c.body(null, 204);
});

finalTestRoutes.openapi(definitions.acceptLiveScore, async (c) => {
  const { problem, player } = c.req.param();
  const { acceptLive } = c.req.valid("json");
  const test = await inContest(c, (object, caller) =>
    object.acceptLiveScore(caller, problem, player, acceptLive),
  );
  return jsonReply(test, 200);
});

finalTestRoutes.openapi(definitions.publishFinalTest, async (c) => {
  const change = c.req.valid("json");
  const test = await inContest(c, (object, caller) =>
    object.publishFinalTest(caller, change, problemsIn(c.req.valid("query"))),
  );
  return jsonReply(test, 200);
});

finalTestRoutes.openapi(definitions.deleteFinalTest, async (c) => {
  await inContest(c, (object, caller) =>
    object.deleteFinalTest(caller, problemsIn(c.req.valid("query"))),
  );
  return c.body(null, 204);
});
