// The final test: every waiting source, in this browser's sandbox, on the same cases.
import type { Pass } from "../../../client/client.ts";
import { isRefused } from "../../../client/requester.ts";
import { inContest } from "../../../judge/manifest.ts";
import { suiteCases } from "../../../judge/plan.ts";
import type { Problem } from "../../../judge/problem.ts";
import { type Result, scoreOfResults } from "../../../judge/result.ts";
import { passed, VERDICT_OF } from "../../../judge/verdicts.ts";
import { findBuiltIn } from "../../../problems/catalogue.ts";
import type { LoadProgress } from "../../../runners/browser/downloads.ts";
import { isThisBrowsersFault } from "../../../runners/browser/errors.ts";
import { finalCase } from "../../../server/final-tests/final-test.ts";
import type { FinalResult, FinalTest } from "../../../server/final-tests/schemas.ts";
import { keptOutput, keptStderr } from "../../../server/submissions/evidence.ts";
import { api } from "../../ui/api.ts";
import { PATIENCE_MS, runStoredSource } from "../stored-source.ts";
import { type Runnable, seedOf, sourceKey, waitingIn } from "./sources.ts";

export interface SourceProgress {
  entry: Runnable;
  /** Both are missing while the source is being compiled. */
  download?: LoadProgress;
  played?: { cases: number; of: number; score: number };
}

export interface FinalTestOptions {
  pass: Pass;
  test: FinalTest;
  signal: AbortSignal;
  onProgress(progress: SourceProgress): void;
  /** A source's result is on the server. */
  onPosted(entry: Runnable): void;
}

async function problemOf({ pass, test }: FinalTestOptions, id: string): Promise<Problem> {
  const tested = test.problems.find((one) => one.id === id);
  const builtIn = tested && findBuiltIn(tested);
  if (builtIn && tested) return inContest(builtIn, tested);
  const uploaded = await (await import("../../problem/uploaded/problem.ts")).fetchUploaded(
    pass,
    id,
  );
  await uploaded.loadTests();
  return uploaded;
}

/** Null for a program that earned points elsewhere and can only crash here: it has likely met a limit of the browser. */
function postedCases(
  entry: Runnable,
  problem: Problem,
  seed: string,
  results: readonly Result[],
): FinalResult["cases"] {
  if (entry.live.score > 0 && results.every(({ reason }) => VERDICT_OF[reason] === "RTE"))
    return null;
  const firstFailure = results.find((result) => !passed(result));
  return results.map((result) => {
    const { case: name = "", reason, used, output, stderr } = result;
    // The server keeps only the start of an uploaded problem's output, which may have megabytes.
    const evidence = result === firstFailure && {
      output: keptOutput(output, finalCase(findBuiltIn(problem), seed, name).expected),
      stderr: keptStderr(stderr),
    };
    return { case: name, reason, used, ...evidence };
  });
}

async function testSource(options: FinalTestOptions, entry: Runnable): Promise<void> {
  const { pass, test, signal, onProgress } = options;
  const { player, source } = entry;
  onProgress({ entry });
  const problem = await problemOf(options, entry.problem);
  const names = test.problems.find(({ id }) => id === problem.id)?.cases ?? [];
  const seed = seedOf(test, problem.id);
  const planned = suiteCases(problem, seed).filter(({ name }) => names.includes(name));
  const results = await runStoredSource({
    pass,
    submission: { player: player.id, problem: problem.id, number: source.submission },
    language: source.language,
    problem,
    cases: planned,
    signal,
    onDownload: (download) => onProgress({ entry, download }),
    onResults(soFar) {
      const score = scoreOfResults(problem, soFar);
      onProgress({ entry, played: { cases: soFar.length, of: planned.length, score } });
    },
  });
  const cases = results instanceof Error ? null : postedCases(entry, problem, seed, results);
  await api(PATIENCE_MS).postFinalResult(pass, problem.id, source.hash, { seed, cases });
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
  let limit: unknown;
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
