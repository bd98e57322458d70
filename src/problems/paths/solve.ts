import type { LetterGrid } from "../grid/letters.ts";

export const MODULUS = 998_244_353;

/**
 * The paths from the top left to each cell. With a `modulus` of Infinity they are rounded instead,
 * and stay finite: 500 by 500 has at most 10³⁰⁰. O(cells).
 */
export function waysTo({ cols, letters }: LetterGrid, modulus = MODULUS): Float64Array {
  const ways = new Float64Array(letters.length);
  ways[0] = 1;
  for (let cell = 1; cell < ways.length; cell++) {
    if (letters[cell] === "#") continue;
    const above = cell >= cols ? ways[cell - cols] : 0;
    const left = cell % cols > 0 ? ways[cell - 1] : 0;
    ways[cell] = (above + left) % modulus;
  }
  return ways;
}

export function countPaths(grid: LetterGrid, modulus = MODULUS): number {
  return waysTo(grid, modulus)[grid.letters.length - 1];
}

export const answer = (grid: LetterGrid) => [String(countPaths(grid))];
