// Grids with an integer in each cell.
import type { Size } from "../../core/cell.ts";
import { between, type Shape } from "./cases.ts";
import { type GridFormat, integersIn, readSize, writeRows } from "./format.ts";
import { subgrids } from "./shrink.ts";

export const MAX_INTEGER = 999;

export interface IntegerGrid extends Size {
  /** In reading order. */
  values: number[];
}

/** Each cell is any integer from `least` to `most`. */
export function filled(least: number, most: number): Shape<IntegerGrid> {
  return ({ rows, cols }, random) => {
    const values = Array.from({ length: rows * cols }, () => between(least, most, random));
    return { rows, cols, values };
  };
}

/** Removes rows and columns, and then numbers the values in order, keeping zeros and repeats. */
function* simpler(grid: IntegerGrid): Generator<IntegerGrid> {
  const { values } = grid;
  for (const { rows, cols, cells } of subgrids(grid)) {
    yield { rows, cols, values: cells.map((cell) => values[cell]) };
  }
  const inOrder = [...new Set([0].concat(values))];
  yield { ...grid, values: values.map((value) => inOrder.indexOf(value)) };
}

const isLegal = (value: number) => Number.isInteger(value) && value >= 0 && value <= MAX_INTEGER;

/** `H W`, and then H lines of W integers from 0 to `MAX_INTEGER`. */
export const INTEGER_FORMAT: GridFormat<IntegerGrid> = {
  header: "H W",
  cellType: "integers",
  read: (input) => ({ ...readSize(input, "H W"), values: integersIn(input).slice(2) }),
  write(grid) {
    const { cols, values } = grid;
    return writeRows(grid, "H W", (i) => values.slice(i * cols, (i + 1) * cols).join(" "));
  },
  hasLegalCells: ({ rows, cols, values }) => values.length === rows * cols && values.every(isLegal),
  cellTexts: ({ values }) => values.map(String),
  simpler,
};
