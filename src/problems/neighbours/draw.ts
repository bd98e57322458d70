import { cellAtIndex, cellName } from "../../core/cell.ts";
import type { Language } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { counted } from "../../core/wording.ts";
import { drawGrid, TINTS, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { neighboursOf } from "../grid/neighbourhood.ts";
import { countedRows } from "./solve.ts";

const HEADING = { en: "Mines are filled in", ja: "塗りつぶしたマスが地雷です" };

/** The first count that the output has wrong, or else the highest; -1 if there is no count. */
function cellToExplain(answer: readonly string[], output: string): number {
  const counts = answer.map((letter) => (letter === "#" ? -1 : Number(letter)));
  const wrong = counts.findIndex((count, cell) => count >= 0 && output[cell] !== answer[cell]);
  const highest = counts.reduce((most, count) => Math.max(most, count), 0);
  return wrong >= 0 && output.length === answer.length ? wrong : counts.indexOf(highest);
}

/** The right counts, with one cell and its neighbours picked out. */
export function drawCounts(grid: LetterGrid, language: Language, lines: string[]): SvgNode {
  const answer = [...countedRows(grid).join("")];
  const cell = cellToExplain(answer, lines.join(""));
  if (cell < 0) return drawGrid(HEADING[language], grid, answer);
  const name = cellName(cellAtIndex(cell, grid.cols));
  const note = {
    en: `${name.en} has ${counted(Number(answer[cell]), "mine")} around it`,
    ja: `${name.ja}の周りには地雷が${answer[cell]}個`,
  };
  const around = neighboursOf(grid, cell);
  return drawGrid([HEADING[language], note[language]], grid, answer, [
    tintCells(grid, (i, j) => i * grid.cols + j === cell),
    tintCells(grid, (i, j) => around.includes(i * grid.cols + j), TINTS[1]),
  ]);
}
