// A program at the far end of two pipes, with its clock.
import { availableParallelism } from "node:os";
import type { Readable } from "node:stream";
import type { Phrase } from "../../core/phrase.ts";
import { OUTPUT_LIMITS, type OutputLimit } from "../../judge/limits.ts";
import type { Execution, ExecutionSummary, ProgramEvent } from "../../judge/runner.ts";
import type { TimeLimit } from "../../judge/speed.ts";
import {
  type Activity,
  EXIT_SECONDS,
  outOfTime,
  outOfTimeOrBlocked,
} from "../../judge/time-limit.ts";
import type { Fault } from "../../judge/verdicts.ts";
import { within } from "./process.ts";

/** A process that this command started, or whatever holds the interactor's standard streams. */
export interface PipedProgram {
  output: Readable;
  /** Settles once it has gone and its output has been read: with its fault, if it crashed. */
  ended: Promise<Fault | null>;
  flushAdvice: Phrase;
  write(text: string): void;
  closeInput(): void;
  /** Cheap enough to repeat. */
  sample(): { activity: Activity; cpuTicks: number };
  /** Asked only when its time is up, so it may take longer. */
  activity(): Activity;
  stop(): Promise<Omit<ExecutionSummary, "seconds">>;
}

const SAMPLE_MS = 100;
/** Once it is known to block, and is being fed to see why. */
const PROBING_SAMPLE_MS = 25;
/** Samples in a row that must find it reading, with no CPU time used between them. */
const SURE_SAMPLES = 4;
const CPU_TICK_MS = 10;
/** Children that come and go take their CPU time with them, so a busy wait always costs this much. */
const LEAST_SHARE = 1 / 32;
/** How long a program has to react to being fed. */
const REACTION_MS = 1500;
/** Shorter when it may only be sleeping, since waking by chance would look like a reaction. */
const UNSURE_REACTION_MS = 400;

let awaitedPrograms = 0;

/** How much of a wait was the program's own time, and not a wait for a core or for the judge. */
export function ownTime(waitedMs: number, activity: Activity, cpuMs: number, crowding: number) {
  if (activity === "asleep") return waitedMs;
  if (activity === "unknown") return waitedMs / Math.max(1, crowding);
  return Math.min(waitedMs, Math.max(cpuMs, waitedMs * LEAST_SHARE));
}

export class PipedExecution implements Execution {
  readonly #piped: PipedProgram;
  readonly #limit: TimeLimit;
  readonly #isDialogue: boolean;
  #unread = "";
  #written = 0;
  #end: Extract<ProgramEvent, { kind: "ended" }> | null = null;
  #wake = () => {};
  #spentMs = 0;
  /** Waited since the last sample, which will say how much of it to charge. */
  #unsampledMs = 0;
  #cpuTicks = 0;
  /** What it had spent when it was first found blocked. Probing it further is not charged. */
  #blockedAtMs: number | null = null;

