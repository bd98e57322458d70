import { HEARTBEAT } from "../server/http/refusals.ts";
import { SILENCE_MS } from "./silence.ts";

/** As much of a WebSocket as the browser's and the `ws` package's have in common. */
export interface SocketLike {
  readonly readyState?: number;
  send(text: string): void;
  close(): void;
  /** Where there is one, it lets go of a dead line without waiting for a reply. */
  terminate?(): void;
  addEventListener(type: "open" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(
    type: "close",
    listener: (event: { code: number; reason: string }) => void,
  ): void;
}

export type OpenSocket = (address: string) => SocketLike;

export class SocketClosed extends Error {
  constructor(
    readonly code: number,
    readonly reason = "",
    /** A failed handshake does not say why. */
    readonly hadOpened = true,
  ) {
    super(`The socket closed with ${code}${reason && ` (${reason})`}.`);
  }
}

/** A cut line reports nothing, so a quiet one is asked whether it is there. */
export interface Heartbeat {
  /** The quiet after which a ping is sent. */
  quietMs: number;
  /** Told when a ping has gone unanswered for a few seconds, and again if the line comes back. */
  onLine(isUp: boolean): void;
}

const CLOSING = 2;
const CLOSE_ABNORMAL = 1006;
const PONG_LATE_MS = 3000;
/** A busy server answers late, and connecting again would only make it busier. */
const PONG_LOST_MS = 12_000;

/** A WebSocket that one reader takes messages from, one at a time. */
export class MessageSocket {
  readonly #socket: SocketLike;
  readonly #heartbeat?: Heartbeat;
  readonly #inbox: string[] = [];
  readonly #outbox: string[] = [];
  #opened = false;
  #closed: SocketClosed | null = null;
  #isLate = false;
  #pulse?: ReturnType<typeof setTimeout>;
  #wake = () => {};

  constructor(socket: SocketLike, heartbeat?: Heartbeat) {
    this.#socket = socket;
    this.#heartbeat = heartbeat;
    socket.addEventListener("open", () => {
      this.#opened = true;
      for (const text of this.#outbox.splice(0)) this.send(text);
    });
    socket.addEventListener("message", ({ data }) => this.#hear(String(data)));
    socket.addEventListener("close", ({ code, reason }) => this.#end(code, reason));
    // A close always follows, but Node throws an error that nobody listens for.
    socket.addEventListener("error", () => {});
    this.#awaitQuiet();
  }

  /** What is sent before the socket opens goes once it has. */
  send(text: string): void {
    if (!this.#opened) this.#outbox.push(text);
    // A browser logs an error for what is sent between the server's close and its own event.
    else if (!this.#closed && this.#socket.readyState !== CLOSING) this.#socket.send(text);
  }

  /** Throws `SocketClosed` once no message is left. Without a heartbeat, a long silence closes it. */
  async next(): Promise<string> {
    const timer = this.#heartbeat ? undefined : setTimeout(() => this.#abandon(), SILENCE_MS);
    while (this.#inbox.length === 0 && !this.#closed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (timer) clearTimeout(timer);
    const text = this.#inbox.shift();
    if (text === undefined) throw this.#closed;
    return text;
  }

  close(): void {
    this.#socket.close();
    this.#end(CLOSE_ABNORMAL);
  }

  #abandon(): void {
    this.close();
    this.#socket.terminate?.();
  }

  #hear(text: string): void {
    if (this.#closed) return;
    if (this.#isLate) this.#heartbeat?.onLine(true);
    this.#isLate = false;
    this.#awaitQuiet();
    if (this.#heartbeat && text === HEARTBEAT.reply) return;
    this.#inbox.push(text);
    this.#wake();
  }

  #awaitQuiet(): void {
    const heartbeat = this.#heartbeat;
    if (!heartbeat) return;
    this.#after(heartbeat.quietMs, () => {
      this.send(HEARTBEAT.request);
      this.#after(PONG_LATE_MS, () => {
        this.#isLate = true;
        this.#after(PONG_LOST_MS - PONG_LATE_MS, () => this.#abandon());
        heartbeat.onLine(false);
      });
    });
  }

  #after(milliseconds: number, act: () => void): void {
    if (this.#pulse) clearTimeout(this.#pulse);
    this.#pulse = setTimeout(act, milliseconds);
  }

  #end(code: number, reason?: string): void {
    this.#closed ??= new SocketClosed(code, reason, this.#opened);
    if (this.#pulse) clearTimeout(this.#pulse);
    this.#wake();
  }
}
