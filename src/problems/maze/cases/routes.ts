// The mazes in which a way from S to G is sought.
import { MAX_SIDE, type Recipes } from "../../grid/cases.ts";
import type { LetterGrid } from "../../grid/letters.ts";
import {
  CORNERS,
  distanceBy,
  MISSING_MOVES,
  RUNS_ON,
  type SearchVariant,
  WRAPS,
} from "../mistakes/search-variants.ts";
import {
  anyEnds,
  divided,
  farEnds,
  passages,
  scattered,
  spiral,
  turned,
  twoLoops,
  walled,
  winding,
} from "./shapes.ts";

const takes = (leastMoves: number) => (grid: LetterGrid) => distanceBy(grid) >= leastMoves;
const isCutOff = (grid: LetterGrid) => distanceBy(grid) < 0;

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

export const ROUTE_CASES: Recipes<LetterGrid> = {
  basic: {
    passage: {
      about: { en: "a small maze with one way through", ja: "道が1通りの小さな迷路" },
      size: [7, 7],
      make: walled(farEnds(passages(0))),
    },
    wide: {
      about: { en: "a maze wider than it is tall", ja: "横長の迷路" },
      size: [
        [5, 6],
        [9, 11],
      ],
      make: walled(farEnds(scattered(30))),
      until: takes(7),
    },
    tall: {
      about: { en: "a maze taller than it is wide", ja: "縦長の迷路" },
      size: [
        [9, 11],
        [5, 6],
      ],
      make: walled(farEnds(scattered(30))),
      until: takes(7),
    },
    detour: {
      about: { en: "a wall in the way", ja: "回り道が必要な迷路" },
      size: [8, 8],
      make: walled(anyEnds(scattered(30))),
      until: hasDetour,
    },
    "no-route": {
      about: { en: "a maze with no way through", ja: "ゴールに着けない迷路" },
      size: [7, 7],
      make: walled(anyEnds(scattered(45))),
      until: isCutOff,
    },
    loops: {
      about: { en: "a maze with several ways through", ja: "道が何通りもある迷路" },
      size: [
        [9, 10],
        [9, 12],
      ],
      make: walled(turned(twoLoops)),
    },
  },
  traps: {
    "two-cells": {
      about: { en: "the smallest maze", ja: "最小の迷路" },
      size: [
        [1, 2],
        [1, 2],
      ],
      make: anyEnds(scattered(0)),
      until: ({ letters }) => letters.length === 2,
    },
    "one-row": {
      about: { en: "one row", ja: "1行だけの迷路" },
      size: [1, [5, 12]],
      make: anyEnds(scattered(15)),
      until: takes(3),
    },
    "one-column": {
      about: { en: "one column", ja: "1列だけの迷路" },
      size: [[5, 12], 1],
      make: anyEnds(scattered(15)),
      until: takes(3),
    },
    divided: {
      about: { en: "a wall from side to side", ja: "端から端まで壁で仕切られた迷路" },
      size: [
        [3, 5],
        [3, 5],
      ],
      make: anyEnds(turned(divided)),
      until: isCutOff,
    },
    corners: {
      about: { en: "open cells that touch only at a corner", ja: "角だけで接する通路がある迷路" },
      size: [
        [3, 4],
        [3, 5],
      ],
      make: anyEnds(scattered(40)),
      until: (grid) => isCutOff(grid) && catches(CORNERS)(grid),
    },
    "open-top": {
      about: { en: "openings at the top and the bottom", ja: "上端と下端が開いた迷路" },
      size: [5, 5],
      make: anyEnds(scattered(30)),
      until: catches(WRAPS.rows, WRAPS.both),
    },
    "open-sides": {
      about: { en: "openings at the left and the right", ja: "左端と右端が開いた迷路" },
      size: [5, 5],
      make: anyEnds(scattered(30)),
      until: catches(WRAPS.cols, WRAPS.both),
    },
    "row-end": {
      about: { en: "a start near the end of a row", ja: "スタートが行の終わりに近い迷路" },
      size: [
        [3, 4],
        [5, 7],
      ],
      make: anyEnds(scattered(25)),
      until: catches(RUNS_ON.right, RUNS_ON.both),
    },
    "row-start": {
      about: { en: "a start near the beginning of a row", ja: "スタートが行の先頭に近い迷路" },
      size: [
        [3, 4],
        [5, 7],
      ],
      make: anyEnds(scattered(25)),
      until: catches(RUNS_ON.left, RUNS_ON.both),
    },
    spiral: {
      about: { en: "a way that runs in all four directions", ja: "上下左右すべてに進む迷路" },
      size: [
        [5, 7],
        [5, 8],
      ],
      make: farEnds(turned(spiral)),
      until: catches(...Object.values(MISSING_MOVES)),
    },
    "two-loops": {
      about: {
        en: "loops, where the first way found is not the shortest",
        ja: "最初に見つかる道が最短ではない、ループのある迷路",
      },
      size: [
        [7, 9],
        [7, 10],
      ],
      make: turned(twoLoops),
    },
    hall: {
      about: { en: "an open hall, with many shortest routes", ja: "最短経路が何通りもある広間" },
      size: [
        [6, 8],
        [6, 8],
      ],
      make: anyEnds(scattered(8)),
      until: takes(4),
    },
  },
  large: {
    "longest-row": {
      about: { en: "the longest row", ja: "最も長い1行" },
      size: [1, MAX_SIDE],
      make: anyEnds(scattered(0)),
      until: takes(30),
    },
    "longest-column": {
      about: { en: "the longest column", ja: "最も長い1列" },
      size: [MAX_SIDE, 1],
      make: anyEnds(scattered(0)),
      until: takes(30),
    },
    "large-wide": {
      about: { en: "a large, wide maze", ja: "横長の大きな迷路" },
      size: [[25, 40], MAX_SIDE],
      make: farEnds(scattered(28)),
      until: takes(50),
    },
    "large-tall": {
      about: { en: "a large, tall maze", ja: "縦長の大きな迷路" },
      size: [MAX_SIDE, [25, 40]],
      make: farEnds(turned(passages(10))),
      until: takes(50),
    },
    corridor: {
      about: { en: "a corridor of over a thousand moves", ja: "1000手を超える長い通路" },
      size: [MAX_SIDE, MAX_SIDE],
      make: farEnds(turned(winding)),
    },
    "large-hall": {
      about: {
        en: "a large hall, where very many paths reach each cell",
        ja: "同じマスに非常に多くの道で着く大広間",
      },
      size: [MAX_SIDE, MAX_SIDE],
      make: farEnds(scattered(2)),
      until: takes(90),
    },
    "large-no-route": {
      about: { en: "a large maze with no way through", ja: "ゴールに着けない大きな迷路" },
      size: [MAX_SIDE, MAX_SIDE],
      make: anyEnds(turned(divided)),
      until: isCutOff,
    },
    largest: {
      about: { en: "a maze of the largest size, with loops", ja: "ループのある最大サイズの迷路" },
      size: [MAX_SIDE, MAX_SIDE],
      make: farEnds(turned(passages(5))),
      until: takes(50),
    },
  },
};
