import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { isBatch } from "../../judge/problem.ts";
import { reportedFault } from "../../judge/verdicts.ts";
import { CLOSE_REPLACED, NO_SESSION } from "../http/refusals.ts";
import {
  acceptSocket,
  answerHeartbeats,
  closedSocket,
  openSockets,
  refusedSocket,
} from "../http/sockets.ts";
import type { HostedCase } from "../sessions/hosted-case.ts";
import type { Judging } from "../sessions/judging.ts";
import type { JudgingStore } from "../sessions/judging-store.ts";
import { RunawayGuard, TOO_FAST } from "../sessions/runaway-guard.ts";
import { isoTime } from "../sessions/view.ts";
import { type Step, stepsSchema } from "./schemas.ts";
import type { StepReply } from "./socket-replies.ts";

const TAG = "submission";

const NOT_STEPS = refuse(
  "bad-request",
  "A message must be a JSON list of steps.",
  "メッセージはステップの JSON 配列にしてください。",
);

/** Without `replies`, the case's whole record is sent. */
type StepResult = { name: string } & (
  | { refusal: Refusal }
  | { hosted: HostedCase; replies?: string[] }
);

function stepsIn(text: string): Step[] | undefined {
  try {
    return stepsSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

function replyTo(outcome: StepResult): StepReply {
  if ("refusal" in outcome) return { case: outcome.name, refusal: outcome.refusal };
  const { name, hosted, replies } = outcome;
  const { start, end, saved, lines } = hosted;
  const ending = end && {
    reason: end.reason,
    phrase: end.phrase,
    line: end.output,
    input: start.input,
  };
  const common = { case: name, saved, ending: ending ?? undefined };
  if (replies) return { ...common, replies };
  const session = start.session ?? "";
  const expiresAt = isoTime(start.expiresAt);
  const record = {
    session,
    expiresAt,
    opening: hosted.opening,
    lines,
    replies: [...hosted.replies],
  };
  return { ...common, record };
}

/** The one socket that plays all of a submission's dialogues. Its questions are saved in checkpoints. */
export class SubmissionSocket {
  readonly #guard = new RunawayGuard();

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly store: JudgingStore,
  ) {}

  owns(socket: WebSocket): boolean {
    return this.ctx.getTags(socket)[0] === TAG;
  }

  /** A run that has lost its connection does not take the submission back from a newer one. */
  connect(id: string, run: string, isRejoining: boolean): Response {
    const judging = this.store.current();
    if (judging?.head.id !== id || isBatch(judging.problem)) return refusedSocket(NO_SESSION);
    if (!this.#guard.allowsIdleCall(Date.now())) return refusedSocket(TOO_FAST);
    const others = openSockets(this.ctx, TAG);
    if (isRejoining && others.some((other) => other.deserializeAttachment() !== run)) {
      return closedSocket(CLOSE_REPLACED, "replaced");
    }
    for (const old of others) old.close(CLOSE_REPLACED, "replaced");
    answerHeartbeats(this.ctx);
    return acceptSocket(this.ctx, TAG, run).response;
  }

  hear(socket: WebSocket, text: string): Refusal | null {
    const steps = stepsIn(text);
    if (!steps) return NOT_STEPS;
    const judging = this.store.current();
    return judging ? this.#answer(socket, judging, steps) : NO_SESSION;
  }

  #play(judging: Judging, { case: name, at, lines, fault }: Step): StepResult {
    const isNew = !judging.named(name);
    const hosted = judging.start(name, Date.now());
    if (isRefusal(hosted)) return { name, refusal: hosted };
    if (isNew || (!lines && !fault)) return { name, hosted };
    const moves = [
      ...hosted.movesIn(lines?.join("\n") ?? ""),
      ...(fault ? [reportedFault(fault)] : []),
    ];
    const heard = judging.play(hosted, moves, at, Date.now());
    return isRefusal(heard) ? { name, hosted } : { name, hosted, replies: heard.replies };
  }

  /** A start or a verdict is saved before it is sent. A step that changes nothing draws on the guard. */
  #answer(socket: WebSocket, judging: Judging, steps: Step[]): Refusal | null {
    const news = judging.news.count;
    const questions = judging.unsavedQuestions;
    const outcomes = steps.map((step) => this.#play(judging, step));
    const hasNews = judging.news.count > news;
    const changes = judging.news.count - news + judging.unsavedQuestions - questions;
    if (hasNews) this.store.save();
    else if (changes > 0) this.store.checkpoint(judging);
    for (let idle = Math.max(outcomes.length, 1) - changes; idle > 0; idle--) {
      if (!this.#guard.allowsIdleCall(Date.now())) return TOO_FAST;
    }
    socket.send(JSON.stringify(outcomes.map(replyTo)));
    if (judging.isComplete) void this.store.deliver();
    else if (judging.news.cases.length > 0) this.store.deliverSoon();
    return null;
  }
}
