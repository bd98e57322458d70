import type { Phrase } from "../../core/phrase.ts";
import {
  ABOUT,
  type CaseTable,
  LARGE_SIDE,
  ordinaryCases,
  type Recipe,
  squareOf,
} from "../grid/cases.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { MODELS } from "./mistakes.ts";
import { exactlyTheModulus, gate, strewn } from "./shapes.ts";
import { answer, countPaths, MODULUS, waysTo } from "./solve.ts";

const hasPaths = (grid: LetterGrid) => countPaths(grid) > 0;
const hasNoPath = (grid: LetterGrid) => !hasPaths(grid);

/** With walls that matter, and so an answer that varies. */
const detours = (recipe: Recipe<LetterGrid>): Recipe<LetterGrid> => ({
  ...recipe,
  until: (grid) => grid.letters.includes("#") && hasPaths(grid),
});

/** The last addition passes the modulus, so that its sum has to be reduced too. */
function carriesAtGoal(grid: LetterGrid): boolean {
  const ways = waysTo(grid);
  const goal = ways.length - 1;
  return ways[goal - 1] + ways[goal - grid.cols] >= MODULUS;
}

const catchesModulus = failedBy(answer, MODELS.overflow, MODELS.otherModulus);

function overflowing(wallsInHundred: number, about: Phrase): Recipe<LetterGrid> {
  const until = (grid: LetterGrid) => carriesAtGoal(grid) && catchesModulus(grid);
  return { about, rows: [42, 50], cols: [42, 50], make: strewn(wallsInHundred), until };
}

const { basic, traps } = ordinaryCases(strewn(12), {
  "one-row": { about: ABOUT.oneRow, rows: 1, cols: [3, 8], make: strewn(0) },
  "one-column": { about: ABOUT.oneColumn, rows: [3, 8], cols: 1, make: strewn(0) },
  "blocked-row": {
    about: { en: "one row, with a wall in it", ja: "途中に壁がある1行" },
    rows: 1,
    cols: [4, 8],
    make: strewn(20),
    until: (grid) => /#.*\.\.$/.test(grid.letters),
  },
  "blocked-column": {
    about: { en: "one column, with a wall in it", ja: "途中に壁がある1列" },
    rows: [4, 8],
    cols: 1,
    make: strewn(20),
    until: (grid) => /#.*\.\.$/.test(grid.letters),
  },
  "no-path": {
    about: { en: "no path to the goal", ja: "ゴールへの経路がないグリッド" },
    rows: [4, 6],
    cols: [4, 6],
    make: strewn(25),
    until: hasNoPath,
  },
  "edge-walls": {
    about: { en: "walls in the first row and column", ja: "最初の行と列にある壁" },
    rows: [5, 7],
    cols: [5, 7],
    make: strewn(15),
    until: (grid) => hasPaths(grid) && failedBy(answer, MODELS.edgesFilled)(grid),
  },
  "behind-walls": {
    about: { en: "paths that pass behind walls", ja: "壁の陰を通る経路" },
    rows: [7, 9],
    cols: [7, 9],
    make: strewn(12),
    until: failedBy(answer, MODELS.wallKeepsCount, MODELS.runsOn),
  },
});

export const PATH_CASES: CaseTable<LetterGrid> = {
  basic: {
    ...basic,
    "4x4": detours(basic["4x4"]),
    "7x7": detours(basic["7x7"]),
    wide: detours(basic.wide),
    tall: detours(basic.tall),
    "9x9": detours({
      about: { en: "a square of 9", ja: "9×9 の正方形" },
      rows: 9,
      cols: 9,
      make: strewn(8),
    }),
  },
  traps,
  large: {
    "longest-row": { about: ABOUT.longestRow, rows: 1, cols: LARGE_SIDE, make: strewn(0) },
    "longest-column": { about: ABOUT.longestColumn, rows: LARGE_SIDE, cols: 1, make: strewn(0) },
    "just-the-modulus": {
      about: { en: "just 998244353 paths", ja: "経路がちょうど 998244353 通りのグリッド" },
      rows: [28, 32],
      cols: 48,
      make: exactlyTheModulus,
    },
    // A mistake is named only when three cases show it, and larger ones than these are not asked.
    "past-64-bits": overflowing(0, {
      en: "more paths than 64 bits hold",
      ja: "経路の数が64ビットに収まらないグリッド",
    }),
    "few-walls": overflowing(2, {
      en: "very many paths, among a few walls",
      ja: "壁が少なく、経路が非常に多いグリッド",
    }),
    "more-walls": overflowing(6, {
      en: "very many paths, among more walls",
      ja: "壁がやや多く、経路が非常に多いグリッド",
    }),
    "large-wide": detours({
      about: ABOUT.largeWide,
      rows: [150, 250],
      cols: LARGE_SIDE,
      make: strewn(5),
    }),
    "large-tall": detours({
      about: ABOUT.largeTall,
      rows: LARGE_SIDE,
      cols: [150, 250],
      make: strewn(5),
    }),
    gate: {
      about: { en: "a long wall with one gap", ja: "すき間が1つだけある長い壁" },
      ...squareOf(LARGE_SIDE),
      make: gate,
    },
    largest: detours({ about: ABOUT.largest, ...squareOf(LARGE_SIDE), make: strewn(1) }),
  },
};
