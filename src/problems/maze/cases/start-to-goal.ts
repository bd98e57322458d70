// The mazes in which a way from S to G is sought.
import {
  type CaseTable,
  LARGE_SIDE,
  MAX_SIDE,
  squareOf,
  usualDescriptions,
} from "../../grid/cases.ts";
import { type LetterGrid, scattered } from "../../grid/letters.ts";
import { RUNS_ON, WRAPS } from "../../grid/wrong-neighbours.ts";
import { mazeOf } from "../maze.ts";
import {
  CORNERS,
  distanceBy,
  MISSING_MOVES,
  type SearchVariant,
} from "../mistakes/search-variants.ts";
import { shortestDistance } from "../route.ts";
import {
  anyEnds,
  divided,
  farEnds,
  passages,
  spiral,
  tangled,
  turned,
  twoLoops,
  walled,
  winding,
} from "./shapes.ts";

const movesIn = (grid: LetterGrid) => shortestDistance(mazeOf(grid)) ?? -1;
const takes = (leastMoves: number) => (grid: LetterGrid) => movesIn(grid) >= leastMoves;
const isCutOff = (grid: LetterGrid) => movesIn(grid) < 0;

const catches =
  (...variants: SearchVariant[]) =>
  (grid: LetterGrid) => {
    const distance = distanceBy(grid);
    return variants.every((variant) => distanceBy(grid, variant) !== distance);
  };

/** Whether the walls make the way longer than it would be without them. */
function hasDetour(grid: LetterGrid): boolean {
  return distanceBy(grid) > distanceBy({ ...grid, letters: grid.letters.replaceAll("#", ".") });
}

const ABOUT = usualDescriptions({ en: "maze", ja: "迷路" });

