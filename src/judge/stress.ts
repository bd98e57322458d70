// A stress test: a problem's cases, again and again on new seeds, up to the first failure.
import { type ExplainedFailure, lookInto } from "./diagnosis.ts";
import { type SeededCase, seededCase, seededCases, seedOfRound, smallestFirst } from "./plan.ts";
import { isBatch, type Problem } from "./problem.ts";
import type { Result } from "./result.ts";
import { type Attempt, playPlanned, sideBySide } from "./suite.ts";
import { passed } from "./verdicts.ts";

/** Cases played after a failure, since one small input fits too many mistakes. */
const FURTHER_EVIDENCE = 20;

export interface StressOptions {
  seed: string;
  /** The most cases to try. */
  count: number;
  jobs: number;
  /** Not told of the cases after a failure. `index` counts from 0. */
  onStart?(planned: SeededCase, index: number): void;
  /** The first failure is about to be looked into. */
  onFailure?(index: number): void;
}

export interface StressOutcome {
  /** How many cases came before the first failure. */
  passed: number;
  explained: ExplainedFailure | null;
}

function* casesBetween(problem: Problem, seed: string, from: number, to: number) {
  const suite = smallestFirst(seededCases(problem, seed));
  const end = problem.hasFixedCases ? Math.min(to, suite.length) : to;
  for (let index = from; index < end; index++) {
    const first = suite[index % suite.length];
    const round = Math.floor(index / suite.length);
    yield { index, planned: seededCase(problem, first, seedOfRound(first.seed, round)) };
  }
}

const ranOutOfTime = ({ reason }: Result) => reason === "time-limit";

export async function stressTest(attempt: Attempt, options: StressOptions): Promise<StressOutcome> {
  const { problem } = attempt;
  const { seed, jobs } = options;
  const count = problem.hasFixedCases
    ? Math.min(options.count, problem.cases.length)
    : options.count;

  /** Passes are not kept, since there may be a million. */
  async function failuresBetween(
    from: number,
    to: number,
    isEnough: (failure: Result) => boolean,
    onStart?: StressOptions["onStart"],
  ) {
    const failures: { index: number; result: Result }[] = [];
    await sideBySide(casesBetween(problem, seed, from, to), jobs, async ({ index, planned }) => {
      onStart?.(planned, index);
      const result = await playPlanned(attempt, planned);
      if (!result || passed(result)) return "go on";
      failures.push({ index, result });
      return isEnough(result) ? "stop" : "go on";
    });
    return failures.sort((a, b) => a.index - b.index);
  }

  const found = await failuresBetween(0, count, () => true, options.onStart);
  if (found.length === 0) return { passed: count, explained: null };

  const [first] = found;
  options.onFailure?.(first.index);
  const next = first.index + 1;
  const evidence =
    isBatch(problem) && !ranOutOfTime(first.result)
      ? [first, ...(await failuresBetween(next, next + FURTHER_EVIDENCE, ranOutOfTime))]
      : found;
  const results = evidence.map(({ result }) => result);
  return { passed: first.index, explained: await lookInto(attempt, first.result, results) };
}
