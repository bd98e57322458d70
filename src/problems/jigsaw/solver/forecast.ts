import type { Frame } from "../search/frame.ts";
import type { Knowledge } from "../search/knowledge.ts";
import { NONE, opposite, pairKey, pairOf, type SidePair, sideOf } from "../search/poses.ts";
import { Odds } from "./odds.ts";

export interface Outlook {
  /** Roughly log2 of the number of layouts left. */
  bits: number;
  /** The open question whose reply is hardest to foretell; none if every joint is confirmed. */
  question: SidePair | undefined;
}

/** Chooses questions while there are too many layouts to list, by pooling the frames' odds. */
export class Forecast {
  readonly #odds = new Map<Frame, Odds>();

  constructor(readonly knowledge: Knowledge) {}

  /** More rounds give better odds. O(frames × rounds × cells²). */
  outlook(rounds: number): Outlook {
    const all = this.knowledge.frames.map((frame) => this.#odds.get(frame) ?? new Odds(frame));
    const counts = all.map((odds) => {
      this.#odds.set(odds.frame, odds);
      odds.settle(rounds);
      return odds.bits();
    });
    const most = Math.max(...counts);
    const weights = counts.map((bits) => 2 ** (bits - most));
    const total = weights.reduce((sum, weight) => sum + weight, 0);

    const yesChances = new Map<number, number>();
    all.forEach((odds, index) => {
      addJoints(yesChances, odds, weights[index] / total);
    });
    return { bits: most + Math.log2(total), question: nearestToEven(yesChances) };
  }
}

/** Adds the chance of each unconfirmed joint that has a settled cell on one side. */
function addJoints(yesChances: Map<number, number>, odds: Odds, weight: number): void {
  const { neighbours, partners } = odds.frame.clues;
  neighbours.forEach((next, at) => {
    const cell = at >> 2;
    const direction = at & 3;
    if (next === NONE || odds.poses[cell].length > 1) return;
    const side = sideOf(odds.poses[cell][0], direction);
    const poses = odds.poses[next];
    if (partners[side] !== NONE || (poses.length === 1 && next < cell)) return;
    poses.forEach((pose, index) => {
      const key = pairKey(side, sideOf(pose, opposite(direction)));
      yesChances.set(key, (yesChances.get(key) ?? 0) + weight * odds.chances[next][index]);
    });
  });
}

function nearestToEven(yesChances: Map<number, number>): SidePair | undefined {
  let best: number | undefined;
  let smallestGap = Infinity;
  yesChances.forEach((chance, key) => {
    if (Math.abs(chance - 0.5) >= smallestGap) return;
    best = key;
    smallestGap = Math.abs(chance - 0.5);
  });
  return best === undefined ? undefined : pairOf(best);
}
