// A submission as its contest keeps it: the verdicts that it has heard, and what they add up to.
import type { Phrase } from "../base/phrase.ts";
import { caseNamed, type Mistake, type Problem } from "../judge/problem.ts";
import { scoreOf, type Tally } from "../judge/score.ts";
import { type Reason, VERDICT_OF } from "../judge/verdicts.ts";
import type { Terms } from "./settings.ts";
import { removalTime, timeRefusal } from "./terms.ts";

export type NamedMistake = Pick<Mistake, "id" | "summary">;

export interface CaseResult {
  case: string;
  session: string | null;
  expiresAt: number;
  /** Both null until the verdict arrives. */
  reason: Reason | null;
  used: number | null;
  /** Release 1.0.0 kept none. */
  phrase?: Phrase;
  mistake?: NamedMistake;
}

/** What a finished case showed. It is bulky, so it is kept apart from the result. */
export interface Evidence {
  stderr?: string;
  input?: string;
  output?: string;
  mistake?: Mistake;
}

export type CaseReport = CaseResult & { evidence?: Evidence };

export interface SourceMark {
  language: string;
  hash: string;
}

export interface StoredSubmission {
  /** Unique in its contest. */
  key: number;
  number: number;
  /** The secret id of the sitting that judges it. Release 1.0.0 had a session for each case. */
  sitting: string | null;
  submittedAt: number;
  source: SourceMark | null;
  /** Those started, in the problem's order. */
  cases: CaseResult[];
}

export interface Summary
  extends Tally,
    Pick<StoredSubmission, "number" | "submittedAt" | "source"> {
  passed: number;
  open: { case: string; expiresAt: number }[];
  /** How many cases have not started. */
  waiting: number;
  /** The smallest case that shows the commonest mistake, or else the smallest that failed. */
  failure: { case: string; reason: Reason; mistake: NamedMistake | null } | null;
}

export function outcomeOf({ case: name, session, reason, used }: CaseResult) {
  return { case: name, session, verdict: reason && VERDICT_OF[reason], reason, used };
}

function failureOf(problem: Problem, cases: readonly CaseResult[]): Summary["failure"] {
  const failed = cases.filter(({ reason }) => reason && reason !== "correct");
  const votes = ({ mistake }: CaseResult) =>
    mistake ? failed.filter((other) => other.mistake?.id === mistake.id).length : 0;
  const weight = (one: CaseResult) => caseNamed(problem, one.case)?.weight ?? 0;
  const [clearest] = failed.toSorted((a, b) => votes(b) - votes(a) || weight(a) - weight(b));
  if (!clearest?.reason) return null;
  return { case: clearest.case, reason: clearest.reason, mistake: clearest.mistake ?? null };
}

/** `caseCount` is how many cases the contest has of the problem. */
export function summaryOf(
  problem: Problem,
  caseCount: number,
  submission: StoredSubmission,
): Summary {
  const { number, submittedAt, source, cases } = submission;
  return {
    ...{ number, submittedAt, source },
    ...scoreOf(problem, cases.map(outcomeOf)),
    passed: cases.filter(({ reason }) => reason === "correct").length,
    open: cases
      .filter((one) => !one.reason)
      .map((one) => ({ case: one.case, expiresAt: one.expiresAt })),
    waiting: caseCount - cases.length,
    failure: failureOf(problem, cases),
  };
}

export function isFinished({ open, waiting }: Summary): boolean {
  return open.length === 0 && waiting === 0;
}

export function canGoOn(
  { open, waiting, submittedAt }: Summary,
  terms: Terms,
  now: number,
): boolean {
  if (now >= removalTime(submittedAt)) return false;
  return open.some(({ expiresAt }) => now < expiresAt) || (waiting > 0 && !timeRefusal(terms, now));
}

/** A final test runs the source, so it cannot be swapped once it has earned its score. */
export function takesSource(summary: Summary, terms: Terms, now: number): boolean {
  return canGoOn(summary, terms, now) || (!summary.source && !timeRefusal(terms, now));
}

/**
 * The reports that tell something new. They may come twice and out of order, so a known verdict is
 * heard again only together with error output, which may explain it better.
 */
export function newsIn(reports: readonly CaseReport[], cases: readonly CaseResult[]): CaseReport[] {
  return reports.filter((report) => {
    const known = cases.find((one) => one.case === report.case);
    if (!known) return true;
    if (!report.reason) return false;
    const differs = known.reason !== report.reason || known.used !== report.used;
    return differs || report.evidence?.stderr !== undefined;
  });
}

export function withNews(
  problem: Problem,
  cases: readonly CaseResult[],
  news: readonly CaseReport[],
): CaseResult[] {
  const byName = new Map(cases.map((one) => [one.case, one]));
  for (const { evidence, ...result } of news) {
    const mistake = evidence?.mistake && {
      id: evidence.mistake.id,
      summary: evidence.mistake.summary,
    };
    byName.set(result.case, { ...result, mistake });
  }
  return problem.cases.flatMap(({ name }) => byName.get(name) ?? []);
}
