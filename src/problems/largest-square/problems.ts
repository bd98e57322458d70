import { LARGE_SIDE } from "../grid/cases.ts";
import { letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { gridProblem } from "../grid/problem.ts";
import { fromMarkdown } from "../statement.ts";
import { SQUARE_CASES } from "./cases.ts";
import { drawSquare } from "./draw.ts";
import { MODELS } from "./mistakes.ts";
import { answer } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const largestSquare = gridProblem({
  id: "largest-square",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  timeLimit: 3,
  format: letterFormat("#."),
  cases: SQUARE_CASES,
  answer,
  starterNotes: [
    {
      en: "Print the side of the largest square that holds only . cells, or 0 if there is none.",
      ja: ". だけでできた最大の正方形の一辺の長さを出力してください。なければ 0 です。",
    },
  ],
  models: Object.values(MODELS),
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  draw: drawSquare,
});
