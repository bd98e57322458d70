// Kills the server's whole process group again and again while every kind of work goes on, then
// checks that it holds exactly what it acknowledged.
import { seededRandom } from "../../../src/core/random.ts";
import { TestServer } from "../server.ts";
import { backUpAndRestore } from "./backups.ts";
import { runFinalTests } from "./final-tests.ts";
import { Killer } from "./killer.ts";
import { compete, practise } from "./sessions.ts";
import { checkSpace } from "./space.ts";
import { submit } from "./submissions.ts";
import { uploadAndReplace } from "./uploads.ts";

/**
 * Each does one round of work, keeps its own ledger of what was acknowledged, and returns the
 * function that checks the server against that.
 */
const WORKS = [practise, compete, submit, uploadAndReplace, runFinalTests, backUpAndRestore];

/** What all the works share. */
class Drill {
  running = true;
  counts = {};
  secrets = [];
  /** The pieces that each uploaded problem should have, by its object's name. */
  pieces = new Map();

  constructor(server, seed) {
    this.killer = new Killer(server, seededRandom(`${seed} kill`));
    this.client = this.killer.clientFor("setting up and checking");
    this.random = seededRandom(`${seed} play`);
  }

  count(what, more = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + more;
  }

  /** The first turn, and up to `most` while the kills go on. */
  *turns(most = Infinity) {
    for (let turn = 0; turn === 0 || (this.running && turn < most); turn++) yield turn;
  }

  /** Three computers take their turns side by side. */
  onComputers(most, takeTurn) {
    return Promise.all(
      [0, 1, 2].map(async (computer) => {
        for (const turn of this.turns(most)) await takeTurn(`computer ${computer} turn ${turn}`);
      }),
    );
  }
}

/** Throws on the first thing lost or doubled; otherwise says what was cut and how much was checked. */
export async function killDrill({ kills, seed, onKill = (_count) => {} }) {
  const server = await TestServer.start();
  try {
    const drill = new Drill(server, seed);
    const checks = [];
    const working = Promise.all(
      WORKS.map(async (work) => {
        for (const _ of drill.turns()) checks.push(await work(drill));
      }),
    );
    working.catch(() => {
      drill.running = false;
    });
    while (drill.killer.kills < kills && drill.running) {
      await drill.killer.killSoon();
      onKill(drill.killer.kills);
    }
    drill.running = false;
    await working;

    for (const check of checks) await check();
    await server.kill();
    await checkSpace(drill, server.data);
    const logged = drill.secrets.filter((secret) => server.output.includes(secret));
    return {
      cuts: drill.killer.cuts,
      checked: { kills, ...drill.counts, "secrets in the log": logged.length },
    };
  } finally {
    await server.stop();
  }
}
