// Counts what Cloudflare would bill, by wrapping the built Worker and its objects.
import { startWrappedWorker } from "../../test/support/wrapped-worker.ts";

const COUNTING = `import worker, * as built from "./worker.js";
let counts;
const reset = () => (counts = { requests: 0, objectCalls: 0, messages: 0, rowsWritten: 0, rowsRead: 0 });
reset();
let cursors = [];
const sizes = new Map();
// A cursor's counts are final only once it has been read, so they are added up a little later.
function settle() {
  for (const { rowsWritten, rowsRead } of cursors.splice(0)) {
    counts.rowsWritten += rowsWritten;
    counts.rowsRead += rowsRead;
  }
}
const counted = (Base) => class extends Base {
  constructor(ctx, env) {
    const { storage } = ctx;
    const exec = storage.sql.exec.bind(storage.sql);
    storage.sql.exec = (...args) => {
      if (cursors.length === 0) queueMicrotask(settle);
      const cursor = exec(...args);
      sizes.set(String(ctx.id), storage.sql.databaseSize);
      return cursors[cursors.push(cursor) - 1];
    };
    for (const name of ["setAlarm", "deleteAlarm"]) {
      const real = storage[name].bind(storage);
      storage[name] = (...args) => (counts.rowsWritten++, real(...args));
    }
    super(ctx, countedEnv(env));
  }
  webSocketMessage(...args) { counts.messages++; return super.webSocketMessage(...args); }
  webSocketClose(...args) { counts.messages++; return super.webSocketClose(...args); }
  alarm() { counts.objectCalls++; return super.alarm(); }
};
const countedStubs = (space) => ({ getByName: (id) => (counts.objectCalls++, space.getByName(id)) });
const countedEnv = (env) => ({
  ...env,
  ...Object.fromEntries(["SESSIONS", "CONTESTS", "SWEEPER", "PACKAGES", "SPACE", "CASES"].map((name) => [name, countedStubs(env[name])])),
});
export const SessionObject = counted(built.SessionObject);
export const ContestObject = counted(built.ContestObject);
export const SweeperObject = counted(built.SweeperObject);
export const PackageObject = counted(built.PackageObject);
export const SpaceObject = counted(built.SpaceObject);
export const CaseObject = counted(built.CaseObject);
export default {
  fetch(request, env, ctx) {
    if (request.url.endsWith("/stored")) return Response.json([...sizes.values()].reduce((a, b) => a + b, 0));
    if (!request.url.endsWith("/counts")) return counts.requests++, worker.fetch(request, countedEnv(env), ctx);
    const taken = counts;
    reset();
    return Response.json(taken);
  },
};`;

export const FREE_DAY = {
  "Worker requests": 100_000,
  "object requests": 100_000,
  "rows written": 100_000,
  "rows read": 5_000_000,
  "object GB-s": 13_000,
};
export const MESSAGES_PER_BILLED_REQUEST = 20;

const OBJECT_GB = 0.125;
const AWAKE_AFTER_SECONDS = 10;

/** An upper bound: the submission's object and the contest's, both awake throughout. */
export const objectTime = (seconds) => Math.ceil(2 * (seconds + AWAKE_AFTER_SECONDS) * OBJECT_GB);

/** A server whose `takeCounts` gives what was used since it was last called. */
export async function meteredServer(data) {
  const server = await startWrappedWorker(COUNTING, data);
  async function takeCounts() {
    const counts = await (await fetch(`${server.url}/counts`)).json();
    return {
      "Worker requests": counts.requests,
      "object requests":
        counts.objectCalls + Math.ceil(counts.messages / MESSAGES_PER_BILLED_REQUEST),
      "rows written": counts.rowsWritten,
      "rows read": counts.rowsRead,
    };
  }
  const storedBytes = async () => (await fetch(`${server.url}/stored`)).json();
  return { ...server, takeCounts, storedBytes };
}
