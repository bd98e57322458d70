import * as endpoints from "../http/endpoints.ts";
import { route } from "../http/route.ts";
import { creationKey, derived } from "../http/secrets.ts";
import { inContest } from "../http/stubs.ts";

const problemsIn = ({ problems }: { problems?: string }) => problems?.split(",");

export const finalTestRoutes = [
  route(endpoints.startFinalTest, async (call) => {
    const { problems } = await call.json();
    const seed = await derived(creationKey(call.request), "final test", call.params.id);
    const test = await inContest(call, (object, caller) =>
      object.startFinalTest(caller, seed, problems),
    );
    return call.reply({ json: () => test });
  }),

  route(endpoints.getFinalTest, async (call) => {
    const test = await inContest(call, (object, caller) =>
      object.finalTest(caller, problemsIn(call.query)),
    );
    return call.reply({ json: () => test });
  }),

  route(endpoints.postFinalResult, async (call) => {
    const { problem, hash } = call.params;
    const result = await call.json();
    await inContest(call, (object, caller) =>
      object.postFinalResult(caller, problem, hash, result),
    );
    return new Response(null, { status: 204 });
  }),

  route(endpoints.acceptLiveScore, async (call) => {
    const { problem, player } = call.params;
    const { acceptLive } = await call.json();
    const test = await inContest(call, (object, caller) =>
      object.acceptLiveScore(caller, problem, player, acceptLive),
    );
    return call.reply({ json: () => test });
  }),

  route(endpoints.publishFinalTest, async (call) => {
    const change = await call.json();
    const test = await inContest(call, (object, caller) =>
      object.publishFinalTest(caller, change, problemsIn(call.query)),
    );
    return call.reply({ json: () => test });
  }),

  route(endpoints.deleteFinalTest, async (call) => {
    await inContest(call, (object, caller) =>
      object.deleteFinalTest(caller, problemsIn(call.query)),
    );
    return new Response(null, { status: 204 });
  }),
];
