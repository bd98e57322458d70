import type { Language } from "../../core/phrase.ts";
import { counted } from "../../core/wording.ts";
import { drawGrid, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { sketchGrid } from "../grid/sketch.ts";
import { lineThrough } from "../maze/draw.ts";
import { bestWay, wallsOn } from "./solve.ts";

export function sketchWay(grid: LetterGrid) {
  const cells = [...grid.letters];
  for (const cell of bestWay(grid).slice(1, -1)) cells[cell] = cells[cell] === "#" ? "X" : "*";
  const heading = {
    en: "The maze, with a best way (*) and the walls that it breaks (X)",
    ja: "迷路と最善の経路（*）、壊す壁（X）",
  };
  return sketchGrid(heading, grid, cells, 1);
}

/** A best way, with each wall that it breaks crossed out. */
export function drawWay(grid: LetterGrid, language: Language) {
  const way = bestWay(grid);
  const broken = wallsOn(grid, way);
  const cells = [...grid.letters];
  for (const cell of broken) cells[cell] = "×";
  const caption = {
    en: [`${counted(broken.length, "wall")} to break`, "Blue is a best way, and × a broken wall"],
    ja: [`壊す壁は${broken.length}個`, "青は最善の経路、× は壊す壁"],
  };
  return drawGrid(caption[language], grid, cells, [
    tintCells(grid, (i, j) => cells[i * grid.cols + j] === "×"),
    lineThrough(way, grid.cols),
  ]);
}
