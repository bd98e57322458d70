// What a running program has around it, in any language: standard streams, a clock and randomness.
import { seededRandom } from "../../../core/random.ts";
import { OUTPUT_LIMITS } from "../../../judge/limits.ts";
import { type BatchInput, CASE_FILES } from "../../../judge/runner.ts";
import {
  type Exit,
  type Feed,
  type RunJob,
  STDERR_KEPT,
  type Unpacked,
  type WorkerEvent,
} from "../messages.ts";
import { onJob } from "./job.ts";
import { Outlet } from "./outlet.ts";

const WORDS = 2 ** 32;
const CALENDAR_START = Date.UTC(2026, 0);
/** Seeding from megabytes would take a good part of a time limit. */
const SEED_LENGTH = 2 ** 16;
const realNow = performance.now.bind(performance);

/** Thrown to unwind a program that has ended. */
export class Ended extends Error {}

export class Host {
  /** Input that the program has not taken. */
  unread = "";
  isInputClosed = false;
  hasEnded = false;
  onFeed = () => {};
  /** What the program has written to a file in its folder. */
  readFile = (_name: string): string | undefined => undefined;
  /** Readies the worker for another case, and says whether that could be done. */
  tidy = () => false;
  readonly #post: (report: unknown) => void;
  readonly #stdout = new Outlet((text) => this.#report({ kind: "stdout", text }));
  readonly #stderr = new Outlet((text) => this.#report({ kind: "stderr", text }), STDERR_KEPT + 1);
  readonly isDialogue: boolean;
  readonly #outputLimit: number;
  readonly #collected: string[];
  #written = 0;
  #feeds = 0;
  #ownMs = 0;
  #markedAt = 0;
  #startTime = 0;

  constructor(port: MessagePort, input?: BatchInput) {
    this.isDialogue = !input;
    this.#collected = input?.call?.collect ?? [CASE_FILES.output];
    this.#post = port.postMessage.bind(port);
    this.#outputLimit = (input?.outputLimit ?? OUTPUT_LIMITS.interactive).characters;
    port.onmessage = ({ data }) => this.#take(data);
  }

  /** Tells the page that the runtime is up, and waits for the input that starts the program. */
  async ready(): Promise<void> {
    this.#post({ kind: "ready", ownMs: 0 });
    await this.#nextFeed();
    this.#seed(this.unread.slice(0, SEED_LENGTH));
  }

  write(stream: "stdout" | "stderr", data: string | Uint8Array): void {
    if (this.hasEnded) throw new Ended();
    (stream === "stdout" ? this.#stdout : this.#stderr).write(data);
    if (stream === "stderr") return;
    this.#written += data.length;
    // The judge counts characters, and UTF-8 has at most three bytes for each.
    if (this.#written > 3 * this.#outputLimit) this.exit("flood");
  }

  /** The program has been at work until now. */
  mark(): void {
    const now = realNow();
    this.#ownMs += now - this.#markedAt;
    this.#markedAt = now;
  }

  /** In milliseconds. Programs seed their generators from the time, so its first reading is seeded too. */
  newClock(): () => number {
    let firstReadAt: number | undefined;
    return () => {
      const now = realNow();
      firstReadAt ??= now;
      return this.#startTime + Math.floor(now - firstReadAt);
    };
  }

  reportBlocked(): void {
    this.#flush();
    this.#report({ kind: "blocked", feeds: this.#feeds });
  }

  async untilReadable(): Promise<void> {
    while (this.unread === "" && !this.isInputClosed) {
      this.reportBlocked();
      await this.#nextFeed();
    }
  }

  /** Fills the start of `target` with input, and says how many bytes that took. */
  readInto(target: Uint8Array): number {
    // Not in place, which a browser may refuse for WebAssembly's memory.
    const bytes = new Uint8Array(Math.min(target.length, 3 * this.unread.length));
    const { read, written } = new TextEncoder().encodeInto(this.unread, bytes);
    target.set(bytes.subarray(0, written));
    this.unread = this.unread.slice(read);
    return written;
  }

  end(exit: Exit): void {
    if (this.hasEnded) return;
    this.#flush();
    const textOf = (name: string) => this.readFile(name)?.slice(0, this.#outputLimit + 1) ?? "";
    const files = Object.fromEntries(this.#collected.map((name) => [name, textOf(name)]));
    const isReusable = typeof exit === "number" && this.tidy();
    this.#report({ kind: "ended", exit, files, isReusable });
    this.hasEnded = true;
  }

  /** Stops the program now, and says why once that is known. */
  exitLater(exit: Promise<Exit>): never {
    if (!this.hasEnded) {
      void exit.then((known) => this.#post({ kind: "ended", exit: known, ownMs: this.#ownMs }));
    }
    this.#flush();
    this.hasEnded = true;
    throw new Ended();
  }

  exit(exit: Exit): never {
    this.end(exit);
    throw new Ended();
  }

  #flush(): void {
    this.#stderr.flush();
    this.#stdout.flush();
  }

  #report(event: WorkerEvent): void {
    if (this.hasEnded) return;
    this.mark();
    this.#post({ ...event, ownMs: this.#ownMs });
    this.#markedAt = realNow();
  }

  #nextFeed(): Promise<void> {
    return new Promise((resolve) => {
      this.onFeed = resolve;
    });
  }

  #take({ text, isLast }: Feed): void {
    // Since its last mark the program has only waited.
    this.#markedAt = realNow();
    this.#feeds++;
    if (!this.isInputClosed) this.unread += text;
    this.isInputClosed ||= isLast;
    this.#stdout.renew();
    this.#stderr.renew();
    this.onFeed();
  }

  /** The same case gets the same luck, so that a reload repeats its questions. */
  #seed(seed: string): void {
    const random = seededRandom(seed);
    Math.random = () => (random(WORDS) * 2 ** 21 + random(2 ** 21)) / 2 ** 53;
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (let at = 0; at < bytes.length; at++) bytes[at] = random(256);
      return array;
    };
    this.#startTime = CALENDAR_START + 1000 * random(2 ** 24);
    Date.now = this.newClock();
  }
}

/** What an error that nothing caught means. Each browser has its own words. */
export function crashIn(error: unknown): Exit | null {
  const text = error instanceof Error ? error.message : error;
  if (typeof text !== "string") return null;
  if (/call stack|too much recursion|stack overflow/i.test(text))
    return { kind: "lacking", lack: "stack" };
  if (/^out of memory|allocation failed/i.test(text)) return { kind: "lacking", lack: "memory" };
  if (!(globalThis.WebAssembly && error instanceof WebAssembly.RuntimeError)) return null;
  if (/by zero|unrepresentable|integer overflow/i.test(text)) return "division";
  return /unreachable|abort/i.test(text) ? "abort" : "bounds";
}

/** `run` readies its runtime, awaits `host.ready()`, and starts the program. */
export function serveRunner(
  run: (job: RunJob, host: Host, files: Unpacked) => Promise<void>,
): void {
  // With these a program could multiply itself, or talk to the case beside it.
  for (const name of ["Worker", "BroadcastChannel"]) Reflect.deleteProperty(globalThis, name);
  onJob<RunJob>(async (job, files, port) => {
    const host = new Host(port, job.input);
    try {
      await run(job, host, files);
    } catch (error) {
      const crash = crashIn(error);
      if (!crash && !host.hasEnded) host.write("stderr", `${error}\n`);
      host.end(crash ?? "abort");
    }
  });
}
