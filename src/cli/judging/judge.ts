import { type Played, playCase } from "../../judge/play.ts";
import { isBatch, type Problem } from "../../judge/problem.ts";
import { HOPELESS, isHopeless, runSuite, smallestFirst } from "../../judge/suite.ts";
import { passed } from "../../judge/verdicts.ts";
import { jigsaw } from "../../problems/jigsaw/problems.ts";
import { prepareProgram } from "../../runners/process/prepare.ts";
import { onInterrupt } from "../../runners/process/shutdown.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { type ProgressBar, progressBar } from "../terminal/progress.ts";
import { print, printJson } from "../terminal/style.ts";
import type { JudgeOptions } from "./options.ts";
import { type Planned, problemNamed, seededPlan } from "./plan.ts";
import { judgeJson, judgeReport } from "./report.ts";
import { progressLabel } from "./table.ts";
import {
  type CaseRun,
  type Findings,
  findingsOn,
  jobsOf,
  quickFindings,
  type Trial,
  trialOf,
} from "./trial.ts";

const JIGSAW_FLAGS = ["size", "budget", "replay", "server"] as const;

async function planOf(problem: Problem, options: JudgeOptions): Promise<Planned[]> {
  const misplaced = JIGSAW_FLAGS.find((flag) => options[flag] !== undefined);
  if (misplaced && problem.judge !== jigsaw.judge) {
    throw new CommandError(`--${misplaced} is for the jigsaw, and not for ${problem.id}.`);
  }
  if (!options.replay) return seededPlan(problem, options, options.runs);
  const { replayedCase } = await import("./remote.ts");
  const replayed = await replayedCase(options.replay, options.budget);
  return Array.from({ length: options.runs }, () => ({ ...replayed }));
}

async function playerAt(
  server: string | undefined,
  { problem, start }: Trial,
  progress: ProgressBar,
): Promise<(input: string) => Promise<Played & { replay?: string }>> {
  if (!server) return (input) => playCase(problem, input, start);
  const { playerOnServer } = await import("./remote.ts");
  return playerOnServer(server, start, progress.clear);
}

export async function judge(words: string[], options: JudgeOptions): Promise<void> {
  const problem = problemNamed(options.problem ?? jigsaw.id);
  const plan = await planOf(problem, options);
  const trial = await trialOf(problem, prepareProgram(words), options, (result) => ({
    problem: problem.id,
    score: 0,
    used: 0,
    results: [result],
  }));
  if (!trial) return;
  const progress = progressBar(plan.length, options.timeLimit < Infinity);
  const play = await playerAt(options.server, trial, progress);

  const played = new Map<Planned, CaseRun>();
  const runsSoFar = () => plan.flatMap((planned) => played.get(planned) ?? []);
  const report = (stopped: string | null, findings: Findings) => {
    progress.clear();
    const judging = {
      ...trial,
      options,
      runs: runsSoFar(),
      planned: plan.length,
      stopped,
      findings,
    };
    if (options.json) printJson(judgeJson(judging));
    else print(judgeReport(judging));
  };
  const forgetInterrupt = onInterrupt(() =>
    report("interrupted", quickFindings(trial, runsSoFar())),
  );

  try {
    await runSuite({
      cases: smallestFirst(plan),
      jobs: jobsOf(options),
      async play(planned) {
        progress.show(played.size, progressLabel(planned.case, played.values()));
        const run = { ...planned, ...(await play(planned.input(planned.seed ?? undefined))) };
        played.set(planned, run);
        return run;
      },
      stopsAfter: (finished) => !options.keepGoing && isHopeless(plan, finished, options.timeLimit),
    });
    const runs = runsSoFar();
    if (!runs.every(passed)) process.exitCode = EXIT_FAILED;
    if (isBatch(problem)) progress.show(runs.length, "looking into a failure");
    const stopped = `${HOPELESS.en}. Add --keep-going to run them all`;
    report(runs.length < plan.length ? stopped : null, await findingsOn(trial, runs));
  } catch (error) {
    progress.clear();
    if (played.size > 0)
      report("the next case could not be played", quickFindings(trial, runsSoFar()));
    throw error;
  } finally {
    forgetInterrupt();
  }
}
