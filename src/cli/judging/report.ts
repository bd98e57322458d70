import { grouped } from "../../core/limits.ts";
import { counted } from "../../core/wording.ts";
import type { Diagnosis } from "../../judge/diagnosis.ts";
import type { Result } from "../../judge/result.ts";
import { fullScoreOf, scoreOf } from "../../judge/score.ts";
import { passed } from "../../judge/verdicts.ts";
import { replayLink } from "../../server/http/links.ts";
import type { CaseOptions } from "../options/cases.ts";
import type { ProgramOptions } from "../options/program.ts";
import { paint, section } from "../terminal/style.ts";
import type { ProcessAttempt } from "./attempt.ts";
import { afterAnswerLines, failureLines, type Rerun } from "./failure.ts";
import { resultJson } from "./result-json.ts";
import {
  budgetOf,
  inputSizeText,
  meanOf,
  summaryTable,
  tableHead,
  tableRow,
  verdictText,
} from "./table.ts";

/** The flags that decide what the report says. */
export interface ReportedOptions extends CaseOptions, ProgramOptions {
  replay?: { server: string; session: string };
  runs: number;
  sameFlags: string[];
}

interface JudgeOutcome extends ProcessAttempt {
  options: ReportedOptions;
  results: readonly Result[];
  planned: number;
  /** Why not all the planned runs were played. */
  stopped: string | null;
  diagnosis: Diagnosis;
}

function rerunOf({ problem, program, options }: JudgeOutcome): Rerun {
  const { replay, sameFlags } = options;
  return (result) => {
    const source = replay
      ? ["--replay", replayLink(replay.server, replay.session)]
      : ["--size", inputSizeText(problem, result.input)];
    return [
      "judge",
      ...(options.problem ? ["--problem", problem.id] : []),
      ...(result.case
        ? ["--case", result.case]
        : [...source, "--budget", `${budgetOf(problem, result)}`]),
      ...(result.seed === undefined ? [] : ["--seed", result.seed]),
      ...sameFlags,
      "--",
      ...program.words,
    ];
  };
}

const totalUsed = (results: readonly Result[]) => results.reduce((sum, { used }) => sum + used, 0);

/** Null unless the whole suite ran. A case that ran several times must pass every time. */
function suiteScore({ problem, options, results, stopped }: JudgeOutcome): number | null {
  if (stopped || options.case || options.size || options.replay) return null;
  const outcomes = problem.cases.map(({ name }) => {
    const own = results.filter((result) => result.case === name);
    const verdict = own.every(passed) ? "AC" : null;
    return { case: name, verdict, used: meanOf(own.map(({ used }) => used)) };
  });
  return scoreOf(problem, outcomes).score;
}

export function judgeJson(outcome: JudgeOutcome) {
  const { problem, results, diagnosis } = outcome;
  return {
    problem: problem.id,
    score: suiteScore(outcome),
    used: totalUsed(results),
    results: results.map((result) => resultJson(problem, result, diagnosis, rerunOf(outcome))),
    stopped: outcome.stopped ?? undefined,
  };
}

/** Only solved puzzles stand beside par, since giving up early asks the fewest questions of all. */
export function parLines(results: readonly Result[]): string[] {
  const solved = results.filter((result) => passed(result) && result.par !== undefined);
  if (solved.length === 0) return [];
  const par = grouped(solved.reduce((sum, result) => sum + (result.par ?? 0), 0));
  const total = `Questions: ${grouped(totalUsed(results))}`;
  if (solved.length === results.length) return [`${total}, where par is ${par}`];
  return [
    `${total}, with ${grouped(totalUsed(solved))} on the ${solved.length} solved, where par is ${par}`,
  ];
}

function summary(outcome: JudgeOutcome): string {
  const { problem, results, planned, stopped } = outcome;
  const tally = `${results.filter(passed).length} of ${counted(results.length, "run")} passed`;
  if (stopped) return `Stopped after ${results.length} of ${planned}: ${stopped}.`;
  const score = suiteScore(outcome);
  if (score !== null) return `Score: ${score} / ${fullScoreOf(problem)} (${tally})`;
  if (planned === 1) return `Verdict: ${verdictText(results[0])}`;
  if (problem.judge.kind === "batch") return `${tally}.`;
  return `${tally}, with ${(totalUsed(results) / results.length).toFixed(1)} questions on average.`;
}

export function judgeReport(outcome: JudgeOutcome): string[] {
  const { problem, options, results, planned, diagnosis } = outcome;
  const { judge } = problem;
  const isReviewed = judge.kind === "interactive" && planned === 1 && results.some(passed);
  return [
    ...(options.runs > 1
      ? summaryTable(problem, results)
      : [tableHead(problem), ...results.map((result) => tableRow(problem, result))]),
    ...(isReviewed ? section("Review", judge.review(results[0])) : []),
    ...afterAnswerLines(results),
    ...failureLines(problem, results, diagnosis, rerunOf(outcome)),
    "",
    ...parLines(results),
    paint.bold(summary(outcome)),
  ];
}
