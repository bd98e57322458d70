import type { Model, Solver } from "../grid/models.ts";
import { type Query, totalNotReset } from "../grid/queries.ts";
import { answerLines, prefixSums, type SumsGrid } from "./solve.ts";

/** The right method, on other rectangles than were asked for. */
function asking(change: (query: Query) => Query): Solver<SumsGrid> {
  return (grid) => answerLines({ ...grid, queries: grid.queries.map(change) });
}

export const cornerTakenTwice: Solver<SumsGrid> = (grid) => {
  const upTo = prefixSums(grid);
  return grid.queries.map(([top, left, bottom, right]) =>
    String(upTo(bottom, right) - upTo(top - 1, right) - upTo(bottom, left - 1)),
  );
};

/** A table with no row or column of zeros, where Python takes −1 for the last. */
export const wrapping: Solver<SumsGrid> = (grid) => {
  const upTo = prefixSums(grid);
  return answerLines(grid, (i, j) => upTo(i || grid.rows, j || grid.cols));
};

export const SUMS_MODELS: Model<SumsGrid>[] = [
  {
    id: "corner-taken-twice",
    summary: { en: "subtract the corner twice", ja: "左上の部分を2回引いている" },
    advice: {
      en: "The part above the rectangle and the part to its left overlap, so subtracting both takes their corner away twice. Add it back once.",
      ja: "長方形の上の部分と左の部分は重なっているので、両方を引くと左上の部分が2回引かれます。1回分を足し戻してください。",
    },
    solvers: [cornerTakenTwice],
  },
  {
    id: "edge-left-out",
    summary: { en: "leave out a rectangle's edge", ja: "長方形の端の行や列が抜けている" },
    advice: {
      en: "A row and a column at the rectangle's edge are missing from its sum. Rows top and bottom, and columns left and right, all belong to it, and they count from 1. Try a rectangle of one cell.",
      ja: "長方形の端の行と列が合計に入っていません。top 行目と bottom 行目、left 列目と right 列目はどれも長方形に含まれ、1から数えます。1マスだけの長方形で確かめてください。",
    },
    solvers: [
      asking(([top, left, bottom, right]) => [top + 1, left + 1, bottom, right]),
      asking(([top, left, bottom, right]) => [top, left, bottom - 1, right - 1]),
    ],
  },
  {
    id: "negative-index",
    summary: { en: "use an index of -1", ja: "添字が -1 になっている" },
    advice: {
      en: "A rectangle in the first row or column makes the program use an index of -1, which Python takes for the last. Give the table an extra row and column of zeros at its top and left.",
      ja: "1行目や1列目を含む長方形で添字が -1 になり、Python では末尾の要素を指してしまいます。表の上と左に、0 の行と列を1つずつ足してください。",
    },
    solvers: [wrapping],
  },
  totalNotReset(answerLines),
];
