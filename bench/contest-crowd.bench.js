// A thousand players submit to one of two problems, and the standings are checked against an independent
// count. Then the scoreboard is read cold, and watched by 512 sockets while someone plays.
import { WebSocket } from "ws";
import { scoreboardSocketPath } from "../src/client/api.ts";
import { seededRandom } from "../src/core/random.ts";
import { findProblem } from "../src/problems/catalogue.ts";
import { scratchFolder } from "../test/support/masume.ts";
import { clientOf, hostContest } from "../test/support/remote.ts";
import { batchProgram } from "../test/support/scripted-programs.ts";
import { meteredServer } from "./contest/meter.js";
import { checkStandings, forEachOf, submit } from "./contest/players.js";
import { scaled } from "./scale.js";
import { printTable } from "./table.js";

const [PLAYERS, WATCHERS, STARTS] = [scaled(1000), scaled(512), 30];
const maze = findProblem("maze");
const random = seededRandom("crowd");

async function playCrowd(server) {
  const client = clientOf(server);
  const small = maze.cases.filter(({ group }) => group !== "large").map(({ name }) => name);
  const problems = [
    { id: "jigsaw", cases: ["20", "21", "22"] },
    { id: "maze", cases: small },
  ];
  const { join } = await hostContest(client, { problems, maxPlayers: 1000, maxSubmissions: 100 });
  const passes = await forEachOf(PLAYERS, (index) => join(`player ${index}`));
  const sometimesWrong = batchProgram((input) => (random(20) ? maze.judge.answer(input) : "?"));
  const started = performance.now();
  const played = await forEachOf(PLAYERS, (index) =>
    index % 2 ? submit(client, passes[index]) : submit(client, passes[index], maze, sometimesWrong),
  );
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  await checkStandings(client, passes, played);
  printTable([{ players: PLAYERS, "verdicts, all checked": played.flat().length, seconds }]);
  return passes;
}

/** How long starting a submission takes. Each start changes the scoreboard. */
async function startTimes(client, pass, from) {
  const times = [];
  for (let number = from; number < from + STARTS; number++) {
    const started = performance.now();
    await client.startSubmission(pass, { problem: "jigsaw", number });
    times.push(performance.now() - started);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  times.sort((a, b) => a - b);
  return {
    "median start, ms": times[STARTS / 2].toFixed(0),
    "slowest, ms": times.at(-1).toFixed(0),
  };
}

async function watchWhilePlaying(server, [pass]) {
  const client = clientOf(server);
  const address = client.requester.socketAddress(scoreboardSocketPath(pass.contest));
  const unwatched = await startTimes(client, pass, 1);
  let heard = 0;
  const sockets = await forEachOf(WATCHERS, (index) => {
    const socket = new WebSocket(address, {
      headers: { "masume-client": String(index) },
      perMessageDeflate: false,
    });
    return new Promise((resolve) =>
      socket.once("message", () => resolve(socket.on("message", () => heard++))),
    );
  });
  const watched = await startTimes(client, pass, 1 + STARTS);
  for (const socket of sockets) socket.terminate();
  printTable([
    { watchers: 0, "scoreboards sent": 0, ...unwatched },
    { watchers: WATCHERS, "scoreboards sent": heard, ...watched },
  ]);
}

const data = scratchFolder();
let server = await meteredServer(data.path);
try {
  const passes = await playCrowd(server);
  await server.stop();
  server = await meteredServer(data.path);
  await clientOf(server).scoreboard(passes[0].contest);
  printTable([
    {
      players: PLAYERS,
      "rows that a cold scoreboard reads": (await server.takeCounts())["rows read"],
    },
  ]);
  await watchWhilePlaying(server, passes);
} finally {
  await server.stop();
  data.remove();
}
