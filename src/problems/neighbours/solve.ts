import { type LetterGrid, rowOf } from "../grid/letters.ts";
import { type Neighbourhood, neighboursOf } from "../grid/neighbourhood.ts";

export function minesAround(grid: LetterGrid, cell: number, around?: Neighbourhood): number {
  return neighboursOf(grid, cell, around).filter((next) => grid.letters[next] === "#").length;
}

export function linesFor(grid: LetterGrid): string[] {
  return Array.from({ length: grid.rows }, (_, i) => rowOf(grid, i));
}

/** The rows, with a count in place of each `.`. O(cells). */
export function countedRows(grid: LetterGrid, around?: Neighbourhood): string[] {
  const letters = grid.letters.replace(/\./g, (_, cell) => String(minesAround(grid, cell, around)));
  return linesFor({ ...grid, letters });
}
