import type { Language } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { drawGrid, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { waysTo } from "./solve.ts";

/** A longer number does not fit in a cell. */
const MOST_WRITTEN = 9999;

const CAPTION = [
  { en: "The paths to each cell", ja: "各マスまでの経路の数" },
  { en: "Tinted cells lie on a path to the goal", ja: "色付きのマスはゴールへの経路上" },
];

export function drawPaths(grid: LetterGrid, language: Language): SvgNode {
  const letters = [...grid.letters];
  const fromStart = waysTo(grid, Infinity);
  const toGoal = waysTo({ ...grid, letters: letters.toReversed().join("") }, Infinity).reverse();
  const texts = letters.map((letter, cell) => {
    if (letter === "#") return letter;
    return fromStart[cell] > MOST_WRITTEN ? "…" : String(fromStart[cell]);
  });
  const isOnPath = (cell: number) => fromStart[cell] > 0 && toGoal[cell] > 0;
  const caption = CAPTION.map((line) => line[language]);
  return drawGrid(caption, grid, texts, [tintCells(grid, (i, j) => isOnPath(i * grid.cols + j))]);
}
