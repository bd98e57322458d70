import type { ContestObject } from "./contest-object.ts";
import type { SessionObject } from "./session-object.ts";
import type { SweeperObject } from "./sweeper-object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  SESSIONS: DurableObjectNamespace<SessionObject>;
  CONTESTS: DurableObjectNamespace<ContestObject>;
  SWEEPER: DurableObjectNamespace<SweeperObject>;
  CLIENT_LIMIT: RateLimit;
  ADDRESS_LIMIT: RateLimit;
  /** Set by `masume serve`, whose storage is a folder that people can read and copy. */
  ON_OWN_DISK?: boolean;
}
