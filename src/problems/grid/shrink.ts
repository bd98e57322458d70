// Ways to make a failing grid smaller, the boldest first.
import type { Size } from "../../core/cell.ts";

/** Runs within `length` items: halves first, then quarters, down to single items. */
export function* spans(length: number): Generator<(index: number) => boolean> {
  for (let size = length; size > 1; ) {
    size = Math.ceil(size / 2);
    for (let from = 0; from < length; from += size) {
      yield (index) => index >= from && index < from + size;
    }
  }
}

/** A smaller grid. Each of its cells, in reading order, is given as its index in the larger. */
export interface Cut extends Size {
  cells: number[];
}

function indices(length: number, isCut: (index: number) => boolean = () => false): number[] {
  return Array.from({ length }, (_, index) => index).filter((index) => !isCut(index));
}

/** The grid without a run of rows, or without a run of columns. */
export function* cuts({ rows, cols }: Size): Generator<Cut> {
  const keeping = (keptRows: number[], keptCols: number[]): Cut => ({
    rows: keptRows.length,
    cols: keptCols.length,
    cells: keptRows.flatMap((i) => keptCols.map((j) => i * cols + j)),
  });
  const rowCuts = [...spans(rows)];
  const colCuts = [...spans(cols)];
  for (let cut = 0; cut < Math.max(rowCuts.length, colCuts.length); cut++) {
    if (rowCuts[cut]) yield keeping(indices(rows, rowCuts[cut]), indices(cols));
    if (colCuts[cut]) yield keeping(indices(rows), indices(cols, colCuts[cut]));
  }
}
