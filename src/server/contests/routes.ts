import { secretRandom } from "../../core/random.ts";
import { accepted } from "../../core/refusal.ts";
import * as endpoints from "../http/endpoints.ts";
import { limitRate } from "../http/rate-limit.ts";
import { route } from "../http/route.ts";
import { creationKey, derived, hashOf, withCheckDigits } from "../http/secrets.ts";
import { inContest, withContest } from "../http/stubs.ts";
import { JIGSAW } from "../sessions/view.ts";
import { changeSettings } from "./change.ts";
import { DEFAULT_SETTINGS, drawJoinCode } from "./settings.ts";
import { changeIn, ownerView, publicView } from "./view.ts";

export const contestRoutes = [
  route(endpoints.createContest, async (call) => {
    await limitRate(call, "enrol");
    const wanted = await call.json();
    const key = creationKey(call.request);
    const ownerToken = await derived(key, "owner token");
    const joinCode = drawJoinCode(secretRandom());
    const change = changeIn({ problems: [{ id: JIGSAW }], ...wanted, joinCode }, Date.now());
    const fresh = {
      id: await withCheckDigits(await derived(key, "contest")),
      createdAt: Date.now(),
      settings: accepted(changeSettings(DEFAULT_SETTINGS, change, () => false)),
      ownerHash: await hashOf(ownerToken),
      fingerprint: await hashOf(wanted),
    };
    const contest = await withContest(call.env, fresh.id, (object) => object.create(fresh));
    return call.reply({ json: () => ({ ...ownerView(contest, call.url.origin), ownerToken }) });
  }),

  route(endpoints.getContest, async (call) => {
    const contest = await inContest(call, (object, caller) => object.describe(caller));
    const view = contest.isOwner ? ownerView(contest, call.url.origin) : publicView(contest);
    return call.reply({ json: () => view });
  }),

  route(endpoints.changeContest, async (call) => {
    const change = await call.json();
    const contest = await inContest(call, (object, caller) => object.change(caller, change));
    return call.reply({ json: () => ownerView(contest, call.url.origin) });
  }),

  route(endpoints.deleteContest, async (call) => {
    await inContest(call, (object, caller) => object.remove(caller), { repeatable: false });
    return new Response(null, { status: 204 });
  }),
];
