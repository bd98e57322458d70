// Runs a package's example programs, and checks that each gets the verdict of its folder.
import { printable } from "../../core/quote.ts";
import { TIME_LIMIT_SECONDS } from "../../judge/limits.ts";
import { fixedCase } from "../../judge/plan.ts";
import type { Problem } from "../../judge/problem.ts";
import { type Result, scoreOfResults } from "../../judge/result.ts";
import { CompileError } from "../../judge/runner.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { type Attempt, runSuite } from "../../judge/suite.ts";
import { passed, VERDICT_OF } from "../../judge/verdicts.ts";
import type {
  ExampleProgram,
  PackageProgram,
  ProblemPackage,
} from "../../problems/package/package.ts";
import { CannotStartError } from "../../runners/process/program.ts";
import { processRunner } from "../../runners/process/runner.ts";
import { verdictText } from "../judging/table.ts";
import { jobsOf, type Timing } from "../options/program.ts";
import { excerpt, paint, print } from "../terminal/style.ts";
import { buildPackageProgram, preparedProblem } from "./programs.ts";

/** `any_points` stands for `accepted` where one group is enough. */
type Declared = ExampleProgram["declared"] | "any_points";

/** These are settled by the score, and so play every group. */
const BY_SCORE: Declared[] = ["partially_accepted", "any_points"];

/** A program that is declared to fail must get one of these on some case. */
const FAILING_VERDICTS: Partial<Record<Declared, string[]>> = {
  wrong_answer: ["WA"],
  time_limit_exceeded: ["TLE"],
  run_time_error: ["RTE", "MLE", "OLE"],
};

function isDeclaredFailure(declared: Declared, { reason }: Result): boolean {
  return FAILING_VERDICTS[declared]?.includes(VERDICT_OF[reason]) ?? false;
}

/** Plays no more cases than it takes to tell, since a slow program spends its whole time on each. */
async function play(attempt: Attempt, declared: Declared): Promise<Result[]> {
  const { problem, timeLimit } = attempt;
  const isLookingFor = declared in FAILING_VERDICTS;
  const results: Result[] = [];
  for (const { name } of problem.groups) {
    const cases = problem.cases.filter(({ group }) => group === name);
    let isSettled = false;
    await runSuite(attempt, {
      cases: cases.map((one) => fixedCase(problem, one)),
      jobs: jobsOf({ timeLimit }),
      keepGoing: true,
      onResult(result) {
        results.push(result);
        isSettled ||= isLookingFor ? isDeclaredFailure(declared, result) : !passed(result);
      },
      isCalledOff: () => isSettled,
    });
    if (isSettled && !BY_SCORE.includes(declared)) break;
  }
  return results;
}

function outcomeOf(problem: Problem, declared: Declared, results: readonly Result[]) {
  const score = scoreOfResults(problem, results);
  const full = fullScoreOf(problem);
  const wanted = results.find((result) => isDeclaredFailure(declared, result));
  const failure = wanted ?? results.find((result) => !passed(result));
  const verdict = failure ? `${verdictText(failure)} on case ${failure.case}` : "AC on every case";
  if (BY_SCORE.includes(declared)) {
    const isAsDeclared = score > 0 && (score < full || declared === "any_points");
    return { isAsDeclared, text: `${score} / ${full}, with ${verdict}` };
  }
  return { isAsDeclared: declared === "accepted" ? !failure : wanted !== undefined, text: verdict };
}

/** Prints a line for it. One whose compiler is not on this machine is neither right nor wrong. */
async function verifyOne(
  problem: Problem,
  example: PackageProgram & { declared: Declared },
  timing: Timing,
) {
  const say = (mark: string, text: string) =>
    print([`  ${mark}  ${printable(example.source.path)}: ${text}`]);
  try {
    const runner = processRunner(await buildPackageProgram(example), {
      ...timing,
      memoryLimit: problem.memoryLimit,
    });
    const results = await play({ problem, runner, ...timing, sourceText: "" }, example.declared);
    const { isAsDeclared, text } = outcomeOf(problem, example.declared, results);
    say(isAsDeclared ? paint.green("ok     ") : paint.red("wrong  "), text);
    const seconds = Math.max(0, ...results.filter(passed).map((result) => result.seconds ?? 0));
    return { state: isAsDeclared ? "ok" : "wrong", seconds };
  } catch (error) {
    if (error instanceof CannotStartError) {
      say(paint.yellow("not run"), printable(error.why));
      return { state: "not run", seconds: 0 };
    }
    if (!(error instanceof CompileError)) throw error;
    say(paint.red("wrong  "), verdictText({ reason: "compile-error" }));
    print(excerpt(error.message, 4, 0).map((line) => `      ${line}`));
    return { state: "wrong", seconds: 0 };
  }
}

/** Says whether every program that could be run got its verdict. */
export async function verifyExamples(path: string, contents: ProblemPackage): Promise<boolean> {
  const { examples, timeLimit: given, timeMultiplier = 1 } = contents;
  const problem = await preparedProblem(path, contents);
  const accepted = examples.filter(({ declared }) => declared === "accepted");
  const others = examples.filter(({ declared }) => declared !== "accepted");
  const outcomes = [];
  let timing: Timing = { timeLimit: given ?? TIME_LIMIT_SECONDS };
  print(["", paint.bold("Verdicts")]);
  const declared = contents.isAnyGroupEnough ? "any_points" : "accepted";
  for (const example of accepted)
    outcomes.push(await verifyOne(problem, { ...example, declared }, timing));

  const slowest = Math.max(0, ...outcomes.map(({ seconds }) => seconds));
  if (given === undefined && slowest > 0 && others.length > 0) {
    timing = { timeLimit: Math.ceil(slowest * timeMultiplier), isExact: true };
    print([
      `  The rest get ${timing.timeLimit} s, from ${timeMultiplier} times the slowest of those, as on Kattis. To judge by that, set limits.time_limit in problem.yaml.`,
    ]);
  }
  for (const example of others) outcomes.push(await verifyOne(problem, example, timing));

  const right = outcomes.filter(({ state }) => state === "ok").length;
  const run = outcomes.filter(({ state }) => state !== "not run").length;
  print(["", paint.bold(`${right} of the ${run} that were run got their declared verdict.`)]);
  return right === run;
}
