import type { Language, Phrase } from "../../core/phrase.ts";
import { counted } from "../../core/wording.ts";
import { drawGrid, TINTS, tintCells } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { sketchGrid } from "../grid/sketch.ts";
import { longestOf, walksIn } from "./solve.ts";

const NUMBERS: Phrase = {
  en: "Numbers are moves to the nearest S",
  ja: "数字は最寄りの S までの手数",
};

const textsOf = ({ letters }: LetterGrid, walks: Int32Array) =>
  Array.from(letters, (letter, cell) => (walks[cell] > 0 ? String(walks[cell]) : letter));

export function sketchWalks(grid: LetterGrid) {
  return sketchGrid(NUMBERS, grid, textsOf(grid, walksIn(grid)), 1);
}

/** Each cell's walk, with the shelters in green and the cells that decide the answer in amber. */
export function drawWalks(grid: LetterGrid, language: Language) {
  const { cols, letters } = grid;
  const walks = walksIn(grid);
  const longest = longestOf(grid, walks);
  const heading =
    longest < 0
      ? { en: "The amber cells reach no shelter", ja: "橙のマスは避難所に着けません" }
      : {
          en: `The longest walk takes ${counted(longest, "move")}${longest > 0 ? " (amber)" : ""}`,
          ja: `最も遠いマス${longest > 0 ? "（橙）" : ""}は${longest}手`,
        };
  return drawGrid([heading[language], NUMBERS[language]], grid, textsOf(grid, walks), [
    tintCells(grid, (i, j) => letters[i * cols + j] === "S", TINTS[2]),
    tintCells(grid, (i, j) => letters[i * cols + j] === "." && walks[i * cols + j] === longest),
  ]);
}
