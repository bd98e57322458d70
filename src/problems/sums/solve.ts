import type { IntegerGrid } from "../grid/integers.ts";
import type { Queried } from "../grid/queries.ts";

/** Each query is `top left bottom right`, counted from 1. */
export type SumsGrid = Queried<IntegerGrid>;

/** The sum of the first `i` rows and the first `j` columns. */
export type PrefixSums = (i: number, j: number) => number;

/** O(cells), and then O(1) a sum. */
export function prefixSums({ rows, cols, values }: IntegerGrid): PrefixSums {
  const width = cols + 1;
  const table = new Int32Array((rows + 1) * width);
  const upTo: PrefixSums = (i, j) => table[i * width + j];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      const before = upTo(i, j + 1) + upTo(i + 1, j) - upTo(i, j);
      table[(i + 1) * width + j + 1] = before + values[i * cols + j];
    }
  }
  return upTo;
}

/** O(cells + queries). */
export function answerLines(grid: SumsGrid, upTo = prefixSums(grid)): string[] {
  return grid.queries.map(([top, left, bottom, right]) => {
    const outside = upTo(top - 1, right) + upTo(bottom, left - 1) - upTo(top - 1, left - 1);
    return String(upTo(bottom, right) - outside);
  });
}
