import { letterFormat } from "../grid/letters.ts";
import { gridProblem } from "../grid/problem.ts";
import { fromMarkdown } from "../statement.ts";
import { CONVEYOR_CASES } from "./cases.ts";
import { drawRide } from "./draw.ts";
import { loopSuspects, MODELS } from "./mistakes.ts";
import { lastCell } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const conveyor = gridProblem({
  id: "conveyor",
  ...fromMarkdown({ en, ja }),
  format: letterFormat("UDLR"),
  cases: CONVEYOR_CASES,
  answer: lastCell,
  starterNotes: [
    {
      en: "Start at grid[0][0], and follow the letters: U up, D down, L left, R right.",
      ja: "grid[0][0] から、文字のとおりに進みます（U は上、D は下、L は左、R は右）。",
    },
    {
      en: "Print the last cell's row and column, counted from 1, or -1 if the parcel never leaves.",
      ja: "最後のマスの行と列を1から数えて出力してください。外に出ないなら -1 です。",
    },
  ],
  models: Object.values(MODELS),
  suspects: loopSuspects,
  draw: drawRide,
});
