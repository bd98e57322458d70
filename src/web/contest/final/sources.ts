// Which sources a final test has to run.
import type { FinalEntry, FinalTest } from "../../../server/final-tests/schemas.ts";

export type Runnable = FinalEntry & { source: NonNullable<FinalEntry["source"]> };

export const sourceKey = ({ problem, source }: Runnable) => `${problem} ${source.hash}`;

/** One entry for each different source of each problem: that which earned most with it. */
export function distinctSources(entries: readonly FinalEntry[]): Runnable[] {
  const runnable = entries.filter((entry): entry is Runnable => entry.source !== null);
  const byHash = new Map<string, Runnable>();
  for (const entry of runnable) {
    const other = byHash.get(sourceKey(entry));
    if (!other || entry.live.score >= other.live.score) byHash.set(sourceKey(entry), entry);
  }
  return [...byHash.values()];
}

/** Those that publishing waits for come first. */
export function waitingIn({ entries }: FinalTest): Runnable[] {
  const waiting = entries.filter(({ state }) => state === "waiting");
  return distinctSources(waiting.toSorted((a, b) => Number(a.late) - Number(b.late)));
}

/** A player may have several entries on one problem. */
export const entryKey = ({ player, problem, submission }: FinalEntry) =>
  `${player.id} ${problem} ${submission}`;

/** Late work, and that of a player whose own time is running, hold up no publication. */
export const canComeLater = ({ late, state }: FinalEntry) => late || state === "extended";

/** It cannot be run until its submission, or its player's own time, has ended. */
export const isHeld = ({ state }: FinalEntry) => state === "under-way" || state === "extended";

/** Each problem has a seed of its own, unless they were started together. */
export const seedOf = ({ problems, seed }: FinalTest, problem: string) =>
  problems.find(({ id }) => id === problem)?.seed ?? seed;
