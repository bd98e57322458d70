// What a program's results show: each failure's likely mistake, and one failure explained in full.
import type { Phrase } from "../core/phrase.ts";
import { type Explanation, explainFailure } from "./explain.ts";
import { likelyMistakes } from "./mistakes.ts";
import { inputSize, type Mistake } from "./problem.ts";
import type { Result } from "./result.ts";
import { NotJudgedError, type Runner } from "./runner.ts";
import type { Attempt } from "./suite.ts";
import { passed, type Reason, wasRun } from "./verdicts.ts";

/** The program is stopped after this long on a failure, which leaves a second of the 20 to tidy up. */
const EXPLAINING_MS = 19_000;
const TIME_IS_UP: Phrase = {
  en: "There was no time to finish this run.",
  ja: "この実行は時間内に終わりませんでした。",
};

export interface ExplainedFailure extends Explanation {
  failure: Result;
}

export interface Diagnosis {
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
export function quickDiagnosis(attempt: Attempt, results: readonly Result[]): Diagnosis {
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

/** A run that is under way at the deadline is stopped, and has no verdict. */
function until(deadline: number, runner: Runner): Runner {
  return async (input) => {
    const execution = await runner(input);
    const next = execution.next.bind(execution);
    execution.next = () =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(
          reject,
          deadline - performance.now(),
          new NotJudgedError(TIME_IS_UP),
        );
        next()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      });
    return execution;
  };
}

/** Runs the program again, to shrink one failure and to test what all its results suggest. */
export async function lookInto(
  { problem, runner, sourceText }: Attempt,
  failure: Result,
  results: readonly Result[],
  signal?: AbortSignal,
): Promise<ExplainedFailure> {
  const deadline = performance.now() + EXPLAINING_MS;
  const hasTime = () => !signal?.aborted && performance.now() < deadline;
  const experiments = { problem, runner: until(deadline, runner), sourceText, hasTime };
  return { failure, ...(await explainFailure(experiments, failure, results)) };
}

/** The quick diagnosis, with the failure that it chose looked into. */
export async function fullDiagnosis(
  attempt: Attempt,
  results: readonly Result[],
): Promise<Diagnosis> {
  const quick = quickDiagnosis(attempt, results);
  if (!quick.explained) return quick;
  const explained = await lookInto(attempt, quick.explained.failure, results);
  return { mistakes: quick.mistakes.set(explained.failure, explained.mistake), explained };
}
