// The server decides what is open, and a school machine's clock may be hours out.
import { Store } from "./store.ts";

/** Milliseconds by which the server's clock is ahead of this machine's. */
export const clockOffset = new Store(0);

/** Moves no further than it must, so a right clock is left alone and a countdown does not jitter. */
export function correctClock(least: number, most: number): void {
  clockOffset.set(Math.min(Math.max(clockOffset.value, least), most));
}

export const serverNow = () => Date.now() + clockOffset.value;
