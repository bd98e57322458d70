import { randomKey } from "../core/random.ts";
import { LIMITS } from "../server/http/limits.ts";
import { closeCodeOf } from "../server/http/refusals.ts";
import type { Step } from "../server/submissions/schemas.ts";
import type { StepReply } from "../server/submissions/socket-replies.ts";
import { submissionSocketPath } from "./api.ts";
import type { Requester } from "./requester.ts";
import { ResumingSocket } from "./resuming-socket.ts";
import { MessageSocket, type OpenSocket } from "./socket.ts";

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
const FINAL_CLOSES = (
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
  readonly #resuming: ResumingSocket;
  #socket: MessageSocket | null = null;
  #hasConnected = false;
  #state: Connection = "online";
  #gathered: string[] = [];
  #timer: ReturnType<typeof setTimeout> | null = null;

  constructor(id: string, options: LinkOptions) {
    this.#path = submissionSocketPath(id);
    this.#options = options;
    this.#resuming = new ResumingSocket({
      requester: options.requester,
      connect: () => this.#connect(),
      finalCloses: FINAL_CLOSES,
    });
  }

  /** Sends a step until it is answered. `stepOn` is told which socket each try goes on. */
  exchange(stepOn: (generation: number) => Step): Promise<StepReply> {
    return this.#resuming.exchange(() => this.#send(stepOn));
  }

  /** Every exchange, now and later, fails with `reason`. */
  close(reason?: unknown): void {
    this.#resuming.close(reason);
  }

  #send(stepOn: (generation: number) => Step): Promise<StepReply> {
    return new Promise((resolve, reject) => {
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

  #connect(): MessageSocket {
    const { requester, openSocket } = this.#options;
    const query = { run: this.#run, rejoin: this.#hasConnected };
    const socket = new MessageSocket(openSocket(requester.socketAddress(this.#path, query)), {
      quietMs: QUIET_MS,
      onLine: (isUp) => this.#report(isUp ? "online" : "offline"),
    });
    this.#socket = socket;
    this.#generation++;
    void this.#listen(socket);
    return socket;
  }

  async #listen(socket: MessageSocket): Promise<void> {
    try {
      for (;;) this.#hear(JSON.parse(await socket.next()));
    } catch (error) {
      this.#resuming.drop(socket, error);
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
    if (!this.#resuming.isClosed) this.#report("offline");
    this.#socket = null;
    this.#gathered = [];
    this.#flush();
    for (const { reject } of this.#awaited.values()) reject(error);
    this.#awaited.clear();
  }

  #report(state: Connection): void {
    if (state !== this.#state) this.#options.onConnection?.(state);
    this.#state = state;
  }
}
