import type { Phrase } from "../../core/phrase.ts";
import { explainedCrash } from "../../judge/crashes.ts";
import {
  CASE_FILES,
  type Execution,
  type ExecutionSummary,
  type ProgramEvent,
} from "../../judge/runner.ts";
import type { TimeLimit } from "../../judge/speed.ts";
import { EXIT_SECONDS, outOfTime } from "../../judge/time-limit.ts";
import type { Fault } from "../../judge/verdicts.ts";
import { BrowserLimitError, DID_NOT_START, lacking } from "./errors.ts";
import { afterAnswer, DID_NOT_EXIT, faultOfExit } from "./faults.ts";
import { frameWith, type SandboxFrame, type Started, triedTwice } from "./frame.ts";
import {
  CRASHES,
  type Exit,
  type Feed,
  LACKS,
  type RunJob,
  STDERR_KEPT,
  type WorkerName,
  type WorkerReport,
} from "./messages.ts";
import type { Spares } from "./spares.ts";
import { Stopwatch } from "./stopwatch.ts";

const STARTING_MS = 60_000;
/** Several times what a worker's own rationing lets through in a case. */
const MOST_REPORTS = 500_000;

export interface SandboxOptions {
  worker: WorkerName;
  flushAdvice: Phrase;
  timeLimit: TimeLimit;
  memoryLimit: number;
  signal?: AbortSignal;
  /** For a language whose workers can undo all that a case did. */
  spares?: Spares;
}

/** One run of a program, in a worker that holds nothing of any other. */
export class SandboxExecution implements Execution {
  readonly flushAdvice: Phrase;
  readonly #options: SandboxOptions;
  readonly #worker: Started;
  readonly #stopwatch = new Stopwatch();
  readonly #onAbort = () => this.#end(null);
  #wake = () => {};
  /** Null once it is ready. */
  #startingMs: number | null = 0;
  #feeds = 0;
  #reports = 0;
  #blockedAtFeed = -1;
  #output = "";
  #stderr = "";
  #files: Record<string, string> = {};
  #status: number | undefined;
  #ending: { kind: "ended"; fault: Fault | null } | null = null;
  #limit: BrowserLimitError | null = null;

