import type { LetterGrid } from "../grid/letters.ts";

/** By the row and column of its bottom right cell, counted from 0. */
export interface Square {
  bottom: number;
  right: number;
  side: number;
}

/** The first of the largest open squares. Its side is 0 if no cell is open. O(cells). */
export function findSquare({ rows, cols, letters }: LetterGrid): Square {
  // The side of the largest square that ends at each cell, after a row and a column of padding.
  const sides = Array.from({ length: rows + 1 }, () => new Uint16Array(cols + 1));
  let best = { bottom: 0, right: 0, side: 0 };
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      if (letters[i * cols + j] === "#") continue;
      const side = 1 + Math.min(sides[i][j], sides[i][j + 1], sides[i + 1][j]);
      sides[i + 1][j + 1] = side;
      if (side > best.side) best = { bottom: i, right: j, side };
    }
  }
  return best;
}

export const answer = (grid: LetterGrid) => [String(findSquare(grid).side)];
