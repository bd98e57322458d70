import { cellAtIndex } from "../../core/cell.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { mazeOf, positionOf } from "../maze/maze.ts";
import { breadthFirst } from "../maze/search.ts";

export function sheltersIn({ letters }: LetterGrid): number[] {
  return Array.from(letters.matchAll(/S/g), ({ index }) => index);
}

/** Each cell's moves to its nearest shelter, or -1, by one search from all of them. O(cells). */
export function walksIn(grid: LetterGrid): Int32Array {
  const position = (cell: number) => positionOf(cellAtIndex(cell, grid.cols), grid.cols);
  const { distances } = breadthFirst(mazeOf(grid), sheltersIn(grid).map(position));
  return new Int32Array(grid.letters.length).map((_, cell) => distances[position(cell)]);
}

/** The longest of the walks, or -1 if an open cell has none. */
export function longestOf({ letters }: LetterGrid, walks: Int32Array): number {
  const isStranded = walks.some((moves, cell) => moves < 0 && letters[cell] === ".");
  return isStranded ? -1 : walks.reduce((most, moves) => Math.max(most, moves), 0);
}

export const answer = (grid: LetterGrid) => [String(longestOf(grid, walksIn(grid)))];
