import { letterFormat } from "../grid/letters.ts";
import { gridProblem } from "../grid/problem.ts";
import { queryFormat } from "../grid/queries.ts";
import { fromMarkdown } from "../statement.ts";
import { MOST_QUERIES, PAIR_CASES } from "./cases.ts";
import { drawQuery } from "./draw.ts";
import { PAIR_MODELS } from "./mistakes.ts";
import { answerLines } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

const format = queryFormat(letterFormat("#."), {
  names: ["a", "b"],
  mostQueries: MOST_QUERIES,
  ranges: ({ rows, cols }) => [
    [1 - cols, rows - 1],
    [1 - cols, rows - 1],
  ],
  isLegal: ([a, b]) => (a - b) % 2 === 0,
});

export const diagonalPairs = gridProblem({
  id: "diagonal-pairs",
  ...fromMarkdown({ en, ja }),
  format,
  cases: PAIR_CASES,
  answer: answerLines,
  models: PAIR_MODELS,
  starterNotes: [
    {
      en: "For each query, pair the cells with i - j = a and i - j = b that have the same i + j.",
      ja: "各クエリで、i - j = a のマスと i - j = b のマスのうち、i + j が等しいものを組にします。",
    },
    {
      en: "Print how many of those pairs are both #, a line for each query.",
      ja: "両方とも # である組の個数を、クエリごとに1行ずつ出力してください。",
    },
  ],
  draw: drawQuery,
});
