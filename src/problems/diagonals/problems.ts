import { INTEGER_FORMAT } from "../grid/integers.ts";
import { gridProblem } from "../grid/problem.ts";
import { sketchGrid } from "../grid/sketch.ts";
import { fromMarkdown } from "../statement.ts";
import { answerLines, firstMissed } from "./answer.ts";
import { DIAGONAL_CASES } from "./cases.ts";
import { DEFAULT_DIRECTION, indicesOf } from "./diagonals.ts";
import { drawDiagonals } from "./draw.ts";
import { diagonalSuspects } from "./mistakes/suspects.ts";
import en from "./statement.en.md";
import ja from "./statement.ja.md";

export const diagonals = gridProblem({
  id: "diagonals",
  ...fromMarkdown({ en, ja }),
  format: INTEGER_FORMAT,
  cases: DIAGONAL_CASES,
  answer: answerLines,
  starterNotes: [
    {
      en: "Print the diagonals by rising i + j, and then by rising i - j, each from its top cell.",
      ja: "斜めの列を i + j の小さい順に、続いて i - j の小さい順に、それぞれ上のマスから出力してください。",
    },
  ],
  suspects: diagonalSuspects,
  sketch(grid, lines) {
    const missed = firstMissed(grid, lines);
    const marked = missed ? indicesOf(missed.diagonal) : [];
    const cells = grid.values.map((value, cell) =>
      marked.includes(cell) ? `[${value}]` : `${value} `,
    );
    const heading = {
      en: `The grid${missed ? `, with the diagonal of line ${missed.line} in brackets` : ""}`,
      ja: `グリッド${missed ? `（[ ] は${missed.line}行目に出力する斜めの列）` : ""}`,
    };
    return sketchGrid(heading, grid, cells, 0);
  },
  draw(grid, language, lines) {
    const missed = firstMissed(grid, lines);
    const picked = missed ? [missed.diagonal] : [];
    return drawDiagonals(grid, missed?.direction ?? DEFAULT_DIRECTION, picked, language).node;
  },
});
