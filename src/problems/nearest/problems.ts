import { LARGE_SIDE } from "../grid/cases.ts";
import { letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { gridProblem } from "../grid/problem.ts";
import { suspectsOfSearch } from "../maze/mistakes/search.ts";
import { fromMarkdown } from "../statement.ts";
import { CASES } from "./cases.ts";
import { drawWalks, sketchWalks } from "./draw.ts";
import { longestBy, MODELS } from "./mistakes.ts";
import { answer } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const nearest = gridProblem({
  id: "nearest",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  timeLimit: 3,
  cases: CASES,
  answer,
  models: Object.values(MODELS),
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  suspects: suspectsOfSearch(longestBy),
  format: letterFormat("#.S"),
  isValid: ({ letters }) => letters.includes("S"),
  starterNotes: [
    {
      en: "It is . (open), # (a wall) or S (a shelter).",
      ja: "各マスは .（通路）、#（壁）、S（避難所）のいずれかです。",
    },
    {
      en: "Print the most moves from an open cell to its nearest S, or -1.",
      ja: "通路から最寄りの S までの手数の最大値を出力してください。着けない通路があれば -1 です。",
    },
  ],
  sketch: sketchWalks,
  draw: drawWalks,
});
