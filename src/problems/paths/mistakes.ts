import type { Mistake } from "../../judge/problem.ts";
import { gridWith, type LetterGrid } from "../grid/letters.ts";
import type { ParsedRun, Suspects } from "../grid/mistakes.ts";
import type { Model, Solver } from "../grid/models.ts";
import { answer, countPaths, MODULUS } from "./solve.ts";

interface Slips {
  /** A wall keeps the count of the cell above it. */
  keepsWalls?: boolean;
  /** The first column takes the last for its left. */
  wraps?: boolean;
}

/** The whole count, by one row of counts that is used again for every row. O(cells) additions. */
function exactCount({ cols, letters }: LetterGrid, { keepsWalls, wraps }: Slips = {}): bigint {
  const row = new Array<bigint>(cols).fill(0n);
  row[0] = 1n;
  for (let cell = 1; cell < letters.length; cell++) {
    const j = cell % cols;
    if (letters[cell] === "#") row[j] = keepsWalls ? row[j] : 0n;
    else if (j > 0 || wraps) row[j] += row[(j + cols - 1) % cols];
  }
  return row[cols - 1];
}

const reduced = (count: bigint) => [String(count % BigInt(MODULUS))];

/** Every cell of the first row, the first column or both is given one way, wall or not. */
const fillingEdges =
  (isEdge: (i: number, j: number) => boolean): Solver<LetterGrid> =>
  (grid) =>
    answer(gridWith(grid, (i, j) => (isEdge(i, j) ? "." : grid.letters[i * grid.cols + j])));

export const MODELS = {
  overflow: {
    id: "overflow",
    summary: { en: "let the counts overflow", ja: "経路の数がオーバーフローしている" },
    advice: {
      en: "The counts grow too large for the program's numbers: C++ wraps round beyond 64 bits, and JavaScript rounds beyond 53. Take the remainder after every addition, not only at the end.",
      ja: "経路の数が、数値の型に収まっていません。C++ では64ビットを超えるとあふれ、JavaScript では53ビットを超えると丸められます。最後だけでなく、足すたびに余りを取ってください。",
    },
    solvers: [
      (grid) => reduced(BigInt.asIntN(32, exactCount(grid))),
      (grid) => reduced(BigInt.asIntN(64, exactCount(grid))),
      (grid) => reduced(BigInt.asUintN(64, exactCount(grid))),
      (grid) => [String(countPaths(grid, Infinity) % MODULUS)],
      (grid) => [String(countPaths(grid, Infinity))],
    ],
  },
  otherModulus: {
    id: "other-modulus",
    summary: { en: "divide by 1000000007", ja: "1000000007 で割っている" },
    advice: {
      en: "That is the remainder by 1000000007. This problem divides by 998244353.",
      ja: "1000000007 で割った余りになっています。この問題で割る数は 998244353 です。",
    },
    solvers: [(grid) => [String(countPaths(grid, 1_000_000_007))]],
  },
  edgesFilled: {
    id: "edges-filled",
    summary: {
      en: "ignore walls in the first row or column",
      ja: "最初の行や列の壁を無視している",
    },
    advice: {
      en: "Every cell of the first row or column is given one path. But a wall there has none, and nor has any cell beyond it.",
      ja: "最初の行や列のマスを、すべて1通りとしています。そこに壁があれば、壁のマスもその先のマスも0通りです。",
    },
    solvers: [
      fillingEdges((i, j) => i === 0 || j === 0),
      fillingEdges((i) => i === 0),
      fillingEdges((_, j) => j === 0),
    ],
  },
  wallKeepsCount: {
    id: "wall-keeps-count",
    summary: { en: "let paths pass through a wall", ja: "経路が壁を通り抜けている" },
    advice: {
      en: "A wall keeps the count of the cell above it. If you reuse one row, set a wall's count to 0. If you meant to have a table, its rows may all be one list, as [[0] * W] * H makes them.",
      ja: "壁のマスに、上のマスの値が残っています。1行分の配列を使い回すなら、壁では 0 を代入してください。表のつもりなら、[[0] * W] * H のように、すべての行が同じリストになっていないか確かめてください。",
    },
    solvers: [(grid) => reduced(exactCount(grid, { keepsWalls: true }))],
  },
  runsOn: {
    id: "row-runs-on",
    summary: { en: "run from one row into the next", ja: "行の端から隣の行へ進んでいる" },
    advice: {
      en: "The first column takes paths from the end of the row above, through an index of j - 1. Add the count on the left only when j > 0.",
      ja: "左端の列で添字 j - 1 を使い、上の行の右端の値を足しています。左のマスの値は、j > 0 のときだけ足してください。",
    },
    solvers: [(grid) => reduced(exactCount(grid, { wraps: true }))],
  },
} satisfies Record<string, Model<LetterGrid>>;

const NOT_REDUCED: Mistake = {
  id: "not-reduced",
  isSeen: true,
  summary: { en: "print 998244353 or more", ja: "998244353 以上の数を出力している" },
  advice: {
    en: "The number printed is not yet a remainder, which is always less than 998244353. Take the remainder of the last sum too.",
    ja: "出力した数が余りになっていません。余りは必ず 998244353 未満です。最後の和についても余りを取ってください。",
  },
};

export function remainderSuspects({ lines, expected }: ParsedRun<LetterGrid>): Suspects {
  const text = lines.join("\n");
  if (!/^\d{9,300}$/.test(text)) return [];
  return [[NOT_REDUCED, Number(text) >= MODULUS && reduced(BigInt(text))[0] === expected[0]]];
}
