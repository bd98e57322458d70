// Ways to make a failing grid smaller, the boldest first.
import type { Size } from "../../core/cell.ts";

/** Runs within `length` items: halves first, then quarters, down to single items. */
export function* runsWithin(length: number): Generator<(index: number) => boolean> {
  for (let size = length; size > 1; ) {
    size = Math.ceil(size / 2);
    for (let from = 0; from < length; from += size) {
      yield (index) => index >= from && index < from + size;
    }
  }
}

/** A smaller grid. Each of its cells, in reading order, is given as its index in the larger. */
export interface Subgrid extends Size {
  cells: number[];
}

function indices(length: number, isRemoved: (index: number) => boolean = () => false): number[] {
  return Array.from({ length }, (_, index) => index).filter((index) => !isRemoved(index));
}

/** The grid without a run of rows, or without a run of columns. */
export function* subgrids({ rows, cols }: Size): Generator<Subgrid> {
  const keeping = (keptRows: number[], keptCols: number[]): Subgrid => ({
    rows: keptRows.length,
    cols: keptCols.length,
    cells: keptRows.flatMap((i) => keptCols.map((j) => i * cols + j)),
  });
  const rowRuns = [...runsWithin(rows)];
  const colRuns = [...runsWithin(cols)];
  for (let at = 0; at < Math.max(rowRuns.length, colRuns.length); at++) {
    if (rowRuns[at]) yield keeping(indices(rows, rowRuns[at]), indices(cols));
    if (colRuns[at]) yield keeping(indices(rows), indices(cols, colRuns[at]));
  }
}
