import type { IntegerGrid } from "../grid/integers.ts";
import type { Model, Solver } from "../grid/models.ts";
import { greatest, type Measure, scoreOf, scoresOf } from "./solve.ts";

function scoringBy(score: Measure): Solver<IntegerGrid> {
  return (grid) => [String(greatest(scoresOf(grid, score)))];
}

/** Scores rightly, but only the first cell that is best by another measure. */
export function choosingBy(measure: Measure): Solver<IntegerGrid> {
  return (grid) => {
    const measures = scoresOf(grid, measure);
    return [String(scoresOf(grid)[measures.indexOf(greatest(measures))])];
  };
}

export const bothDiagonals: Measure = ({ downLeft, downRight }) => downLeft + downRight;

/** Scores rightly, but not the cells that `isSkipped`. */
export function skipping(
  isSkipped: (i: number, j: number, grid: IntegerGrid) => boolean,
): Solver<IntegerGrid> {
  return (grid) => {
    const isTried = (cell: number) =>
      !isSkipped(Math.floor(cell / grid.cols), cell % grid.cols, grid);
    return [String(greatest(scoresOf(grid).filter((_, cell) => isTried(cell))))];
  };
}

/** Takes |i − j| for the key, which joins the diagonals on either side of the main one. */
export const signDropped: Solver<IntegerGrid> = (grid) => {
  const { rows, cols, values } = grid;
  const keyOf = (cell: number) => Math.abs(Math.floor(cell / cols) - (cell % cols));
  const sums = new Int32Array(rows + cols);
  for (const [cell, value] of values.entries()) sums[keyOf(cell)] += value;
  const others = scoresOf(grid, ({ value, downLeft }) => downLeft - value);
  return [String(greatest(others.map((other, cell) => other + sums[keyOf(cell)])))];
};

export const BISHOP_MODELS: Model<IntegerGrid>[] = [
  {
    id: "counted-twice",
    summary: { en: "count the bishop's cell twice", ja: "ビショップのマスを2回数えている" },
    advice: {
      en: "The bishop's own cell is on both diagonals, so adding their sums counts it twice. Subtract it once.",
      ja: "ビショップのいるマスは両方の斜めの列に含まれるので、2本の合計を足すと2回数えられます。1回分を引いてください。",
    },
    solvers: [scoringBy(bothDiagonals)],
  },
  {
    id: "own-cell-left-out",
    summary: { en: "leave out the bishop's cell", ja: "ビショップのマスを数えていない" },
    advice: {
      en: "The score lacks the cell on which the bishop stands. That cell counts, once.",
      ja: "ビショップのいるマスが得点に入っていません。このマスも1回だけ数えます。",
    },
    solvers: [scoringBy((crossing) => scoreOf(crossing) - crossing.value)],
  },
  {
    id: "chosen-too-soon",
    summary: { en: "choose the cell before scoring it", ja: "得点を求める前にマスを選んでいる" },
    advice: {
      en: "The best cell need not have the greatest value, nor the greatest total of two diagonals before its own value is subtracted. Work out every cell's whole score, and compare those.",
      ja: "値が最大のマスや、そのマスの値を引く前の2本の合計が最大のマスが、最善とは限りません。すべてのマスで得点を最後まで求めてから比べてください。",
    },
    solvers: [choosingBy(bothDiagonals), choosingBy(({ value }) => value)],
  },
  {
    id: "sign-dropped",
    summary: { en: "drop the sign of i - j", ja: "i - j の符号を無視している" },
    advice: {
      en: "The keys i - j = 1 and i - j = -1 are different diagonals, and abs() joins them. To make a key an index, add W - 1 to it.",
      ja: "i - j = 1 と i - j = -1 は別の斜めの列ですが、絶対値を取ると1本になってしまいます。キーを添字にするには W - 1 を足してください。",
    },
    solvers: [signDropped],
  },
];
