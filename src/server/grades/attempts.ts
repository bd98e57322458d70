// What a player's submissions to one problem add up to. It is stored, so that a view of the whole
// class reads no submission, and it depends on neither the time nor the settings.

import { compareTallies } from "../../judge/score.ts";
import { spentOf } from "../contests/terms.ts";
import type { Summary } from "../submissions/submission.ts";

export interface Attempts {
  count: number;
  /** How many of those a validator's fault left unspent, if any. */
  free?: number;
  /** The latest among equals. */
  best: Pick<Summary, "number" | "score" | "used" | "submittedAt" | "source">;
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

/** `summaries` are in the order of their numbers, and there is at least one. */
export function attemptsOf(summaries: readonly Summary[]): Attempts {
  const [{ number, score, used, submittedAt, source }] = summaries
    .toReversed()
    .sort(compareTallies);
  const latest = summaries[summaries.length - 1];
  const judged = summaries.findLast(({ passed, failure }) => passed > 0 || failure);
  const lastRise = summaries.findIndex((one) => score > 0 && one.score === score);
  const fruitless = summaries.slice(lastRise + 1).map(({ endsAt }) => endsAt);
  return {
    count: summaries.length,
    free: summaries.filter(({ isFree }) => isFree).length || undefined,
    best: { number, score, used, submittedAt, source },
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
