// The final test: every waiting source, in this browser's sandbox, on the same cases.
import type { Pass } from "../../../client/client.ts";
import { isRefused } from "../../../client/requester.ts";
import { TIME_LIMIT_SECONDS } from "../../../judge/limits.ts";
import { seededCases } from "../../../judge/plan.ts";
import type { BuiltInProblem } from "../../../judge/problem.ts";
import { type Result, scoreOfResults } from "../../../judge/result.ts";
import { CompileError } from "../../../judge/runner.ts";
import { runSuite } from "../../../judge/suite.ts";
import { passed, VERDICT_OF } from "../../../judge/verdicts.ts";
import { findProblem } from "../../../problems/catalogue.ts";
import type { LoadProgress } from "../../../runners/browser/downloads.ts";
import {
  BrowserLimitError,
  CANNOT_WAIT,
  DID_NOT_START,
  TOO_OLD,
} from "../../../runners/browser/errors.ts";
import {
  type BrowserSource,
  prepareProgram,
  recommendedJobs,
} from "../../../runners/browser/prepare.ts";
import type { FinalResult, FinalTest } from "../../../server/final-tests/schemas.ts";
import { keptOutput, keptStderr } from "../../../server/submissions/evidence.ts";
import { api } from "../../ui/api.ts";
import { type Runnable, sourceKey, waitingIn } from "./sources.ts";

/** Nobody may be watching, so a run outlasts a short break in the line. */
const PATIENCE_MS = 60_000;

export interface SourceProgress {
  entry: Runnable;
  /** Both are missing while the source is being compiled. */
  download?: LoadProgress;
  played?: { cases: number; of: number; score: number };
}

export interface FinalTestOptions {
  pass: Pass;
  /** Of problems that were started together, and so share its seed. */
  test: FinalTest;
  signal: AbortSignal;
  onProgress(progress: SourceProgress): void;
  /** A source's result is on the server. */
  onPosted(entry: Runnable): void;
}

/** Another browser, or this one on another day, might run the program. */
function isThisBrowsersFault(error: unknown): error is BrowserLimitError {
  const limits = [TOO_OLD, CANNOT_WAIT, DID_NOT_START];
  return error instanceof BrowserLimitError && limits.includes(error.limit);
}

/**
 * Throws if any case meets a limit of the browser, since the score would then not be the program's.
 * Null for a program that earned points elsewhere and can only crash here: it has likely met one too.
 */
async function playSuite(
  { test, signal, onProgress }: FinalTestOptions,
  entry: Runnable,
  problem: BuiltInProblem,
  source: BrowserSource,
): Promise<FinalResult["cases"]> {
  const runner = await prepareProgram(source, {
    kind: problem.judge.kind,
    signal,
    onProgress: (download) => onProgress({ entry, download }),
  });
  const names = test.problems.find(({ id }) => id === problem.id)?.cases ?? [];
  const cases = seededCases(problem, test.seed).filter(({ name }) => names.includes(name));
  const results: Result[] = [];
  const outcomes: NonNullable<FinalResult["cases"]> = [];
  function tell() {
    const score = scoreOfResults(problem, results);
    onProgress({ entry, played: { cases: results.length, of: cases.length, score } });
  }
  tell();
  const attempt = { problem, runner, timeLimit: TIME_LIMIT_SECONDS, sourceText: source.text };
  await runSuite(attempt, {
    cases,
    jobs: recommendedJobs(source.language),
    onResult(result, { name }) {
      const { reason, used, input, output, stderr } = result;
      const isFirstFailure = !passed(result) && results.every(passed);
      const evidence = isFirstFailure && {
        output: keptOutput(output, problem.judge.answer(input)),
        stderr: keptStderr(stderr),
      };
      outcomes.push({ case: name, reason, used, ...evidence });
      results.push(result);
      tell();
    },
  });
  const onlyCrashes =
    entry.live.score > 0 && results.every(({ reason }) => VERDICT_OF[reason] === "RTE");
  return onlyCrashes ? null : outcomes;
}

async function testSource(options: FinalTestOptions, entry: Runnable): Promise<void> {
  const { pass, test, signal } = options;
  const { player, source } = entry;
  const client = api(PATIENCE_MS);
  const problem = findProblem(entry.problem);
  if (!problem) throw new Error(`This page is older than the problem ${entry.problem}.`);
  options.onProgress({ entry });
  const name = { player: player.id, problem: problem.id, number: source.submission };
  const text = (await client.submission(pass, name)).source?.text ?? "";
  const cases = await playSuite(options, entry, problem, { ...source, text }).catch((error) => {
    // What g++ took may still be beyond the browser's compiler, so that is for the owner to weigh.
    const isUnrunnable = error instanceof CompileError || error instanceof BrowserLimitError;
    if (isUnrunnable && !isThisBrowsersFault(error)) return null;
    throw error;
  });
  signal.throwIfAborted();
  await client.postFinalResult(pass, problem.id, source.hash, { seed: test.seed, cases });
  options.onPosted(entry);
}

/**
 * Each result is posted as it comes, so a later run goes on from there. A source that this browser
 * cannot run stays waiting, and the reason is thrown once the others are done.
 */
export async function runFinalTest(options: FinalTestOptions): Promise<void> {
  const { pass, test, signal } = options;
  const problems = test.problems.map(({ id }) => id);
  const tried = new Set<string>();
  let limit: BrowserLimitError | undefined;
  for (let waiting = waitingIn(test); waiting.length > 0; ) {
    for (const entry of waiting) {
      signal.throwIfAborted();
      tried.add(sourceKey(entry));
      try {
        await testSource(options, entry);
      } catch (error) {
        if (isThisBrowsersFault(error)) limit = error;
        // A source goes with a removed player, and gives way to a better submission.
        else if (!isRefused(error, "not-found")) throw error;
      }
    }
    // Submissions that were under way may have ended since.
    const latest = await api(PATIENCE_MS).finalTest(pass, problems);
    waiting = waitingIn(latest).filter((entry) => !tried.has(sourceKey(entry)));
  }
  if (limit) throw limit;
}
