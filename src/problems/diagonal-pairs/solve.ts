import type { Size } from "../../core/cell.ts";
import { align, type Diagonal, diagonalAt } from "../diagonals/diagonals.ts";
import type { LetterGrid } from "../grid/letters.ts";
import type { Queried, Query } from "../grid/queries.ts";

/** Each query is two keys i − j. */
export type PairsGrid = Queried<LetterGrid>;

/** Two cells, by their places in reading order. */
export type Pair = readonly [number, number];

export const withKey = (size: Size, key: number): Diagonal =>
  diagonalAt(size, "down-right", key + size.cols - 1);

/** The cells of two diagonals that share i + j. O(their lengths). */
export function facingCells(size: Size, [a, b]: Query): Pair[] {
  return align("down-right", withKey(size, a), withKey(size, b)).pairs;
}

export function wallPairs({ letters }: LetterGrid, pairs: readonly Pair[]): Pair[] {
  return pairs.filter((pair) => pair.every((cell) => letters[cell] === "#"));
}

/** O(rows + cols) a query. */
export function answerLines(grid: PairsGrid, pairsOf = facingCells): string[] {
  return grid.queries.map((query) => String(wallPairs(grid, pairsOf(grid, query)).length));
}
