// How each kind of problem plays its cases against a server.
import { LIMITS } from "../contract/limits.ts";
import { replayLink } from "../contract/links.ts";
import type { Outputs, StartedSubmission, Submission } from "../contract/submission-schemas.ts";
import type { StartContestant } from "../judge/contestant.ts";
import { judgeBatch, type Played, playDialogue, runBatch } from "../judge/play.ts";
import type { BatchJudge, InteractiveJudge } from "../judge/problem.ts";
import { passed } from "../judge/verdicts.ts";
import type { Client, Pass, SubmissionName } from "./client.ts";
import { isRefused, TakenOverError } from "./requester.ts";
import { type LinkOptions, SubmissionLink } from "./submission-link.ts";
import { SubmissionReferee, sentFault } from "./submission-referee.ts";

type StartedCase = StartedSubmission["cases"][number];
type Posted = Outputs["cases"][number];

export interface CasePlayer {
  /** `onStart` is told how many questions are on record. A case that has ended runs nothing. */
  play(
    started: StartedCase,
    start: StartContestant,
    onStart: (used: number) => void,
  ): Promise<{ played: Played; replay: string | null }>;
  /** Whatever is under way fails with `reason`. */
  close(reason?: unknown): void;
}

/** Gathers outputs and error output, to post them in as few calls as their size allows. */
export class Outbox {
  readonly #post: (cases: Posted[]) => Promise<Submission>;
  readonly #waiting: Posted[] = [];

  constructor(client: Client, pass: Pass, name: SubmissionName) {
    this.#post = (cases) => client.postOutputs(pass, name, { cases });
  }

  add(posted: Posted, stderr: string): void {
    const end = stderr.slice(-LIMITS.stderrLength);
    if (end || posted.output !== undefined)
      this.#waiting.push({ ...posted, stderr: end || undefined });
  }

  async flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      let [count, bytes] = [0, 100];
      for (const one of this.#waiting) {
        bytes += new Blob([JSON.stringify(one)]).size + 1;
        if (bytes <= LIMITS.outputsBytes) count++;
      }
      await this.#post(this.#waiting.splice(0, count)).catch((error) => {
        throw isRefused(error, "finished") ? new TakenOverError() : error;
      });
    }
  }
}

/** Judges here too, so that each verdict shows at once. The server's, from the same code, count. */
export function batchPlayer(
  judge: BatchJudge,
  outbox: Outbox,
  readEarlier: () => Promise<Submission>,
): CasePlayer {
  let earlier: Promise<Submission> | undefined;

  async function playedEarlier(name: string, input: string): Promise<Played> {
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
    async play({ case: name, input = "", finished }, start, onStart) {
      if (finished) return { played: await playedEarlier(name, input), replay: null };
      onStart(0);
      const run = await runBatch(start, input);
      const { output, fault, seconds, stderr } = run;
      outbox.add({ case: name, output, fault: fault ? sentFault(fault) : undefined }, stderr);
      return { played: { ...judgeBatch(judge, input, run), seconds, stderr }, replay: null };
    },
    close() {},
  };
}

export function dialoguePlayer(
  judge: InteractiveJudge,
  outbox: Outbox,
  options: LinkOptions,
): CasePlayer {
  const clientOptions = options.requester.options;
  let link: SubmissionLink | undefined;
  let failures = 0;

  return {
    async play({ case: name, socket = "", finished }, start, onStart) {
      link ??= new SubmissionLink(socket, options);
      // The program comes first, so that one that cannot start leaves the case's clock unstarted.
      const contestant = finished ? null : await start();
      try {
        const referee = await SubmissionReferee.open(link, name, clientOptions);
        const replay = replayLink(clientOptions.server, referee.session);
        if (referee.judged) {
          return { played: { ...referee.judged, seconds: null, stderr: "" }, replay };
        }
        onStart(referee.used);
        const played = await playDialogue(judge, referee, contestant ?? (await start()));
        outbox.add({ case: name }, played.stderr);
        // The rest waits for the end, but a run that is cut short should leave the coach something.
        if (!passed(played) && failures++ === 0) await outbox.flush();
        return { played, replay };
      } finally {
        await contestant?.stop();
      }
    },
    close(reason) {
      link?.close(reason);
    },
  };
}
