// A search whose moves may be long, or have a price, made in the ways that students make it.
import type { LetterGrid } from "../../grid/letters.ts";
import { FOUR, inside, type Offset } from "../../grid/neighbourhood.ts";
import type { SearchVariant } from "./search-variants.ts";

type Place = readonly [i: number, j: number];

/** Where a move ends and what it costs, if it can be made. Outside, `letterAt` gives undefined. */
export type Move = (
  from: Place,
  offset: Offset,
  letterAt: (i: number, j: number) => string | undefined,
) => { to: Place; cost: number } | null;

export interface MoveVariant extends SearchVariant {
  /** A cell keeps the first cost that it is given, and the cells wait in this. */
  settlesIn?: "queue" | "stack";
}

/** The cost from S to G, or -1. A cell is queued each time that it gets cheaper: for small mazes. */
export function cheapestBy(grid: LetterGrid, move: Move, variant: MoveVariant = {}): number {
  const { offsets = FOUR, cellAt = inside, keepsCells, testsFirstCell, settlesIn } = variant;
  const { cols, letters } = grid;
  const placeOf = (cell: number): Place => [Math.floor(cell / cols), cell % cols];
  const letterAt = (i: number, j: number) => letters[cellAt(grid, i, j)];
  const start = letters.indexOf("S");
  if (start < 0 || (testsFirstCell && !letterAt(...placeOf(start)))) return -1;
  const costs = new Map([[start, 0]]);
  const waiting = [{ at: placeOf(start), spent: 0 }];
  const take = () => (settlesIn === "stack" ? waiting.pop() : waiting.shift());
  for (let taken = take(); taken; taken = take()) {
    for (const offset of offsets) {
      const made = move(taken.at, offset, letterAt);
      if (!made) continue;
      const cell = cellAt(grid, ...made.to);
      const spent = taken.spent + made.cost;
      const known = costs.get(cell);
      if (known !== undefined && (settlesIn || known <= spent)) continue;
      costs.set(cell, spent);
      waiting.push({ at: keepsCells ? placeOf(cell) : made.to, spent });
    }
  }
  return costs.get(letters.indexOf("G")) ?? -1;
}
