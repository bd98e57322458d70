import type { Size } from "../../core/cell.ts";
import { InputError } from "../../core/input-error.ts";
import { printable } from "../../core/quote.ts";
import { LazyList, type Report, tableText } from "../../core/report.ts";
import {
  type Alignment,
  align,
  DEFAULT_DIRECTION,
  type Diagonal,
  type Direction,
  diagonalAt,
  indicesOf,
  mapDiagonals,
  type ValueGrid,
} from "./diagonals.ts";
import { drawDiagonals } from "./draw.ts";
import { type DiagonalsReadOptions, type GridInput, readGrid } from "./read.ts";

export interface DiagonalsOptions extends DiagonalsReadOptions {
  direction?: Direction;
  /** The keys of two diagonals to align. */
  align?: readonly number[];
}

/** Reads the grid of a request and finds its diagonals, or throws an `InputError`. O(n). */
export function diagonalsReport(input: GridInput, options: DiagonalsOptions = {}) {
  const { direction = DEFAULT_DIRECTION } = options;
  const file = readGrid(input, options);
  const [grid] = file.grids;
  const picked = (options.align ?? []).map((key) => withKey(grid, direction, key));
  const alignment = picked.length === 2 ? align(direction, picked[0], picked[1]) : undefined;
  const valueAt = (index: number) => grid.values[index];
  const valuesOf = (diagonal: Diagonal) => indicesOf(diagonal).map(valueAt);
  const lineOf = (diagonal: Diagonal) => valuesOf(diagonal).map(valueText).join(" ");
  const list = new LazyList(grid.rows + grid.cols - 1, (rank) => {
    const diagonal = diagonalAt(grid, direction, rank);
    // Spelled out, since an object that gains a field later takes far more memory.
    const { key, i, j, index, stride, length, offset } = diagonal;
    return { key, i, j, index, stride, length, offset, values: valuesOf(diagonal) };
  });
  const { rows, cols } = grid;
  const jsonWith = <List>(diagonals: List) => ({ rows, cols, direction, diagonals, alignment });
  return {
    ...file,
    cellsOf: ({ values }) => values,
    json: () => jsonWith(list.slice()),
    /** The same, for a reply that is streamed. */
    lazyJson: () => jsonWith(list),
    text: () => {
      const lines = mapDiagonals(grid, direction, lineOf).join("\n");
      return alignment ? `${lines}\n\n${alignmentText(alignment)}` : `${lines}\n`;
    },
    svg: (language) => drawDiagonals(grid, direction, picked, language).node,
  } satisfies Report<unknown, ValueGrid> & { lazyJson: unknown };
}

function withKey(size: Size, direction: Direction, key: number): Diagonal {
  const first = diagonalAt(size, direction, 0).key;
  const last = first + size.rows + size.cols - 2;
  if (Number.isInteger(key) && key >= first && key <= last)
    return diagonalAt(size, direction, key - first);
  throw new InputError("bad-request", {
    en: `align: no diagonal has the key ${key}; the keys run from ${first} to ${last}`,
    ja: `align: キーが ${key} の対角線はありません（キーは ${first}〜${last}）`,
  });
}

/** Quoted if it would not read back as one value. */
function valueText(value: string | number): string {
  const text = printable(String(value));
  return text === "" || /\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function alignmentText({ shift, later, pairs }: Alignment): string {
  return tableText([["shift", shift], ["later", later ?? "-"], ...pairs]);
}
