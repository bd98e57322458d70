import type { ContestObject } from "./contests/contest-object.ts";
import type { SessionObject } from "./sessions/session-object.ts";
import type { SweeperObject } from "./sessions/sweeper-object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  SESSIONS: DurableObjectNamespace<SessionObject>;
  CONTESTS: DurableObjectNamespace<ContestObject>;
  SWEEPER: DurableObjectNamespace<SweeperObject>;
  CLIENT_LIMIT: RateLimit;
  ADDRESS_LIMIT: RateLimit;
  /** Set by `masume serve`, which has no Cloudflare in front, and stores in a folder that people can read. */
  SELF_HOSTED?: boolean;
}
