import { type Findings, fullFindings, quickFindings } from "../../judge/findings.ts";
import type { PlannedCase } from "../../judge/plan.ts";
import { isBatch, type Problem } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import type { HostedCase } from "../../judge/suite.ts";
import { runSuite } from "../../judge/suite.ts";
import { HOPELESS } from "../../judge/time-limit.ts";
import { passed } from "../../judge/verdicts.ts";
import { jigsaw } from "../../problems/jigsaw/problems.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { onInterrupt } from "../../runners/process/shutdown.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { progressBar } from "../terminal/progress.ts";
import { print, printJson } from "../terminal/style.ts";
import { attemptOf, jobsOf, type ProcessAttempt } from "./attempt.ts";
import type { JudgeOptions } from "./options.ts";
import { problemNamed, seededPlan } from "./plan.ts";
import { judgeJson, judgeReport } from "./report.ts";
import { progressLabel } from "./table.ts";

const JIGSAW_FLAGS = ["size", "budget", "replay", "server"] as const;

async function planOf(problem: Problem, options: JudgeOptions): Promise<PlannedCase[]> {
  const misplaced = JIGSAW_FLAGS.find((flag) => options[flag] !== undefined);
  if (misplaced && problem.judge !== jigsaw.judge) {
    throw new CommandError(`--${misplaced} is for the jigsaw, and not for ${problem.id}.`);
  }
  if (!options.replay) return seededPlan(problem, options, options.runs);
  const { replayedCase } = await import("./remote.ts");
  const replayed = await replayedCase(options.replay, options.budget);
  return Array.from({ length: options.runs }, () => ({ ...replayed }));
}

async function runAndReport(
  attempt: ProcessAttempt,
  plan: PlannedCase[],
  options: JudgeOptions,
): Promise<void> {
  const progress = progressBar(plan.length, options.timeLimit < Infinity);
  const cases: (PlannedCase | HostedCase)[] = options.server
    ? await (await import("./remote.ts")).hostedAt(options.server, plan, progress.clear)
    : plan;

  function report(results: Result[], findings: Findings, stopped: string | null): void {
    progress.clear();
    const outcome = { ...attempt, options, results, planned: plan.length, stopped, findings };
    if (options.json) printJson(judgeJson(outcome));
    else print(judgeReport(outcome));
  }

  const played = new Map<PlannedCase | HostedCase, Result>();
  function reportSoFar(stopped: string): void {
    const results = cases.flatMap((planned) => played.get(planned) ?? []);
    report(results, quickFindings(attempt, results), stopped);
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
    report(results, await fullFindings(attempt, results), stopped);
  } catch (error) {
    progress.clear();
    if (played.size > 0) reportSoFar("the next case could not be played");
    throw error;
  } finally {
    forgetInterrupt();
  }
}

export async function judge(words: string[], options: JudgeOptions): Promise<void> {
  const problem = problemNamed(options.problem ?? jigsaw.id);
  const plan = await planOf(problem, options);
  const attempt = await attemptOf(problem, prepareProgram(words), options, (result) => ({
    problem: problem.id,
    score: 0,
    used: 0,
    results: [result],
  }));
  if (attempt) await runAndReport(attempt, plan, options);
}
