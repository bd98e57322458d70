import { SWAPPED_H_W } from "../grid/mistakes.ts";
import { batchProblem } from "../grid/problem.ts";
import { cuts } from "../grid/shrink.ts";
import { sketchGrid } from "../grid/sketch.ts";
import { gridStarters } from "../grid/starters.ts";
import { answerLines, firstMissed } from "./answer.ts";
import { GRIDS } from "./cases.ts";
import { DEFAULT_DIRECTION, indicesOf, type ValueGrid } from "./diagonals.ts";
import { drawDiagonals } from "./draw.ts";
import { diagonalSuspects } from "./mistakes/suspects.ts";
import { STATEMENT } from "./statement.ts";

/** Cuts rows and columns, and then numbers the values in reading order, keeping zeros and repeats. */
function* simpler(grid: ValueGrid): Generator<ValueGrid> {
  const { values } = grid;
  for (const { rows, cols, cells } of cuts(grid)) {
    yield { rows, cols, values: cells.map((cell) => values[cell]) };
  }
  const inOrder = [...new Set([0, ...values])];
  yield { ...grid, values: values.map((value) => inOrder.indexOf(value)) };
}

export const diagonals = batchProblem<ValueGrid>({
  id: "diagonals",
  title: { en: "The diagonals of a grid", ja: "グリッドの斜めの列" },
  position: 80,
  statement: STATEMENT,
  starters: gridStarters({
    cells: "integers",
    notes: [
      {
        en: "Print the diagonals by rising i + j, and then by rising i - j, each from its top cell.",
        ja: "斜めの列を i + j の小さい順に、続いて i - j の小さい順に、それぞれ上のマスから出力してください。",
      },
    ],
  }),
  read(input) {
    const [rows, cols, ...values] = input.trim().split(/\s+/).map(Number);
    return { rows, cols, values };
  },
  hasLegalCells: ({ rows, cols, values }) =>
    values.length === rows * cols && values.every((value) => /^\d{1,3}$/.test(String(value))),
  write({ rows, cols, values }) {
    const row = (i: number) => `${values.slice(i * cols, (i + 1) * cols).join(" ")}\n`;
    return `${rows} ${cols}\n${Array.from({ length: rows }, (_, i) => row(i)).join("")}`;
  },
  recipes: GRIDS,
  answer: answerLines,
  simpler,
  suspects: diagonalSuspects,
  misreadings: [SWAPPED_H_W],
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
