// An input that is a size and then a grid. `letters.ts` and `integers.ts` are the usual formats.
import type { Size } from "../../core/cell.ts";

export type Header = "H W" | "W H" | "H\nW";

/** All that the kit needs to know of one kind of grid. */
export interface GridFormat<Grid> {
  header: Header;
  cellType: "letters" | "integers";
  /** What each number of a query is called, if queries follow the grid. See `queries.ts`. */
  queryNames?: readonly string[];
  /** Never throws. Of a text that `write` did not write, it may make nonsense. */
  read(input: string): Grid;
  write(grid: Grid): string;
  /** Whether a grid read from someone's own text has the right number and kind of cells. */
  hasLegalCells(grid: Grid): boolean;
  /** Each cell as a picture shows it, in reading order. */
  cellTexts(grid: Grid): string[];
  /** Smaller and plainer grids, the boldest changes first. */
  simpler(grid: Grid): Iterable<Grid>;
}

export function readSize(input: string, header: Header): Size {
  const [first, second] = input.trimStart().split(/\s+/, 2);
  const [rows, cols] = header === "W H" ? [second, first] : [first, second];
  return { rows: Number(rows), cols: Number(cols) };
}

/** An input's size, and the words after it. */
export function readWords(input: string, header: Header): Size & { words: string[] } {
  return { ...readSize(input, header), words: input.trim().split(/\s+/).slice(2) };
}

const [MINUS, ZERO] = ["-", "0"].map((character) => character.charCodeAt(0));

/** Each run of digits, with its sign. It makes no strings, since a large input has 650,000 numbers. */
export function integersIn(text: string): number[] {
  const integers: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const start = at;
    let value = 0;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (at > start) integers.push(text.charCodeAt(start - 1) === MINUS ? -value : value);
  }
  return integers;
}

export function writeRows(
  { rows, cols }: Size,
  header: Header,
  rowAt: (i: number) => string,
): string {
  const lines = [header.replace("H", String(rows)).replace("W", String(cols))];
  for (let i = 0; i < rows; i++) lines.push(rowAt(i));
  return `${lines.join("\n")}\n`;
}
