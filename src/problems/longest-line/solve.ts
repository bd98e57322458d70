import type { Size } from "../../core/cell.ts";
import type { LetterGrid } from "../grid/letters.ts";

/** The number, from 0 and below rows + cols, that the cells of one line share. */
export type Key = (i: number, j: number, size: Size) => number;

export const KEYS = {
  across: (i) => i,
  down: (_, j) => j,
  downLeft: (i, j) => i + j,
  downRight: (i, j, { cols }) => i - j + cols - 1,
} satisfies Record<string, Key>;

export const ALL_KEYS: readonly Key[] = Object.values(KEYS);

/** `length` cells on the line that `keyOf` gives to cell (i, j), which is the last of them. */
export interface Run {
  keyOf: Key;
  i: number;
  j: number;
  length: number;
}

/** Reading order passes along every line in order, so one count a line is enough. O(cells). */
export function longestRun(grid: LetterGrid, keys = ALL_KEYS): Run {
  const { rows, cols, letters } = grid;
  let longest: Run = { keyOf: keys[0], i: 0, j: 0, length: 0 };
  for (const keyOf of keys) {
    const counts = new Int32Array(rows + cols);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        const key = keyOf(i, j, grid);
        counts[key] = letters[i * cols + j] === "#" ? counts[key] + 1 : 0;
        if (counts[key] > longest.length) longest = { keyOf, i, j, length: counts[key] };
      }
    }
  }
  return longest;
}

export const answerLines = (grid: LetterGrid, keys = ALL_KEYS) => [
  String(longestRun(grid, keys).length),
];
