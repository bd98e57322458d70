import * as endpoints from "../http/endpoints.ts";
import { limitRate } from "../http/rate-limit.ts";
import { route } from "../http/route.ts";
import { creationKey, derived, hashOf } from "../http/secrets.ts";
import { inContest, withContest } from "../http/stubs.ts";

const PLAYER_ID_DIGITS = 16;

export const playerRoutes = [
  route(endpoints.joinContest, async (call) => {
    await limitRate(call, "enrol");
    const { id: contest } = call.params;
    const key = creationKey(call.request);
    const token = await derived(key, "player token", contest);
    const joiner = {
      ...(await call.json()),
      id: (await derived(key, "player", contest)).slice(0, PLAYER_ID_DIGITS),
      tokenHash: await hashOf(token),
    };
    const player = await withContest(call.env, contest, (object) => object.join(joiner));
    return call.reply({ json: () => ({ ...player, token }) });
  }),

  route(endpoints.listPlayers, async (call) => {
    const players = await inContest(call, (object, caller) => object.players(caller));
    return call.reply({ json: () => players });
  }),

  route(endpoints.getProgress, async (call) => {
    const history = await inContest(call, (object, caller) =>
      object.history(caller, "me", call.language),
    );
    return call.reply({ json: () => history });
  }),

  route(endpoints.getHistory, async (call) => {
    const history = await inContest(call, (object, caller) =>
      object.history(caller, call.params.player, call.language),
    );
    return call.reply({ json: () => history });
  }),

  route(endpoints.removePlayer, async (call) => {
    await inContest(call, (object, caller) => object.removePlayer(caller, call.params.player));
    return new Response(null, { status: 204 });
  }),

  route(endpoints.setGrade, async (call) => {
    const { player, problem } = call.params;
    const given = await call.json();
    const history = await inContest(call, (object, caller) =>
      object.setGrade(caller, { player, problem }, given, call.language),
    );
    return call.reply({ json: () => history });
  }),

  route(endpoints.clearGrade, async (call) => {
    const { player, problem } = call.params;
    await inContest(call, (object, caller) =>
      object.setGrade(caller, { player, problem }, null, call.language),
    );
    return new Response(null, { status: 204 });
  }),

  route(endpoints.replaceToken, async (call) => {
    const { id: contest, player: id } = call.params;
    const token = await derived(creationKey(call.request), "new token", contest, id);
    const hash = await hashOf(token);
    const player = await inContest(call, (object, caller) => object.replaceToken(caller, id, hash));
    return call.reply({ json: () => ({ ...player, token }) });
  }),
];
