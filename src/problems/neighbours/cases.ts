import { ordinaryCases, type Shape } from "../grid/cases.ts";
import { gridWith, type LetterGrid, scattered } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { MODELS } from "./mistakes.ts";
import { countedRows } from "./solve.ts";

const hasCounts = (digits: string) => (grid: LetterGrid) => {
  const answer = countedRows(grid).join("");
  return [...digits].every((digit) => answer.includes(digit));
};

/** Mines that grow denser from left to right, so that low and high counts share a grid. */
const thickening: Shape<LetterGrid> = (size, random) =>
  gridWith(size, (_, j) => (random(size.cols + 1) < j ? "#" : "."));

export const NEIGHBOUR_CASES = ordinaryCases(scattered(30), {
  "one-cell": {
    about: { en: "a single empty cell", ja: "空きマス1つだけのグリッド" },
    rows: 1,
    cols: 1,
    make: scattered(0),
  },
  "one-mine": {
    about: { en: "a single cell, with a mine", ja: "地雷1つだけのグリッド" },
    rows: 1,
    cols: 1,
    make: scattered(100),
  },
  "no-mines": {
    about: { en: "no mine", ja: "地雷のないグリッド" },
    rows: [2, 4],
    cols: [2, 4],
    make: scattered(0),
  },
  "all-mines": {
    about: { en: "nothing but mines", ja: "すべて地雷のグリッド" },
    rows: [2, 4],
    cols: [2, 4],
    make: scattered(100),
  },
  surrounded: {
    about: { en: "a cell with mines all round it", ja: "8つの地雷に囲まれたマス" },
    rows: [3, 4],
    cols: [3, 4],
    make: scattered(80),
    until: hasCounts("8"),
  },
  "every-count": {
    about: { en: "every count from 0 to 7", ja: "0 から 7 までの数がすべて現れるグリッド" },
    rows: [7, 9],
    cols: [8, 10],
    make: thickening,
    until: hasCounts("01234567"),
  },
  "far-sides": {
    about: { en: "mines on the bottom row and the right column", ja: "下端と右端にある地雷" },
    rows: [3, 4],
    cols: [3, 5],
    make: scattered(30),
    until: failedBy(countedRows, MODELS.wraps),
  },
  "row-end": {
    about: { en: "mines at the ends of rows", ja: "行の端にある地雷" },
    rows: [3, 4],
    cols: [4, 6],
    make: scattered(30),
    until: failedBy(countedRows, MODELS.runsOn),
  },
  rim: {
    about: { en: "mines on all four sides", ja: "上下左右の端にある地雷" },
    rows: [3, 5],
    cols: [3, 5],
    make: scattered(30),
    until: failedBy(countedRows, MODELS.rimLeftOut),
  },
});