  private constructor(frame: SandboxFrame, options: SandboxOptions) {
    this.flushAdvice = options.flushAdvice;
    this.#options = options;
    const watcher = {
      onTick: (milliseconds: number) => this.#tick(milliseconds),
      onDeath: () => this.#exit({ kind: "lacking", lack: "memory" }),
    };
    this.#worker = frame.start(options.worker, watcher, options.spares?.take());
    this.#worker.port.onmessage = ({ data }) => this.#hear(data);
    options.signal?.addEventListener("abort", this.#onAbort);
  }

  static start(options: SandboxOptions, job: RunJob): Promise<Execution> {
    return triedTwice(() => SandboxExecution.#startOnce(options, job));
  }

  static async #startOnce(options: SandboxOptions, job: RunJob): Promise<Execution> {
    const frame = await frameWith(options.worker);
    options.signal?.throwIfAborted();
    const execution = new SandboxExecution(frame, options);
    execution.#worker.port.postMessage(job);
    await execution.#until(() => execution.#startingMs === null);
    if (execution.#ending) throw new BrowserLimitError(DID_NOT_START);
    if (job.input) execution.#feed({ text: job.input.text, isLast: true });
    return execution;
  }

  send(text: string): void {
    this.#feed({ text, isLast: false });
  }

  closeInput(): void {
    this.#feed({ text: "", isLast: true });
  }

  /** Throws once the signal is aborted, so that no verdict comes of a run that was called off. */
  async next(): Promise<ProgramEvent> {
    if (this.#feeds === 0) this.send("");
    await this.#timed(() => this.#output !== "" || this.#blockedAtFeed === this.#feeds);
    const { timeLimit, signal } = this.#options;
    const isLate = await timeLimit.wasUsedUp(this.#stopwatch.seconds);
    signal?.throwIfAborted();
    if (isLate) {
      this.#end(null);
      this.#ending = { kind: "ended", fault: outOfTime(timeLimit) };
      return this.#ending;
    }
    const text = this.#output;
    this.#output = "";
    if (!text && this.#limit) throw this.#limit;
    return text ? { kind: "output", text } : (this.#ending ?? { kind: "blocked" });
  }

  async leave(): Promise<Phrase | null> {
    this.closeInput();
    const deadline = this.#stopwatch.seconds + EXIT_SECONDS;
    await this.#timed(() => this.#stopwatch.seconds >= deadline);
    if (!this.#ending) return DID_NOT_EXIT;
    return this.#ending.fault && afterAnswer(this.#ending.fault);
  }

  async stop(): Promise<ExecutionSummary> {
    this.#end(null);
    const isCut = this.#stderr.length > STDERR_KEPT;
    const kept = this.#stderr.slice(-STDERR_KEPT);
    return {
      seconds: this.#stopwatch.seconds,
      stderr: isCut ? `…${kept.replace(/^\p{Cs}/u, "")}` : kept,
      outputFile: this.#files[CASE_FILES.output] || undefined,
      status: this.#status,
      collected: this.#files,
    };
  }

  #feed(feed: Feed): void {
    this.#feeds++;
    this.#stopwatch.exchange();
    this.#worker.port.postMessage(feed);
  }

  async #until(isDone: () => boolean): Promise<void> {
    while (!this.#ending && !isDone()) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    this.#options.signal?.throwIfAborted();
  }

  async #timed(isDone: () => boolean): Promise<void> {
    this.#stopwatch.start();
    await this.#until(isDone).finally(() => this.#stopwatch.pause());
  }

  #tick(milliseconds: number): void {
    if (this.#startingMs !== null) {
      this.#startingMs += milliseconds;
      if (this.#startingMs > STARTING_MS) this.#end(null);
    }
    this.#stopwatch.tick(milliseconds);
    this.#checkTime();
    this.#wake();
  }

  #checkTime(): void {
    const { timeLimit } = this.#options;
    if (timeLimit.isUsedUp(this.#stopwatch.seconds)) this.#end(outOfTime(timeLimit));
  }

  #hear(report: WorkerReport): void {
    if (++this.#reports > MOST_REPORTS) this.#end(faultOfExit("flood"));
    if (this.#ending || !Number.isFinite(report?.ownMs)) return;
    this.#stopwatch.report(report.ownMs);
    if (report.kind === "ready") this.#startingMs = null;
    if (report.kind === "blocked") this.#blockedAtFeed = report.feeds;
    if (report.kind === "stdout") this.#output += textOf(report.text);
    if (report.kind === "stderr") {
      this.#stderr = (this.#stderr + textOf(report.text)).slice(-STDERR_KEPT - 1);
    }
    this.#checkTime();
    if (report.kind === "ended") {
      const files = Object.entries(report.files ?? {}).map(([name, text]) => [name, textOf(text)]);
      this.#files = Object.fromEntries(files);
      if (typeof report.exit === "number") this.#status = report.exit;
      this.#exit(report.exit, report.isReusable);
    }
    this.#wake();
  }

  #exit(exit: Exit, isReusable = false): void {
    if (this.#ending) return;
    if (typeof exit === "object" && LACKS.includes(exit?.lack)) {
      this.#limit = lacking({ lack: exit.lack, name: textOf(exit.name) });
      this.#end(null);
      return;
    }
    const known = typeof exit === "number" ? exit : CRASHES.find((crash) => crash === exit);
    const fault = faultOfExit(known ?? "abort");
    this.#end(fault && explainedCrash(fault, this.#stderr, this.#options.memoryLimit), isReusable);
  }

  #end(fault: Fault | null, isReusable = false): void {
    if (this.#ending) return;
    this.#ending = { kind: "ended", fault };
    const { spares } = this.#options;
    if (isReusable && spares) spares.keep(this.#worker.spare());
    else this.#worker.stop();
    this.#options.signal?.removeEventListener("abort", this.#onAbort);
    this.#wake();
  }
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}
