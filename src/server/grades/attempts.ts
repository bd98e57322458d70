// What a player's submissions to one problem add up to. It is stored, so that a view of the whole
// class reads no submission, and it depends on neither the time nor the settings.

import { compareTallies, type Tally } from "../../judge/score.ts";
import { spentOf } from "../contests/terms.ts";
import type { Summary } from "../submissions/submission.ts";

export type Contender = Pick<
  Summary,
  "number" | "score" | "used" | "submittedAt" | "source" | "timing"
>;

export interface Attempts {
  count: number;
  /** How many of those were not spent, if any. */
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

/** The latest among equals. */
export const bestOf = <One extends Tally>(some: readonly One[]) =>
  some.toReversed().sort(compareTallies).at(0);

/**
 * Only work from after the problem closed can be late, and its player's due time as it is now
 * decides. Closing everything ends their time at once, which takes nothing from that very moment.
 */
export function isLate(
  { timing, submittedAt }: Pick<Summary, "timing" | "submittedAt">,
  closesAt: number | null,
): boolean {
  if (!timing || closesAt === null) return false;
  return timing === "late" ? submittedAt >= closesAt : submittedAt > closesAt;
}

/**
 * What a grade may rest on: the best from before the problem closed, and of the work since, the best
 * that is in time by `closesAt` and the best of all. A final test may show the first to be worth less.
 */
export function bestsOf(attempts: Attempts | undefined, closesAt: number | null) {
  const contenders = attempts?.contenders ?? (attempts ? [attempts.best] : []);
  const since = contenders.filter(({ timing }) => timing);
  return {
    first: contenders.find(({ timing }) => !timing),
    since,
    inTime: bestOf(since.filter((one) => !isLate(one, closesAt))),
    eventual: bestOf(since),
  };
}

/** The best that is not late for a player with this due time. */
export function bestBy(
  attempts: Attempts | undefined,
  closesAt: number | null,
): Contender | undefined {
  const { first, inTime } = bestsOf(attempts, closesAt);
  return bestOf([first ?? [], inTime ?? []].flat());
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
  // One from after the closing counts only with all that came before it.
  const rivalsOf = (one: Contender) =>
    contenders.filter(({ timing, number }) =>
      one.timing ? timing && number <= one.number : !timing,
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
      contenders: contenders.filter((one) => one === bestOf(rivalsOf(one))),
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
