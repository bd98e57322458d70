import type { ContestObject } from "./contest-object.ts";
import type { SessionObject } from "./session-object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  SESSIONS: DurableObjectNamespace<SessionObject>;
  CONTESTS: DurableObjectNamespace<ContestObject>;
  CLIENT_LIMIT: RateLimit;
  ADDRESS_LIMIT: RateLimit;
}
