import { clip } from "../core/quote.ts";
import type { Fault } from "../judge/verdicts.ts";
import type { JigsawMove } from "../problems/jigsaw/judge.ts";
import { moveLine, replyLine } from "../problems/jigsaw/protocol.ts";
import { LIMITS } from "../server/http/limits.ts";
import { CLOSE_FINISHED, closeCodeOf } from "../server/http/refusals.ts";
import type { Session, SessionResult } from "../server/sessions/schemas.ts";
import { sessionSocketPath } from "./api.ts";
import type { Client } from "./client.ts";
import { isRefused } from "./requester.ts";
import { ResumingSocket } from "./resuming-socket.ts";
import { MessageSocket, type OpenSocket, SocketClosed } from "./socket.ts";

export type FinishedSession = Session & { result: SessionResult };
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
  #resuming: ResumingSocket | null = null;
  #at = 0;
  /** A socket opened at 0 first brings the input, which the session already holds. */
  #isInputDue = false;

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
    this.#resuming?.close();
    this.#resuming = null;
  }

  /** The server's reply line, or null when it will give none. */
  async #exchange(move: JigsawMove): Promise<string | null> {
    this.#resuming ??= new ResumingSocket({
      requester: this.#client.requester,
      connect: () => this.#connect(),
      finalCloses: FINAL_CLOSES,
    });
    try {
      return await this.#resuming.exchange(async (socket) => {
        if (this.#isInputDue) await socket.next();
        this.#isInputDue = false;
        socket.send(`${moveLine(move)}\n`);
        return (await socket.next()).trimEnd();
      });
    } catch (error) {
      this.close();
      if (error instanceof SocketClosed) return null;
      throw error;
    }
  }

  #connect(): MessageSocket {
    const path = sessionSocketPath(this.#session.id);
    const address = this.#client.requester.socketAddress(path, { at: this.#at });
    this.#isInputDue = this.#at === 0;
    return new MessageSocket(this.#openSocket(address));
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
