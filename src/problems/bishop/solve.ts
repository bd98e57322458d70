import type { IntegerGrid } from "../grid/integers.ts";

/** A cell's own value, and the sums of its two diagonals, which both include that. */
interface Crossing {
  value: number;
  downLeft: number;
  downRight: number;
}

export type Measure = (crossing: Crossing) => number;

export const scoreOf: Measure = ({ value, downLeft, downRight }) => downLeft + downRight - value;

/** Each cell's score, or another measure of it, in reading order. O(cells). */
export function scoresOf({ rows, cols, values }: IntegerGrid, measure = scoreOf): number[] {
  const bySum = new Int32Array(rows + cols - 1);
  const byDifference = new Int32Array(rows + cols - 1);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      bySum[i + j] += values[i * cols + j];
      byDifference[i - j + cols - 1] += values[i * cols + j];
    }
  }
  return values.map((value, cell) => {
    const i = Math.floor(cell / cols);
    const j = cell % cols;
    return measure({ value, downLeft: bySum[i + j], downRight: byDifference[i - j + cols - 1] });
  });
}

export const greatest = (numbers: readonly number[]) =>
  numbers.reduce((most, number) => Math.max(most, number), 0);

export const answerLines = (grid: IntegerGrid) => [String(greatest(scoresOf(grid)))];
