import type { Size } from "../../core/cell.ts";

export const DIRECTIONS = ["down-left", "down-right"] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const DEFAULT_DIRECTION: Direction = "down-left";

/** A grid's values in reading order. */
export interface ValueGrid extends Size {
  values: (string | number)[];
}

/** A diagonal, walked from its top cell (i, j). Its cells are `index + k * stride` for k < `length`. */
export interface Diagonal {
  key: number;
  i: number;
  j: number;
  index: number;
  stride: number;
  length: number;
  /** Where it starts when all the diagonals share one array of length max(rows, cols). */
  offset: number;
}

export interface Alignment {
  shift: number;
  /** The key of the diagonal that starts later, or null when they start level. */
  later: number | null;
  /** The flat indices of facing cells, the first diagonal's first. None after a half step. */
  pairs: [number, number][];
}

/** The key of the diagonal through (i, j). */
export function keyAt(direction: Direction, i: number, j: number): number {
  return direction === "down-left" ? i + j : i - j;
}

/** What `use` makes of each of the rows + cols − 1 diagonals, in order of their keys. */
export function mapDiagonals<T>(
  size: Size,
  direction: Direction,
  use: (diagonal: Diagonal) => T,
): T[] {
  const length = size.rows + size.cols - 1;
  return Array.from({ length }, (_, rank) => use(diagonalAt(size, direction, rank)));
}

/** O(rows + cols). */
export function diagonalsOf(size: Size, direction: Direction): Diagonal[] {
  return mapDiagonals(size, direction, (diagonal) => diagonal);
}

/** The diagonal that has `rank` others with lower keys. */
export function diagonalAt({ rows, cols }: Size, direction: Direction, rank: number): Diagonal {
  const i = Math.max(0, rank - (cols - 1));
  const left = direction === "down-left";
  const j = left ? rank - i : cols - 1 - (rank - i);
  return {
    key: keyAt(direction, i, j),
    i,
    j,
    index: i * cols + j,
    stride: left ? cols - 1 : cols + 1,
    length: Math.min(rows - i, left ? j + 1 : cols - j),
    offset: (left ? i - j + cols - 1 : i + j) >> 1,
  };
}

/** Counts steps, because a stride of 0 never reaches an end index. O(length). */
export function indicesOf({ index, stride, length }: Diagonal): number[] {
  return new Array<number>(length).fill(index).map((first, step) => first + step * stride);
}

/** How two parallel diagonals face each other across their perpendiculars. O(their lengths). */
export function align(direction: Direction, first: Diagonal, second: Diagonal): Alignment {
  const across = direction === "down-left" ? "down-right" : "down-left";
  const lead = (keyAt(across, second.i, second.j) - keyAt(across, first.i, first.j)) / 2;
  const pairs = indicesOf(first).flatMap((index, step): Alignment["pairs"] => {
    const facing = step - lead;
    const exists = Number.isInteger(facing) && facing >= 0 && facing < second.length;
    return exists ? [[index, second.index + facing * second.stride]] : [];
  });
  const later = lead > 0 ? second.key : first.key;
  return { shift: Math.abs(lead), later: lead === 0 ? null : later, pairs };
}
