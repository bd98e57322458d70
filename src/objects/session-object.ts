import { DurableObject } from "cloudflare:workers";
import { isRefusal, type Refusal, refuse } from "../base/refusal.ts";
import type { CaseStart, HostedCase } from "../contest/hosted-case.ts";
import type { PostedRun } from "../contest/runs.ts";
import type { Terms } from "../contest/settings.ts";
import type { SittingHead } from "../contest/sitting.ts";
import type { Sent } from "../contract/moves.ts";
import { KEY_REUSED, NO_SESSION } from "../contract/refusals.ts";
import type { Review } from "../contract/session-schemas.ts";
import type { SessionState } from "../contract/session-view.ts";
import { isBatch } from "../judge/problem.ts";
import { reviewOf } from "../problems/jigsaw/review/review.ts";
import type { Env } from "./env.ts";
import { logFault, storageRefusal } from "./faults.ts";
import { SessionAdapter, type TurnReport } from "./session-adapter.ts";
import { SittingKeeper } from "./sitting-keeper.ts";
import { answerClose, closeFor, messageText } from "./sockets.ts";
import { SubmissionSocket } from "./submission-socket.ts";

const STILL_OPEN = refuse(
  "still-open",
  "A review would give the solution away, so it waits until the session has finished.",
  "答えが分かってしまうため、講評はセッションの終了後に見られます。",
);

/** Judges one submission, or one practice session. No change of state spans an `await`. */
export class SessionObject extends DurableObject<Env> {
  readonly #keeper: SittingKeeper = new SittingKeeper(this.ctx, this.env, (hosted, mover) =>
    this.#sessions.announceEnd(hosted, mover),
  );
  readonly #sessions = new SessionAdapter(this.ctx, this.#keeper);
  readonly #submission = new SubmissionSocket(this.ctx, this.#keeper);

  /** Makes a session that stands alone unless it is there already, and returns the stored one. */
  async open(head: SittingHead, only: CaseStart): Promise<SessionState | Refusal> {
    const sitting = await this.#keeper.open(head, only);
    return sitting && sitting.head.fingerprint !== head.fingerprint
      ? KEY_REUSED
      : this.read(head.id);
  }

  /** Makes a submission unless it is there, starts a batch problem's cases, and returns all that have started. */
  async start(head: SittingHead, terms: Terms) {
    const sitting = await this.#keeper.open(head);
    if (!sitting) return NO_SESSION;
    const now = Date.now();
    const names = isBatch(sitting.problem) ? head.cases : [];
    const refusal = names.map((name) => sitting.start(name, terms, now)).find(isRefusal);
    this.#keeper.save();
    await this.#keeper.deliver();
    const listed = ({ start, end }: HostedCase) => ({ ...start, finished: end !== null });
    return refusal ?? sitting.cases.map(listed);
  }

  /** Returns once the contest has the verdicts and the error output, which is not kept here. */
  async judge(id: string, runs: PostedRun[], source: string): Promise<null | Refusal> {
    const sitting = this.#keeper.current();
    if (sitting?.head.id !== id) return NO_SESSION;
    const refusal = sitting.judgeRuns(runs, Date.now());
    if (refusal) return refusal;
    this.#keeper.save();
    await this.#keeper.tell(sitting, runs, source);
    return null;
  }

  async read(id: string): Promise<SessionState | Refusal> {
    return this.#delivering(this.#sessions.read(id));
  }

  async play(id: string, sent: Sent, at?: number): Promise<TurnReport | Refusal> {
    return this.#delivering(this.#sessions.play(id, sent, at));
  }

  /** Here, since a long review needs more time than a Worker has on the free plan. */
  async review(id: string): Promise<Review | Refusal> {
    const session = await this.read(id);
    if (isRefusal(session)) return session;
    return session.game.ending ? reviewOf(session.game) : STILL_OPEN;
  }

  /** The sweeper's call, which does whatever an alarm would. */
  visit(): Promise<void> {
    return this.#keeper.attend();
  }

  override fetch(request: Request): Response {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    return "session" in query
      ? this.#sessions.connect(query.session, Number(query.at))
      : this.#submission.connect(query.submission, query.run, query.rejoin === "true");
  }

  override async webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    // Messages sent before a close was heard still arrive.
    if (socket.readyState !== WebSocket.OPEN) return;
    const text = messageText(message);
    const listener = this.#submission.owns(socket) ? this.#submission : this.#sessions;
    try {
      const refusal = isRefusal(text) ? text : await listener.hear(socket, text);
      if (refusal) closeFor(socket, refusal);
    } catch (error) {
      logFault("hearing a socket", error);
      closeFor(socket, storageRefusal(error));
    }
  }

  override async webSocketClose(socket: WebSocket): Promise<void> {
    this.#keeper.saveQuietly();
    answerClose(socket);
    await this.#keeper.deliver();
  }

  override alarm(): Promise<void> {
    return this.#keeper.attend();
  }

  async #delivering<T>(reply: T): Promise<T> {
    await this.#keeper.deliver();
    return reply;
  }
}
