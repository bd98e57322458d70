// Runs a source that a contest has stored, in the owner's browser: for a final test, or on new tests.
import type { Pass, SubmissionName } from "../../client/client.ts";
import { limitsOf } from "../../judge/limits.ts";
import type { PlannedCase } from "../../judge/plan.ts";
import type { Problem, StarterLanguage } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { CompileError, NotJudgedError } from "../../judge/runner.ts";
import { runSuite } from "../../judge/suite.ts";
import type { LoadProgress } from "../../runners/browser/downloads.ts";
import { isThisBrowsersFault } from "../../runners/browser/errors.ts";
import { prepareProgram, recommendedJobs } from "../../runners/browser/prepare.ts";
import { api } from "../ui/api.ts";

/** Nobody may be watching, so a run outlasts a short break in the line. */
export const PATIENCE_MS = 60_000;

export interface StoredRun {
  pass: Pass;
  submission: SubmissionName;
  language: StarterLanguage;
  problem: Problem;
  cases: readonly PlannedCase[];
  signal: AbortSignal;
  onDownload?(progress: LoadProgress): void;
  /** Is told the results so far, from when the program has compiled. */
  onResults?(results: readonly Result[]): void;
}

async function resultsOf(run: StoredRun, text: string): Promise<Result[]> {
  const { language, problem, cases, signal } = run;
  const { timeLimit, memoryLimit } = limitsOf(problem);
  const runner = await prepareProgram(
    { language, text },
    { kind: problem.judge.kind, timeLimit, memoryLimit, signal, onProgress: run.onDownload },
  );
  const results: Result[] = [];
  run.onResults?.(results);
  await runSuite(
    { problem, runner, timeLimit, sourceText: text },
    {
      cases,
      jobs: recommendedJobs(language),
      onResult(result) {
        results.push(result);
        run.onResults?.(results);
      },
    },
  );
  return results;
}

/**
 * In the order in which they ended; a program that keeps hanging has fewer than its cases. Where any
 * case gets no verdict the score would not be the program's, so the reason is given instead. What
 * g++ took may also be beyond the browser's compiler.
 */
export async function runStoredSource(
  run: StoredRun,
): Promise<Result[] | CompileError | NotJudgedError> {
  const { source } = await api(PATIENCE_MS).submission(run.pass, run.submission);
  try {
    return await resultsOf(run, source?.text ?? "");
  } catch (error) {
    const isUnrunnable = error instanceof CompileError || error instanceof NotJudgedError;
    if (isUnrunnable && !isThisBrowsersFault(error)) return error;
    throw error;
  } finally {
    run.signal.throwIfAborted();
  }
}
