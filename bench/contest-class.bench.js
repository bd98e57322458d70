// Forty players each make a whole jigsaw submission at once against `masume serve`.
import { watchScoreboard } from "../src/client/scoreboard-watch.ts";
import { clientOf, hostContest, openSocket } from "../test/support/remote.ts";
import { TestServer } from "../test/support/server.ts";
import { checkStandings, forEachOf, submit } from "./contest/players.js";
import { scaled } from "./scale.js";
import { printTable } from "./table.js";

const PLAYERS = scaled(40);

async function playClass() {
  const server = await TestServer.start();
  try {
    let retries = 0;
    const newClient = () => clientOf(server, { onRetry: () => retries++ });
    const { contest, join } = await hostContest(newClient());
    const passes = await forEachOf(PLAYERS, (index) => join(`player ${index}`));
    const stopWatching = watchScoreboard(newClient(), contest.id, openSocket, () => {});
    const started = performance.now();
    const played = await Promise.all(passes.map((pass) => submit(newClient(), pass))).finally(
      stopWatching,
    );
    const seconds = ((performance.now() - started) / 1000).toFixed(0);
    await checkStandings(newClient(), passes, played);
    const questions = played.flat().reduce((sum, { used }) => sum + used, 0);
    return { "verdicts, all checked": played.flat().length, questions, retries, seconds };
  } finally {
    await server.stop();
  }
}

printTable([await playClass()]);
