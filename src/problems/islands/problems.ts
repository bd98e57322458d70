import { letterFormat } from "../grid/letters.ts";
import { SPACED_LETTERS, SWAPPED_H_W } from "../grid/mistakes.ts";
import { gridProblem } from "../grid/problem.ts";
import { fromMarkdown } from "../statement.ts";
import { ISLAND_CASES } from "./cases.ts";
import { drawIslands } from "./draw.ts";
import { MODELS, sizeSuspects } from "./mistakes.ts";
import { countAndSizes } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const islands = gridProblem({
  id: "islands",
  ...fromMarkdown({ en, ja }),
  format: letterFormat("#."),
  isValid: ({ letters }) => letters.includes("#"),
  cases: ISLAND_CASES,
  answer: countAndSizes,
  starterNotes: [
    {
      en: "# is land. Cells of land that share a side or a corner are on one island.",
      ja: "# は陸です。辺か角で接する陸のマスは、同じ島に属します。",
    },
    {
      en: "Print the number of islands, and on the next line their sizes, the smallest first.",
      ja: "島の数を出力し、次の行に島の大きさを小さい順に出力してください。",
    },
  ],
  models: Object.values(MODELS),
  suspects: sizeSuspects,
  misreadings: [SWAPPED_H_W, SPACED_LETTERS],
  draw: drawIslands,
});
