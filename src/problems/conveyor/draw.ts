import { cellAtIndex, cellName } from "../../core/cell.ts";
import type { Language } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { drawGrid, middle, stroke, TINTS, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { rideOn } from "./solve.ts";

const ARROWS: Record<string, string> = { U: "↑", D: "↓", L: "←", R: "→" };
const HEADING = { en: "The parcel's way", ja: "荷物の通り道" };
const LOOPS = { en: "It never leaves the amber cells", ja: "オレンジ色のマスを回り続けます" };

/** The belts as arrows, a band along the ride, and a tint on its last cell or on its loop. */
export function drawRide(grid: LetterGrid, language: Language): SvgNode {
  const { cols, letters } = grid;
  const { cells, loopStart } = rideOn(grid);
  const isLoop = loopStart >= 0;
  const name = cellName(cellAtIndex(cells[cells.length - 1], cols));
  const note = isLoop ? LOOPS : { en: `It leaves from ${name.en}`, ja: `${name.ja}から外に出ます` };
  const ending = new Set(isLoop ? cells.slice(loopStart) : cells.slice(-1));
  const points = (isLoop ? [...cells, cells[loopStart]] : cells).map(
    (cell) => `${middle(cell % cols)} ${middle(Math.floor(cell / cols))}`,
  );
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const arrows = [...letters].map((letter) => ARROWS[letter]);
  return drawGrid([HEADING[language], note[language]], grid, arrows, [
    tintCells(grid, (i, j) => ending.has(i * cols + j)),
    stroke("ride", `M${points.join("L")}h0`, TINTS[1], 20, round),
  ]);
}
