// Running a suite: for `judge`, submissions, the page's editor and the final test. `stress.ts`
// plays its endless cases with the same parts.
import { type PlannedCase, smallestFirst } from "./plan.ts";
import { playCase } from "./play.ts";
import type { Problem } from "./problem.ts";
import type { Result } from "./result.ts";
import { NotJudgedError, type Runner } from "./runner.ts";
import { type Finished, isHopeless } from "./time-limit.ts";

/** One program at one problem, ready to be run. */
export interface Attempt<P extends Problem = Problem> {
  problem: P;
  runner: Runner;
  /** The seconds that the runner allows a case. */
  timeLimit: number;
  /** The program's text, as far as it is known. */
  sourceText: string;
}

/** A case whose judge is on a server. It has no result if the server would not let it be played. */
export interface RemoteCase extends Omit<PlannedCase, "input"> {
  play(runner: Runner): Promise<Result | null>;
}

export interface SuiteOptions<Planned> {
  cases: readonly Planned[];
  /** Cases to play side by side. */
  jobs?: number;
  /** The order in which they start: by default, the smallest first. */
  order?(cases: readonly Planned[]): Planned[];
  /** Plays every case, even of a program that keeps running out of time. */
  keepGoing?: boolean;
  /** Asked as each case ends. Once it is true, no further case starts. */
  isCalledOff?(): boolean;
  onStart?(planned: NoInfer<Planned>): void;
  onResult?(result: Result, planned: NoInfer<Planned>): void;
  /** The runner met a limit of its own. Without this listener, that ends the suite with the error. */
  onNotJudged?(planned: NoInfer<Planned>, why: NotJudgedError): void;
}

export interface SuiteOutcome {
  /** In the order of `cases`. */
  results: Result[];
  /** Whether cases were left out because the program kept running out of time. */
  wasHopeless: boolean;
}

/** Plays a program on some cases. `diagnosis.ts` then says why it failed. */
export async function runSuite<Planned extends PlannedCase | RemoteCase>(
  attempt: Attempt,
  options: SuiteOptions<Planned>,
): Promise<SuiteOutcome> {
  const { cases, jobs = 1, order = smallestFirst, keepGoing, onNotJudged } = options;
  const finished: Finished[] = [];
  const results = new Map<Planned, Result>();
  let ended = 0;
  let hasGivenUp = false;

  async function resultOf(planned: Planned): Promise<Result | null> {
    try {
      return await playPlanned(attempt, planned);
    } catch (error) {
      if (!(error instanceof NotJudgedError && onNotJudged)) throw error;
      onNotJudged(planned, error);
      return null;
    }
  }

  await sideBySide(order(cases), jobs, async (planned) => {
    options.onStart?.(planned);
    const result = await resultOf(planned);
    ended++;
    if (result) {
      finished.push({ planned, result });
      results.set(planned, result);
      options.onResult?.(result, planned);
    }
    if (options.isCalledOff?.()) return "stop";
    hasGivenUp ||= !keepGoing && isHopeless(cases, finished, attempt.timeLimit);
    return hasGivenUp ? "stop" : "go on";
  });
  return {
    results: cases.flatMap((planned) => results.get(planned) ?? []),
    wasHopeless: hasGivenUp && ended < cases.length,
  };
}

/** Plays one case, here or on its server, and notes in the result which case that was. */
export async function playPlanned(
  { problem, runner }: Attempt,
  planned: PlannedCase | RemoteCase,
): Promise<Result | null> {
  const result =
    "play" in planned
      ? await planned.play(runner)
      : await playCase(problem, planned.input(), runner, planned.name);
  return result && { ...result, case: planned.name, seed: planned.seed, par: planned.par };
}

/**
 * Works through the items in order, `jobs` at a time, until one says to stop. An error is thrown
 * once the work under way has ended.
 */
export async function sideBySide<Item>(
  items: Iterable<Item>,
  jobs: number,
  work: (item: Item) => Promise<"go on" | "stop">,
): Promise<void> {
  const waiting = items[Symbol.iterator]();
  const errors: unknown[] = [];
  let isStopped = false;

  async function takeItems(): Promise<void> {
    while (!isStopped && errors.length === 0) {
      const next = waiting.next();
      if (next.done) return;
      if ((await work(next.value)) === "stop") isStopped = true;
    }
  }

  const job = () => takeItems().catch((error) => errors.push(error));
  await Promise.all(Array.from({ length: jobs }, job));
  if (errors.length > 0) throw errors[0];
}
