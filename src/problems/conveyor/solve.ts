import { cellAtIndex } from "../../core/cell.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { inside, type Offset } from "../grid/neighbourhood.ts";

export const MOVES: Record<string, Offset> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export interface Ride {
  /** Each cell that the parcel is on, once, in order. */
  cells: number[];
  /** The place in `cells` that it comes back to, or -1 if it leaves the grid. */
  loopStart: number;
}

/** Follows the belts from the top left. A wrong program has other `moves` or `cellAt`. O(cells). */
export function rideOn(grid: LetterGrid, { moves = MOVES, cellAt = inside } = {}): Ride {
  const visited = new Set<number>();
  let cell = 0;
  while (cell >= 0 && !visited.has(cell)) {
    visited.add(cell);
    const [di, dj] = moves[grid.letters[cell]];
    cell = cellAt(grid, Math.floor(cell / grid.cols) + di, (cell % grid.cols) + dj);
  }
  const cells = [...visited];
  return { cells, loopStart: cells.indexOf(cell) };
}

/** `show` writes the last cell, whose row and column count from 1. */
export function linesFor(
  { cols }: LetterGrid,
  { cells, loopStart }: Ride,
  show = (row: number, col: number) => `${row} ${col}`,
): string[] {
  if (loopStart >= 0) return ["-1"];
  const { row, col } = cellAtIndex(cells[cells.length - 1], cols);
  return [show(row, col)];
}

export const lastCell = (grid: LetterGrid) => linesFor(grid, rideOn(grid));
