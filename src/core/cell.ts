import type { Phrase } from "./phrase.ts";

export interface Size {
  rows: number;
  cols: number;
}

/** A cell as the judges name it: both count from 1. */
export interface Cell {
  row: number;
  col: number;
}

/** The cell at `index` in reading order, in a grid that is `cols` wide. */
export function cellAtIndex(index: number, cols: number): Cell {
  return { row: Math.floor(index / cols) + 1, col: (index % cols) + 1 };
}

export function cellName({ row, col }: Cell): Phrase {
  return { en: `row ${row}, column ${col}`, ja: `${row}行${col}列のマス` };
}

/** A flat array as one array per row. */
export function toRows(flat: ArrayLike<number>, { rows, cols }: Size): number[][] {
  return Array.from({ length: rows }, (_, i) => {
    const row = new Array<number>(cols);
    for (let j = 0; j < cols; j++) row[j] = flat[i * cols + j];
    return row;
  });
}
