import { cellAtIndex, cellName } from "../../core/cell.ts";
import { LARGE_SIDE } from "../grid/cases.ts";
import { drawGrid, TINTS, tintCells } from "../grid/drawing.ts";
import { INTEGER_FORMAT } from "../grid/integers.ts";
import { gridProblem } from "../grid/problem.ts";
import { fromMarkdown } from "../statement.ts";
import { BISHOP_CASES } from "./cases.ts";
import { BISHOP_MODELS } from "./mistakes.ts";
import { answerLines, greatest, scoresOf } from "./solve.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const bishop = gridProblem({
  id: "bishop",
  ...fromMarkdown({ en, ja }),
  side: LARGE_SIDE,
  timeLimit: 3,
  format: INTEGER_FORMAT,
  cases: BISHOP_CASES,
  answer: answerLines,
  models: BISHOP_MODELS,
  starterNotes: [
    {
      en: "Print the greatest sum of the two diagonals through one cell. That cell counts once.",
      ja: "1つのマスを通る2本の斜めの列の合計の、最大値を出力してください。そのマスは1回だけ数えます。",
    },
  ],
  draw(grid, language) {
    const scores = scoresOf(grid);
    const score = greatest(scores);
    const best = cellAtIndex(scores.indexOf(score), grid.cols);
    const isBishop = (i: number, j: number) => i + 1 === best.row && j + 1 === best.col;
    const isReached = (i: number, j: number) =>
      Math.abs(i + 1 - best.row) === Math.abs(j + 1 - best.col) && !isBishop(i, j);
    const caption = {
      en: [`The greatest score is ${score}`, `The bishop (blue) is in ${cellName(best).en}`],
      ja: [`得点の最大値は ${score}`, `ビショップ（青）は${cellName(best).ja}`],
    };
    return drawGrid(caption[language], grid, INTEGER_FORMAT.cellTexts(grid), [
      tintCells(grid, isReached),
      tintCells(grid, isBishop, TINTS[1]),
    ]);
  },
});
