import { type Command, InvalidArgumentError, Option } from "commander";
import { type Diagnosis, fullDiagnosis, quickDiagnosis } from "../../judge/diagnosis.ts";
import type { PlannedCase } from "../../judge/plan.ts";
import { isBatch, type Problem } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { type RemoteCase, runSuite } from "../../judge/suite.ts";
import { HOPELESS } from "../../judge/time-limit.ts";
import { passed } from "../../judge/verdicts.ts";
import { jigsaw } from "../../problems/jigsaw/problems.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { onInterrupt } from "../../runners/process/shutdown.ts";
import { readSessionLink } from "../../server/http/links.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { attemptOf, type ProcessAttempt } from "../judging/attempt.ts";
import { reportWithFindings } from "../judging/findings.ts";
import { problemToJudge, seededPlan } from "../judging/plan.ts";
import { judgeJson, judgeReport, type ReportedOptions } from "../judging/report.ts";
import { progressLabel } from "../judging/table.ts";
import { serverOrigin } from "../options/addresses.ts";
import { takesCase } from "../options/cases.ts";
import { wholeNumber } from "../options/numbers.ts";
import { jobsOf, takesProgram, takesSuite } from "../options/program.ts";
import { progressBar } from "../terminal/progress.ts";

interface JudgeOptions extends ReportedOptions {
  server?: string;
  keepGoing?: boolean;
}

const MOST_RUNS = 1000;
const JIGSAW_FLAGS = ["size", "budget", "replay", "server"] as const;

const HELP = `
Examples:
  masume judge --problem maze main.cpp
  masume judge --problem ./my-tests main.cpp
  masume judge -- ./a.out
  masume judge --case 16 --runs 20 main.py
  masume judge --size 3x3 --budget 15 --seed 1 --time-limit 0 -- java Main
  masume judge --server http://127.0.0.1:8787 -- masume solve

With --case, the seed is used as given. In a suite, case 16 uses SEED-16.
With --runs, later runs add .2, .3 and so on, and a case scores only if all pass.

Exit status: 0 if every run is AC, 1 if not, 2 if the program cannot start.`;

function sessionLink(text: string): JudgeOptions["replay"] {
  const link = readSessionLink(text);
  if (link && URL.canParse(link.server)) return link;
  throw new InvalidArgumentError(
    "It must be a session's link, such as http://127.0.0.1:8787/#/replay/ID, or its address in the API.",
  );
}

/** Any address on the server will do, since people paste what their browser shows. */
export function define(command: Command): void {
  takesSuite(command, { problem: "jigsaw", takesPath: true });
  takesCase(command)
    .description("Judge a program on a problem's whole suite, offline, and explain why it failed.")
    .addOption(
      new Option(
        "--replay <link>",
        "the puzzle of a finished session; --budget may change its budget",
      )
        .argParser(sessionLink)
        .conflicts(["case", "size", "seed"]),
    )
    .option("--runs <count>", "runs of each case, on new inputs", wholeNumber(1, MOST_RUNS), 1)
    .option("--server <url>", "play a jigsaw on this server, which keeps its replay", serverOrigin)
    .option("--keep-going", "run every case, even if the program hangs on one after another");
  takesProgram(command).addHelpText("after", HELP).action(judge);
}

async function planOf(problem: Problem, options: JudgeOptions): Promise<PlannedCase[]> {
  const misplaced = JIGSAW_FLAGS.find((flag) => options[flag] !== undefined);
  if (misplaced && problem.judge !== jigsaw.judge) {
    throw new CommandError(`--${misplaced} is for the jigsaw, and not for ${problem.id}.`);
  }
  if (!options.replay) return seededPlan(problem, options, options.runs);
  const { replayedCase } = await import("../judging/sessions.ts");
  const replayed = await replayedCase(options.replay, options.budget);
  return Array.from({ length: options.runs }, () => ({ ...replayed }));
}

async function runAndReport(
  attempt: ProcessAttempt,
  plan: PlannedCase[],
  options: JudgeOptions,
): Promise<void> {
  const progress = progressBar(plan.length, options.timeLimit < Infinity);
  const cases: (PlannedCase | RemoteCase)[] = options.server
    ? await (await import("../judging/sessions.ts")).hostedAt(options.server, plan, progress.clear)
    : plan;

  function report(
    results: Result[],
    diagnosis: Diagnosis,
    stopped: string | null,
    findings = options.findings,
  ) {
    progress.clear();
    forgetInterrupt();
    const outcome = { ...attempt, options, results, planned: plan.length, stopped, diagnosis };
    return reportWithFindings(
      attempt,
      { ...options, findings },
      {
        results,
        explained: diagnosis.explained,
        lines: () => judgeReport(outcome),
        json: () => judgeJson(outcome),
      },
    );
  }

  const played = new Map<PlannedCase | RemoteCase, Result>();
  function reportSoFar(stopped: string) {
    const results = cases.flatMap((planned) => played.get(planned) ?? []);
    return report(results, quickDiagnosis(attempt, results), stopped, false);
  }

  const forgetInterrupt = onInterrupt(() => reportSoFar("interrupted"));
  try {
    const { results, wasHopeless } = await runSuite(attempt, {
      cases,
      jobs: jobsOf(options),
      keepGoing: options.keepGoing,
      onStart: ({ name }) => progress.show(played.size, progressLabel(name, played.values())),
      onResult: (result, planned) => played.set(planned, result),
    });
    if (!results.every(passed)) process.exitCode = EXIT_FAILED;
    if (isBatch(attempt.problem)) progress.show(results.length, "looking into a failure");
    const stopped = wasHopeless ? `${HOPELESS.en}. Add --keep-going to run them all` : null;
    return report(results, await fullDiagnosis(attempt, results), stopped);
  } catch (error) {
    progress.clear();
    forgetInterrupt();
    if (played.size > 0) await reportSoFar("the next case could not be played");
    throw error;
  }
}

async function judge(words: string[], given: JudgeOptions, command: Command): Promise<void> {
  const { problem, ...settings } = await problemToJudge(given.problem ?? jigsaw.id, command);
  const options = { ...given, ...settings };
  const plan = await planOf(problem, options);
  const attempt = await attemptOf(problem, prepareProgram(words), options, (result) => ({
    problem: problem.id,
    score: 0,
    used: 0,
    results: [result],
    findings: [],
  }));
  if (attempt) await runAndReport(attempt, plan, options);
}
