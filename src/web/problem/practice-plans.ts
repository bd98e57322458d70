// The ways to try a program against the judge in this page.

import type { Case } from "../../judge/manifest.ts";
import { playCase, runBatch } from "../../judge/play.ts";
import { caseSeed } from "../../judge/problem.ts";
import { NotJudgedError, notJudged } from "../../judge/runner.ts";
import { isHopeless, runSuite, smallestFirst } from "../../judge/suite.ts";
import { recommendedJobs } from "../../runners/browser/prepare.ts";
import type { RunPlan } from "./runs.ts";

export function suitePlan(
  chosen: readonly Case[],
  seed: string,
  timeLimitSeconds: number,
): RunPlan {
  const cases = smallestFirst(chosen);
  return {
    cases,
    timeLimitSeconds,
    async play({ problem, program, start, onStart, onResult, onNotJudged, update }) {
      const finished = await runSuite({
        cases,
        jobs: recommendedJobs(program.language),
        async play({ name }) {
          onStart(name);
          const input = problem.generate(name, caseSeed(seed, name));
          const played = await playCase(problem, input, start).catch(notJudged);
          if (played instanceof NotJudgedError) {
            onNotJudged(name, played);
            return { reason: "not-judged", seconds: null } as const;
          }
          onResult({ ...played, case: name });
          return played;
        },
        stopsAfter: (soFar) => isHopeless(cases, soFar, timeLimitSeconds),
      });
      if (finished.length < cases.length) update({ state: "hopeless" });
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
  timeLimitSeconds: number,
): RunPlan {
  const name = `(${which})`;
  return {
    cases: [{ name, group: "", about: SINGLE_INPUTS[which], weight: 0 }],
    timeLimitSeconds,
    async play({ problem, start, onResult, update }) {
      if (problem.isCase(input))
        onResult({ ...(await playCase(problem, input, start)), case: name });
      else update({ unjudged: await runBatch(start, input) });
    },
  };
}
