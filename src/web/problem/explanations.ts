// Looking into a run's failures. The view and the search for findings share each piece of that work.
import { lookInto } from "../../judge/diagnosis.ts";
import type { Explanation } from "../../judge/explain.ts";
import { smallestFirst } from "../../judge/plan.ts";
import { isBatch } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { passed, wasRun } from "../../judge/verdicts.ts";
import type { Run } from "./runs.ts";

export const explanations = new WeakMap<Result, Explanation>();
const begun = new WeakMap<Result, { work: Promise<void>; signal: AbortSignal }>();

export function resultsBySize({ cases, results }: Run): Result[] {
  return smallestFirst(cases).flatMap(({ name }) => results.find((one) => one.case === name) ?? []);
}

export const canShrink = ({ problem }: Run, result: Result) =>
  isBatch(problem) && !passed(result) && wasRun(result);

/** Adds the failure to `explanations`, unless it is stopped or the program cannot be started again. */
export async function explain(run: Run, failure: Result, signal: AbortSignal): Promise<void> {
  const earlier = begun.get(failure);
  if (earlier && !earlier.signal.aborted) return earlier.work;
  if (!run.attempt) return;
  const work = lookInto(run.attempt, failure, run.results, signal).then(
    (found) => {
      if (!signal.aborted) explanations.set(failure, found);
    },
    () => {},
  );
  begun.set(failure, { work, signal });
  return work;
}
