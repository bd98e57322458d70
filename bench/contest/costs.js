// Counts what Cloudflare would bill for one submission, by wrapping the built Worker's objects.
import { scratchFolder } from "../../test/support/masume.ts";
import { clientOf, hostContest } from "../../test/support/remote.ts";
import { startWrappedWorker } from "../../test/support/wrapped-worker.ts";
import { submit } from "./player.js";

const COUNTING = `import worker, * as built from "./worker.js";
let counts;
const reset = () => (counts = { requests: 0, objectCalls: 0, messages: 0, alarmsSet: 0, cursors: [] });
reset();
const counted = (Base) => class extends Base {
  constructor(ctx, env) {
    const { storage } = ctx;
    const [exec, setAlarm] = [storage.sql.exec.bind(storage.sql), storage.setAlarm.bind(storage)];
    storage.sql.exec = (...args) => counts.cursors[counts.cursors.push(exec(...args)) - 1];
    storage.setAlarm = (time) => (counts.alarmsSet++, setAlarm(time));
    super(ctx, countedEnv(env));
  }
  webSocketMessage(...args) { counts.messages++; return super.webSocketMessage(...args); }
  webSocketClose(...args) { counts.messages++; return super.webSocketClose(...args); }
  alarm() { counts.objectCalls++; return super.alarm(); }
};
const countedStubs = (space) => ({ getByName: (id) => (counts.objectCalls++, space.getByName(id)) });
const countedEnv = (env) => ({ ...env, SESSIONS: countedStubs(env.SESSIONS), CONTESTS: countedStubs(env.CONTESTS) });
export const SessionObject = counted(built.SessionObject), ContestObject = counted(built.ContestObject);
export default {
  fetch(request, env, ctx) {
    if (!request.url.endsWith("/counts")) return counts.requests++, worker.fetch(request, countedEnv(env), ctx);
    const { cursors, ...others } = counts;
    const sum = (field) => cursors.reduce((total, cursor) => total + cursor[field], 0);
    reset();
    return Response.json({ ...others, rowsWritten: sum("rowsWritten"), rowsRead: sum("rowsRead") });
  },
};`;

const MESSAGES_PER_BILLED_REQUEST = 20;

export async function submissionCosts(label, cases) {
  const data = scratchFolder();
  const server = await startWrappedWorker(COUNTING, data.path);
  const takeCounts = async () => (await fetch(`${server.url}/counts`)).json();
  try {
    const client = clientOf(server);
    const pass = await (await hostContest(client, { cases })).join("player");
    await takeCounts();
    const sessions = await submit(client, pass);
    const counts = await takeCounts();
    return {
      submission: label,
      questions: sessions.reduce((sum, { used }) => sum + used, 0),
      "Worker requests": counts.requests,
      "object requests":
        counts.objectCalls + Math.ceil(counts.messages / MESSAGES_PER_BILLED_REQUEST),
      "rows written": counts.rowsWritten + counts.alarmsSet,
      "rows read": counts.rowsRead,
    };
  } finally {
    await server.stop();
    data.remove();
  }
}
