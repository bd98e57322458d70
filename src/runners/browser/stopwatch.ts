import { TICK_MS } from "./frame.ts";

/** The most that one exchange of messages is taken to cost, in the slowest browser. */
const EXCHANGE_MS = 20;

const running = new Set<Stopwatch>();

/** Programs beyond the machine's cores take turns. */
function shareOfCore(): number {
  return Math.min(1, (navigator.hardwareConcurrency || 1) / Math.max(1, running.size));
}

/**
 * A program's own time, from two clocks. Its worker's leaves out the passing of messages, but runs
 * on through a suspension and is silent during a loop. The frame's ticks have the opposite faults.
 * So each stretch between two reports costs the lesser of the two.
 */
export class Stopwatch {
  #settledMs = 0;
  #reportedMs = 0;
  #sinceReportMs = 0;
  /** All the ticks, less the exchanges: a bound on a program that forges its reports. */
  #tickedMs = 0;

  get seconds(): number {
    return Math.max(this.#settledMs + this.#sinceReportMs, this.#tickedMs / 2) / 1000;
  }

  start(): void {
    running.add(this);
  }

  pause(): void {
    running.delete(this);
  }

  tick(milliseconds: number): void {
    if (!running.has(this)) return;
    const own = milliseconds * shareOfCore();
    this.#sinceReportMs += own;
    this.#tickedMs += own;
  }

  exchange(): void {
    this.#tickedMs -= EXCHANGE_MS;
  }

  report(ownMs: number): void {
    const claimed = Math.max(0, ownMs - this.#reportedMs) * shareOfCore();
    this.#settledMs += Math.min(claimed, this.#sinceReportMs + TICK_MS);
    this.#reportedMs = ownMs;
    this.#sinceReportMs = 0;
  }
}
