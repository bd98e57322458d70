import { LARGE_SIDE } from "../grid/cases.ts";
import { drawGrid, tintCells } from "../grid/drawing.ts";
import { INTEGER_FORMAT } from "../grid/integers.ts";
import { gridProblem } from "../grid/problem.ts";
import { queryFormat, queryToShow } from "../grid/queries.ts";
import { fromMarkdown } from "../statement.ts";
import { MOST_QUERIES, SUMS_CASES } from "./cases.ts";
import { SUMS_MODELS } from "./mistakes.ts";
import { answerLines } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

const format = queryFormat(INTEGER_FORMAT, {
  names: ["top", "left", "bottom", "right"],
  mostQueries: MOST_QUERIES,
  ranges: ({ rows, cols }) => [rows, cols, rows, cols].map((most) => [1, most]),
  isLegal: ([top, left, bottom, right]) => top <= bottom && left <= right,
});

export const sums = gridProblem({
  id: "sums",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  timeLimit: 3,
  // A right output has up to 100,000 lines of nine digits.
  outputLimit: { characters: 1.5 * 2 ** 20, name: "1.5 MiB" },
  format,
  cases: SUMS_CASES,
  answer: answerLines,
  models: SUMS_MODELS,
  starterNotes: [
    {
      en: "In a query, rows and columns count from 1, and all four edges are inside the rectangle.",
      ja: "クエリの行と列は 1 から数え、上下左右の端も長方形に含まれます。",
    },
    {
      en: "Print the sum of each query's rectangle, a line each.",
      ja: "各クエリの長方形の合計を、1行ずつ出力してください。",
    },
  ],
  draw(grid, language, lines) {
    const expected = answerLines(grid);
    const index = queryToShow(expected, lines);
    const [top, left, bottom, right] = grid.queries[index];
    const caption = {
      en: [
        `Query ${index + 1}: the sum is ${expected[index]}`,
        `Rows ${top} to ${bottom}, columns ${left} to ${right}`,
      ],
      ja: [
        `クエリ${index + 1}: 合計は ${expected[index]}`,
        `${top}〜${bottom}行目、${left}〜${right}列目`,
      ],
    };
    const isInside = (i: number, j: number) =>
      i >= top - 1 && i < bottom && j >= left - 1 && j < right;
    return drawGrid(caption[language], grid, format.cellTexts(grid), [tintCells(grid, isInside)]);
  },
});
