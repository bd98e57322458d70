// Node's event loop, as far as a program sees it: it ends once nothing is left to wait for.
import type { Host } from "../host.ts";

type Callback = (...values: unknown[]) => void;

const { setTimeout: later, setInterval: repeat, clearTimeout: cancel } = globalThis;

/** The browser tells of unhandled rejections late, but in order: after this one, none is to come. */
const NOTHING_LEFT = Symbol();

export class Loop {
  /** Whether the program waits for input. */
  isReading = () => false;
  onIdle = () => {};
  readonly #host: Host;
  readonly #onError: (error: unknown) => void;
  readonly #timers = new Set<number>();
  #isCheckDue = false;

  constructor(host: Host, onError: (error: unknown) => void) {
    this.#host = host;
    this.#onError = onError;
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      if (event.reason === NOTHING_LEFT) this.onIdle();
      else onError(event.reason);
    });
  }

  /** Runs a piece of the program. Errors are caught here, since WebKit hides them from `onerror`. */
  turn(work: () => void): void {
    if (this.#host.hasEnded) return;
    try {
      work();
    } catch (error) {
      this.#onError(error);
    }
    this.#host.mark();
    this.#checkSoon();
  }

  get timerFunctions() {
    const start =
      (repeats: boolean) =>
      (callback: Callback, milliseconds?: number, ...values: unknown[]) => {
        const id: number = (repeats ? repeat : later)(() => {
          if (!repeats) this.#timers.delete(id);
          this.turn(() => callback(...values));
        }, milliseconds);
        this.#timers.add(id);
        const timer = {
          unref() {
            forget(id);
            return timer;
          },
          [Symbol.toPrimitive]: () => id,
        };
        return timer;
      };
    const forget = (id: number) => {
      this.#timers.delete(id);
      // This may be outside any turn, as after one of the browser's own promises.
      this.#checkSoon();
    };
    const clear = (timer: unknown) => {
      cancel(Number(timer));
      forget(Number(timer));
    };
    return {
      setTimeout: start(false),
      setInterval: start(true),
      setImmediate: (callback: Callback, ...values: unknown[]) =>
        start(false)(callback, 0, ...values),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
      queueMicrotask: (callback: Callback) => this.soon(callback),
    };
  }

  soon(work: () => void): void {
    void Promise.resolve().then(() => this.turn(work));
  }

  #checkSoon(): void {
    if (this.#isCheckDue) return;
    this.#isCheckDue = true;
    // A timer fires only when the program's promises have all had their turn.
    later(() => this.#check());
  }

  #check(): void {
    this.#isCheckDue = false;
    if (this.#timers.size > 0) return;
    if (this.isReading()) this.#host.reportBlocked();
    else void Promise.reject(NOTHING_LEFT);
  }
}
