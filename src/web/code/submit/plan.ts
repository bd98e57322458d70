import type { Pass } from "../../../client/client.ts";
import { playSubmission } from "../../../client/play-submission.ts";
import { DEFAULT_PATIENCE_MS } from "../../../client/requester.ts";
import { TIME_LIMIT_SECONDS } from "../../../judge/contestant.ts";
import { smallestFirst } from "../../../judge/suite.ts";
import { api, openSocket } from "../../kit/api.ts";
import type { RunPlan } from "../runs.ts";
import { recommendedJobs } from "../sandbox/prepare.ts";

/** Finishes the submission with this `number`, or else makes a new one. */
export function submissionPlan(pass: Pass, number?: number): RunPlan {
  return {
    cases: [],
    timeLimitSeconds: TIME_LIMIT_SECONDS,
    pass,
    async play({ problem, program, start, signal, onStart, onResult, update }) {
      // A browser that cannot start the program says so before the submission is spent.
      await (await start()).stop();
      const outcome = await playSubmission({
        ...{ pass, problem, number, start, signal, openSocket },
        client: api(DEFAULT_PATIENCE_MS),
        source: { language: program.language, text: program.source },
        jobs: recommendedJobs(program.language, problem.judge.kind),
        onBegin: (begun) => update({ submission: begun.number, cases: smallestFirst(begun.cases) }),
        onCaseStart: ({ name }) => onStart(name),
        onCaseEnd: ({ testCase, played }) => onResult({ ...played, case: testCase.name }),
        onScore: (score) => update({ score }),
        onConnection: (state) => update({ isCutOff: state === "offline" }),
      });
      update({ state: outcome.stopped?.reason ?? "done" });
    },
  };
}
