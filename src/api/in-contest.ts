import type { ContestObject } from "../objects/contest-object.ts";
import type { Call } from "./http/call.ts";
import { limitRate } from "./rate-limit.ts";
import { callerOf } from "./secrets.ts";
import { type CallOptions, withContest } from "./stubs.ts";

/** Acts on the contest in the request's path, as whoever its token names. */
export async function inContest<T>(
  call: Pick<Call, "env" | "params" | "request">,
  act: (object: ContestObject, caller: string | null) => T,
  options?: CallOptions,
) {
  await limitRate(call, "contest");
  const caller = await callerOf(call.request);
  return withContest(call.env, call.params.id, (object) => act(object, caller), options);
}
