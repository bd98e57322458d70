// Judges the stored sources on a draft's new tests, in the owner's browser.

import type { Pass } from "../../../client/client.ts";
import { isRefused } from "../../../client/requester.ts";
import { sentWords } from "../../../client/submission-interactor.ts";
import { fixedCase } from "../../../judge/plan.ts";
import type { Result } from "../../../judge/result.ts";
import { HOPELESS } from "../../../judge/time-limit.ts";
import { passed } from "../../../judge/verdicts.ts";
import { ValidatorError } from "../../../problems/package/validator.ts";
import type { Draft, Rejudged } from "../../../server/packages/schemas.ts";
import {
  FAILURES_KEPT,
  keptMessage,
  keptOutput,
  keptStderr,
} from "../../../server/submissions/evidence.ts";
import type { UploadedProblem } from "../../problem/page-problem.ts";
import { api } from "../../ui/api.ts";
import { PATIENCE_MS, runStoredSource } from "../stored-source.ts";

interface Rejudging {
  pass: Pass;
  problem: UploadedProblem;
  signal: AbortSignal;
  onProgress(done: number, of: number): void;
  /** That source cannot be run again, and the others go on. */
  onValidatorError(error: ValidatorError): void;
}

/** A source goes with a removed player. */
function unlessRemoved(error: unknown): void {
  if (!isRefused(error, "not-found")) throw error;
}

function postedCases(names: readonly string[], results: readonly Result[]): Rejudged["cases"] {
  const shown = results.filter((one) => !passed(one)).slice(0, FAILURES_KEPT);
  return names.map((name) => {
    const result = results.find((one) => one.case === name);
    if (!result) return { case: name, reason: "skipped", ...sentWords(HOPELESS) };
    const { reason, phrase, output, stderr } = result;
    const evidence = shown.includes(result) && {
      output: keptOutput(output),
      stderr: keptStderr(stderr),
    };
    return { case: name, reason, ...sentWords(keptMessage(phrase)), ...evidence };
  });
}

/** Gives the draft once nothing waits. Each result is posted as it comes, so a later call goes on from there. */
export async function rejudge(
  { pass, problem, signal, onProgress, onValidatorError }: Rejudging,
  first: Draft,
): Promise<Draft> {
  const client = api(PATIENCE_MS);
  let draft = first;
  // Students may go on submitting meanwhile.
  while (draft.waiting.length > 0) {
    for (const [
      done,
      { player, submission, hash, language, cases: names },
    ] of draft.waiting.entries()) {
      onProgress(done, draft.waiting.length);
      const results = await runStoredSource({
        pass,
        submission: { player: player.id, problem: problem.id, number: submission },
        language,
        problem,
        cases: problem.cases.flatMap((one) =>
          names.includes(one.name) ? fixedCase(problem, one) : [],
        ),
        signal,
      }).catch(unlessRemoved);
      if (results instanceof ValidatorError) onValidatorError(results);
      if (!results) continue;
      const cases = results instanceof Error ? null : postedCases(names, results);
      await client
        .postRejudged(pass, problem.id, hash, { draft: first.hash, cases })
        .catch(unlessRemoved);
    }
    draft = await client.draft(pass, problem.id);
    // Another tab's draft has other tests. Publishing this one is then refused.
    if (draft.hash !== first.hash) return { ...first, waiting: [] };
  }
  return draft;
}
