import { tooFast } from "../http/refusals.ts";

export const TOO_FAST = tooFast(1);

const BURST = 600;
const REFILL_PER_SECOND = 30;

/**
 * Slows a runaway client of one session. A call that takes the dialogue further is always free,
 * since the budget bounds those; reads, repeats and refused moves draw on a bucket.
 */
export class RunawayGuard {
  #tokens = BURST;
  #refilledAt = 0;
  #position = 0;

  /** For a call that leaves the dialogue after `position` questions. */
  allowsMove(position: number, now: number): boolean {
    const advances = position > this.#position;
    this.#position = position;
    return advances || this.allowsIdleCall(now);
  }

  allowsIdleCall(now: number): boolean {
    const earned = (Math.max(now - this.#refilledAt, 0) / 1000) * REFILL_PER_SECOND;
    this.#tokens = Math.min(this.#tokens + earned, BURST);
    this.#refilledAt = now;
    if (this.#tokens < 1) return false;
    this.#tokens--;
    return true;
  }
}
