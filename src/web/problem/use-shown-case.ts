// Which case of a run to show, and what looking into it has found.
import { useMemo, useState } from "preact/hooks";
import { type Diagnosis, quickDiagnosis } from "../../judge/diagnosis.ts";
import type { Case } from "../../judge/manifest.ts";
import type { Mistake } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { useLoad } from "../ui/use-load.ts";
import { canShrink, explain, explanations, resultsBySize } from "./explanations.ts";
import { isSingleInput } from "./practice-plans.ts";
import { isUnderWay, type Run } from "./runs.ts";

export interface CaseOnShow {
  testCase: Case;
  result: Result;
  /** The result, or a simpler one that fails in the same way. */
  shown: Result;
  mistake: Mistake | null;
  isShrinking: boolean;
  /** Whether a simpler one was found, and so there is a choice. */
  hasShrunk: boolean;
  showShrunk(wanted: boolean): void;
}

/** While a run is under way, only a case that the visitor chooses is shown. */
function diagnosisOn(run?: Run): Diagnosis | undefined {
  if (!run?.attempt || (isUnderWay(run) && !run.chosen)) return undefined;
  return quickDiagnosis(run.attempt, resultsBySize(run));
}

/** The visitor's choice, or the failure that the judge chose, or whatever has something to say. */
function caseToShow(run: Run, { explained }: Diagnosis): Result | undefined {
  const results = resultsBySize(run);
  if (run.chosen) return results.find((one) => one.case === run.chosen);
  return (
    explained?.failure ??
    results.find((one) => one.afterAnswer) ??
    results.find((one) => one.stderr !== "" || run.cases.length === 1)
  );
}

export function useShownCase(run?: Run): CaseOnShow | undefined {
  const diagnosis = useMemo(
    () => diagnosisOn(run),
    [run?.results, run?.state, run?.chosen === undefined],
  );
  const result = run && diagnosis && caseToShow(run, diagnosis);
  const suspected = (result && diagnosis?.mistakes.get(result)) ?? null;
  const [choice, setChoice] = useState<{ result?: Result; shrunk: boolean }>();

  const canRerun = run && !isUnderWay(run) && !run.signal.aborted;
  const isDue = canRerun && result && canShrink(run, result) && !explanations.has(result);
  const { value: tried } = useLoad(
    async (signal) => {
      if (isDue) await explain(run, result, signal);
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
