import { OpenAPIHono } from "@hono/zod-openapi";
import { PLAYER_ID_DIGITS } from "../contests/players.ts";
import type { ApiEnv } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { creationKey, derived, hashOf } from "../http/secrets.ts";
import { inContest } from "../http/stubs.ts";
import * as definitions from "./route-definitions.ts";

export const rosterRoutes = new OpenAPIHono<ApiEnv>();

rosterRoutes.openapi(definitions.enrolPlayers, async (c) => {
  const key = creationKey(c.req.raw);
  const tokens = new Map<string, string>();
  const list = await Promise.all(
    c.req.valid("json").players.map(async (student) => {
      const purpose = [c.req.param("id"), student.name];
      const token = await derived(key, "listed player token", ...purpose);
      const id = (await derived(key, "listed player", ...purpose)).slice(0, PLAYER_ID_DIGITS);
      const tokenHash = await hashOf(token);
      tokens.set(tokenHash, token);
      return { ...student, id, tokenHash };
    }),
  );
  const enrolled = await inContest(c, (object, caller) => object.enrol(caller, list));
  const players = enrolled.map(({ id, name, tokenHash }) => ({
    id,
    name,
    token: tokens.get(tokenHash) ?? null,
  }));
  return jsonReply({ players }, 201);
});
