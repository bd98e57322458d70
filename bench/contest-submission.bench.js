// The C++ starter submits the whole jigsaw suite through a line with a 40 ms round trip.
// What Cloudflare would bill is counted on the way.
import { join } from "node:path";
import { execa } from "execa";
import { watchScoreboard } from "../src/client/scoreboard-watch.ts";
import { findProblem } from "../src/problems/catalogue.ts";
import { Line } from "../test/support/line.ts";
import { MASUME, scratchFolder } from "../test/support/masume.ts";
import { clientOf, hostContest, openSocket } from "../test/support/remote.ts";
import { batchProgram } from "../test/support/scripted-programs.ts";
import {
  FREE_DAY,
  MESSAGES_PER_BILLED_REQUEST,
  meteredServer,
  objectTime,
} from "./contest/meter.js";
import { forEachOf, submit } from "./contest/players.js";
import { printTable } from "./table.js";

const ROUND_TRIP_MS = 40;
const CLASS = { players: 40, submissions: 120, openPages: 41, hours: 8, heartbeatSeconds: 5 };

const scratch = scratchFolder();
const starter = join(scratch.path, "starter");
await execa("g++", ["-O2", "-o", starter, "examples/jigsaw.cpp"]);

/** Joins through a slow line, and gives the function that submits. */
async function joinSlowly(server, { contest }) {
  const line = await Line.to(server, { roundTripMs: ROUND_TRIP_MS });
  const folder = scratchFolder();
  const run = (words, options) =>
    execa(process.execPath, [MASUME, ...words], { cwd: folder.path, reject: false, ...options });
  await run(["join", contest.joinUrl.replace(server.url, line.url), "--name", "starter"], {
    reject: true,
  });
  return async () => {
    const { durationMs } = await run(["submit", "--", starter]);
    line.close();
    folder.remove();
    return durationMs / 1000;
  };
}

/** The questions of each case started, as the owner can read them once it has ended. */
async function questionsIn(server, { owner }) {
  return (await clientOf(server).results(owner)).map(({ used }) => used);
}

const verdictOn = (isMet, target) => `${isMet ? "meets" : "MISSES"} ${target}`;
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

const server = await meteredServer(join(scratch.path, "data"));
try {
  const client = clientOf(server);
  const hosted = await hostContest(client, { problems: [{ id: "jigsaw" }, { id: "maze" }] });
  const [pass] = await forEachOf(CLASS.players - 1, (index) => hosted.join(`player ${index}`));
  const submitStarter = await joinSlowly(server, hosted);
  let broadcasts = 0;
  const stopWatching = watchScoreboard(client, hosted.contest.id, openSocket, () => broadcasts++);

  await server.takeCounts();
  const seconds = await submitStarter();
  const jigsawCosts = { ...(await server.takeCounts()), "object GB-s": objectTime(seconds) };
  stopWatching();
  const questions = await questionsIn(server, hosted);
  const reasons = (await client.results(hosted.owner)).map(({ reason }) => reason);

  const floor = (Math.max(...questions) * ROUND_TRIP_MS) / 1000;
  printTable([
    {
      verdicts: [...new Set(reasons)]
        .map((one) => `${reasons.filter((other) => other === one).length} ${one}`)
        .join(", "),
      questions: sum(questions),
      "longest dialogue's round trips, s": floor.toFixed(0),
      "the submission, s": seconds.toFixed(0),
      ratio: `${(seconds / floor).toFixed(2)} (${verdictOn(seconds <= 1.3 * floor, 1.3)})`,
    },
  ]);

  const maze = findProblem("maze");
  const batchCosts = async (outputFor) => {
    await server.takeCounts();
    const started = performance.now();
    await submit(client, pass, maze, batchProgram(outputFor, "debug\n"));
    return {
      ...(await server.takeCounts()),
      "object GB-s": objectTime((performance.now() - started) / 1000),
    };
  };
  const [right, wrong] = [await batchCosts(maze.judge.answer), await batchCosts(() => "0\n")];

  // At worst, each broadcast has its player's page and the coach's read again, from a cold object.
  await server.takeCounts();
  await client.progress(pass);
  await Promise.all([client.gradebook(hosted.owner), client.mistakes(hosted.owner)]);
  const refresh = { ...(await server.takeCounts()), "object GB-s": 0 };
  refresh["rows read"] += 2 * CLASS.players;
  const heartbeats = (CLASS.openPages * CLASS.hours * 3600) / CLASS.heartbeatSeconds;
  const day = Object.keys(FREE_DAY).map((name) => [
    name,
    CLASS.submissions * (jigsawCosts[name] + broadcasts * refresh[name]) +
      (name === "object requests" ? heartbeats / MESSAGES_PER_BILLED_REQUEST : 0),
  ]);
  printTable([
    {
      use: `the starter's jigsaw (${verdictOn(jigsawCosts["rows written"] <= 300, "300 rows")})`,
      ...jigsawCosts,
    },
    { use: "a right maze", ...right },
    { use: `a wrong maze (${verdictOn(wrong["rows written"] <= 30, "30 rows")})`, ...wrong },
    { use: `two pages reading again, after each of ${broadcasts} broadcasts`, ...refresh },
    {
      use: `a day of ${CLASS.submissions} jigsaws (${verdictOn(
        day.every(([name, used]) => used <= FREE_DAY[name] / 2),
        "half of the free plan",
      )})`,
      ...Object.fromEntries(day),
    },
    { use: "the free plan's day", ...FREE_DAY },
  ]);
} finally {
  await server.stop();
  scratch.remove();
}
