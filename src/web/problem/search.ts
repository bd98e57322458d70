// The search for findings, which follows a run and never holds up its verdict.
import { quickDiagnosis } from "../../judge/diagnosis.ts";
import type { Finding } from "../../judge/findings/finding.ts";
import { isBatch } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { subjectOf } from "../../runners/browser/prepare.ts";
import { api } from "../ui/api.ts";
import { canShrink, explain, explanations, resultsBySize } from "./explanations.ts";
import type { Run } from "./runs.ts";

/** The run's results, and the failure that the judge chose once it has been shrunk. */
async function evidenceOf(run: Run): Promise<Result[]> {
  const results = resultsBySize(run);
  const failure = run.attempt && quickDiagnosis(run.attempt, results).explained?.failure;
  if (!failure || !canShrink(run, failure)) return results;
  await explain(run, failure, run.signal);
  const shrunk = explanations.get(failure)?.shrunk ?? failure;
  return shrunk === failure ? results : [shrunk, ...results];
}

async function post({ problem, plan: { pass }, submission: number }: Run, findings: Finding[]) {
  if (pass && number) await api().putFindings(pass, { problem: problem.id, number }, findings);
}

/** For a run that has ended. Findings are an extra, so whatever goes wrong here is not told. */
export async function searchAfter(run: Run, update: (change: Partial<Run>) => void): Promise<void> {
  const { problem, source, signal } = run;
  if (!isBatch(problem) || run.state === "stopped" || run.unjudged || signal.aborted) return;
  update({ isSearching: true });
  signal.addEventListener("abort", () => update({ isSearching: false }));
  // One after another, since each list replaces the last.
  let posting = Promise.resolve();
  try {
    const [results, { findingsOn }, subject] = await Promise.all([
      evidenceOf(run),
      import("../../judge/findings/find.ts"),
      subjectOf(problem, source, run.limits, signal),
    ]);
    signal.throwIfAborted();
    for await (const findings of findingsOn(subject, results, signal)) {
      signal.throwIfAborted();
      update({ findings });
      posting = posting.then(() => post(run, findings)).catch(() => {});
    }
  } catch {
    // What was found so far stays.
  }
  update({ isSearching: false });
}