  constructor(
    piped: PipedProgram,
    limit: TimeLimit,
    isDialogue: boolean,
    outputLimit: OutputLimit = OUTPUT_LIMITS.interactive,
  ) {
    this.#piped = piped;
    this.#limit = limit;
    this.#isDialogue = isDialogue;
    piped.output.on("data", (text: string) => {
      if (this.#written <= outputLimit.characters) this.#unread += text;
      this.#written += text.length;
      this.#wake();
    });
    void piped.ended.then((fault) => {
      this.#end ??= { kind: "ended", fault };
      this.#wake();
    });
  }

  get flushAdvice(): Phrase {
    return this.#piped.flushAdvice;
  }

  send(text: string): void {
    this.#piped.write(text);
  }

  closeInput(): void {
    this.#piped.closeInput();
  }

  async next(): Promise<ProgramEvent> {
    const spentBefore = this.#spentMs;
    for (let readingSamples = 0, activity: Activity | undefined; ; ) {
      if (this.#unread !== "" || this.#end) await this.#endIfLate();
      if (this.#unread !== "") {
        const text = this.#unread;
        this.#unread = "";
        return { kind: "output", text };
      }
      const silentMs = this.#spentMs - spentBefore;
      const event =
        this.#end ??
        (readingSamples >= SURE_SAMPLES ? this.#blocked() : this.#timeUp(silentMs, activity));
      if (event) return event;

      const cpuTicksBefore = this.#cpuTicks;
      activity = await this.#wait();
      const isStill = activity === "reading" && this.#cpuTicks === cpuTicksBefore;
      readingSamples = isStill && this.#isDialogue ? readingSamples + 1 : 0;
    }
  }

  async leave(): Promise<Phrase | null> {
    this.closeInput();
    const answeredAtMs = this.#spentMs;
    const deadlineMs = answeredAtMs + EXIT_SECONDS * 1000;
    while (!this.#end && this.#spentMs < deadlineMs) await this.#wait();
    this.#spentMs = answeredAtMs;
    if (this.#end) return this.#end.fault?.phrase ?? null;
    return {
      en: "The program did not exit, and was stopped. Return once the answer is printed.",
      ja: "プログラムが終了しないため停止しました。解答を出力したら終了してください。",
    };
  }

  async stop(): Promise<ExecutionSummary> {
    const spentMs = this.#blockedAtMs ?? this.#spentMs + this.#unsampledMs;
    return { ...(await this.#piped.stop()), seconds: spentMs / 1000 };
  }

  /** Until it writes or ends, or the next sample is due. Gives that sample's finding, if it took one. */
  async #wait(): Promise<Activity | undefined> {
    const isTimed = this.#limit.seconds < Infinity;
    const interval = this.#blockedAtMs === null ? SAMPLE_MS : PROBING_SAMPLE_MS;
    const began = performance.now();
    const woken = new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    const crowding = ++awaitedPrograms / availableParallelism();
    const hasStirred = await within(isTimed ? interval - this.#unsampledMs : Infinity, woken);
    awaitedPrograms--;
    // If this process was held up, by Ctrl-Z or a heavy load, the program is not to blame.
    this.#unsampledMs += Math.min(performance.now() - began, isTimed ? 2 * SAMPLE_MS : Infinity);
    if (!isTimed || this.#end || (hasStirred && this.#unsampledMs < interval)) return undefined;

    const { activity, cpuTicks } = this.#piped.sample();
    const cpuMs = (cpuTicks - this.#cpuTicks) * CPU_TICK_MS;
    this.#spentMs += ownTime(this.#unsampledMs, activity, cpuMs, crowding);
    this.#unsampledMs = 0;
    if (activity !== "unknown") this.#cpuTicks = cpuTicks;
    // Slow samples of several programs can keep timers due for ever, and their output unread.
    await new Promise((resolve) => setImmediate(resolve));
    return activity;
  }

  /** It may have spoken or ended while the machine was being measured. Probing is not charged. */
  async #endIfLate(): Promise<void> {
    if (this.#blockedAtMs !== null || this.#end?.fault?.reason === "time-limit") return;
    if (!(await this.#limit.wasUsedUp(this.#spentMs / 1000))) return;
    this.#end = { kind: "ended", fault: outOfTime(this.#limit, this.#end ? undefined : "talking") };
    this.#unread = "";
  }

  #blocked(otherwise?: Fault): ProgramEvent {
    this.#blockedAtMs ??= this.#spentMs;
    return { kind: "blocked", otherwise };
  }

  #timeUp(silentMs: number, sampled?: Activity): ProgramEvent | null {
    const isProbed = this.#blockedAtMs !== null;
    if (isProbed && silentMs < (sampled === "computing" ? REACTION_MS : UNSURE_REACTION_MS))
      return null;
    if (!isProbed && !this.#limit.isUsedUp(this.#spentMs / 1000)) return null;

    // A program that was talking until lately is slow, wherever this instant finds it.
    const activity =
      isProbed || silentMs / 1000 > this.#limit.seconds / 2 ? this.#piped.activity() : "talking";
    const event = outOfTimeOrBlocked(this.#limit, activity, this.#isDialogue);
    if (event.kind === "blocked") return this.#blocked(event.otherwise);
    this.#end = event;
    return event;
  }
}