export const ROUTE_CASES: CaseTable<LetterGrid> = {
  basic: {
    passage: {
      about: { en: "a small maze with one way through", ja: "道が1通りの小さな迷路" },
      rows: 7,
      cols: 7,
      make: walled(farEnds(passages(0))),
    },
    wide: {
      about: ABOUT.wide,
      rows: [5, 6],
      cols: [9, 11],
      make: walled(farEnds(scattered(30))),
      until: takes(7),
    },
    tall: {
      about: ABOUT.tall,
      rows: [9, 11],
      cols: [5, 6],
      make: walled(farEnds(scattered(30))),
      until: takes(7),
    },
    detour: {
      about: { en: "a wall in the way", ja: "回り道が必要な迷路" },
      rows: 8,
      cols: 8,
      make: walled(anyEnds(scattered(30))),
      until: hasDetour,
    },
    "no-route": {
      about: { en: "a maze with no way through", ja: "ゴールに着けない迷路" },
      rows: 7,
      cols: 7,
      make: walled(anyEnds(scattered(45))),
      until: isCutOff,
    },
    loops: {
      about: { en: "a maze with several ways through", ja: "道が何通りもある迷路" },
      rows: [9, 10],
      cols: [9, 12],
      make: walled(turned(twoLoops)),
    },
  },
  traps: {
    "two-cells": {
      about: { en: "the smallest maze", ja: "最小の迷路" },
      rows: [1, 2],
      cols: [1, 2],
      make: anyEnds(scattered(0)),
      until: ({ letters }) => letters.length === 2,
    },
    "one-row": {
      about: ABOUT.oneRow,
      rows: 1,
      cols: [5, 12],
      make: anyEnds(scattered(15)),
      until: takes(3),
    },
    "one-column": {
      about: ABOUT.oneColumn,
      rows: [5, 12],
      cols: 1,
      make: anyEnds(scattered(15)),
      until: takes(3),
    },
    divided: {
      about: { en: "a wall from side to side", ja: "端から端まで壁で仕切られた迷路" },
      rows: [3, 5],
      cols: [3, 5],
      make: anyEnds(turned(divided)),
      until: isCutOff,
    },
    corners: {
      about: { en: "open cells that touch only at a corner", ja: "角だけで接する通路がある迷路" },
      rows: [3, 4],
      cols: [3, 5],
      make: anyEnds(scattered(40)),
      until: (grid) => isCutOff(grid) && catches(CORNERS)(grid),
    },
    "open-top": {
      about: { en: "openings at the top and the bottom", ja: "上端と下端が開いた迷路" },
      rows: 5,
      cols: 5,
      make: anyEnds(scattered(30)),
      until: catches(WRAPS.rows, WRAPS.both),
    },
    "open-sides": {
      about: { en: "openings at the left and the right", ja: "左端と右端が開いた迷路" },
      rows: 5,
      cols: 5,
      make: anyEnds(scattered(30)),
      until: catches(WRAPS.cols, WRAPS.both),
    },
    "row-end": {
      about: { en: "a start near the end of a row", ja: "スタートが行の終わりに近い迷路" },
      rows: [3, 4],
      cols: [5, 7],
      make: anyEnds(scattered(25)),
      until: catches(RUNS_ON.right, RUNS_ON.both),
    },
    "row-start": {
      about: { en: "a start near the beginning of a row", ja: "スタートが行の先頭に近い迷路" },
      rows: [3, 4],
      cols: [5, 7],
      make: anyEnds(scattered(25)),
      until: catches(RUNS_ON.left, RUNS_ON.both),
    },
    spiral: {
      about: { en: "a way that runs in all four directions", ja: "上下左右すべてに進む迷路" },
      rows: [5, 7],
      cols: [5, 8],
      make: farEnds(turned(spiral)),
      until: catches(...Object.values(MISSING_MOVES)),
    },
    "two-loops": {
      about: {
        en: "loops, where the first way found is not the shortest",
        ja: "最初に見つかる道が最短ではない、ループのある迷路",
      },
      rows: [7, 9],
      cols: [7, 10],
      make: turned(twoLoops),
    },
    hall: {
      about: { en: "an open hall, with many shortest routes", ja: "最短経路が何通りもある広間" },
      rows: [6, 8],
      cols: [6, 8],
      make: anyEnds(scattered(8)),
      until: takes(4),
    },
  },
  large: {
    "longest-row": {
      about: ABOUT.longestRow,
      rows: 1,
      cols: MAX_SIDE,
      make: anyEnds(scattered(0)),
      until: takes(30),
    },
    "longest-column": {
      about: ABOUT.longestColumn,
      rows: MAX_SIDE,
      cols: 1,
      make: anyEnds(scattered(0)),
      until: takes(30),
    },
    "large-wide": {
      about: ABOUT.largeWide,
      rows: [25, 40],
      cols: MAX_SIDE,
      make: farEnds(scattered(28)),
      until: takes(50),
    },
    "large-tall": {
      about: ABOUT.largeTall,
      rows: MAX_SIDE,
      cols: [25, 40],
      make: farEnds(turned(passages(10))),
      until: takes(50),
    },
    corridor: {
      about: { en: "a corridor of over a thousand moves", ja: "1000手を超える長い通路" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: farEnds(turned(winding)),
    },
    "large-hall": {
      about: {
        en: "a large hall, where very many paths reach each cell",
        ja: "同じマスに非常に多くの道で着く大広間",
      },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: farEnds(scattered(2)),
      until: takes(90),
    },
    "large-no-route": {
      about: { en: "a large maze with no way through", ja: "ゴールに着けない大きな迷路" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: anyEnds(turned(divided)),
      until: isCutOff,
    },
    largest: {
      about: { en: "a maze of the largest size, with loops", ja: "ループのある最大サイズの迷路" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: farEnds(turned(passages(5))),
      until: takes(50),
    },
  },
};

const { large } = ROUTE_CASES;
export const LARGE_ROUTE_CASES: CaseTable<LetterGrid> = {
  ...ROUTE_CASES,
  large: {
    "longest-row": { ...large["longest-row"], cols: LARGE_SIDE, until: takes(300) },
    "longest-column": { ...large["longest-column"], rows: LARGE_SIDE, until: takes(300) },
    // Small enough that a limit of 1,000 moves is recognised.
    corridor: large.corridor,
    "large-wide": { ...large["large-wide"], rows: [15, 20], cols: LARGE_SIDE },
    "large-tall": { ...large["large-tall"], rows: LARGE_SIDE, cols: [15, 20] },
    "longest-way": {
      about: { en: "a corridor of over 100,000 moves", ja: "10万手を超える長い通路" },
      ...squareOf(LARGE_SIDE),
      make: farEnds(turned(tangled)),
    },
    "large-hall": { ...large["large-hall"], ...squareOf(LARGE_SIDE), until: takes(900) },
    "large-no-route": { ...large["large-no-route"], ...squareOf(LARGE_SIDE) },
    largest: { ...large.largest, ...squareOf(LARGE_SIDE), until: takes(500) },
  },
};
