import { letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { gridProblem } from "../grid/problem.ts";
import { fromMarkdown } from "../statement.ts";
import { NEIGHBOUR_CASES } from "./cases.ts";
import { drawCounts } from "./draw.ts";
import { MODELS } from "./mistakes.ts";
import { countedRows } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const neighbours = gridProblem({
  id: "neighbours",
  ...fromMarkdown({ en, ja }),
  format: letterFormat("#."),
  cases: NEIGHBOUR_CASES,
  answer: countedRows,
  starterNotes: [
    {
      en: "The lines above have read the input for you. Write your code below these notes.",
      ja: "入力の読み込みは、上の行で済んでいます。このコメントの下に続きを書いてください。",
    },
    {
      en: "For each row, start an empty line of text, and go through the row's cells:",
      ja: "行ごとに空の文字列を用意し、その行のマスを左から順に見ていきます。",
    },
    {
      en: "  if the cell is #, add # to the line;",
      ja: "  マスが # なら、文字列に # を付け足します。",
    },
    {
      en: "  if not, count the # in the eight cells around it, and add that number.",
      ja: "  そうでなければ、周りの8マスにある # を数え、その数を付け足します。",
    },
    {
      en: "At the end of the row, print the line.",
      ja: "行の終わりまで来たら、その文字列を出力します。",
    },
  ],
  models: Object.values(MODELS),
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  draw: drawCounts,
});
