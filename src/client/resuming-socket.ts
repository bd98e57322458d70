import { AbortError } from "p-retry";
import { CLOSE_REPLACED, outageClosedFor } from "../server/http/refusals.ts";
import { apiErrorOf, type ClientOptions, type Requester, TakenOverError } from "./requester.ts";
import { type MessageSocket, SocketClosed } from "./socket.ts";

interface ResumingOptions {
  requester: Requester;
  /** Opens a socket that goes on from where things now stand. */
  connect(): MessageSocket;
  /** The codes of closes that the same message would only meet again. */
  finalCloses: readonly number[];
}

/** The error to stop with, for a close after which connecting again cannot help. */
export function finalError(closed: SocketClosed, options: ClientOptions): Error | null {
  if (closed.code === CLOSE_REPLACED) return new TakenOverError();
  const outage = outageClosedFor(closed.reason, Date.now());
  return outage ? apiErrorOf(outage, options) : null;
}

/** A socket that is opened again whenever it drops, for as long as the client's patience lasts. */
export class ResumingSocket {
  readonly #options: ResumingOptions;
  readonly #stopper = new AbortController();
  #socket: MessageSocket | null = null;

  constructor(options: ResumingOptions) {
    this.#options = options;
  }

  get isClosed(): boolean {
    return this.#stopper.signal.aborted;
  }

  /** Repeats `talk` on new sockets until it succeeds. After a final close, throws its `SocketClosed`. */
  async exchange<Reply>(talk: (socket: MessageSocket) => Promise<Reply>): Promise<Reply> {
    const { signal } = this.#stopper;
    signal.throwIfAborted();
    // Retrying has a cost of its own, which thousands of questions should not pay.
    return this.#attempt(talk)
      .catch(() => this.#options.requester.retrying(() => this.#attempt(talk), signal))
      .catch((error) => {
        this.close(error);
        throw signal.reason;
      });
  }

  /** Gives up a socket that has failed, and closes for good if a new one could not help. */
  drop(socket: MessageSocket | null, error: unknown): void {
    if (socket !== this.#socket) return;
    const { requester, finalCloses } = this.#options;
    const canRetry = error instanceof SocketClosed && !finalCloses.includes(error.code);
    const final = canRetry ? finalError(error, requester.options) : error;
    if (final) this.close(final);
    else if (canRetry && !error.hadOpened) void this.#closeForOutage();
    this.#socket = null;
  }

  /** Every exchange, now and later, fails with `reason`. */
  close(reason: unknown = new Error("The link is closed.")): void {
    this.#stopper.abort(reason);
    this.#socket?.close();
  }

  async #attempt<Reply>(talk: (socket: MessageSocket) => Promise<Reply>): Promise<Reply> {
    const { signal } = this.#stopper;
    let socket = this.#socket;
    try {
      signal.throwIfAborted();
      socket ??= this.#options.connect();
      this.#socket = socket;
      return await talk(socket);
    } catch (error) {
      this.drop(socket, error);
      throw signal.aborted ? new AbortError(signal.reason) : error;
    }
  }

  /** Runs beside the retries, since on a dead line it is slow to fail. */
  async #closeForOutage(): Promise<void> {
    const outage = await this.#options.requester.outage();
    if (outage) this.close(outage);
  }
}
