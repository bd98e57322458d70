import type { Language, Phrase } from "../../core/phrase.ts";
import { counted } from "../../core/wording.ts";
import { drawGrid, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { sketchGrid } from "../grid/sketch.ts";
import { lineThrough } from "../maze/draw.ts";
import { stopsIn } from "./solve.ts";

const NUMBERS: Phrase = {
  en: "Numbers are the fewest slides to stop there",
  ja: "数字はそこで止まるまでの滑走の回数",
};

const textsOf = ({ letters }: LetterGrid, slides: Int32Array) =>
  Array.from(letters, (letter, cell) =>
    letter === "." && slides[cell] > 0 ? String(slides[cell]) : letter,
  );

export function sketchSlides(grid: LetterGrid) {
  return sketchGrid(NUMBERS, grid, textsOf(grid, stopsIn(grid).slides), 1);
}

/** Every stop with its slides, and a line along a best way to G. */
export function drawSlides(grid: LetterGrid, language: Language) {
  const { slides, cameFrom } = stopsIn(grid);
  const goal = grid.letters.indexOf("G");
  const way: number[] = [];
  for (let cell = goal; cell >= 0; cell = cameFrom[cell]) way.push(cell);
  const heading =
    slides[goal] < 0
      ? { en: "No slide stops on G", ja: "G では止まれません" }
      : {
          en: `${counted(slides[goal], "slide")} from S to G`,
          ja: `S から G まで${slides[goal]}回`,
        };
  return drawGrid([heading[language], NUMBERS[language]], grid, textsOf(grid, slides), [
    tintCells(grid, (i, j) => i * grid.cols + j === goal),
    lineThrough(way, grid.cols),
  ]);
}
