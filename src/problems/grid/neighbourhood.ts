// The cells around a cell.
import type { Size } from "../../core/cell.ts";

export type Offset = readonly [di: number, dj: number];

export const FOUR: readonly Offset[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
export const DIAGONAL: readonly Offset[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
export const EIGHT = [...FOUR, ...DIAGONAL];

/** How a program finds a cell's neighbours. The defaults are right for all eight. */
export interface Neighbourhood {
  offsets?: readonly Offset[];
  /** The cell that it takes (i, j) to be, or -1 for none. */
  cellAt?(size: Size, i: number, j: number): number;
}

/** The index of (i, j) in reading order, or -1 if it is outside the grid. */
export function inside({ rows, cols }: Size, i: number, j: number): number {
  return i >= 0 && i < rows && j >= 0 && j < cols ? i * cols + j : -1;
}

export function neighboursOf(
  size: Size,
  cell: number,
  { offsets = EIGHT, cellAt = inside }: Neighbourhood = {},
): number[] {
  const i = Math.floor(cell / size.cols);
  const j = cell % size.cols;
  return offsets.map(([di, dj]) => cellAt(size, i + di, j + dj)).filter((next) => next >= 0);
}
