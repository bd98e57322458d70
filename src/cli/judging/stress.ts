// `judge` on endless cases, up to the first failure.

import { counted } from "../../core/wording.ts";
import { playCase } from "../../judge/play.ts";
import { isBatch, type Problem } from "../../judge/problem.ts";
import { runSuite, smallestFirst } from "../../judge/suite.ts";
import { passed } from "../../judge/verdicts.ts";
import { DEFAULT_DIALECT } from "../../problems/castle/dialects.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { shellLine } from "../../runners/process/shell.ts";
import { EXIT_FAILED } from "../exit.ts";
import { timeLimitWords } from "../program-options.ts";
import { progressBar } from "../terminal/progress.ts";
import { masumeLine } from "../terminal/shell.ts";
import { paint, print, printJson, section } from "../terminal/style.ts";
import { explanationLines } from "./failure.ts";
import type { StressOptions } from "./options.ts";
import { newSeed, type Planned, problemNamed, seedOfRun, suiteOf } from "./plan.ts";
import { failureJson } from "./result-json.ts";
import { type CaseRun, findingsOn, jobsOf, trialOf } from "./trial.ts";

/** Cases run after a failure, since one small input fits too many mistakes. */
const FURTHER_EVIDENCE = 20;

type Numbered = Planned & { seed: string; index: number };

function* casesFrom(problem: Problem, seed: string, from: number, to: number): Generator<Numbered> {
  const suite = smallestFirst(suiteOf(problem, seed));
  for (let index = from; index < to; index++) {
    const planned = suite[index % suite.length];
    yield { ...planned, seed: seedOfRun(planned.seed, Math.floor(index / suite.length)), index };
  }
}

export async function stress(words: string[], options: StressOptions): Promise<void> {
  const { dialect, runs, timeLimit, seed = newSeed() } = options;
  const castle = dialect === DEFAULT_DIALECT ? "castle" : `castle-${dialect}`;
  const problem = problemNamed(options.problem ?? castle);
  const trial = await trialOf(problem, prepareProgram(words), options, (failure) => ({
    passed: 0,
    failure,
    seed,
  }));
  if (!trial) return;
  const progress = progressBar(runs, timeLimit < Infinity);

  const failures: (CaseRun & { index: number })[] = [];
  const hunt = (from: number, to: number, stopsAfter: () => boolean) =>
    runSuite({
      cases: casesFrom(problem, seed, from, to),
      jobs: jobsOf(options),
      async play(planned) {
        if (failures.length === 0) progress.show(planned.index, planned.about?.en ?? "");
        const played = await playCase(problem, planned.input(planned.seed), trial.start);
        if (!passed(played)) failures.push({ ...planned, ...played });
      },
      stopsAfter,
    });

  const lookInto = async (first: (typeof failures)[number]) => {
    progress.show(first.index, "looking into a failure");
    if (isBatch(problem) && first.reason !== "time-limit") {
      failures.splice(1);
      const hasHung = () => failures.some(({ reason }) => reason === "time-limit");
      await hunt(first.index + 1, first.index + 1 + FURTHER_EVIDENCE, hasHung);
    }
    return findingsOn(trial, failures, first);
  };

  const findings = await hunt(0, runs, () => failures.length > 0)
    .then(() => failures.sort((a, b) => a.index - b.index).at(0))
    .then((first) => first && lookInto(first))
    .finally(progress.clear);
  const explained = findings?.explained ?? null;
  const count = failures.at(0)?.index ?? runs;
  if (explained) process.exitCode = EXIT_FAILED;

  if (options.json) {
    const failure = explained && {
      ...failureJson(problem, explained.shrunk, explained.mistake),
      reason: explained.shrunk.reason,
      message: explained.shrunk.phrase.en,
    };
    printJson({ passed: count, failure, seed });
  } else if (explained) {
    const chosen = options.problem ? ["--problem", problem.id] : ["--dialect", dialect];
    const flags = [...chosen, "--seed", seed, "--runs", `${runs}`, ...timeLimitWords(timeLimit)];
    print([
      ...explanationLines(problem, explained, `Run ${count + 1} failed`).slice(1),
      ...section("Run this test again", [masumeLine(["stress", ...flags, "--", ...words])]),
    ]);
  } else {
    const what = options.problem
      ? `${counted(count, "case")} of ${problem.id}`
      : `${counted(count, "castle")} in the ${dialect} dialect`;
    print([`${paint.green("Passed")} ${what} (seed ${shellLine([seed])}).`]);
  }
}
