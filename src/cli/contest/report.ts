import type { SubmissionOutcome } from "../../client/play-submission.ts";
import { printable, quote } from "../../core/quote.ts";
import { counted } from "../../core/wording.ts";
import type { Diagnosis } from "../../judge/diagnosis.ts";
import { limitsOf } from "../../judge/limits.ts";
import { isBatch, type Problem } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { fullScoreOf, type Tally } from "../../judge/score.ts";
import { findBuiltIn } from "../../problems/catalogue.ts";
import { scoreboardLink } from "../../server/http/links.ts";
import type { ProcessAttempt } from "../judging/attempt.ts";
import { afterAnswerLines, failureLines, type Rerun } from "../judging/failure.ts";
import { parLines } from "../judging/report.ts";
import { resultJson } from "../judging/result-json.ts";
import { timeLimitWords } from "../options/program.ts";
import { paint } from "../terminal/style.ts";
import type { SavedPlayer } from "./player-file.ts";

interface Submitted extends ProcessAttempt {
  player: SavedPlayer;
  /** The contest's cases for this problem. */
  cases: readonly string[];
  results: readonly Result[];
  diagnosis: Diagnosis;
  /** Why not every case was played. */
  stopped: string | null;
  outcome: SubmissionOutcome;
}

/** Offline, where it costs no submission. A batch case is drawn anew, and an owner's time limit must be named. */
function rerunOf({ problem, program, timeLimit, isExact }: Submitted): Rerun {
  const isOwners = timeLimit !== limitsOf(findBuiltIn(problem) ?? problem).timeLimit;
  const rest = [
    ...timeLimitWords({ timeLimit, isExact: isExact || isOwners }),
    "--",
    ...program.words,
  ];
  return ({ replay, case: name }) => [
    "judge",
    ...(replay ? ["--replay", replay] : ["--problem", problem.id, "--case", name ?? ""]),
    ...rest,
  ];
}

export function submissionHeading(
  { id }: Problem,
  number: number,
  { name }: SavedPlayer,
  hasSource: boolean,
): string[] {
  return [
    paint.bold(`Submission ${number} to ${id} by ${quote(name, 200)}`),
    paint.dim(
      hasSource
        ? "The contest's owner can read its source and the end of its standard error."
        : "It has no source, so a final test cannot run it: next time, add --source FILE. The contest's owner can read the end of its standard error.",
    ),
  ];
}

export function submissionJson(submitted: Submitted) {
  const { problem, results, diagnosis, outcome } = submitted;
  return {
    problem: problem.id,
    submission: outcome.submission.number,
    score: outcome.submission.score,
    used: outcome.submission.used,
    late: outcome.submission.late,
    rank: outcome.standing?.rank ?? null,
    players: outcome.players,
    results: results.map((result) => resultJson(problem, result, diagnosis, rerunOf(submitted))),
    stopped: submitted.stopped ?? undefined,
  };
}

function standingLines({ problem, cases, outcome }: Submitted): string[] {
  const { submission, standing, players } = outcome;
  const questions = ({ used }: Pick<Tally, "used">) =>
    isBatch(problem) ? "" : `with ${counted(used, "question")}`;
  const score = [
    `Score: ${submission.score} / ${fullScoreOf(problem, cases)}`,
    questions(submission),
    submission.late ? "as late work" : "",
  ];
  const scoreLine = score.filter(Boolean).join(", ");
  if (!standing) return [scoreLine];

  const best = standing.problems[problem.id] ?? submission;
  const isBest = best.score === submission.score && best.used === submission.used;
  const grade = submission.late ? "on-time grade" : "grade";
  const bestText = `${best.score ?? "excused"} ${questions(best)}`.trimEnd();
  const details = [
    isBest ? "" : `Your ${grade} on this problem: ${bestText}`,
    standing.score === (best.score ?? 0) ? "" : `Your total: ${standing.score}`,
  ].filter(Boolean);
  const rank =
    standing.rank === null ? "Ranks are private" : `Rank: ${standing.rank} of ${players}`;
  return [scoreLine, ...details, rank];
}

/** What follows the table, whose rows were printed as they came. */
export function submissionReport(submitted: Submitted): string[] {
  const { problem, results, cases, stopped, player, diagnosis } = submitted;
  return [
    ...afterAnswerLines(results),
    ...failureLines(problem, results, diagnosis, rerunOf(submitted)),
    "",
    ...(stopped
      ? [printable(`Stopped after ${results.length} of ${cases.length}: ${stopped}`)]
      : []),
    ...parLines(results),
    `Scoreboard: ${scoreboardLink(player.server, player.contest)}`,
    ...standingLines(submitted).map(paint.bold),
  ];
}
