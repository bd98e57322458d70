// What a player's submissions to one problem add up to. It is stored, so that a view of the whole
// class reads no submission, and it depends on neither the time nor the settings.

import { compareTallies } from "../../judge/score.ts";
import { isClosed, spentOf } from "../contests/terms.ts";
import type { Summary } from "../submissions/submission.ts";

export type Contender = Pick<
  Summary,
  "number" | "score" | "used" | "submittedAt" | "source" | "timing"
>;

export interface Attempts {
  count: number;
  /** How many of those a validator's fault left unspent, if any. */
  free?: number;
  /** Late or not, and the latest among equals. */
  best: Contender;
  /** Once any began after the problem closed: each that is the best in time for some due time. */
  contenders?: Contender[];
  /** In that case, `endsAt` of those that began before. */
  firstEndsAt?: number;
  /** Whether any of them passed every case. */
  hasPassedAll: boolean;
  lastAt: number;
  /** Until then one of them may gain verdicts. */
  endsAt: number;
  /** When each of those that followed the last rise in score ends, the soonest first. */
  fruitless: number[];
  /** Whether the latest was ended early after failing. */
  wasStopped: boolean;
  /** In the latest that has a verdict. */
  failure: (NonNullable<Summary["failure"]> & { submission: number }) | null;
}

const STUCK_AFTER = 2;

const bestOf = (some: readonly Contender[]) => some.toReversed().sort(compareTallies).at(0);

/** More time forgives late work, but no change makes a submission late that began in time. */
export function isLate(
  { timing, submittedAt }: Pick<Summary, "timing" | "submittedAt">,
  closesAt: number | null,
): boolean {
  return timing === "late" && isClosed({ closesAt }, submittedAt);
}

/** The best that is not late for a player with this due time. */
export function bestBy(
  attempts: Attempts | undefined,
  closesAt: number | null,
): Contender | undefined {
  if (!attempts?.contenders) return attempts?.best;
  return bestOf(attempts.contenders.filter((one) => !isLate(one, closesAt)));
}

/** The best of those that began before the problem closed. */
export function firstBest({ best, contenders = [best] }: Attempts): Contender | undefined {
  return contenders.find(({ timing }) => !timing);
}

/** `summaries` are in the order of their numbers, and there is at least one. */
export function attemptsOf(summaries: readonly Summary[]): Attempts {
  const contenders = summaries.map(({ number, score, used, submittedAt, source, timing }) => ({
    number,
    score,
    used,
    submittedAt,
    source,
    timing,
  }));
  const best = bestOf(contenders) ?? contenders[0];
  const { score } = best;
  const first = summaries.filter(({ timing }) => !timing);
  // A late one counts only with all that came before it.
  const canCount = (one: Contender) =>
    one ===
    bestOf(
      contenders.filter(
        ({ timing, number }) =>
          timing === one.timing && (timing !== "late" || number <= one.number),
      ),
    );
  const latest = summaries[summaries.length - 1];
  const judged = summaries.findLast(({ passed, failure }) => passed > 0 || failure);
  const lastRise = summaries.findIndex((one) => score > 0 && one.score === score);
  const fruitless = summaries.slice(lastRise + 1).map(({ endsAt }) => endsAt);
  return {
    count: summaries.length,
    free: summaries.filter(({ isFree }) => isFree).length || undefined,
    best,
    ...(first.length < summaries.length && {
      contenders: contenders.filter(canCount),
      firstEndsAt: Math.max(0, ...first.map(({ endsAt }) => endsAt)),
    }),
    hasPassedAll: summaries.some((one) => !one.failure && one.open.length + one.waiting === 0),
    lastAt: latest.submittedAt,
    endsAt: Math.max(...summaries.map(({ endsAt }) => endsAt)),
    fruitless: fruitless.sort((a, b) => a - b).slice(0, STUCK_AFTER),
    wasStopped: latest.wasStopped,
    failure: judged?.failure ? { ...judged.failure, submission: judged.number } : null,
  };
}

export function isStuck(attempts: Attempts, maxSubmissions: number, now: number): boolean {
  const { endsAt, fruitless, wasStopped } = attempts;
  const isOut = spentOf(attempts, maxSubmissions) >= maxSubmissions && now >= endsAt;
  return wasStopped || isOut || fruitless.filter((end) => now >= end).length >= STUCK_AFTER;
}
