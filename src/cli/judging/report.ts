import { grouped } from "../../core/limits.ts";
import { counted } from "../../core/wording.ts";
import { fullScoreOf, scoreOf } from "../../judge/score.ts";
import { passed } from "../../judge/verdicts.ts";
import { replayLink } from "../../server/http/links.ts";
import { timeLimitWords } from "../program-options.ts";
import { paint, section } from "../terminal/style.ts";
import { afterAnswerLines, failureLines, type Rerun } from "./failure.ts";
import type { JudgeOptions } from "./options.ts";
import { resultJson } from "./result-json.ts";
import {
  budgetOf,
  meanOf,
  sizeText,
  summaryTable,
  tableHead,
  tableRow,
  verdictText,
} from "./table.ts";
import type { CaseRun, Findings, Trial } from "./trial.ts";

interface Judging extends Trial {
  options: JudgeOptions;
  runs: readonly CaseRun[];
  planned: number;
  /** Why not all the planned runs were played. */
  stopped: string | null;
  findings: Findings;
}

function rerunOf({ problem, program, options }: Judging): Rerun {
  const { replay, timeLimit } = options;
  return (run) => {
    const source = replay
      ? ["--replay", replayLink(replay.server, replay.session)]
      : ["--size", sizeText(problem.sizeOf(run.input))];
    return [
      "judge",
      ...(options.problem ? ["--problem", problem.id] : []),
      ...(run.case ? ["--case", run.case] : [...source, "--budget", `${budgetOf(problem, run)}`]),
      ...(run.seed === null ? [] : ["--seed", run.seed]),
      ...timeLimitWords(timeLimit),
      "--",
      ...program.words,
    ];
  };
}

const totalUsed = (runs: readonly CaseRun[]) => runs.reduce((sum, { used }) => sum + used, 0);

/** Null unless the whole suite ran. A case that ran several times must pass every time. */
function suiteScore({ problem, options, runs, stopped }: Judging): number | null {
  if (stopped || options.case || options.size || options.replay) return null;
  const outcomes = problem.cases.map(({ name }) => {
    const own = runs.filter((run) => run.case === name);
    const verdict = own.every(passed) ? "AC" : null;
    return { case: name, verdict, used: meanOf(own.map(({ used }) => used)) };
  });
  return scoreOf(problem, outcomes).score;
}

export function judgeJson(judging: Judging) {
  const { problem, runs, findings } = judging;
  return {
    problem: problem.id,
    score: suiteScore(judging),
    used: totalUsed(runs),
    results: runs.map((run) => resultJson(problem, run, findings, rerunOf(judging))),
    stopped: judging.stopped ?? undefined,
  };
}

/** Only solved puzzles stand beside par, since giving up early asks the fewest questions of all. */
export function parLines(runs: readonly CaseRun[]): string[] {
  const solved = runs.filter((run) => passed(run) && run.par !== undefined);
  if (solved.length === 0) return [];
  const par = grouped(solved.reduce((sum, run) => sum + (run.par ?? 0), 0));
  const total = `Questions: ${grouped(totalUsed(runs))}`;
  if (solved.length === runs.length) return [`${total}, where par is ${par}`];
  return [
    `${total}, with ${grouped(totalUsed(solved))} on the ${solved.length} solved, where par is ${par}`,
  ];
}

function summary(judging: Judging): string {
  const { problem, runs, planned, stopped } = judging;
  const tally = `${runs.filter(passed).length} of ${counted(runs.length, "run")} passed`;
  if (stopped) return `Stopped after ${runs.length} of ${planned}: ${stopped}.`;
  const score = suiteScore(judging);
  if (score !== null) return `Score: ${score} / ${fullScoreOf(problem)} (${tally})`;
  if (planned === 1) return `Verdict: ${verdictText(runs[0])}`;
  if (problem.judge.kind === "batch") return `${tally}.`;
  return `${tally}, with ${(totalUsed(runs) / runs.length).toFixed(1)} questions on average.`;
}

export function judgeReport(judging: Judging): string[] {
  const { problem, options, runs, planned, findings } = judging;
  const { judge } = problem;
  const isReviewed = judge.kind === "interactive" && planned === 1 && runs.some(passed);
  return [
    ...(options.runs > 1
      ? summaryTable(problem, runs)
      : [tableHead(problem), ...runs.map((run) => tableRow(problem, run))]),
    ...(isReviewed ? section("Review", judge.review(runs[0])) : []),
    ...afterAnswerLines(runs),
    ...failureLines(problem, runs, findings, rerunOf(judging)),
    "",
    ...parLines(runs),
    paint.bold(summary(judging)),
  ];
}
