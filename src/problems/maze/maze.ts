import { type Cell, cellAtIndex, type Size } from "../../core/cell.ts";
import type { LetterGrid } from "../grid/letters.ts";

/** Zero, so that a new array is all wall and its ring needs no writing. */
export const WALL = 0;
export const OPEN = 1;

/**
 * A maze as one flat array with a ring of wall around it. A position is an index into `padded`,
 * and no move from an open position leaves the array.
 */
export interface Maze extends Size {
  padded: Uint8Array;
  start: number | null;
  goal: number | null;
}

export const ENDS = ["start", "goal"] as const;
export type End = (typeof ENDS)[number];
export const END_NAMES = { start: "スタート", goal: "ゴール" };
/** The letters that the judges mark the ends with. */
export const END_LETTERS = { start: "SsA", goal: "GgBE", all: "SsAGgBE" };

/** The moves' letters, in the order of `moveOffsets`. */
export const MOVES = "ULRD";

/** What up, left, right and down add to a position. */
export function moveOffsets(cols: number): [number, number, number, number] {
  return [-(cols + 2), -1, 1, cols + 2];
}

export function positionOf({ row, col }: Cell, cols: number): number {
  return row * (cols + 2) + col;
}

/** The ring lies in rows 0 and rows + 1, and in columns 0 and cols + 1. */
export function cellOf(position: number, cols: number): Cell {
  return { row: Math.floor(position / (cols + 2)), col: position % (cols + 2) };
}

/** Whether there is exactly one S and one G. */
export function hasBothEnds({ letters }: LetterGrid): boolean {
  return ["S", "G"].every((end) => letters.split(end).length === 2);
}

/** A case's letters, inside a ring of wall. O(cells). */
export function mazeOf({ rows, cols, letters }: LetterGrid): Maze {
  const position = (cell: number) => positionOf(cellAtIndex(cell, cols), cols);
  const padded = new Uint8Array((rows + 2) * (cols + 2));
  for (let cell = 0; cell < letters.length; cell++) {
    if (letters[cell] !== "#") padded[position(cell)] = OPEN;
  }
  const [start, goal] = ["S", "G"].map((end) =>
    letters.includes(end) ? position(letters.indexOf(end)) : null,
  );
  return { rows, cols, padded, start, goal };
}

/** The flat array in `#`, `.`, `S` and `G`. O(cells). */
export function paddedText({ padded, start, goal }: Maze): string {
  const letters = Array.from(padded, (cell): string => (cell === WALL ? "#" : "."));
  if (goal !== null) letters[goal] = "G";
  if (start !== null) letters[start] = "S";
  return letters.join("");
}
