// An input that is a size and then a grid. `letters.ts` and `integers.ts` are the usual formats.
import type { Size } from "../../core/cell.ts";

export type Header = "H W" | "W H" | "H\nW";

/** All that the kit needs to know of one kind of grid. */
export interface GridFormat<Grid> {
  header: Header;
  cellType: "letters" | "integers";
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

export function writeRows(
  { rows, cols }: Size,
  header: Header,
  rowAt: (i: number) => string,
): string {
  const lines = [header.replace("H", String(rows)).replace("W", String(cols))];
  for (let i = 0; i < rows; i++) lines.push(rowAt(i));
  return `${lines.join("\n")}\n`;
}
