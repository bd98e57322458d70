import { refuse } from "../../core/refusal.ts";
import { logFault, storageRefusal } from "../http/faults.ts";
import { LIMITS } from "../http/limits.ts";
import { NO_CONTEST } from "../http/refusals.ts";
import { hashOf } from "../http/secrets.ts";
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
const LONGEST_TOKEN = 200;

const TOO_MANY_WATCHERS = refuse(
  "full",
  "Too many sockets are watching this scoreboard. Close some, or read it over HTTP.",
  "この順位表への接続が多すぎます。不要なタブを閉じるか、HTTP で取得してください。",
);

/** Kept with a socket. It holds no rights: those are looked up for each message that is sent. */
export interface Watcher {
  ranking: Ranking;
  /** The hash of its token. */
  caller: string | null;
  /** Its token is still to come, as its first message. Until then it is sent nothing. */
  isSigningIn: boolean;
}

/** One ranking at one moment, as each caller may see it. */
type Texts = (caller: string | null) => string;

const watcherOf = (socket: WebSocket): Watcher => socket.deserializeAttachment();

/**
 * Sends each watcher the scoreboard when it changes, at most once a second. Nothing here needs
 * storing: a timer keeps the object awake, and a restart drops the sockets too.
 */
export class ScoreboardFeed {
  readonly #ctx: DurableObjectState;
  readonly #render: (ranking: Ranking) => Texts;
  readonly #lastSent = new WeakMap<WebSocket, { text: string; at: number }>();
  /** The scoreboard as it stands, by ranking. A change starts a new map. */
  #texts = new Map<string, Texts>();
  #textsAt = 0;
  #isStale = false;
  #isBroadcasting = false;

  constructor(ctx: DurableObjectState, render: (ranking: Ranking) => Texts) {
    this.#ctx = ctx;
    this.#render = render;
  }

  watch(clientTag: string, watcher: Watcher): Response {
    if (
      openSockets(this.#ctx).length >= LIMITS.scoreboardSockets ||
      openSockets(this.#ctx, clientTag).length >= LIMITS.scoreboardSocketsPerClient
    ) {
      return refusalResponse(TOO_MANY_WATCHERS);
    }
    const text = watcher.isSigningIn ? null : this.#textOf(watcher, this.#freshTexts());
    answerHeartbeats(this.#ctx);
    const { socket, response } = acceptSocket(this.#ctx, clientTag, watcher);
    if (text) this.#send(socket, text);
    return response;
  }

  /** Takes one token, and no more: listening would let one client keep the object awake, and billed. */
  async hear(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    const isToken = typeof message === "string" && message.length <= LONGEST_TOKEN;
    const caller = isToken ? await hashOf(message) : null;
    if (socket.readyState !== WebSocket.OPEN) return;
    const { ranking, isSigningIn } = watcherOf(socket);
    if (!isSigningIn || !caller) {
      return socket.close(1008, "the scoreboard socket takes only ping, and a token after signIn");
    }
    const watcher = { ranking, caller, isSigningIn: false };
    socket.serializeAttachment(watcher);
    try {
      this.#send(socket, this.#textOf(watcher, this.#freshTexts()));
    } catch (error) {
      logFault("sending the scoreboard", error);
      closeFor(socket, storageRefusal(error));
    }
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
    const texts = this.#freshTexts();
    let sent = 0;
    // Listed before any pause, so that a socket which signs in later is never sent an older state.
    const watchers = openSockets(this.#ctx).map((socket) => ({ socket, ...watcherOf(socket) }));
    for (const { socket, ...watcher } of watchers) {
      if (watcher.isSigningIn || socket.readyState !== WebSocket.OPEN) continue;
      const text = this.#textOf(watcher, texts);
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

  /** A grade can also change by the clock, and the alarm that tells of it may be late. */
  #freshTexts(): Map<string, Texts> {
    if (Date.now() - this.#textsAt >= MIN_GAP_MS) this.#texts = new Map();
    if (this.#texts.size === 0) this.#textsAt = Date.now();
    return this.#texts;
  }

  #textOf({ ranking, caller }: Watcher, texts: Map<string, Texts>): string {
    const key = JSON.stringify(ranking);
    const textFor = texts.get(key) ?? this.#render(ranking);
    texts.set(key, textFor);
    return textFor(caller);
  }

  #send(socket: WebSocket, text: string): void {
    socket.send(text);
    this.#lastSent.set(socket, { text, at: Date.now() });
  }
}
