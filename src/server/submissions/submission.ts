// A submission as its contest keeps it: one source, the time at which it began, and its verdicts.
import type { Phrase } from "../../core/phrase.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import { failureToShow } from "../../judge/diagnosis.ts";
import type { Manifest } from "../../judge/manifest.ts";
import { confirmedSuspects } from "../../judge/mistakes.ts";
import type { Mistake } from "../../judge/problem.ts";
import { scoreOf, type Tally } from "../../judge/score.ts";
import { type Reason, VERDICT_OF } from "../../judge/verdicts.ts";
import type { ChosenCases } from "../contests/problems.ts";
import { deadlineOf, type Timing } from "../contests/terms.ts";
import type { Evidence } from "./evidence.ts";

export type NamedMistake = Pick<Mistake, "id" | "summary">;

export interface CaseResult {
  case: string;
  session: string | null;
  expiresAt: number;
  /** Both null until the verdict arrives. */
  reason: Reason | null;
  used: number | null;
  /** Release 1.0.0 kept none. An open case has one only if its runner could not judge it. */
  phrase?: Phrase;
  mistake?: NamedMistake;
}

export type CaseReport = CaseResult & { evidence?: Evidence };

interface SourceMark {
  language: string;
  hash: string;
}

export interface StoredSubmission {
  /** Unique in its contest. */
  key: number;
  number: number;
  /** The secret id of the judging that judges it. Release 1.0.0 had a session for each case. */
  judgingId: string | null;
  submittedAt: number;
  /** Only if its problem had closed by then. */
  timing?: Timing;
  source: SourceMark | null;
  /** To an uploaded problem: the version of its tests. */
  package?: { version: number };
  /** It is not spent, since a validator's fault or a restore cut it short. */
  isFree?: true;
  /** Those started, in the problem's order. */
  cases: CaseResult[];
}

export interface Summary
  extends Tally,
    Pick<StoredSubmission, "number" | "submittedAt" | "timing" | "source"> {
  passed: number;
  isFree?: true;
  open: { case: string; expiresAt: number }[];
  /** How many of those their runner could not judge, if any. */
  notJudged?: number;
  /** How many cases have not started. */
  waiting: number;
  /** Until then it may gain verdicts. It is 0 once it cannot. */
  endsAt: number;
  /** Whether it was ended early after failing, as when its program keeps hanging. */
  wasStopped: boolean;
  /** The smallest case that shows the commonest mistake, or else the smallest that failed. */
  failure: { case: string; reason: Reason; mistake: NamedMistake | null } | null;
}

export function outcomeOf({ case: name, session, reason, used }: CaseResult) {
  return { case: name, session, verdict: reason && VERDICT_OF[reason], reason, used };
}

function failureOf(manifest: Manifest, cases: readonly CaseResult[]): Summary["failure"] {
  const weights = new Map(manifest.cases.map(({ name, weight }) => [name, weight]));
  const failed = cases.flatMap(({ case: name, reason, mistake }) => {
    if (!reason || reason === "correct") return [];
    return { case: name, reason, mistake, size: weights.get(name) ?? 0, used: 0 };
  });
  const clearest = failureToShow(failed);
  if (!clearest) return null;
  return { case: clearest.case, reason: clearest.reason, mistake: clearest.mistake ?? null };
}

export function summaryOf(
  { manifest, cases: names }: ChosenCases,
  submission: StoredSubmission,
): Summary {
  const { number, judgingId, submittedAt, timing, source, cases } = submission;
  const open = cases.filter(({ reason }) => !reason);
  const waiting = names.length - cases.length;
  const failure = failureOf(manifest, cases);
  const lastStart = judgingId && waiting > 0 ? deadlineOf(manifest, names, submittedAt) : 0;
  return {
    number,
    submittedAt,
    timing,
    source,
    ...scoreOf(manifest, cases.map(outcomeOf)),
    passed: cases.filter(({ reason }) => reason === "correct").length,
    isFree: submission.isFree,
    open: open.map((one) => ({ case: one.case, expiresAt: one.expiresAt })),
    notJudged: open.filter(({ phrase }) => phrase).length || undefined,
    waiting,
    endsAt: Math.max(lastStart, ...open.map(({ expiresAt }) => expiresAt)),
    wasStopped: failure?.reason !== "skipped" && cases.some(({ reason }) => reason === "skipped"),
    failure,
  };
}

export function isUnderWay({ endsAt }: Pick<Summary, "endsAt">, now: number): boolean {
  return now < endsAt;
}

/** Why a call that names `given` is not about this submission's program. */
export function sourceRefusal<Source extends { language: string; text: string }>(
  number: number,
  kept: Source | null,
  given?: Source,
): Refusal | null {
  if (!given || (given.language === kept?.language && given.text === kept.text)) return null;
  const [en, ja] = kept ? ["another source", "別のソースで"] : ["no source", "ソースなしで"];
  return refuse(
    "already-started",
    `Submission ${number} began with ${en}, and that cannot change. Send this source with the PUT that begins a new submission.`,
    `提出 ${number} は${ja}始まっており、変更できません。このソースは、新しい提出を始める PUT で送ってください。`,
    { field: "source" },
  );
}

/**
 * The reports that tell something new. They may come twice and out of order, so a known verdict is
 * heard again only together with error output, which may explain it better.
 */
export function newsIn(reports: readonly CaseReport[], cases: readonly CaseResult[]): CaseReport[] {
  return reports.filter((report) => {
    const known = cases.find((one) => one.case === report.case);
    if (!known) return true;
    if (!report.reason) return report.phrase !== undefined && !known.reason && !known.phrase;
    const differs = known.reason !== report.reason || known.used !== report.used;
    return differs || report.evidence?.stderr !== undefined;
  });
}

/** The results after this news, each with the mistake that all the evidence now points to. */
export function withNews(
  manifest: Manifest,
  cases: readonly CaseResult[],
  news: readonly CaseReport[],
  evidence: ReadonlyMap<string, Evidence>,
): CaseResult[] {
  const byName = new Map(cases.map((one) => [one.case, one]));
  for (const { evidence: _, ...result } of news) byName.set(result.case, result);
  const results = manifest.cases.flatMap(({ name }) => byName.get(name) ?? []);
  const mistakes = confirmedSuspects(
    results.map((one) => ({
      reason: one.reason ?? "expired",
      suspects: [],
      isLarge: evidence.get(one.case)?.seed !== undefined,
      ...evidence.get(one.case),
    })),
  );
  return results.map((result, index) => {
    const mistake = mistakes[index];
    return {
      ...result,
      mistake: mistake ? { id: mistake.id, summary: mistake.summary } : undefined,
    };
  });
}
