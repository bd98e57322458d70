// A player's submissions as the API shows them.
import type { Language } from "../../core/phrase.ts";
import type { Finding } from "../../judge/findings/finding.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { VERDICT_OF } from "../../judge/verdicts.ts";
import { findBuiltIn } from "../../problems/catalogue.ts";
import {
  type CommentMark,
  commentMarkView,
  commentView,
  type StoredComment,
} from "../comments/view.ts";
import type { ProblemProgress } from "../contests/player-schemas.ts";
import { spentOf, withOwnDue } from "../contests/terms.ts";
import { isoOrNull } from "../contests/view.ts";
import { type FinalEntry, finalCase, finalResultOf } from "../final-tests/final-test.ts";
import { isLate } from "../grades/attempts.ts";
import { countedEntry, type GradingTerms, gradeOf, type PlayerRecord } from "../grades/grade.ts";
import { isoTime } from "../sessions/view.ts";
import type { Evidence } from "./evidence.ts";
import { findingView } from "./findings.ts";
import type { Submission } from "./schemas.ts";
import {
  type CaseResult,
  isUnderWay,
  type NamedMistake,
  outcomeOf,
  type Summary,
} from "./submission.ts";

export function mistakeView(mistake: NamedMistake | null | undefined, language: Language) {
  return mistake ? { id: mistake.id, summary: mistake.summary[language] } : null;
}

export function startedCaseView({ case: name, reason, expiresAt }: CaseResult) {
  return { case: name, finished: reason !== null, expiresAt: isoTime(expiresAt) };
}

function summaryView(summary: Summary, closesAt: number | null, now: number) {
  const { number, score, used } = summary;
  const submittedAt = isoTime(summary.submittedAt);
  return {
    number,
    score,
    used,
    submittedAt,
    late: isLate(summary, closesAt),
    finished: !isUnderWay(summary, now),
  };
}

function unfinishedView({ number, endsAt, open, waiting, notJudged }: Summary) {
  const cases = open.map((one) => ({ ...one, expiresAt: isoTime(one.expiresAt) }));
  return { number, expiresAt: isoTime(endsAt), open: cases, waiting, notJudged };
}

export function problemProgress(
  id: string,
  record: PlayerRecord & {
    summaries: readonly Summary[];
    comments: ReadonlyMap<number, CommentMark> | null;
  },
  terms: GradingTerms,
  language: Language,
): ProblemProgress {
  const { summaries } = record;
  const { closesAt } = withOwnDue(terms, record.ownDue);
  const grade = gradeOf(record, terms);
  const graded = summaries.find(({ number }) => number === grade.submission);
  const failure = finalResultOf(countedEntry(record, terms, graded)).failed.at(0);
  const unfinished = summaries.findLast((one) => isUnderWay(one, terms.now));
  return {
    id,
    ...grade,
    closesAt: isoOrNull(closesAt),
    finalFailure: failure ? { case: failure.case, reason: failure.reason } : null,
    submissionsLeft: Math.max(
      terms.maxSubmissions - spentOf(record.attempts ?? {}, terms.maxSubmissions),
      0,
    ),
    submissions: summaries.map((one) => ({
      ...summaryView(one, closesAt, terms.now),
      passed: one.passed,
      language: one.source?.language ?? null,
      mistake: mistakeView(one.failure?.mistake, language),
      comment: commentMarkView(record.comments?.get(one.number)),
    })),
    unfinished: unfinished ? unfinishedView(unfinished) : null,
  };
}

function caseView(
  problem: BuiltInProblem | undefined,
  result: CaseResult,
  { stderr, input, seed, output, suspects }: Evidence,
  language: Language,
): Submission["cases"][number] {
  const { reason, phrase, session } = result;
  const mistake = suspects?.find(({ id }) => id === result.mistake?.id);
  return {
    ...outcomeOf(result),
    message: phrase?.[language] ?? (reason && `${VERDICT_OF[reason]} ${reason}`),
    expiresAt: isoTime(result.expiresAt),
    // Whoever has an open case's id can play it.
    session: (reason && session) ?? undefined,
    stderr: stderr || undefined,
    input,
    seed,
    output,
    expected: input && problem?.judge.answer(input),
    mistake: mistake && {
      id: mistake.id,
      summary: mistake.summary[language],
      advice: mistake.advice[language],
    },
  };
}

function finalRunView(
  problem: BuiltInProblem | undefined,
  seed: string,
  { result }: FinalEntry,
  unshown: readonly string[],
): Submission["finalTest"] {
  if (!result || result === "unrunnable") return undefined;
  const failed = result.failed.map((one, index) => {
    if (unshown.includes(one.case)) return { case: one.case, reason: one.reason };
    return index > 0 ? one : { ...one, ...finalCase(problem, seed, one.case) };
  });
  return { score: result.score, failed, unlisted: result.unlisted };
}

export function submissionView(
  kept: Pick<Submission, "player" | "problem" | "source" | "version"> & {
    summary: Summary;
    /** Its player's due time. */
    closesAt: number | null;
    cases: readonly CaseResult[];
    evidence: ReadonlyMap<string, Evidence>;
    findings: readonly Finding[];
    comment?: StoredComment;
    showsEdits: boolean;
    /** The published final test that took this submission, if one did. */
    tested?: { seed: string; entry: FinalEntry };
    /** The cases of which the reader may learn only the name and the verdict. */
    unshown: readonly string[];
  },
  language: Language,
  now: number,
): Submission {
  const { player, problem, version, source, summary, cases, evidence, tested, unshown } = kept;
  const builtIn = findBuiltIn({ id: problem, version });
  return {
    player,
    problem,
    version,
    ...summaryView(summary, kept.closesAt, now),
    source,
    cases: cases.map((one) => caseView(builtIn, one, evidence.get(one.case) ?? {}, language)),
    findings: kept.findings.map((one) => findingView(one, language, kept.showsEdits)),
    comment: kept.comment && commentView(kept.comment),
    finalTest: tested && finalRunView(builtIn, tested.seed, tested.entry, unshown),
  };
}
