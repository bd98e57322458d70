// The grids on which a bishop is placed.
import type { Phrase } from "../../core/phrase.ts";
import {
  ABOUT,
  type CaseTable,
  LARGE_SIDE,
  ordinaryCases,
  type Recipe,
  type Shape,
} from "../grid/cases.ts";
import { filled, type IntegerGrid, MAX_INTEGER } from "../grid/integers.ts";
import { failedBy, type Solver } from "../grid/models.ts";
import { bothDiagonals, choosingBy, signDropped, skipping } from "./mistakes.ts";
import { answerLines, greatest, scoresOf } from "./solve.ts";

const ordinary = filled(0, MAX_INTEGER);

/** Most cells hold 0, so the best cell can be anywhere. */
const sparse: Shape<IntegerGrid> = (size, random) => {
  const { values } = ordinary(size, random);
  return { ...size, values: values.map((value) => (random(4) === 0 ? value : 0)) };
};

/** Low values, but for the diagonals through a cell near the bottom right, whose keys are large. */
const farCross: Shape<IntegerGrid> = (size, random) => {
  const { rows, cols } = size;
  const row = rows - 1 - random(Math.ceil(rows / 4));
  const col = cols - 1 - random(Math.ceil(cols / 4));
  const values = filled(0, 99)(size, random).values.map((value, cell) => {
    const isOnCross = Math.abs(Math.floor(cell / cols) - row) === Math.abs((cell % cols) - col);
    return isOnCross ? MAX_INTEGER - value : value;
  });
  return { rows, cols, values };
};

/** A single row or column, whose last cell is its greatest. */
const greatestLast: Shape<IntegerGrid> = (size, random) => {
  const { values } = filled(0, 899)(size, random);
  return { ...size, values: values.with(-1, MAX_INTEGER - random(100)) };
};

function trap(
  about: Phrase,
  make: Shape<IntegerGrid>,
  ...wrong: Solver<IntegerGrid>[]
): Recipe<IntegerGrid> {
  return { about, rows: [4, 6], cols: [4, 6], make, until: failedBy(answerLines, ...wrong) };
}

/** Whether each kind's greatest diagonal is one that no best cell lies on. */
function avoidsGreatestDiagonals(grid: IntegerGrid): boolean {
  const scores = scoresOf(grid);
  const best = greatest(scores);
  return (["downLeft", "downRight"] as const).every((kind) => {
    const sums = scoresOf(grid, (crossing) => crossing[kind]);
    return greatest(sums.filter((_, cell) => scores[cell] === best)) < greatest(sums);
  });
}

export const BISHOP_CASES: CaseTable<IntegerGrid> = {
  ...ordinaryCases(ordinary, {
    "top-row": trap(
      { en: "the best cell in the first row", ja: "最善のマスが最初の行にある" },
      sparse,
      skipping((i) => i === 0),
    ),
    "bottom-row": trap(
      { en: "the best cell in the last row", ja: "最善のマスが最後の行にある" },
      sparse,
      skipping((i, _, { rows }) => i === rows - 1),
    ),
    "left-column": trap(
      { en: "the best cell in the first column", ja: "最善のマスが最初の列にある" },
      sparse,
      skipping((_, j) => j === 0),
    ),
    "right-column": trap(
      { en: "the best cell in the last column", ja: "最善のマスが最後の列にある" },
      sparse,
      skipping((_, j, { cols }) => j === cols - 1),
    ),
    "on-zero": trap(
      { en: "a best cell that holds 0", ja: "最善のマスの値が 0" },
      sparse,
      skipping((i, j, { cols, values }) => values[i * cols + j] === 0),
    ),
    "low-value": trap(
      { en: "a best cell whose own value is low", ja: "最善のマス自身の値は小さい" },
      ordinary,
      choosingBy(bothDiagonals),
      choosingBy(({ value }) => value),
      signDropped,
    ),
    "lesser-diagonals": {
      about: {
        en: "a best cell that is on neither of the greatest diagonals",
        ja: "最善のマスが、合計が最大の斜めの列の上にない",
      },
      rows: [4, 6],
      cols: [4, 6],
      make: ordinary,
      until: avoidsGreatestDiagonals,
    },
    zeros: {
      about: { en: "nothing but 0", ja: "すべてのマスが 0" },
      rows: [2, 4],
      cols: [2, 4],
      make: filled(0, 0),
    },
  }),
  large: {
    "longest-row": { about: ABOUT.longestRow, rows: 1, cols: LARGE_SIDE, make: greatestLast },
    "longest-column": { about: ABOUT.longestColumn, rows: LARGE_SIDE, cols: 1, make: greatestLast },
    "large-sums": {
      about: { en: "a score too large for 16 bits", ja: "得点が16ビットに収まらない" },
      rows: 40,
      cols: 40,
      make: filled(900, MAX_INTEGER),
    },
    "large-wide": { about: ABOUT.largeWide, rows: [100, 200], cols: LARGE_SIDE, make: farCross },
    "large-tall": { about: ABOUT.largeTall, rows: LARGE_SIDE, cols: [100, 200], make: farCross },
    "far-corner": {
      about: { en: "the best cell near the bottom right", ja: "最善のマスが右下の近くにある" },
      rows: LARGE_SIDE,
      cols: LARGE_SIDE,
      make: farCross,
    },
    largest: { about: ABOUT.largest, rows: LARGE_SIDE, cols: LARGE_SIDE, make: ordinary },
  },
};
