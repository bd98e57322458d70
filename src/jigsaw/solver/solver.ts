import { InputError } from "../../grid/input-error.ts";
import type { Board, Layout, Query } from "../puzzle.ts";
import { Knowledge } from "../search/knowledge.ts";
import {
  layoutOf,
  NONE,
  opposite,
  type Poses,
  queryOf,
  type SidePair,
  sideOf,
  sidesOf,
} from "../search/poses.ts";

type SolverMove = { kind: "question"; query: Query } | { kind: "answer"; layout: Layout };

/** Plays the jigsaw from the pieces and the replies alone, and never guesses. */
export class Solver {
  readonly #knowledge: Knowledge;

  constructor(board: Board) {
    this.#knowledge = new Knowledge(board);
  }

  /** Takes the reply to any question in range, in any order. */
  learn(query: Query, joined: boolean): void {
    this.#knowledge.learn(sidesOf(query), joined);
  }

  /** The next question, or the one layout left. Throws an InputError if no layout fits. */
  next(): SolverMove {
    const layouts: Poses[] = [];
    const complete = this.#knowledge.search(
      { steps: 20_000 },
      (poses) => layouts.push(poses.slice()) < 500,
    );
    if (complete && layouts.length === 1) return { kind: "answer", layout: layoutOf(layouts[0]) };
    const sides = complete ? this.#halving(layouts) : this.#growing();
    if (sides) return { kind: "question", query: queryOf(sides) };
    throw new InputError("no-layout", {
      en: "No layout fits these pieces and replies.",
      ja: "これらのピースと返答に合う配置はありません。",
    });
  }

  #halving(layouts: Poses[]): SidePair | undefined {
    const counts = new Map<number, number>();
    for (const poses of layouts) {
      this.#knowledge.clues.neighbours.forEach((next, at) => {
        if (next === NONE) return;
        const [one, other] = [
          sideOf(poses[at >> 2], at & 3),
          sideOf(poses[next], opposite(at & 3)),
        ];
        if (one < other) counts.set(one * 256 + other, (counts.get(one * 256 + other) ?? 0) + 1);
      });
    }
    const gap = (count: number) => Math.abs(count * 2 - layouts.length);
    const [best] = [...counts].sort((a, b) => gap(a[1]) - gap(b[1]));
    return best && [best[0] >> 8, best[0] & 255];
  }

  #growing(): SidePair | undefined {
    const { clues, frames } = this.#knowledge;
    const { sets } = frames[0];
    let best: SidePair | undefined;
    let fewest = Infinity;
    clues.neighbours.forEach((next, at) => {
      if (next === NONE || sets.size(at >> 2) !== 1) return;
      const size = sets.size(next);
      if (size === 1 || size >= fewest) return;
      fewest = size;
      best = [sideOf(sets.list(at >> 2)[0], at & 3), sideOf(sets.list(next)[0], opposite(at & 3))];
    });
    return (
      best ??
      this.#unconfirmed(
        Uint8Array.from({ length: clues.cellCount }, (_, cell) => sets.list(cell)[0]),
      )
    );
  }

  /** The first frame is full, but the second is not ruled out. */
  #unconfirmed(poses: Poses): SidePair | undefined {
    const { clues } = this.#knowledge;
    for (const [at, next] of clues.neighbours.entries()) {
      if (next === NONE) continue;
      const sides: SidePair = [
        sideOf(poses[at >> 2], at & 3),
        sideOf(poses[next], opposite(at & 3)),
      ];
      if (clues.beside.size(poses[at >> 2] * 4 + (at & 3)) > 1) return sides;
    }
    return undefined;
  }
}
