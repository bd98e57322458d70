// The one case loop, for judging, stress and submissions, in the command and the page.

import type { Case } from "./manifest.ts";
import type { Played } from "./play.ts";
import { passed } from "./verdicts.ts";

type Weighed = Pick<Case, "weight">;
type Timed = Pick<Played, "reason" | "seconds">;

export interface Finished<Planned, Result> {
  planned: Planned;
  result: Result;
}

export interface SuiteRun<Planned, Result> {
  /** In the order in which they start. May be endless. */
  cases: Iterable<Planned>;
  play(planned: Planned): Promise<Result>;
  /** Cases to play side by side. */
  jobs?: number;
  /** Told of each case as it ends. Once it returns true, no further case starts. */
  stopsAfter?(finished: readonly Finished<Planned, Result>[]): boolean;
}

/** Results in the order of their ending. An error is thrown once the cases under way have ended. */
export async function runSuite<Planned, Result>(
  run: SuiteRun<Planned, Result>,
): Promise<Finished<Planned, Result>[]> {
  const waiting = run.cases[Symbol.iterator]();
  const finished: Finished<Planned, Result>[] = [];
  const errors: unknown[] = [];
  let isStopped = false;

  async function work(): Promise<void> {
    while (!isStopped && errors.length === 0) {
      const { done, value: planned } = waiting.next();
      if (done) return;
      const result = await run.play(planned);
      finished.push({ planned, result });
      if (run.stopsAfter?.(finished)) isStopped = true;
    }
  }

  const jobs = Array.from({ length: run.jobs ?? 1 }, () => work().catch((one) => errors.push(one)));
  await Promise.all(jobs);
  if (errors.length > 0) throw errors[0];
  return finished;
}

/** Small cases fail soonest, and are the easiest to understand. */
export function smallestFirst<Planned extends Weighed>(cases: readonly Planned[]): Planned[] {
  return cases.toSorted((a, b) => a.weight - b.weight);
}

/** Side by side over a network, the longest case sets the time, so it should start at once. */
export function longestFirst<Planned extends Weighed>(cases: readonly Planned[]): Planned[] {
  return cases.toSorted((a, b) => b.weight - a.weight);
}

const HANGS_IN_A_ROW = 3;
const BEARABLE_WAIT_SECONDS = 60;

export const HOPELESS = {
  en: `the program ran out of time on ${HANGS_IN_A_ROW} cases in a row`,
  ja: `${HANGS_IN_A_ROW}ケース続けて時間切れになりました`,
};

/** Whether the cases left, none of them smaller than one that just hung, would only waste minutes. */
export function isHopeless(
  cases: readonly Weighed[],
  finished: readonly Finished<Weighed, Timed>[],
  timeLimit: number,
): boolean {
  const hung = finished
    .slice(-HANGS_IN_A_ROW)
    .filter(({ result }) => !passed(result) && (result.seconds ?? 0) >= timeLimit);
  if (hung.length < HANGS_IN_A_ROW) return false;
  const done = new Set(finished.map(({ planned }) => planned));
  const left = cases.filter((one) => !done.has(one));
  return (
    left.length * timeLimit > BEARABLE_WAIT_SECONDS &&
    hung.some(({ planned }) => left.every(({ weight }) => weight >= planned.weight))
  );
}
