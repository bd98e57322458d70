import { AbortError } from "p-retry";
import { clip } from "../core/quote.ts";
import type { Fault } from "../judge/verdicts.ts";
import type { JigsawMove } from "../problems/jigsaw/judge.ts";
import { moveLine, replyLine } from "../problems/jigsaw/protocol.ts";
import { LIMITS } from "../server/http/limits.ts";
import { CLOSE_FINISHED, closeCodeOf } from "../server/http/refusals.ts";
import type { Result, Session } from "../server/sessions/schemas.ts";
import { sessionSocketPath } from "./api.ts";
import type { Client } from "./client.ts";
import { isRefused } from "./requester.ts";
import { finalError, MessageSocket, type OpenSocket, SocketClosed } from "./socket.ts";

export type FinishedSession = Session & { result: Result };
export type LinkReply = { joined: boolean } | { finished: FinishedSession };

/** Closes after which sending again cannot help; reading the session says why. */
const FINAL_CLOSES = [CLOSE_FINISHED, closeCodeOf("out-of-step"), closeCodeOf("not-found")];

/**
 * Plays a session over its socket, one move at a time, reconnecting and resending after a drop.
 * A program that starts afresh on a half-played session pays nothing while it repeats itself.
 */
export class SessionLink {
  readonly #client: Client;
  readonly #openSocket: OpenSocket;
  #session: Session;
  #socket: MessageSocket | null = null;
  #at = 0;

  constructor(client: Client, session: Session, openSocket: OpenSocket) {
    this.#client = client;
    this.#session = session;
    this.#openSocket = openSocket;
  }

  /** Wait for each reply before the next move. */
  async play(move: JigsawMove | Fault): Promise<LinkReply> {
    const { id, queries, replies, used } = this.#session;
    if ("query" in move && String(move.query) === String(queries[this.#at])) {
      return { joined: replies[this.#at++] };
    }
    this.#at = Math.max(this.#at, used);

    const reply = "reason" in move ? await this.#forfeit(move) : await this.#exchange(move);
    if (reply === replyLine(true) || reply === replyLine(false)) {
      this.#at++;
      return { joined: reply === replyLine(true) };
    }

    this.close();
    this.#session = await this.#client.session(id);
    const { result } = this.#session;
    if (result) return { finished: { ...this.#session, result } };
    // Someone else asked in between: go on after their questions.
    this.#at = this.#session.used;
    return this.play(move);
  }

  close(): void {
    this.#socket?.close();
    this.#socket = null;
  }

  /** The server's reply line, or null when it will give none. */
  #exchange(move: JigsawMove): Promise<string | null> {
    return this.#client.requester.retrying(async () => {
      try {
        this.#socket ??= await this.#connect();
        this.#socket.send(`${moveLine(move)}\n`);
        return (await this.#socket.next()).trimEnd();
      } catch (error) {
        this.close();
        if (!(error instanceof SocketClosed)) throw new AbortError(error as Error);
        const { requester } = this.#client;
        const final = error.hadOpened
          ? finalError(error, requester.options)
          : await requester.outage();
        if (final) throw new AbortError(final);
        if (FINAL_CLOSES.includes(error.code)) return null;
        throw error;
      }
    });
  }

  async #connect(): Promise<MessageSocket> {
    const path = sessionSocketPath(this.#session.id);
    const address = this.#client.requester.socketAddress(path, { at: this.#at });
    const socket = new MessageSocket(this.#openSocket(address));
    // At 0 the server first sends the input, which the session already holds.
    if (this.#at === 0) await socket.next();
    return socket;
  }

  async #forfeit({ reason, phrase }: Fault): Promise<null> {
    const short = clip(phrase.en, LIMITS.forfeitMessageLength / 4);
    try {
      await this.#client.forfeit(
        this.#session.id,
        reason,
        short.slice(0, LIMITS.forfeitMessageLength),
      );
    } catch (error) {
      if (!isRefused(error, "finished")) throw error;
    }
    return null;
  }
}
