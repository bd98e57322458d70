// `masume serve` starts after 91 days off, and is asked for new sessions for ten seconds.
import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { scratchFolder } from "../test/support/masume.ts";
import { clientOf, hostContest, jigsawCases } from "../test/support/remote.ts";
import { TestServer } from "../test/support/server.ts";
import { startWrappedWorker } from "../test/support/wrapped-worker.ts";
import { forEachOf, submit } from "./contest/players.js";
import { scaled } from "./scale.js";
import { printTable } from "./table.js";

const BREAK_MS = 91 * 24 * 60 * 60_000;
const SESSIONS = scaled(4000);
/** As many as 40 players make in five rounds. */
const SUBMISSIONS = scaled(200);
/** The runtime keeps three files open for each object that it has used lately. */
const SESSIONS_PER_START = 1000;
const ASKING_MS = 10_000;

// The objects live in the past. Their alarms stay in the present until the server has stopped.
const BEFORE_THE_BREAK = `import * as built from "./worker.js";
export { default } from "./worker.js";
const now = Date.now;
Date.now = () => now() - ${BREAK_MS};
const inThePast = (Base) => class extends Base {
  constructor(ctx, env) {
    const setAlarm = ctx.storage.setAlarm.bind(ctx.storage);
    ctx.storage.setAlarm = (time) => setAlarm(time + ${BREAK_MS});
    super(ctx, env);
  }
};
export { CaseObject, PackageObject, SpaceObject } from "./worker.js";
export const [SessionObject, ContestObject, SweeperObject] =
  [built.SessionObject, built.ContestObject, built.SweeperObject].map(inThePast);`;

const MOVE_ALARMS_BACK = `import pathlib, sqlite3, sys
for file in pathlib.Path(sys.argv[1]).glob("do/*/*.sqlite"):
    database = sqlite3.connect(file)
    database.execute("PRAGMA synchronous = OFF")
    tables = {name for name, in database.execute("SELECT name FROM sqlite_master")}
    if "_cf_ALARM" in tables:
        database.execute("UPDATE _cf_ALARM SET scheduled_time = scheduled_time - ${BREAK_MS}000000")
    if "_cf_METADATA" in tables:
        database.execute("UPDATE _cf_METADATA SET value = value - ${BREAK_MS}000000 WHERE key = 1")
    database.commit()
    database.close()`;

async function oldData() {
  const data = scratchFolder();
  process.once("exit", data.remove);
  async function withServer(act) {
    const server = await startWrappedWorker(BEFORE_THE_BREAK, data.path);
    await act(clientOf(server)).finally(server.stop);
  }
  for (let made = 0; made < SESSIONS; made += SESSIONS_PER_START) {
    const count = Math.min(SESSIONS - made, SESSIONS_PER_START);
    await withServer((client) => forEachOf(count, () => client.createSession({ case: "25" })));
  }
  await withServer(async (client) => {
    const { join } = await hostContest(client, jigsawCases(["24", "25"]));
    await forEachOf(SUBMISSIONS, async (index) => submit(client, await join(`player ${index}`)));
  });
  await execa("python3", ["-c", MOVE_ALARMS_BACK, data.path]);
  return data.path;
}

async function restart(data) {
  const server = new TestServer();
  cpSync(data, server.data, { recursive: true });
  await server.start();
  const client = clientOf(server, { patienceMs: 0 });
  const asked = [];
  for (const end = performance.now() + ASKING_MS; performance.now() < end; await sleep(100)) {
    const started = performance.now();
    const timed = (isRefused) => () => ({ isRefused, ms: performance.now() - started });
    asked.push(client.createSession({ case: "25" }).then(timed(false), timed(true)));
  }
  const replies = await Promise.all(asked);
  await server.kill();
  await server.stop();
  return {
    requests: replies.length,
    refused: replies.filter(({ isRefused }) => isRefused).length,
    "slowest, ms": Math.max(...replies.map(({ ms }) => ms)).toFixed(0),
  };
}

printTable([await restart(await oldData())]);
