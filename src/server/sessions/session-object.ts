import { DurableObject } from "cloudflare:workers";
import { isRefusal, outcomeOf, type Refusal, refuse } from "../../core/refusal.ts";
import { isBatch } from "../../judge/problem.ts";
import { reviewOf } from "../../problems/jigsaw/review/review.ts";
import { RETIRED_TOKENS } from "../contests/players.ts";
import { logFault, storageRefusal } from "../http/faults.ts";
import { KEY_REUSED, NO_SESSION } from "../http/refusals.ts";
import { answerClose, closeFor, messageText, openSockets } from "../http/sockets.ts";
import { validatedBody } from "../http/validate.ts";
import { runsIn } from "../submissions/runs.ts";
import { outputsSchema, type Source } from "../submissions/schemas.ts";
import { SubmissionSocket } from "../submissions/socket.ts";
import { sourceRefusal } from "../submissions/submission.ts";
import type { CaseStart, HostedCase } from "./hosted-case.ts";
import type { JudgingHead } from "./judging.ts";
import { JudgingStore, type SessionEnv } from "./judging-store.ts";
import type { Sent } from "./moves.ts";
import type { Review } from "./schemas.ts";
import { SessionAdapter, type TurnReport } from "./session-adapter.ts";
import type { Visit, Visitable } from "./sweeper-object.ts";
import type { SessionState } from "./view.ts";

const STILL_OPEN = refuse(
  "still-open",
  "A review would give the solution away, so it waits until the session has finished.",
  "答えが分かってしまうため、講評はセッションの終了後に見られます。",
);

/** Judges one submission, or one practice session. No change of state spans an `await`. */
export class SessionObject extends DurableObject<SessionEnv> implements Visitable {
  readonly #store: JudgingStore = new JudgingStore(this.ctx, this.env, (hosted, mover) =>
    this.#sessions.announceEnd(hosted, mover),
  );
  readonly #sessions = new SessionAdapter(this.ctx, this.#store);
  readonly #submission = new SubmissionSocket(this.ctx, this.#store);

  /** Makes a session that stands alone unless it is there already, and returns the stored one. */
  async open(head: JudgingHead, only: CaseStart): Promise<SessionState | Refusal> {
    const judging = await this.#store.open(head, only);
    return judging && judging.head.fingerprint !== head.fingerprint
      ? KEY_REUSED
      : this.read(head.id);
  }

  /** Makes a submission unless it is there, starts a batch problem's cases, and returns all that have started. */
  async start(head: JudgingHead) {
    const judging = await this.#store.open(head);
    if (!judging) return NO_SESSION;
    const now = Date.now();
    const names = isBatch(judging.problem) ? head.cases : [];
    const refusal = names.map((name) => judging.start(name, now)).find(isRefusal);
    this.#store.save();
    await this.#store.deliver();
    const listed = ({ start, end }: HostedCase) => ({ ...start, finished: end !== null });
    return refusal ?? judging.cases.map(listed);
  }

  /**
   * Takes a post of outputs unread, since parsing it needs more time than a Worker has on the free
   * plan. Returns once the contest has the verdicts, and the outputs, which are not kept here.
   */
  async judge(body: Uint8Array, number: number, source: Source | null): Promise<null | Refusal> {
    const posted = outcomeOf(() => validatedBody(outputsSchema, body));
    if (isRefusal(posted)) return posted;
    const judging = this.#store.current();
    if (!judging) return NO_SESSION;
    const runs = runsIn(posted);
    const refusal =
      sourceRefusal(number, source, posted.source) ?? judging.judgeRuns(runs, Date.now());
    if (refusal) return refusal;
    if (posted.stop) judging.stop(Date.now());
    this.#store.save();
    return this.#store.report(judging, runs, source?.text);
  }

  /** Whoever has played the submission so far can play it no further. */
  async rekey(head: JudgingHead): Promise<void> {
    const judging = await this.#store.open(head);
    if (!judging || judging.head.id === head.id) return;
    judging.rekey(head.id);
    this.#store.save();
    for (const socket of openSockets(this.ctx)) closeFor(socket, RETIRED_TOKENS["token-replaced"]);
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

  /** Does whatever an alarm would, and goes if `owner` no longer has its submission. */
  async visit(owner?: Visit["owner"]): Promise<void> {
    await this.#store.runDueWork();
    if (owner) await this.#store.removeIfDisowned(owner);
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
    this.#store.saveQuietly();
    answerClose(socket);
    await this.#store.deliver();
  }

  override alarm(): Promise<void> {
    return this.#store.runDueWork();
  }

  async #delivering<T>(reply: T): Promise<T> {
    await this.#store.deliver();
    return reply;
  }
}
