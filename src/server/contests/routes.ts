import { OpenAPIHono } from "@hono/zod-openapi";
import { secretRandom } from "../../core/random.ts";
import { accepted } from "../../core/refusal.ts";
import type { ApiContext, ApiEnv } from "../http/middleware.ts";
import { jsonReply } from "../http/reply.ts";
import { creationKey, derived, hashOf, withCheckDigits } from "../http/secrets.ts";
import { againInContest, inContest, withContest } from "../http/stubs.ts";
import { freeingSpace } from "../packages/routes.ts";
import { JIGSAW } from "../sessions/view.ts";
import { changeSettings } from "./change.ts";
import { contestIdOf } from "./ids.ts";
import { PLAYER_ID_DIGITS } from "./players.ts";
import * as definitions from "./route-definitions.ts";
import { DEFAULT_SETTINGS, drawJoinCode } from "./settings.ts";
import { changeIn, ownerView, publicView } from "./view.ts";

const originOf = (c: ApiContext) => new URL(c.req.url).origin;

export const contestRoutes = new OpenAPIHono<ApiEnv>();

contestRoutes.openapi(definitions.createContest, async (c) => {
  const wanted = c.req.valid("json");
  const key = creationKey(c.req.raw);
  const ownerToken = await derived(key, "owner token");
  const joinCode = drawJoinCode(secretRandom());
  const change = changeIn({ problems: [{ id: JIGSAW }], ...wanted, joinCode }, Date.now());
  const ownerHash = await hashOf(ownerToken);
  const fresh = {
    id: await contestIdOf(ownerHash),
    createdAt: Date.now(),
    settings: accepted(changeSettings(DEFAULT_SETTINGS, change, () => false)),
    ownerHash,
    fingerprint: await hashOf(wanted),
  };
  // This key may have made its contest before an upgrade, under the id that it gave then.
  const earlierId = await withCheckDigits(await derived(key, "contest"));
  const contest =
    (await withContest(c.env, earlierId, (object) => object.madeBy(fresh.fingerprint))) ??
    (await withContest(c.env, fresh.id, (object) => object.create(fresh)));
  return jsonReply({ ...ownerView(contest, originOf(c)), ownerToken }, 201);
});

contestRoutes.openapi(definitions.getContest, async (c) => {
  const contest = await inContest(c, (object, caller) => object.describe(caller));
  const view = contest.isOwner ? ownerView(contest, originOf(c)) : publicView(contest);
  return jsonReply(view, 200);
});

contestRoutes.openapi(definitions.changeContest, async (c) => {
  const change = c.req.valid("json");
  const apply = (ask = againInContest) => ask(c, (object, caller) => object.change(caller, change));
  const removed = change.problems?.flatMap(({ id, remove }) => (remove ? id : [])) ?? [];
  const contest = await (removed.length > 0 ? freeingSpace(c, apply, removed) : apply(inContest));
  return jsonReply(ownerView(contest, originOf(c)), 200);
});

contestRoutes.openapi(definitions.deleteContest, async (c) => {
  await freeingSpace(c, () =>
    againInContest(c, (object, caller) => object.remove(caller), { repeatable: false }),
  );
  return c.body(null, 204);
});

contestRoutes.openapi(definitions.joinContest, async (c) => {
  const { id: contest } = c.req.param();
  const key = creationKey(c.req.raw);
  const token = await derived(key, "player token", contest);
  const joiner = {
    ...c.req.valid("json"),
    id: (await derived(key, "player", contest)).slice(0, PLAYER_ID_DIGITS),
    tokenHash: await hashOf(token),
  };
  const player = await withContest(c.env, contest, (object) => object.join(joiner));
  return jsonReply({ ...player, token }, 201);
});

contestRoutes.openapi(definitions.listPlayers, async (c) => {
  const players = await inContest(c, (object, caller) => object.players(caller));
  return jsonReply(players, 200);
});

contestRoutes.openapi(definitions.getProgress, async (c) => {
  const history = await inContest(c, (object, caller) =>
    object.history(caller, "me", c.var.language),
  );
  return jsonReply(history, 200);
});

contestRoutes.openapi(definitions.getHistory, async (c) => {
  const history = await inContest(c, (object, caller) =>
    object.history(caller, c.req.param("player"), c.var.language),
  );
  return jsonReply(history, 200);
});

contestRoutes.openapi(definitions.changePlayer, async (c) => {
  const change = c.req.valid("json");
  const player = await inContest(c, (object, caller) =>
    object.changePlayer(caller, c.req.param("player"), change),
  );
  return jsonReply(player, 200);
});

contestRoutes.openapi(definitions.removePlayer, async (c) => {
  await inContest(c, (object, caller) => object.removePlayer(caller, c.req.param("player")));
  return c.body(null, 204);
});

contestRoutes.openapi(definitions.setGrade, async (c) => {
  const { player, problem } = c.req.param();
  const given = c.req.valid("json");
  const history = await inContest(c, (object, caller) =>
    object.setGrade(caller, { player, problem }, given, c.var.language),
  );
  return jsonReply(history, 200);
});

contestRoutes.openapi(definitions.clearGrade, async (c) => {
  const { player, problem } = c.req.param();
  await inContest(c, (object, caller) =>
    object.setGrade(caller, { player, problem }, null, c.var.language),
  );
  return c.body(null, 204);
});

contestRoutes.openapi(definitions.replaceToken, async (c) => {
  const { id: contest, player: id } = c.req.param();
  const token = await derived(creationKey(c.req.raw), "new token", contest, id);
  const hash = await hashOf(token);
  const player = await inContest(c, (object, caller) => object.replaceToken(caller, id, hash));
  return jsonReply({ ...player, token }, 200);
});
