import type { Language } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { counted } from "../../core/wording.ts";
import { drawGrid, TINTS, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { islandsOf } from "./solve.ts";

const NOTE = { en: "Each shows its size", ja: "数字は島の大きさです" };

/** The islands, tinted in turn, each with its size in its first cell. */
export function drawIslands(grid: LetterGrid, language: Language): SvgNode {
  const islands = islandsOf(grid);
  const texts = Array.from(grid.letters, () => ".");
  const tintOf = Array.from(grid.letters, () => "");
  for (const [index, island] of islands.entries()) {
    texts[island[0]] = String(island.length);
    for (const cell of island) tintOf[cell] = TINTS[index % TINTS.length];
  }
  const heading = { en: counted(islands.length, "island"), ja: `島は${islands.length}個` };
  const marks = TINTS.map((tint) =>
    tintCells(grid, (i, j) => tintOf[i * grid.cols + j] === tint, tint),
  );
  return drawGrid([heading[language], NOTE[language]], grid, texts, marks);
}
