import { counted } from "../../core/wording.ts";
import { stressTest } from "../../judge/stress.ts";
import { DEFAULT_DIALECT } from "../../problems/castle/dialects.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { shellLine } from "../../runners/process/shell.ts";
import { EXIT_FAILED } from "../exit.ts";
import { timeLimitWords } from "../program-options.ts";
import { progressBar } from "../terminal/progress.ts";
import { masumeLine } from "../terminal/shell.ts";
import { paint, print, printJson, section } from "../terminal/style.ts";
import { attemptOf, jobsOf } from "./attempt.ts";
import { explanationLines } from "./failure.ts";
import type { StressOptions } from "./options.ts";
import { newSeed, problemNamed } from "./plan.ts";
import { failureJson } from "./result-json.ts";

export async function stress(words: string[], options: StressOptions): Promise<void> {
  const { dialect, runs, timeLimit, seed = newSeed() } = options;
  const castle = dialect === DEFAULT_DIALECT ? "castle" : `castle-${dialect}`;
  const problem = problemNamed(options.problem ?? castle);
  const attempt = await attemptOf(problem, prepareProgram(words), options, (failure) => ({
    passed: 0,
    failure,
    seed,
  }));
  if (!attempt) return;
  const progress = progressBar(runs, timeLimit < Infinity);

  const { passed: count, explained } = await stressTest(attempt, {
    seed,
    count: runs,
    jobs: jobsOf(options),
    onStart: ({ about }, index) => progress.show(index, about.en),
    onFailure: (index) => progress.show(index, "looking into a failure"),
  }).finally(progress.clear);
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
