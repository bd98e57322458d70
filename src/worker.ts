export { app as default } from "./server/app.ts";
export { ContestObject } from "./server/contests/contest-object.ts";
export { PackageObject } from "./server/packages/package-object.ts";
export { SpaceObject } from "./server/packages/space-object.ts";
export { CaseObject } from "./server/problems/case-object.ts";
export { SessionObject } from "./server/sessions/session-object.ts";
export { SweeperObject } from "./server/sessions/sweeper-object.ts";
