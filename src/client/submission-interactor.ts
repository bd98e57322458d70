import type { Phrase } from "../core/phrase.ts";
import { refusalError } from "../core/refusal.ts";
import type { Interactor, Move } from "../judge/interactor.ts";
import type { Judged } from "../judge/problem.ts";
import type { Fault } from "../judge/verdicts.ts";
import { LIMITS } from "../server/http/limits.ts";
import { problemOf } from "../server/http/refusals.ts";
import type { SentFault, Step } from "../server/submissions/schemas.ts";
import type { CaseRecord, StepReply } from "../server/submissions/socket-replies.ts";
import { ApiError, type ClientOptions } from "./requester.ts";
import type { SubmissionLink } from "./submission-link.ts";

export function sentWords({ en, ja }: Phrase) {
  const short = (text: string) => text.slice(0, LIMITS.forfeitMessageLength);
  return { message: short(en), japanese: short(ja) };
}

export function sentFault({ reason, phrase }: Fault): SentFault {
  return { reason, ...sentWords(phrase) };
}

/**
 * The judge of one case behind a submission's socket. It keeps every line, to send again those
 * that a crash made the server forget. A program that starts afresh on a half-played case pays
 * nothing while it repeats itself.
 */
export class SubmissionInteractor implements Interactor {
  /** Set once the case has ended. */
  judged: Judged | null = null;
  readonly #link: SubmissionLink;
  readonly #name: string;
  readonly #options: ClientOptions;
  #record: CaseRecord = { session: "", opening: "", expiresAt: "", lines: [], replies: [] };
  /** How many of the recorded questions this run has had the replies to. */
  #heard = 0;
  #saved = 0;
  /** The socket on which the server last answered for this case. */
  #generation = 0;

  private constructor(link: SubmissionLink, name: string, options: ClientOptions) {
    this.#link = link;
    this.#name = name;
    this.#options = options;
  }

  /** Asks for the case's input, which starts its clock unless an earlier run did. */
  static async open(link: SubmissionLink, name: string, options: ClientOptions) {
    const interactor = new SubmissionInteractor(link, name, options);
    interactor.#note(await link.exchange(() => ({ case: name })));
    return interactor;
  }

  get opening(): string {
    return this.#record.opening;
  }

  get session(): string {
    return this.#record.session;
  }

  get used(): number {
    return this.#record.lines.length;
  }

  async play(move: Move): Promise<string | Judged> {
    const { lines, replies } = this.#record;
    if ("text" in move && move.text === lines[this.#heard]) return replies[this.#heard++];

    let generation = 0;
    let at = 0;
    const reply = await this.#link.exchange((current): Step => {
      generation = current;
      at = current === this.#generation ? lines.length : this.#saved;
      const step = { case: this.#name, at, lines: lines.slice(at) };
      if ("reason" in move) return { ...step, fault: sentFault(move) };
      return { ...step, lines: [...step.lines, move.text] };
    });
    this.#generation = generation;
    const answer = "replies" in reply ? reply.replies.at(lines.length - at) : undefined;
    if (answer !== undefined && "text" in move) {
      lines.push(move.text);
      replies.push(answer);
    }
    this.#note(reply);
    this.#heard = this.used;
    // With neither, someone else asked in between, and the move goes after their questions.
    return this.judged ?? answer ?? this.play(move);
  }

  #note(reply: StepReply): void {
    if ("refusal" in reply) {
      throw new ApiError(problemOf(refusalError(reply.refusal), this.#options.language ?? "en"));
    }
    if ("record" in reply) this.#record = reply.record;
    this.#saved = reply.saved;
    if (!reply.ending) return;
    const { line, ...ending } = reply.ending;
    const output = this.#record.lines.concat(line ?? []).map((text) => `${text}\n`);
    this.judged = { ...ending, output: output.join(""), used: this.used };
  }
}
