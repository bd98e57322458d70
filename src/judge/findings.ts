// What a program's results show: each failure's likely mistake, and one failure explained in full.
import { type Explanation, explainFailure } from "./explain.ts";
import { likelyMistakes } from "./mistakes.ts";
import { inputSize, type Mistake } from "./problem.ts";
import type { Result } from "./result.ts";
import type { Attempt } from "./suite.ts";
import { passed, type Reason, wasRun } from "./verdicts.ts";

/** For looking into a failure. A program that hangs gets only a few tries. */
const EXPLAINING_MS = 20_000;
/** The last run may take as long as the failure did, and must then be judged. */
const lastRunMs = ({ seconds }: Result) => 1000 * (Math.min(seconds ?? 0, 5) + 1);

export interface ExplainedFailure extends Explanation {
  failure: Result;
}

export interface Findings {
  mistakes: Map<Result, Mistake | null>;
  /** Null if every case passed. */
  explained: ExplainedFailure | null;
}

/** As much of a failed case as choosing among them needs. */
interface FailedCase {
  reason: Reason;
  mistake?: { id: string } | null;
  size: number;
  used: number;
}

/**
 * The one to show: the smallest with the program's commonest mistake, and then the one with the
 * fewest questions. A case that the program never got to play comes last.
 */
export function failureToShow<Failed extends FailedCase>(
  failures: readonly Failed[],
): Failed | undefined {
  const counts = new Map<string, number>();
  for (const { mistake } of failures) {
    if (mistake) counts.set(mistake.id, (counts.get(mistake.id) ?? 0) + 1);
  }
  const shared = ({ mistake }: Failed) => (mistake && counts.get(mistake.id)) ?? 0;
  const [clearest] = failures.toSorted(
    (a, b) =>
      Number(wasRun(b)) - Number(wasRun(a)) ||
      shared(b) - shared(a) ||
      a.size - b.size ||
      a.used - b.used,
  );
  return clearest;
}

/** What the results show as they are, without running the program again. */
export function quickFindings(attempt: Attempt, results: readonly Result[]): Findings {
  const likely = likelyMistakes(attempt.problem, results, attempt.sourceText);
  const mistakes = new Map(results.map((result, index) => [result, likely[index]]));
  const failures = results.flatMap((result, index) => {
    if (passed(result)) return [];
    const size = inputSize(attempt.problem, result.input);
    return { ...result, result, mistake: likely[index], size };
  });
  const failure = failureToShow(failures)?.result;
  if (!failure) return { mistakes, explained: null };
  const mistake = mistakes.get(failure) ?? null;
  return { mistakes, explained: { failure, shrunk: failure, mistake } };
}

/** Runs the program again, to shrink one failure and to test what all its results suggest. */
export async function lookInto(
  { problem, runner, sourceText }: Attempt,
  failure: Result,
  results: readonly Result[],
  signal?: AbortSignal,
): Promise<ExplainedFailure> {
  const deadline = performance.now() + EXPLAINING_MS - lastRunMs(failure);
  const hasTime = () => !signal?.aborted && performance.now() < deadline;
  const experiments = { problem, runner, sourceText, hasTime };
  return { failure, ...(await explainFailure(experiments, failure, results)) };
}

/** The quick findings, with the failure that they chose looked into. */
export async function fullFindings(
  attempt: Attempt,
  results: readonly Result[],
): Promise<Findings> {
  const quick = quickFindings(attempt, results);
  if (!quick.explained) return quick;
  const explained = await lookInto(attempt, quick.explained.failure, results);
  return { mistakes: quick.mistakes.set(explained.failure, explained.mistake), explained };
}
