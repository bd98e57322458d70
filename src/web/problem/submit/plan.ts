import type { Pass } from "../../../client/client.ts";
import { type Times, takesLateWork } from "../../../client/own-times.ts";
import { playSubmission } from "../../../client/play-submission.ts";
import { DEFAULT_PATIENCE_MS } from "../../../client/requester.ts";
import { smallestFirst } from "../../../judge/plan.ts";
import { playCase } from "../../../judge/play.ts";
import { prepareProgram, recommendedJobs } from "../../../runners/browser/prepare.ts";
import { api, openSocket } from "../../ui/api.ts";
import { serverNow } from "../../ui/server-time.ts";
import { sampleOf } from "../page-problem.ts";
import type { RunContext, RunPlan } from "../runs.ts";

/** A program that hangs will show that on the cases too. */
const SAMPLE_SECONDS = 2;

/** Throws if even the sample is beyond the browser or the validator, so that no submission is spent on learning it. */
async function trySample({ attempt: { problem }, source, signal }: RunContext): Promise<void> {
  const sample = sampleOf(problem);
  if (!sample) return;
  // A time limit and not a stop, after which a validator would be given half an output.
  const options = {
    kind: problem.judge.kind,
    timeLimit: SAMPLE_SECONDS,
    isExact: true,
    memoryLimit: problem.memoryLimit,
    signal,
  };
  await playCase(problem, sample.input, await prepareProgram(source, options), sample.name);
}

/** The due time passed after the player had confirmed, and before anything was spent. */
export class NowLateError extends Error {}

/**
 * Finishes the submission with this `number`, or else makes a new one. `inTimeBy` is for a player
 * who has not been told that it is late: getting a program ready can take minutes.
 */
export function submissionPlan(pass: Pass, number?: number, inTimeBy?: Times): RunPlan {
  return {
    cases: [],
    pass,
    async play(context) {
      const { attempt, source, signal, onStart, onResult, onNotJudged, update } = context;
      const { problem, runner, timeLimit } = attempt;
      if (number === undefined) await trySample(context);
      if (inTimeBy && takesLateWork(inTimeBy, serverNow())) throw new NowLateError();
      const outcome = await playSubmission({
        pass,
        problem,
        number,
        runner,
        signal,
        openSocket,
        client: api(DEFAULT_PATIENCE_MS),
        source,
        timeLimit,
        jobs: recommendedJobs(source.language, problem.judge.kind),
        onBegin: (begun) => update({ submission: begun.number, cases: smallestFirst(begun.cases) }),
        onCaseStart: onStart,
        onResult,
        onNotJudged,
        onScore: (score) => update({ score }),
        onConnection: (state) => update({ isCutOff: state === "offline" }),
      });
      update({ state: outcome.stopped?.reason ?? "done" });
    },
  };
}
