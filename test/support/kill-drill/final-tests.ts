// Final tests of two problems at once: starting, posting results, publishing and withdrawing.
import { deepStrictEqual } from "node:assert";
import { waitingIn } from "../../../src/web/contest/final/sources.ts";
import {
  addProblem,
  editionOf,
  hostClass,
  newSource,
  nullIfAbsent,
  submitOwn,
} from "./own-problem.ts";

const IDS = ["first", "second"];
const POINTS = 100;

class FinalTests {
  /** A row for each submission: its `live` score, and the cases that its acknowledged result `failed`. */
  entries = [];
  seed = null;
  published = false;

  constructor(drill, owner) {
    Object.assign(this, { drill, owner, client: drill.client });
  }

  /** Both problems have the earlier test, if any, or both have a new one with no results. */
  async start() {
    const { client, drill, owner } = this;
    const look = async () => {
      const test = await client.finalTest(owner, IDS).catch(nullIfAbsent);
      if (!test) return deepStrictEqual(this.seed, null);
      if (test.seed !== this.seed) this.noteStart(test);
      await this.check();
    };
    const work = (clientFor) => clientFor("final test: starting").startFinalTest(owner, IDS);
    this.noteStart(await drill.killer.resuming(work, look));
  }

  noteStart({ seed }) {
    this.seed = seed;
    for (const entry of this.entries) Object.assign(entry, { posted: null, failed: null });
  }

  /** Goes on with what the server says is waiting, as the page does. The verdicts are drawn by lot. */
  async postResults() {
    const { client, drill, owner, seed } = this;
    const work = async (clientFor) => {
      const test = await client.finalTest(owner, IDS);
      for (const { problem, source, player } of waitingIn(test)) {
        const { text } = this.entryOf(player.id, problem);
        const alike = this.entries.filter((one) => one.problem === problem && one.text === text);
        deepStrictEqual(alike[0].failed, null, "An acknowledged result is asked for again.");
        const names = test.problems.find(({ id }) => id === problem).cases;
        const failed = names.filter(() => drill.random(8) === 0);
        const reasonOf = (name) => (failed.includes(name) ? "wrong-output" : "correct");
        const cases = names.map((name) => ({ case: name, reason: reasonOf(name), used: 0 }));
        for (const entry of alike) entry.posted = failed;
        const poster = clientFor("final test: results");
        await poster.postFinalResult(owner, problem, source.hash, { seed, cases });
        for (const entry of alike) entry.failed = failed;
        drill.count("final results");
      }
    };
    // A result whose reply was lost may stand, but then for everyone who has that source.
    const look = async () => {
      for (const { player, problem, state } of (await client.finalTest(owner, IDS)).entries) {
        const { text } = this.entryOf(player.id, problem);
        for (const one of state === "tested" ? this.entries : [])
          if (one.problem === problem && one.text === text) one.failed ??= one.posted;
      }
      await this.check();
    };
    await drill.killer.resuming(work, look);
  }

  async setPublished(published) {
    const { client, drill, owner } = this;
    const look = async () => {
      this.published = (await client.finalTest(owner, IDS)).published;
      await this.check();
    };
    const work = (clientFor) =>
      clientFor("final test: publishing").publishFinalTest(owner, published, IDS);
    await drill.killer.resuming(work, look);
    this.published = published;
  }

  entryOf(player, problem) {
    return this.entries.find((one) => one.player === player && one.problem === problem);
  }

  /** Each result stands once, and either all the grades rest on the test or none does. */
  async check() {
    const { client, owner, seed, published, entries } = this;
    const test = await client.finalTest(owner, IDS);
    deepStrictEqual(
      test.problems.map((one) => [one.id, one.seed, one.published]),
      IDS.map((id) => [id, seed, published]),
    );
    const results = test.entries.map(({ player, problem, state, failed }) => [
      player.id,
      problem,
      state === "waiting" ? null : failed.map((one) => one.case),
    ]);
    deepStrictEqual(
      results.sort(),
      entries.map(({ player, problem, failed }) => [player, problem, failed]).sort(),
    );
    const { players } = await client.gradebook(owner);
    for (const { player, problem, live, failed } of entries) {
      const { basis, score, due } = players.find(({ id }) => id === player).problems[problem];
      if (published) deepStrictEqual([basis, score, due], ["final-test", scoreFor(failed), true]);
      else deepStrictEqual([basis, score], ["submission", live]);
    }
  }
}

const scoreFor = (failed) => (failed.length === 0 ? POINTS : 0);

export async function runFinalTests(drill) {
  const { client, random } = drill;
  const { owner, join } = await hostClass(drill);
  const tests = new FinalTests(drill, owner);
  const students = await Promise.all(["Aoi", "Ren", "Yui"].map(join));
  for (const problem of IDS) {
    await addProblem(drill, owner, problem, await editionOf([1, 2, 3, 4, 5, 6]));
    // Two students share a source, which is run once.
    const sources = [newSource(random), newSource(random)];
    const submitting = students.map(async (pass, at) => {
      const source = sources[at % 2];
      const { score } = (await submitOwn(client, pass, problem, source)).submission;
      tests.entries.push({ player: pass.id, problem, text: source.text, live: score });
    });
    await Promise.all(submitting);
  }
  for (const turn of drill.turns(10)) {
    if (turn > 0) await tests.setPublished(false);
    await tests.start();
    await tests.postResults();
    await tests.setPublished(true);
    await tests.check();
    drill.count("final tests");
  }
  return () => tests.check();
}
