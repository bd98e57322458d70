// The mazes whose open areas are counted.
import { type CaseTable, MAX_SIDE, usualDescriptions } from "../../grid/cases.ts";
import { type LetterGrid, scattered } from "../../grid/letters.ts";
import { RUNS_ON, WRAPS } from "../../grid/wrong-neighbours.ts";
import {
  areasBy,
  CORNERS,
  MISSING_MOVES,
  type SearchVariant,
} from "../mistakes/search-variants.ts";
import { chequered, comb, passages, rings, turned, walled, winding } from "./shapes.ts";

const hasAreas = (least: number) => (grid: LetterGrid) => areasBy(grid) >= least;

const catches =
  (...variants: SearchVariant[]) =>
  (grid: LetterGrid) => {
    const areas = areasBy(grid);
    return variants.every((variant) => areasBy(grid, variant) !== areas);
  };

/** A lone cell at one end and a longer area at the other, so that neither end can be left out. */
const fillsBothEnds = ({ letters }: LetterGrid) => /^\.#.*\.\.$|^\.\..*#\.$/.test(letters);

const ABOUT = usualDescriptions({ en: "maze", ja: "迷路" });

export const AREA_CASES: CaseTable<LetterGrid> = {
  basic: {
    "one-area": {
      about: { en: "a maze that is all one area", ja: "すべてつながった迷路" },
      rows: 7,
      cols: 7,
      make: walled(passages(10)),
      until: (grid) => areasBy(grid) === 1,
    },
    square: {
      about: ABOUT.square,
      rows: 6,
      cols: 6,
      make: walled(scattered(45)),
      until: hasAreas(2),
    },
    wide: {
      about: ABOUT.wide,
      rows: [5, 6],
      cols: [9, 11],
      make: walled(scattered(45)),
      until: hasAreas(3),
    },
    tall: {
      about: ABOUT.tall,
      rows: [9, 11],
      cols: [5, 6],
      make: walled(scattered(45)),
      until: hasAreas(3),
    },
    "many-walls": {
      about: { en: "a maze with many walls", ja: "壁の多い迷路" },
      rows: 10,
      cols: 10,
      make: walled(scattered(55)),
      until: hasAreas(5),
    },
  },
  traps: {
    "one-cell": {
      about: { en: "a single open cell", ja: "通路1マスだけの迷路" },
      rows: 1,
      cols: 1,
      make: scattered(0),
    },
    "all-walls": {
      about: { en: "no open cell", ja: "通路のない迷路" },
      rows: [1, 4],
      cols: [1, 4],
      make: scattered(100),
    },
    "no-walls": {
      about: { en: "no wall", ja: "壁のない迷路" },
      rows: [2, 5],
      cols: [2, 5],
      make: scattered(0),
    },
    "one-row": {
      about: ABOUT.oneRow,
      rows: 1,
      cols: [6, 14],
      make: scattered(40),
      until: fillsBothEnds,
    },
    "one-column": {
      about: ABOUT.oneColumn,
      rows: [6, 14],
      cols: 1,
      make: scattered(40),
      until: fillsBothEnds,
    },
    corners: {
      about: { en: "areas that touch only at a corner", ja: "角だけで接する領域" },
      rows: [3, 4],
      cols: [3, 5],
      make: scattered(50),
      until: catches(CORNERS),
    },
    "open-top": {
      about: { en: "areas at the top and the bottom", ja: "上端と下端にある領域" },
      rows: 5,
      cols: 5,
      make: scattered(45),
      until: catches(WRAPS.rows, WRAPS.both),
    },
    "open-sides": {
      about: { en: "areas at the left and the right", ja: "左端と右端にある領域" },
      rows: 5,
      cols: 5,
      make: scattered(45),
      until: catches(WRAPS.cols, WRAPS.both),
    },
    "row-end": {
      about: {
        en: "areas at the end of one row and the start of the next",
        ja: "行の終わりと次の行の先頭にある領域",
      },
      rows: [3, 5],
      cols: [5, 7],
      make: scattered(45),
      until: catches(...Object.values(RUNS_ON)),
    },
    hooks: {
      about: { en: "areas that bend in all four directions", ja: "上下左右に曲がる領域" },
      rows: [5, 7],
      cols: [5, 7],
      make: scattered(35),
      until: catches(...Object.values(MISSING_MOVES)),
    },
    comb: {
      about: { en: "an area that is joined only at its foot", ja: "下の端だけでつながる領域" },
      rows: [3, 5],
      cols: [5, 9],
      make: comb,
    },
    nested: {
      about: { en: "an area inside an area", ja: "領域の中にある領域" },
      rows: [7, 9],
      cols: [7, 10],
      make: rings,
    },
  },
  large: {
    "longest-row": { about: ABOUT.longestRow, rows: 1, cols: MAX_SIDE, make: scattered(35) },
    "longest-column": { about: ABOUT.longestColumn, rows: MAX_SIDE, cols: 1, make: scattered(35) },
    "large-wide": { about: ABOUT.largeWide, rows: [25, 40], cols: MAX_SIDE, make: scattered(40) },
    "large-tall": { about: ABOUT.largeTall, rows: MAX_SIDE, cols: [25, 40], make: scattered(50) },
    corridor: {
      about: { en: "a long corridor, which needs a deep search", ja: "深い探索が必要な長い通路" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: turned(winding),
    },
    "most-areas": {
      about: { en: "the most areas", ja: "領域が最も多い迷路" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: chequered,
    },
    "large-hall": {
      about: {
        en: "a large hall, where very many paths reach each cell",
        ja: "同じマスに非常に多くの道で着く大広間",
      },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: scattered(2),
    },
    largest: {
      about: { en: "a random maze of the largest size", ja: "最大サイズのランダムな迷路" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: scattered(42),
    },
  },
};
