import { isRefusal, type Refusal } from "../../core/refusal.ts";
import { CLOSE_FINISHED, CLOSE_REPLACED, NO_SESSION } from "../http/refusals.ts";
import { acceptSocket, openSockets, refusalResponse, refusedSocket } from "../http/sockets.ts";
import type { Heard, HostedCase } from "./hosted-case.ts";
import type { Judging } from "./judging.ts";
import type { JudgingStore } from "./judging-store.ts";
import { movesOf, type Sent, turnText } from "./moves.ts";
import { RunawayGuard, TOO_FAST } from "./runaway-guard.ts";
import { type SessionState, sessionOf } from "./view.ts";

/** A turn without the transcript, which would otherwise be copied out for every question. */
export interface TurnReport extends Pick<Heard, "replies" | "ending"> {
  used: number;
  finished: SessionState | null;
}

interface Found {
  judging: Judging;
  hosted: HostedCase;
  guard: RunawayGuard;
}

/** Only a practice session is made by a request that has a fingerprint. */
const stateOf = ({ judging, hosted }: Found) => sessionOf(hosted, judging.head.fingerprint === "");

function tell(socket: WebSocket, turn: Pick<Heard, "replies" | "ending">): void {
  const text = turnText(turn);
  if (text) socket.send(text);
  if (turn.ending) socket.close(CLOSE_FINISHED, "finished");
}

/** Shows any one dialogue of a judging as a session, whose moves are saved before each reply. */
export class SessionAdapter {
  readonly #guards = new Map<string, RunawayGuard>();

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly store: JudgingStore,
  ) {}

  read(id: string): SessionState | Refusal {
    const found = this.#findIdly(id);
    return isRefusal(found) ? found : stateOf(found);
  }

  play(id: string, sent: Sent, at?: number, mover?: WebSocket): TurnReport | Refusal {
    const found = this.#find(id);
    if (isRefusal(found)) return found;
    const { judging, hosted, guard } = found;
    const now = Date.now();
    const wasOpen = !hosted.end;
    const from = at ?? hosted.lines.length;
    const moves = movesOf(sent, hosted);
    const heard = isRefusal(moves) ? moves : judging.play(hosted, moves, from, now);
    if (isRefusal(heard)) return guard.allowsIdleCall(now) ? heard : TOO_FAST;

    const { replies, asked, ending } = heard;
    const isNew = asked.length > 0 || (wasOpen && ending !== null);
    if (!guard.allowsMove(from + replies.length, now) && !isNew) return TOO_FAST;
    if (isNew || hosted.saved < hosted.lines.length) this.store.save(mover);
    const finished = hosted.end && !mover ? stateOf(found) : null;
    return { replies, ending, used: hosted.lines.length, finished };
  }

  connect(id: string, at: number): Response {
    const found = this.#findIdly(id);
    if (isRefusal(found)) return refusalResponse(found);
    const { hosted } = found;
    const gap = hosted.hear([], at);
    if (isRefusal(gap)) return refusedSocket(gap);

    for (const old of openSockets(this.ctx, id)) old.close(CLOSE_REPLACED, "replaced");
    const { socket, response } = acceptSocket(this.ctx, id, at);
    if (!found.judging.head.reportsTo) this.store.wakeAtDeadline(hosted);
    if (at === 0) socket.send(hosted.opening);
    return response;
  }

  async hear(socket: WebSocket, text: string): Promise<Refusal | null> {
    const at: number = socket.deserializeAttachment();
    const report = this.play(this.ctx.getTags(socket)[0], text, at, socket);
    if (!isRefusal(report)) {
      socket.serializeAttachment(at + report.replies.length);
      tell(socket, report);
    }
    await this.store.deliver();
    return isRefusal(report) ? report : null;
  }

  /** A socket also hears a verdict that comes another way. */
  announceEnd({ start, end }: HostedCase, mover?: WebSocket): void {
    for (const socket of start.session ? openSockets(this.ctx, start.session) : []) {
      if (socket !== mover) tell(socket, { replies: [], ending: end });
    }
  }

  #find(id: string): Found | Refusal {
    const judging = this.store.current();
    const hosted = judging?.withSession(id);
    if (!judging || !hosted) return NO_SESSION;
    const guard = this.#guards.get(id) ?? new RunawayGuard();
    this.#guards.set(id, guard);
    return { judging, hosted, guard };
  }

  #findIdly(id: string): Found | Refusal {
    const found = this.#find(id);
    return isRefusal(found) || found.guard.allowsIdleCall(Date.now()) ? found : TOO_FAST;
  }
}
