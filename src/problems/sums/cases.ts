// The grids, and the rectangles that are asked about.
import type { Size } from "../../core/cell.ts";
import type { Random } from "../../core/random.ts";
import { ABOUT, between, type CaseTable, LARGE_SIDE, ordinaryCases } from "../grid/cases.ts";
import { filled, MAX_INTEGER } from "../grid/integers.ts";
import { failedBy } from "../grid/models.ts";
import { type Query, withQueries } from "../grid/queries.ts";
import { cornerTakenTwice, wrapping } from "./mistakes.ts";
import { answerLines, type SumsGrid } from "./solve.ts";

export const MOST_QUERIES = 100_000;

/** In proportion to the cells, so that a small grid has a small input. */
const count = ({ rows, cols }: Size) =>
  Math.max(4, Math.ceil((MOST_QUERIES * rows * cols) / LARGE_SIDE ** 2));

/** Picks a rectangle's first and last row, or its first and last column. */
type Span = (length: number, random: Random) => [first: number, last: number];

const anywhere: Span = (length, random) => {
  const [one, other] = [between(1, length, random), between(1, length, random)];
  return [Math.min(one, other), Math.max(one, other)];
};

const single: Span = (length, random) => {
  const only = between(1, length, random);
  return [only, only];
};

/** Long enough to be the worst for adding up, and varied enough that remembering answers is no use. */
const nearlyAll: Span = (length, random) => {
  const margin = Math.ceil(length / 20);
  return [1 + random(margin), length - random(margin)];
};

function rectangle(down: Span, across: Span) {
  return ({ rows, cols }: Size, random: Random): Query => {
    const [top, bottom] = down(rows, random);
    const [left, right] = across(cols, random);
    return [top, left, bottom, right];
  };
}

const anyRectangle = rectangle(anywhere, anywhere);

/** Each of the sixteen ways to reach the grid's four sides or not, in turn. */
function atSides({ rows, cols }: Size, random: Random, index: number): Query {
  const inner = anyRectangle({ rows: rows - 2, cols: cols - 2 }, random);
  return [1, 1, rows, cols].map((side, at) => ((index >> at) & 1 ? side : inner[at] + 1));
}

const ANY_VALUES = filled(0, MAX_INTEGER);
const ordinary = withQueries(ANY_VALUES, count, anyRectangle);
const heavy = withQueries(filled(900, MAX_INTEGER), count, rectangle(nearlyAll, nearlyAll));

export const SUMS_CASES: CaseTable<SumsGrid> = {
  ...ordinaryCases(ordinary, {
    sides: {
      about: { en: "rectangles at every side of the grid", ja: "グリッドの端に接する長方形" },
      rows: [5, 7],
      cols: [5, 7],
      make: withQueries(ANY_VALUES, () => 16, atSides),
      until: failedBy(answerLines, wrapping, cornerTakenTwice),
    },
    "single-cells": {
      about: { en: "rectangles of one cell", ja: "1マスだけの長方形" },
      rows: [3, 5],
      cols: [3, 5],
      make: withQueries(ANY_VALUES, count, rectangle(single, single)),
    },
    "one-query": {
      about: { en: "a single query", ja: "クエリが1つだけ" },
      rows: [3, 5],
      cols: [3, 5],
      make: withQueries(ANY_VALUES, () => 1, anyRectangle),
    },
    repeats: {
      about: { en: "queries that repeat", ja: "同じクエリが何度も現れる" },
      rows: 2,
      cols: 2,
      make: withQueries(ANY_VALUES, () => 12, anyRectangle),
    },
    zeros: {
      about: { en: "rectangles whose sum is 0", ja: "合計が 0 になる長方形" },
      rows: 5,
      cols: 5,
      make: withQueries(filled(0, 1), count, anyRectangle),
      until: (grid) => ["0", "3"].every((sum) => answerLines(grid).includes(sum)),
    },
  }),
  large: {
    "longest-row": { about: ABOUT.longestRow, rows: 1, cols: LARGE_SIDE, make: ordinary },
    "longest-column": { about: ABOUT.longestColumn, rows: LARGE_SIDE, cols: 1, make: ordinary },
    "large-sums": {
      about: { en: "sums of more than a million", ja: "合計が100万を超える長方形" },
      rows: 40,
      cols: 40,
      make: heavy,
    },
    "large-wide": { about: ABOUT.largeWide, rows: [200, 250], cols: LARGE_SIDE, make: ordinary },
    "large-tall": { about: ABOUT.largeTall, rows: LARGE_SIDE, cols: [50, 70], make: ordinary },
    "large-rectangles": {
      about: {
        en: "100,000 rectangles that each cover nearly all the grid",
        ja: "グリッドのほぼ全体を覆う長方形が10万個",
      },
      rows: LARGE_SIDE,
      cols: LARGE_SIDE,
      make: heavy,
    },
  },
};
