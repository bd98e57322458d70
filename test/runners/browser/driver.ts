// Runs in the page, where it plays programs through the shared loops with no editor in between.

import { playCase, runBatch } from "../../../src/judge/play.ts";
import { notJudged } from "../../../src/judge/runner.ts";
import { runSuite } from "../../../src/judge/suite.ts";
import { findProblem } from "../../../src/problems/catalogue.ts";
import { errorLineIn } from "../../../src/runners/browser/errors.ts";
import * as sandbox from "../../../src/runners/browser/prepare.ts";

const calls = {
  async run(program, input = "", options = {}) {
    const start = await sandbox.prepareProgram(program, { kind: "batch", ...options });
    const run = await runBatch(start, input);
    return { ...run, reason: run.fault?.reason ?? null, line: errorLineIn(run.stderr) };
  },

  /** One program on each input in turn, so that a worker may be used again. */
  async runEach(program, inputs) {
    const start = await sandbox.prepareProgram(program, { kind: "batch" });
    const runs = [];
    for (const input of inputs) runs.push(await runBatch(start, input));
    return runs;
  },

  /** Plays the cases named, or all of them. The results are in the same order. */
  async play(program, id, names, { seed = "seed", jobs, ...options } = {}) {
    const problem = findProblem(id);
    const { kind } = problem.judge;
    const start = await sandbox.prepareProgram(program, { kind, ...options });
    const finished = await runSuite({
      cases: (names ?? problem.cases.map(({ name }) => name)).entries(),
      play: ([, name]) =>
        playCase(problem, problem.generate(name, `${seed}-${name}`), start).catch((error) => ({
          reason: "not-judged",
          phrase: notJudged(error).phrase,
        })),
      jobs: jobs ?? sandbox.recommendedJobs(program.language, kind),
    });
    return finished.sort((a, b) => a.planned[0] - b.planned[0]).map(({ result }) => result);
  },

  async abortWhileRunning(program) {
    const stopping = new AbortController();
    const start = await sandbox.prepareProgram(program, { kind: "batch", signal: stopping.signal });
    const execution = await start({ text: "", fileName: "castle.in" });
    await execution.next();
    const waiting = execution.next();
    stopping.abort();
    const outcomes = await Promise.allSettled([waiting, start()]);
    return outcomes.map(({ reason }) => reason?.name);
  },

  async load(language) {
    const seen = [];
    await sandbox.loadRuntime(language, (progress) => seen.push(progress));
    return seen;
  },
};

globalThis.drive = async (name, values) => {
  try {
    return JSON.stringify(await calls[name](...values));
  } catch (error) {
    const { message, phrase, diagnostics } = error;
    return JSON.stringify({ error: error.constructor.name, message, phrase, diagnostics });
  }
};
