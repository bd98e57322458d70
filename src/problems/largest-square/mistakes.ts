import { gridWith, type LetterGrid } from "../grid/letters.ts";
import type { Model, Solver } from "../grid/models.ts";
import { inside, type Neighbourhood, type Offset } from "../grid/neighbourhood.ts";
import { RUNS_ON, WRAPS } from "../grid/wrong-neighbours.ts";
import { answer, findSquare } from "./solve.ts";

const EARLIER: readonly Offset[] = [
  [-1, -1],
  [-1, 0],
  [0, -1],
];

/** The usual table, which starts as 1 for each open cell, filled from the wrong neighbours. */
const fillingFrom =
  ({ offsets = EARLIER, cellAt = inside }: Neighbourhood): Solver<LetterGrid> =>
  (grid) => {
    const sides = Array.from(grid.letters, (letter) => Number(letter === "."));
    for (const [cell, isOpen] of sides.entries()) {
      if (!isOpen) continue;
      const i = Math.floor(cell / grid.cols);
      const j = cell % grid.cols;
      const earlier = offsets.map(([di, dj]) => sides[cellAt(grid, i + di, j + dj)] ?? 0);
      sides[cell] = 1 + Math.min(...earlier);
    }
    return [String(sides.reduce((most, side) => Math.max(most, side)))];
  };

const walling =
  (isLost: (i: number, j: number, grid: LetterGrid) => boolean): Solver<LetterGrid> =>
  (grid) =>
    answer(gridWith(grid, (i, j) => (isLost(i, j, grid) ? "#" : grid.letters[i * grid.cols + j])));

export const MODELS = {
  area: {
    id: "area-for-side",
    summary: { en: "print the area", ja: "面積を出力している" },
    advice: {
      en: "That is the square's area. Print the length of its side.",
      ja: "正方形の面積になっています。一辺の長さを出力してください。",
    },
    solvers: [(grid) => [String(findSquare(grid).side ** 2)]],
  },
  cornerUnchecked: {
    id: "corner-unchecked",
    summary: { en: "miss a wall inside the square", ja: "正方形の中の壁を見落としている" },
    advice: {
      en: "A square with a wall in it is accepted. If you build on smaller squares, take the least of three: those that end above, to the left, and at the upper left.",
      ja: "壁を含む正方形を数えています。小さい正方形から求めるなら、上、左、左上の3マスで終わる正方形のうち、最小のものを使ってください。",
    },
    solvers: EARLIER.map((lost) => fillingFrom({ offsets: EARLIER.filter((one) => one !== lost) })),
  },
  wraps: {
    id: "square-wraps",
    summary: { en: "let a square cross the grid's edge", ja: "正方形がグリッドの端を越えている" },
    advice: {
      en: "In the first row or column, the program looks at i - 1 or j - 1 and sees another part of the grid: in Python, an index of -1 means the last. Treat whatever is outside as a wall.",
      ja: "最初の行や列で i - 1 や j - 1 を参照し、グリッドの別の場所を見ています。Python では添字 -1 が末尾を指します。グリッドの外は壁として扱ってください。",
    },
    solvers: [WRAPS.both, RUNS_ON.both].map(fillingFrom),
  },
  rimLeftOut: {
    id: "rim-left-out",
    summary: { en: "keep out of an outer row or column", ja: "端の行や列に入れていない" },
    advice: {
      en: "A square that touches an outer row or column is missed. Check where the loops start and end: a square of side k at row i fits when i + k <= H.",
      ja: "端の行や列に接する正方形を見落としています。ループの範囲を確かめてください。i 行目から始まる一辺 k の正方形は、i + k <= H なら収まります。",
    },
    solvers: [
      walling((i, j) => i === 0 || j === 0),
      walling((i, j, { rows, cols }) => i === rows - 1 || j === cols - 1),
    ],
  },
  wallsMeasured: {
    id: "walls-measured",
    summary: { en: "look for a square of walls", ja: "壁の正方形を探している" },
    advice: {
      en: "That is the largest square of #. The square must be of open cells, which are the dots.",
      ja: "# でできた最大の正方形になっています。求めるのは、空きマス . だけでできた正方形です。",
    },
    solvers: [
      (grid) =>
        answer(gridWith(grid, (i, j) => (grid.letters[i * grid.cols + j] === "#" ? "." : "#"))),
    ],
  },
} satisfies Record<string, Model<LetterGrid>>;
