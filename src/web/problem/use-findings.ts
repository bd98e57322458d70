// Which case of a run to show, and what looking into it has found.
import { useMemo, useState } from "preact/hooks";
import { type Explanation, explainFailure, timeToExplain } from "../../judge/explain.ts";
import type { Case } from "../../judge/manifest.ts";
import { likelyMistakes } from "../../judge/mistakes.ts";
import type { Played } from "../../judge/play.ts";
import { isBatch, type Mistake } from "../../judge/problem.ts";
import { smallestFirst } from "../../judge/suite.ts";
import { passed, wasRun } from "../../judge/verdicts.ts";
import { useLoad } from "../ui/use-load.ts";
import { isSingleInput } from "./practice-plans.ts";
import { isUnderWay, type PlayedCase, type Run } from "./runs.ts";

export interface CaseFindings {
  testCase: Case;
  result: PlayedCase;
  /** The result, or a simpler run that fails in the same way. */
  shown: Played;
  mistake: Mistake | null;
  isShrinking: boolean;
  /** Whether a simpler run was found, and so there is a choice. */
  hasShrunk: boolean;
  showShrunk(wanted: boolean): void;
}

const explanations = new WeakMap<Played, Explanation>();

function resultsBySize({ cases, results }: Run): PlayedCase[] {
  return smallestFirst(cases).flatMap(({ name }) => results.find((one) => one.case === name) ?? []);
}

/** Unless the visitor has chosen: the smallest failure, or else whatever has something to say. */
function resultToShow(run: Run): PlayedCase | undefined {
  const results = resultsBySize(run);
  if (run.chosen || isUnderWay(run)) return results.find((one) => one.case === run.chosen);
  return (
    results.find((one) => !passed(one)) ??
    results.find((one) => one.afterAnswer) ??
    results.find((one) => one.stderr !== "" || run.cases.length === 1)
  );
}

async function explain(run: Run, failure: PlayedCase, signal: AbortSignal): Promise<void> {
  const { problem, program, start, results } = run;
  if (!start) return;
  const found = await explainFailure(
    { problem, start, source: program.source, hasTime: timeToExplain(signal) },
    failure,
    results,
  );
  if (!signal.aborted) explanations.set(failure, found);
}

export function useFindings(run?: Run): CaseFindings | undefined {
  const result = run && resultToShow(run);
  const [choice, setChoice] = useState<{ result?: PlayedCase; shrunk: boolean }>();
  const suspected = useMemo(() => {
    if (!run || !result) return null;
    const others = run.results.filter((other) => other !== result);
    return likelyMistakes(run.problem, [result, ...others], run.program.source)[0];
  }, [result, run?.results]);

  const canShrink = run && result && isBatch(run.problem) && !passed(result) && wasRun(result);
  const isDue = canShrink && !isUnderWay(run) && !run.signal.aborted && !explanations.has(result);
  const { value: tried } = useLoad(
    async (signal) => {
      // If the program cannot be started again, the failure is still shown as it was.
      if (isDue) await explain(run, result, signal).catch(() => {});
      return isDue ? result : undefined;
    },
    [result, isDue],
  );

  const testCase = run?.cases.find(({ name }) => name === result?.case);
  if (!result || !testCase) return undefined;
  const { shrunk, mistake } = explanations.get(result) ?? { shrunk: result, mistake: suspected };
  const isShrunk = choice?.result === result ? choice.shrunk : !isSingleInput(testCase);
  const shown = isShrunk ? shrunk : result;
  return {
    testCase,
    result,
    shown,
    // The advice may name a place, which differs between the two inputs.
    mistake: shown === result && suspected?.id === mistake?.id ? suspected : mistake,
    isShrinking: Boolean(isDue) && tried !== result,
    hasShrunk: shrunk !== result,
    showShrunk: (wanted) => setChoice({ result, shrunk: wanted }),
  };
}
