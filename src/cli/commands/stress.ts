import { type Command, Option } from "commander";
import { counted } from "../../core/wording.ts";
import { stressTest } from "../../judge/stress.ts";
import { DEFAULT_DIALECT, DIALECT_NAMES, type Dialect } from "../../problems/castle/dialects.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { shellLine } from "../../runners/process/shell.ts";
import { EXIT_FAILED } from "../exit.ts";
import { attemptOf } from "../judging/attempt.ts";
import { explanationLines } from "../judging/failure.ts";
import { reportWithFindings } from "../judging/findings.ts";
import { newSeed, problemToJudge } from "../judging/plan.ts";
import { failureJson } from "../judging/result-json.ts";
import { wholeNumber } from "../options/numbers.ts";
import { jobsOf, type ProgramOptions, takesProgram, takesSuite } from "../options/program.ts";
import { progressBar } from "../terminal/progress.ts";
import { masumeLine } from "../terminal/shell.ts";
import { paint, section } from "../terminal/style.ts";

interface StressOptions extends ProgramOptions {
  dialect: Dialect;
  seed?: string;
  runs?: number;
}

const DEFAULT_RUNS = 100;
const MOST_RUNS = 1_000_000;

const HELP = `
Examples:
  masume stress --problem maze main.py
  masume stress --dialect usaco --runs 500 -- ./castle

Exit status: 0 if every case passes, 1 if not, 2 if the program cannot start.`;

export function define(command: Command): void {
  takesSuite(command, { problem: "castle", takesPath: true })
    .description(
      "Run a program on a problem's cases, again and again on new inputs, and shrink the first that it fails on.",
    )
    .addOption(
      new Option("--dialect <judge>", "whose Castle the program solves, in place of --problem")
        .choices(DIALECT_NAMES)
        .default(DEFAULT_DIALECT)
        .conflicts("problem"),
    )
    .option("--seed <text>", "the same seed gives the same inputs (default: a new one)")
    .option(
      "--runs <count>",
      `inputs to try (default: ${DEFAULT_RUNS}, or all your own tests)`,
      wholeNumber(1, MOST_RUNS),
    );
  takesProgram(command).addHelpText("after", HELP).action(stress);
}

async function stress(words: string[], given: StressOptions, command: Command): Promise<void> {
  const { dialect, seed = newSeed() } = given;
  const castle = dialect === DEFAULT_DIALECT ? "castle" : `castle-${dialect}`;
  const { problem, sameFlags, ...timing } = await problemToJudge(given.problem ?? castle, command);
  const runs = given.runs ?? (problem.hasFixedCases ? problem.cases.length : DEFAULT_RUNS);
  const options = { ...given, ...timing };
  const attempt = await attemptOf(problem, prepareProgram(words), options, (failure) => ({
    passed: 0,
    failure,
    seed,
    findings: [],
  }));
  if (!attempt) return;
  const progress = progressBar(runs, timing.timeLimit < Infinity);

  const { passed: count, explained } = await stressTest(attempt, {
    seed,
    count: runs,
    jobs: jobsOf(options),
    onStart: ({ about }, index) => progress.show(index, about.en),
    onFailure: (index) => progress.show(index, "looking into a failure"),
  }).finally(progress.clear);
  if (explained) process.exitCode = EXIT_FAILED;

  const failure = explained && {
    ...failureJson(problem, explained.shrunk, explained.mistake),
    reason: explained.shrunk.reason,
    message: explained.shrunk.phrase.en,
  };
  function lines(): string[] {
    if (explained) {
      const chosen = options.problem ? ["--problem", problem.id] : ["--dialect", dialect];
      const flags = [...chosen, "--seed", seed, "--runs", `${runs}`, ...sameFlags];
      return [
        ...explanationLines(problem, explained, `Run ${count + 1} failed`).slice(1),
        ...section("Run this test again", [masumeLine(["stress", ...flags, "--", ...words])]),
      ];
    }
    const what = options.problem
      ? `${counted(count, "case")} of ${problem.id}`
      : `${counted(count, "castle")} in the ${dialect} dialect`;
    const drawn = problem.hasFixedCases ? "" : ` (seed ${shellLine([seed])})`;
    return [`${paint.green("Passed")} ${what}${drawn}.`];
  }
  await reportWithFindings(attempt, options, {
    results: explained ? [explained.failure] : [],
    explained,
    lines,
    json: () => ({ passed: count, failure, seed }),
  });
}
