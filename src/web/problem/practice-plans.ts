// The ways to try a program against the judge in this page.

import type { Case } from "../../judge/manifest.ts";
import { smallestFirst, suiteCases } from "../../judge/plan.ts";
import { runBatch } from "../../judge/play.ts";
import { isBatch } from "../../judge/problem.ts";
import { runSuite } from "../../judge/suite.ts";
import { recommendedJobs } from "../../runners/browser/prepare.ts";
import { isUploaded } from "./page-problem.ts";
import type { RunPlan } from "./runs.ts";

export function suitePlan(chosen: readonly Case[], seed: string, seconds?: number): RunPlan {
  const cases = smallestFirst(chosen);
  return {
    cases,
    seconds,
    async play({ attempt, source, onStart, onResult, onNotJudged, update }) {
      const { wasHopeless } = await runSuite(attempt, {
        cases: suiteCases(attempt.problem, seed, cases),
        jobs: recommendedJobs(source.language),
        onStart,
        onResult,
        onNotJudged,
      });
      if (wasHopeless) update({ state: "hopeless" });
    },
  };
}

const SINGLE_INPUTS = {
  sample: { en: "The sample", ja: "入力例" },
  own: { en: "Your own input", ja: "自分で用意した入力" },
};

export const isSingleInput = ({ group }: Case) => group === "";

/** An input that is no case still shows what the program does with it, but gets no verdict. */
export function inputPlan(
  which: keyof typeof SINGLE_INPUTS,
  input: string,
  seconds?: number,
): RunPlan {
  const testCase = { name: `(${which})`, group: "", about: SINGLE_INPUTS[which], weight: 0 };
  return {
    cases: [testCase],
    seconds,
    async play({ attempt, onResult, update }) {
      const { problem, runner } = attempt;
      if (!isUploaded(problem) && problem.isCase(input)) {
        await runSuite(attempt, { cases: [{ ...testCase, input: () => input }], onResult });
      } else {
        update({
          unjudged: await runBatch(runner, input, {
            outputLimit: isBatch(problem) ? problem.judge.outputLimit : undefined,
          }),
        });
      }
    },
  };
}
