import type { ContestEnv, ContestObject } from "./contests/contest-object.ts";
import type { PackageObject } from "./packages/package-object.ts";
import type { CaseObject } from "./problems/case-object.ts";

/** The bindings of wrangler.toml. Each object names those that it uses itself. */
export interface Env extends ContestEnv {
  CONTESTS: DurableObjectNamespace<ContestObject>;
  PACKAGES: DurableObjectNamespace<PackageObject>;
  CASES: DurableObjectNamespace<CaseObject>;
  /** A secret that deploying sets. Uploading a problem needs it. */
  UPLOAD_KEY?: string;
  CLIENT_LIMIT: RateLimit;
  ADDRESS_LIMIT: RateLimit;
}
