/** A rival for `race`: the mean time of `repeats` calls in a row. */
export function timed(work, repeats = 1) {
  return async () => {
    // So that nobody pays for a rival's garbage.
    globalThis.gc?.();
    const start = performance.now();
    for (let call = 0; call < repeats; call++) {
      const pending = work();
      if (pending instanceof Promise) await pending;
    }
    return (performance.now() - start) / repeats;
  };
}

/**
 * Runs the rivals in turn, so that noise falls on all alike, and gives each one's median. A rival
 * returns the milliseconds that it took. One that has used up `budget` ms sits out later rounds.
 */
export async function race(rivals, rounds, budget = 3000) {
  const times = Object.fromEntries(Object.keys(rivals).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(rivals)) {
      if (times[name].reduce((sum, time) => sum + time, 0) < budget) times[name].push(await run());
    }
  }
  const median = (list) => list.toSorted((a, b) => a - b)[(list.length - 1) >> 1];
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

export const ms = (time) => (time >= 100 ? time.toFixed(0) : time.toPrecision(2 + (time >= 1)));

/** A ratio, marked if it misses its target. */
export const ratio = (value, isMet = true) => `${value.toFixed(1)}×${isMet ? "" : " (missed)"}`;
