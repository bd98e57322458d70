// Who may start what and when, and how long it then lasts.
import { type Refusal, refuse } from "../../core/refusal.ts";
import { caseNamed, type Manifest } from "../../judge/manifest.ts";
import type { Terms } from "./settings.ts";

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

export const PRACTICE_OPEN_MS = DAY_MS;
const KEPT_MS = 90 * DAY_MS;
const BASE_TIME_MS = 10 * MINUTE_MS;
const TIME_PER_QUESTION_MS = 200;
const TIME_PER_CASE_MS = 15_000;

/** When the cases and replays of a session or a submission are removed. Its results stay. */
export function removalTime(createdAt: number): number {
  return createdAt + KEPT_MS;
}

export function isClosed({ closesAt }: Pick<Terms, "closesAt">, now: number): boolean {
  return closesAt !== null && now >= closesAt;
}

/** For a player who may have been given more time. */
export function withOwnDue<Given extends Pick<Terms, "closesAt">>(terms: Given, ownDue = 0): Given {
  return terms.closesAt !== null && ownDue > terms.closesAt
    ? { ...terms, closesAt: ownDue }
    : terms;
}

/** When late work ends. Null if there is none, as when the due time is no earlier. */
export function lateUntilOf({
  closesAt,
  lateUntil = null,
}: Pick<Terms, "closesAt" | "lateUntil">): number | null {
  return closesAt !== null && lateUntil !== null && lateUntil > closesAt ? lateUntil : null;
}

/** A submission to a closed problem is within its player's own time, or else late. */
export type Timing = "extended" | "late";

export function timingOf(
  terms: Terms,
  ownDue: number | undefined,
  now: number,
): Timing | undefined {
  if (!isClosed(terms, now)) return undefined;
  return isClosed(withOwnDue(terms, ownDue), now) ? "late" : "extended";
}

/** Why no submission may begin now. */
export function timeRefusal(terms: Terms, now: number): Refusal | null {
  const { opensAt } = terms;
  const closesAt = lateUntilOf(terms) ?? terms.closesAt;
  if (opensAt !== null && now < opensAt) {
    const time = new Date(opensAt).toISOString();
    const en = `The problem opens at ${time}.`;
    const ja = `この問題の開始は ${time} です。`;
    return refuse("not-open", en, ja, { time: opensAt });
  }
  if (closesAt !== null && now >= closesAt) {
    const time = new Date(closesAt).toISOString();
    const en = `The problem closed at ${time}.`;
    const ja = `この問題は ${time} に終了しました。`;
    return refuse("closed", en, ja, { time: closesAt });
  }
  return null;
}

/** How many of a player's submissions count against the limit. Free ones can at most double it. */
export function spentOf(
  { count = 0, free = 0 }: { count?: number; free?: number },
  most: number,
): number {
  return count - Math.min(free, most);
}

/** Why a player who has made `count` submissions to a problem may not make this new one now. */
export function submissionRefusal(
  terms: Terms,
  { number, count, free }: { number: number; count: number; free?: number },
  now: number,
): Refusal | null {
  const refusal = timeRefusal(terms, now);
  if (refusal) return refusal;
  if (spentOf({ count: number, free }, terms.maxSubmissions) > terms.maxSubmissions) {
    return refuse(
      "no-submissions-left",
      `No submissions are left: this problem allows ${terms.maxSubmissions}.`,
      `提出回数の上限（${terms.maxSubmissions}回）に達しています。`,
    );
  }
  if (number === count + 1) return null;
  return refuse(
    "out-of-step",
    `Submissions are made in order, and your next is number ${count + 1}.`,
    `提出は番号順に行います。次の提出は${count + 1}番です。`,
  );
}

/**
 * A submission's own time to finish these cases, which no closing time shortens. Dialogues are
 * played side by side, so only the longest one's questions add to it.
 */
export function deadlineOf(problem: Manifest, cases: readonly string[], begunAt: number): number {
  const questions = Math.max(0, ...cases.map((name) => caseNamed(problem, name)?.budget ?? 0));
  const perCase = Math.max(TIME_PER_CASE_MS, 1500 * (problem.timeLimit ?? 0));
  return begunAt + BASE_TIME_MS + cases.length * perCase + questions * TIME_PER_QUESTION_MS;
}

export const ENDED = refuse(
  "finished",
  "This submission has ended. Make a new one.",
  "この提出は終了しています。新しく提出してください。",
);
