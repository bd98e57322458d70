import { LARGE_SIDE } from "../grid/cases.ts";
import { ACCENT, drawGrid, fillCells } from "../grid/drawing.ts";
import { letterFormat } from "../grid/letters.ts";
import { gridProblem } from "../grid/problem.ts";
import { fromMarkdown } from "../statement.ts";
import { LINE_CASES } from "./cases.ts";
import { LINE_MODELS } from "./mistakes.ts";
import { answerLines, longestRun } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

const format = letterFormat("#.");

export const longestLine = gridProblem({
  id: "longest-line",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  // A right Python program may remember a million results, four for each cell.
  timeLimit: 4,
  format,
  cases: LINE_CASES,
  answer: answerLines,
  models: LINE_MODELS,
  starterNotes: [
    {
      en: "Print the length of the longest run of # in a row, a column or a diagonal, or 0 if there is no #.",
      ja: "横、縦、斜めのどれかに連続する # の最大の個数を出力してください。# がなければ 0 です。",
    },
  ],
  draw(grid, language) {
    const { keyOf, length, ...last } = longestRun(grid);
    const isInRun = (i: number, j: number) => {
      const stepsBack = last.i - i || last.j - j;
      const isOnLine = keyOf(i, j, grid) === keyOf(last.i, last.j, grid);
      return isOnLine && stepsBack >= 0 && stepsBack < length;
    };
    const caption =
      length === 0
        ? { en: "There is no #", ja: "# はありません" }
        : { en: `A longest run (red): ${length}`, ja: `最長の並び（赤）: ${length}マス` };
    const run = fillCells("longest-run", grid, ACCENT, isInRun);
    return drawGrid(caption[language], grid, format.cellTexts(grid), [run]);
  },
});
