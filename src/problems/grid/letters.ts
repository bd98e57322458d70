// Grids with a character in each cell, where `#` is a wall and `.` is open.
import type { Size } from "../../core/cell.ts";
import type { Shape } from "./cases.ts";
import { type GridFormat, readWords, writeRows } from "./format.ts";
import { runsWithin, subgrids } from "./shrink.ts";

export interface LetterGrid extends Size {
  /** In reading order. */
  letters: string;
}

export function gridWith(
  { rows, cols }: Size,
  letterAt: (i: number, j: number) => string,
): LetterGrid {
  let letters = "";
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) letters += letterAt(i, j);
  }
  return { rows, cols, letters };
}

export function rowOf({ cols, letters }: LetterGrid, i: number): string {
  return letters.slice(i * cols, (i + 1) * cols);
}

/** Each cell is a wall by chance. */
export function scattered(wallsInHundred: number): Shape<LetterGrid> {
  return (size, random) => gridWith(size, () => (random(100) < wallsInHundred ? "#" : "."));
}

/** Removes rows and columns, and then opens walls. */
function* simpler(grid: LetterGrid): Generator<LetterGrid> {
  const { letters } = grid;
  for (const { rows, cols, cells } of subgrids(grid)) {
    yield { rows, cols, letters: cells.map((cell) => letters[cell]).join("") };
  }
  for (const isOpened of runsWithin(letters.length)) {
    yield {
      ...grid,
      letters: letters.replace(/#/g, (wall, cell) => (isOpened(cell) ? "." : wall)),
    };
  }
}

/** `H W`, and then H lines of W characters, each one of `alphabet`. */
export function letterFormat(alphabet: string): GridFormat<LetterGrid> {
  return {
    header: "H W",
    cellType: "letters",
    read(input) {
      const { rows, cols, words } = readWords(input, "H W");
      return { rows, cols, letters: words.join("") };
    },
    write: (grid) => writeRows(grid, "H W", (i) => rowOf(grid, i)),
    hasLegalCells: ({ rows, cols, letters }) =>
      letters.length === rows * cols && [...letters].every((letter) => alphabet.includes(letter)),
    cellTexts: ({ letters }) => [...letters],
    simpler,
  };
}
