import type { Spare } from "./frame.ts";

const IDLE_MS = 3000;

/** One program's workers that have cleaned up after a case. No other program ever gets them. */
export class Spares {
  readonly #idle = new Map<Spare, number>();

  keep(spare: Spare): void {
    const timer = setTimeout(() => {
      this.#idle.delete(spare);
      spare.frame.stop(spare.id);
    }, IDLE_MS);
    this.#idle.set(spare, timer);
  }

  take(): Spare | undefined {
    for (const [spare, timer] of this.#idle) {
      clearTimeout(timer);
      this.#idle.delete(spare);
      return spare;
    }
    return undefined;
  }
}
