// The grids whose diagonals are listed.
import { between, ordinaryCases, type Shape } from "../grid/cases.ts";
import { filled, type IntegerGrid, MAX_INTEGER } from "../grid/integers.ts";
import { DIRECTIONS, mapDiagonals } from "./diagonals.ts";

/** A grid with more cells than this may repeat a value. */
const MOST_DISTINCT = 400;

/** With no two values alike, every wrong order shows. */
const distinct: Shape<IntegerGrid> = (size, random) => {
  const cells = size.rows * size.cols;
  if (cells > MOST_DISTINCT) return filled(0, MAX_INTEGER)(size, random);
  const values = new Set<number>();
  while (values.size < cells) values.add(between(1, MAX_INTEGER, random));
  return { ...size, values: [...values] };
};

/** Whether a cell equals the next one down its diagonal, in each direction. */
function repeats(grid: IntegerGrid): boolean {
  const { values } = grid;
  return DIRECTIONS.every((direction) =>
    mapDiagonals(
      grid,
      direction,
      ({ index, stride, length }) => length > 1 && values[index] === values[index + stride],
    ).includes(true),
  );
}

export const DIAGONAL_CASES = ordinaryCases(distinct, {
  zeros: {
    about: { en: "cells that hold 0", ja: "0 のマスがあるグリッド" },
    rows: 4,
    cols: 4,
    make: filled(0, 3),
    until: ({ values }) => values[0] === 0 && values[5] === 0 && values[10] !== 0,
  },
  repeats: {
    about: { en: "values that repeat", ja: "同じ値が並ぶグリッド" },
    rows: 5,
    cols: 5,
    make: filled(MAX_INTEGER - 2, MAX_INTEGER),
    until: repeats,
  },
  digits: {
    about: { en: "values of one digit and of two", ja: "1桁と2桁の値が混ざるグリッド" },
    rows: [3, 6],
    cols: [3, 6],
    make: filled(1, 20),
  },
});
