// Runs in the page, where it plays programs through the shared loops with no editor in between.

import { crashIn } from "../../../src/judge/findings/crash.ts";
import { findingsOn } from "../../../src/judge/findings/find.ts";
import { limitsOf } from "../../../src/judge/limits.ts";
import { playCase, runBatch } from "../../../src/judge/play.ts";
import { notJudged } from "../../../src/judge/runner.ts";
import { sideBySide } from "../../../src/judge/suite.ts";
import { findProblem } from "../../../src/problems/catalogue.ts";
import * as sandbox from "../../../src/runners/browser/prepare.ts";
import { outcomesUpToTimeout } from "../../support/outcomes.ts";

const prepare = ({ language, source }, options) =>
  sandbox.prepareProgram({ language, text: source }, options);

const calls = {
  async run(program, input = "", options = {}) {
    const runner = await prepare(program, { kind: "batch", ...options });
    const run = await runBatch(runner, input);
    return { ...run, reason: run.fault?.reason ?? null, line: crashIn(run.stderr)?.line ?? null };
  },

  /** One program on each input in turn, so that a worker may be used again. */
  async runEach(program, inputs, options = {}) {
    const runner = await prepare(program, { kind: "batch", ...options });
    const runs = [];
    for (const input of inputs) runs.push(await runBatch(runner, input));
    return runs;
  },

  /** Plays the cases named, or all of them. The results are in the same order. */
  async play(program, id, names, { seed = "seed", jobs, ...options } = {}) {
    const problem = findProblem(id);
    const { kind } = problem.judge;
    const runner = await prepare(program, { kind, ...limitsOf(problem), ...options });
    const cases = (names ?? problem.cases.map(({ name }) => name)).entries();
    const atOnce = jobs ?? sandbox.recommendedJobs(program.language, kind);
    const results = [];
    await sideBySide(cases, atOnce, async ([index, name]) => {
      const input = problem.generate(name, `${seed}-${name}`);
      results[index] = await playCase(problem, input, runner).catch((error) => ({
        reason: "not-judged",
        phrase: notJudged(error).phrase,
      }));
    });
    return results;
  },

  /** A suite up to its first timeout, with no case's text, which would take long to hand over. */
  async outcomes(program, id) {
    const problem = findProblem(id);
    const limits = limitsOf(problem);
    const runner = await prepare(program, { kind: "batch", ...limits });
    return outcomesUpToTimeout(
      { problem, runner, ...limits },
      sandbox.recommendedJobs(program.language),
    );
  },

  /** The findings on a program's results in these cases, and the seconds that the search took. */
  async findings(program, id, names) {
    const results = await calls.play(program, id, names, {
      seed: "1",
      timeLimit: 3,
      isExact: true,
    });
    const source = { language: program.language, text: program.source };
    const subject = await sandbox.subjectOf(
      findProblem(id),
      source,
      {},
      new AbortController().signal,
    );
    const began = performance.now();
    let findings = [];
    for await (findings of findingsOn(subject, results));
    return { findings, seconds: (performance.now() - began) / 1000 };
  },

  async abortWhileRunning(program) {
    const stopping = new AbortController();
    const runner = await prepare(program, {
      kind: "batch",
      signal: stopping.signal,
    });
    const execution = await runner({ text: "", fileName: "castle.in" });
    await execution.next();
    const waiting = execution.next();
    stopping.abort();
    const outcomes = await Promise.allSettled([waiting, runner()]);
    return outcomes.map(({ reason }) => reason?.name);
  },

  async load(language) {
    const seen = [];
    await sandbox.loadRuntime(language, (progress) => seen.push(progress));
    return seen;
  },
};

// In Firefox, WebDriver gives each script a `globalThis` of its own.
window.drive = async (name, values) => {
  try {
    return JSON.stringify(await calls[name](...values));
  } catch (error) {
    const { message, phrase, diagnostics } = error;
    return JSON.stringify({ error: error.constructor.name, message, phrase, diagnostics });
  }
};
