import { AbortError } from "p-retry";
import { randomKey } from "../core/random.ts";
import { LIMITS } from "../server/http/limits.ts";
import { closeCodeOf } from "../server/http/refusals.ts";
import type { Step } from "../server/submissions/schemas.ts";
import type { StepReply } from "../server/submissions/socket-replies.ts";
import { submissionSocketPath } from "./api.ts";
import type { Requester } from "./requester.ts";
import { finalError, MessageSocket, type OpenSocket, SocketClosed } from "./socket.ts";

export type Connection = "online" | "offline";

export interface LinkOptions {
  requester: Requester;
  openSocket: OpenSocket;
  onConnection?(state: Connection): void;
}

interface Awaited {
  resolve(reply: StepReply): void;
  reject(error: unknown): void;
}

const QUIET_MS = 2000;
/** How long a step waits for those of the cases that were answered with it. Messages are billed. */
const GATHER_MS = 2;
/** Closes that the same message would only meet again. */
const HOPELESS_CLOSES = (
  ["unauthorized", "forbidden", "not-found", "bad-request", "too-large"] as const
).map(closeCodeOf);

/** One socket for all of a submission's cases, opened again whenever it drops. */
export class SubmissionLink {
  /** Counts the sockets opened. On a new one, the server may have lost what it had not saved. */
  #generation = 0;
  readonly #options: LinkOptions;
  readonly #path: string;
  readonly #run = randomKey();
  readonly #awaited = new Map<string, Awaited>();
  /** Cases that have just been answered, and are likely to step again at once. */
  readonly #expected = new Set<string>();
  readonly #stopper = new AbortController();
  #socket: MessageSocket | null = null;
  #hasConnected = false;
  #state: Connection = "online";
  #gathered: string[] = [];
  #timer: ReturnType<typeof setTimeout> | null = null;

  constructor(id: string, options: LinkOptions) {
    this.#path = submissionSocketPath(id);
    this.#options = options;
  }

  /** Sends a step until it is answered. `stepOn` is told which socket each try goes on. */
  async exchange(stepOn: (generation: number) => Step): Promise<StepReply> {
    const { signal } = this.#stopper;
    signal.throwIfAborted();
    const attempt = () =>
      this.#send(stepOn).catch((error) => {
        throw signal.aborted ? new AbortError(signal.reason) : error;
      });
    // Retrying has a cost of its own, which thousands of questions should not pay.
    return attempt()
      .catch(() => this.#options.requester.retrying(attempt, signal))
      .catch((error) => {
        this.close(error);
        throw signal.reason;
      });
  }

  /** Every exchange, now and later, fails with `reason`. */
  close(reason: unknown = new Error("The submission's link is closed.")): void {
    this.#stopper.abort(reason);
    this.#socket?.close();
  }

  #send(stepOn: (generation: number) => Step): Promise<StepReply> {
    return new Promise((resolve, reject) => {
      this.#stopper.signal.throwIfAborted();
      if (!this.#socket) void this.#listen();
      const step = stepOn(this.#generation);
      this.#awaited.set(step.case, { resolve, reject });
      const text = JSON.stringify(step);
      // A character takes at most three bytes.
      if (`${this.#gathered}${text}`.length * 3 > LIMITS.messageBytes - 100) this.#flush();
      this.#gathered.push(text);
      this.#expected.delete(step.case);
      if (this.#expected.size === 0) this.#flush();
      else this.#timer ??= setTimeout(() => this.#flush(), GATHER_MS);
    });
  }

  #flush(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
    this.#expected.clear();
    if (this.#gathered.length > 0) this.#socket?.send(`[${this.#gathered.splice(0)}]`);
  }

  async #listen(): Promise<void> {
    const { requester, openSocket } = this.#options;
    const query = { run: this.#run, rejoin: this.#hasConnected };
    const socket = new MessageSocket(openSocket(requester.socketAddress(this.#path, query)), {
      quietMs: QUIET_MS,
      onLine: (isUp) => this.#report(isUp ? "online" : "offline"),
    });
    this.#socket = socket;
    this.#generation++;
    try {
      for (;;) this.#hear(JSON.parse(await socket.next()));
    } catch (error) {
      this.#lose(error);
    }
  }

  #hear(replies: StepReply[]): void {
    this.#hasConnected = true;
    this.#report("online");
    for (const reply of replies) {
      if ("saved" in reply && !reply.ending) this.#expected.add(reply.case);
      this.#awaited.get(reply.case)?.resolve(reply);
      this.#awaited.delete(reply.case);
    }
  }

  #lose(error: unknown): void {
    const canRetry = error instanceof SocketClosed && !HOPELESS_CLOSES.includes(error.code);
    const final = canRetry ? finalError(error, this.#options.requester.options) : error;
    if (final) this.close(final);
    else if (canRetry && !error.hadOpened) void this.#closeForOutage();
    if (!this.#stopper.signal.aborted) this.#report("offline");
    this.#socket = null;
    this.#gathered = [];
    this.#flush();
    for (const { reject } of this.#awaited.values()) reject(error);
    this.#awaited.clear();
  }

  /** Runs beside the retries, since on a dead line it is slow to fail. */
  async #closeForOutage(): Promise<void> {
    const outage = await this.#options.requester.outage();
    if (outage) this.close(outage);
  }

  #report(state: Connection): void {
    if (state !== this.#state) this.#options.onConnection?.(state);
    this.#state = state;
  }
}
