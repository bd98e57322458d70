// A maze as a student's program has it: its letters, with no ring of wall around them.
import { cellAtIndex, type Size } from "../../core/cell.ts";
import { type Maze, OPEN, positionOf } from "../maze/maze.ts";
import { cuts, spans } from "./shrink.ts";

export interface LetterGrid extends Size {
  /** `#`, `.`, `S` and `G`, in reading order. */
  letters: string;
}

export function gridWith({ rows, cols }: Size, letterAt: (i: number, j: number) => string) {
  let letters = "";
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) letters += letterAt(i, j);
  }
  return { rows, cols, letters };
}

export function readLetters(input: string): LetterGrid {
  const [rows, cols, ...lines] = input.trim().split(/\s+/);
  return { rows: Number(rows), cols: Number(cols), letters: lines.join("") };
}

export function rowsOf({ rows, cols, letters }: LetterGrid): string[] {
  return Array.from({ length: rows }, (_, i) => letters.slice(i * cols, (i + 1) * cols));
}

export function writeLetters(grid: LetterGrid): string {
  return `${grid.rows} ${grid.cols}\n${rowsOf(grid).join("\n")}\n`;
}

export function hasEnds({ letters }: LetterGrid): boolean {
  return letters.includes("S") && letters.includes("G");
}

export function mazeOf({ rows, cols, letters }: LetterGrid): Maze {
  const position = (cell: number) => positionOf(cellAtIndex(cell, cols), cols);
  const padded = new Uint8Array((rows + 2) * (cols + 2));
  for (let cell = 0; cell < letters.length; cell++) {
    if (letters[cell] !== "#") padded[position(cell)] = OPEN;
  }
  const [start, goal] = ["S", "G"].map((end) =>
    letters.includes(end) ? position(letters.indexOf(end)) : null,
  );
  return { rows, cols, padded, start, goal };
}

/** Cuts rows and columns, and then opens walls. */
export function* simplerMazes(grid: LetterGrid): Generator<LetterGrid> {
  const { letters } = grid;
  for (const { rows, cols, cells } of cuts(grid)) {
    yield { rows, cols, letters: cells.map((cell) => letters[cell]).join("") };
  }
  for (const isOpened of spans(letters.length)) {
    yield {
      ...grid,
      letters: letters.replace(/#/g, (wall, cell) => (isOpened(cell) ? "." : wall)),
    };
  }
}
