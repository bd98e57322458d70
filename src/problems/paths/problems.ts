import { LARGE_SIDE } from "../grid/cases.ts";
import { letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { gridProblem } from "../grid/problem.ts";
import { fromMarkdown } from "../statement.ts";
import { PATH_CASES } from "./cases.ts";
import { drawPaths } from "./draw.ts";
import { MODELS, remainderSuspects } from "./mistakes.ts";
import { answer } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const paths = gridProblem({
  id: "paths",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  timeLimit: 3,
  format: letterFormat("#."),
  isValid: ({ letters }) => letters.startsWith(".") && letters.endsWith("."),
  cases: PATH_CASES,
  answer,
  starterNotes: [
    {
      en: "Count the paths from grid[0][0] to grid[H - 1][W - 1], moving right or down over . cells.",
      ja: "grid[0][0] から grid[H - 1][W - 1] まで、. のマスを右か下へ進む経路を数えます。",
    },
    {
      en: "Print the count modulo 998244353.",
      ja: "その数を 998244353 で割った余りを出力してください。",
    },
  ],
  models: Object.values(MODELS),
  suspects: remainderSuspects,
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  draw: drawPaths,
});
