// How each kind of problem plays its cases against a server.

import { linesOf } from "../judge/output.ts";
import { checkedRun, playDialogue, runBatch } from "../judge/play.ts";
import type { BatchJudge, InteractiveJudge, Problem } from "../judge/problem.ts";
import type { Result } from "../judge/result.ts";
import type { Runner } from "../judge/runner.ts";
import { passed } from "../judge/verdicts.ts";
import { LIMITS } from "../server/http/limits.ts";
import { replayLink } from "../server/http/links.ts";
import { keptOutput } from "../server/submissions/evidence.ts";
import type { StartedSubmission, Submission } from "../server/submissions/schemas.ts";
import type { Outbox } from "./outbox.ts";
import { SubmissionInteractor, sentFault, sentWords } from "./submission-interactor.ts";
import { type LinkOptions, SubmissionLink } from "./submission-link.ts";

type StartedCase = StartedSubmission["cases"][number];

export interface CasePlayer {
  /** `onStart` is told how many questions are on record. A case that has ended runs nothing. */
  play(started: StartedCase, runner: Runner, onStart: (used: number) => void): Promise<Result>;
  /** Whatever is under way fails with `reason`. */
  close(reason?: unknown): void;
}

/** Room in a post for a fault's words and the error output. */
const REST_OF_POST_BYTES = 64 * 1024;

/** Without the white space that ends its lines, a right output fits in a post. Any other is wrong when cut too. */
export function postable(output: string): string {
  const fits = new Blob([JSON.stringify(output)]).size <= LIMITS.outputsBytes - REST_OF_POST_BYTES;
  if (fits) return output;
  const trimmed = linesOf(output).join("\n");
  return postable(trimmed === output ? output.slice(0, output.length / 2) : trimmed);
}

/** The server judges a built-in problem's output again. Of an uploaded problem's, it gets our verdict. */
export function batchPlayer(
  problem: Problem & { judge: BatchJudge },
  outbox: Outbox,
  readEarlier: () => Promise<Submission>,
): CasePlayer {
  let earlier: Promise<Submission> | undefined;
  const closer = new AbortController();

  async function playedEarlier(name: string, input: string): Promise<Result> {
    earlier ??= readEarlier();
    const found = (await earlier).cases.find((one) => one.case === name);
    const message = found?.message ?? "";
    return {
      reason: found?.reason ?? "expired",
      phrase: { en: message, ja: message },
      input,
      output: found?.output ?? "",
      used: 0,
      seconds: null,
      stderr: found?.stderr ?? "",
    };
  }

  return {
    async play(
      { case: name, finished, seed, input = problem.generate(name, seed) },
      runner,
      onStart,
    ) {
      if (finished) return playedEarlier(name, input);
      onStart(0);
      const { judge, version } = problem;
      const written = await runBatch(runner, input, { outputLimit: judge.outputLimit });
      // A program that we stopped is not at fault.
      closer.signal.throwIfAborted();
      const result = await checkedRun(judge, input, written, name);
      const { output, stderr } = written;
      const fault = written.fault ? sentFault(written.fault) : undefined;
      if (version === undefined)
        outbox.add({ case: name, output: postable(output), fault }, stderr);
      else if (passed(result)) outbox.add({ case: name, verdict: { reason: "correct" } });
      else {
        const verdict = fault
          ? undefined
          : { reason: "wrong-output" as const, ...sentWords(result.phrase) };
        outbox.add({ case: name, output: keptOutput(output), fault, verdict }, stderr);
      }
      return result;
    },
    close: (reason) => closer.abort(reason),
  };
}

export function dialoguePlayer(
  judge: InteractiveJudge,
  outbox: Outbox,
  options: LinkOptions,
): CasePlayer {
  const clientOptions = options.requester.options;
  let link: SubmissionLink | undefined;

  return {
    async play({ case: name, socket = "", finished }, runner, onStart) {
      link ??= new SubmissionLink(socket, options);
      // The program comes first, so that one that cannot start leaves the case's clock unstarted.
      const execution = finished ? null : await runner();
      try {
        const interactor = await SubmissionInteractor.open(link, name, clientOptions);
        const replay = replayLink(clientOptions.server, interactor.session);
        if (interactor.judged) return { ...interactor.judged, seconds: null, stderr: "", replay };
        onStart(interactor.used);
        const result = await playDialogue(judge, interactor, execution ?? (await runner()));
        outbox.add({ case: name }, result.stderr);
        return { ...result, replay };
      } finally {
        await execution?.stop();
      }
    },
    close(reason) {
      link?.close(reason);
    },
  };
}
