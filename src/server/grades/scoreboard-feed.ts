import { refuse } from "../../core/refusal.ts";
import { logFault, storageRefusal } from "../http/faults.ts";
import { LIMITS } from "../http/limits.ts";
import { NO_CONTEST } from "../http/refusals.ts";
import {
  acceptSocket,
  answerHeartbeats,
  closeFor,
  openSockets,
  refusalResponse,
} from "../http/sockets.ts";
import type { Ranking } from "./view.ts";

const MIN_GAP_MS = 1000;
/** After sending this many characters, a broadcast pauses to let starts and verdicts through. */
const SLICE_LENGTH = 256 * 1024;
const SLICE_PAUSE_MS = 10;

const TOO_MANY_WATCHERS = refuse(
  "full",
  "Too many sockets are watching this scoreboard. Close some, or read it over HTTP.",
  "この順位表への接続が多すぎます。不要なタブを閉じるか、HTTP で取得してください。",
);

/**
 * Sends each watcher the scoreboard when it changes, at most once a second. Nothing here needs
 * storing: a timer keeps the object awake, and a restart drops the sockets too.
 */
export class ScoreboardFeed {
  readonly #ctx: DurableObjectState;
  readonly #render: (ranking: Ranking) => string;
  readonly #lastSent = new WeakMap<WebSocket, { text: string; at: number }>();
  /** The scoreboard as it stands, by ranking. A change starts a new map. */
  #texts = new Map<string, string>();
  #isStale = false;
  #isBroadcasting = false;

  constructor(ctx: DurableObjectState, render: (ranking: Ranking) => string) {
    this.#ctx = ctx;
    this.#render = render;
  }

  watch(clientTag: string, ranking: Ranking): Response {
    if (
      openSockets(this.#ctx).length >= LIMITS.scoreboardSockets ||
      openSockets(this.#ctx, clientTag).length >= LIMITS.scoreboardSocketsPerClient
    ) {
      return refusalResponse(TOO_MANY_WATCHERS);
    }
    const text = this.#textOf(ranking, this.#texts);
    answerHeartbeats(this.#ctx);
    const { socket, response } = acceptSocket(this.#ctx, clientTag, ranking);
    this.#send(socket, text);
    return response;
  }

  changed(): void {
    this.#texts = new Map();
    this.#isStale = true;
    if (!this.#isBroadcasting && this.#ctx.getWebSockets().length > 0) void this.#broadcast();
  }

  end(): void {
    this.#texts = new Map();
    for (const socket of openSockets(this.#ctx)) closeFor(socket, NO_CONTEST);
  }

  async #broadcast(): Promise<void> {
    this.#isBroadcasting = true;
    try {
      // The first wait lets the call that made the change reply.
      for (await scheduler.wait(1); this.#isStale; await scheduler.wait(MIN_GAP_MS))
        await this.#round();
    } catch (error) {
      logFault("sending the scoreboard", error);
      for (const socket of openSockets(this.#ctx)) closeFor(socket, storageRefusal(error));
    }
    this.#isBroadcasting = false;
  }

  async #round(): Promise<void> {
    this.#isStale = false;
    const texts = this.#texts;
    let sent = 0;
    for (const socket of openSockets(this.#ctx)) {
      if (socket.readyState !== WebSocket.OPEN) continue;
      const text = this.#textOf(socket.deserializeAttachment() ?? {}, texts);
      const last = this.#lastSent.get(socket);
      if (last?.text === text) continue;
      if (last && Date.now() - last.at < MIN_GAP_MS) {
        this.#isStale = true;
        continue;
      }
      this.#send(socket, text);
      sent += text.length;
      if (sent < SLICE_LENGTH) continue;
      sent = 0;
      await scheduler.wait(SLICE_PAUSE_MS);
    }
  }

  #textOf(ranking: Ranking, texts: Map<string, string>): string {
    const key = JSON.stringify(ranking);
    const text = texts.get(key) ?? this.#render(ranking);
    texts.set(key, text);
    return text;
  }

  #send(socket: WebSocket, text: string): void {
    socket.send(text);
    this.#lastSent.set(socket, { text, at: Date.now() });
  }
}
