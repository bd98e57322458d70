import type { Language } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { drawGrid, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { findSquare } from "./solve.ts";

const NO_SQUARE = { en: "No cell is open", ja: "空きマスがありません" };

export function drawSquare(grid: LetterGrid, language: Language): SvgNode {
  const { bottom, right, side } = findSquare(grid);
  const found = { en: `A largest square, of side ${side}`, ja: `最大の正方形（一辺 ${side}）` };
  const isWithin = (at: number, last: number) => at > last - side && at <= last;
  const square = tintCells(grid, (i, j) => isWithin(i, bottom) && isWithin(j, right));
  return drawGrid((side > 0 ? found : NO_SQUARE)[language], grid, [...grid.letters], [square]);
}
