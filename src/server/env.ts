import type { ContestEnv, ContestObject } from "./contests/contest-object.ts";

/** The bindings of wrangler.toml. Each object names those that it uses itself. */
export interface Env extends ContestEnv {
  CONTESTS: DurableObjectNamespace<ContestObject>;
  CLIENT_LIMIT: RateLimit;
  ADDRESS_LIMIT: RateLimit;
}
