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

export const waitingIn = ({ entries }: FinalTest) =>
  distinctSources(entries.filter(({ state }) => state === "waiting"));
