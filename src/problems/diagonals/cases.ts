import type { Size } from "../../core/cell.ts";
import type { Random } from "../../core/random.ts";
import { between, MAX_SIDE, type Recipes } from "../grid/cases.ts";
import { mapDiagonals, type ValueGrid } from "./diagonals.ts";

export const MAX_VALUE = 999;

const filled =
  (least: number, most: number) =>
  (size: Size, random: Random): ValueGrid => ({
    ...size,
    values: Array.from({ length: size.rows * size.cols }, () => between(least, most, random)),
  });

/** With no two values alike, every wrong order shows. */
function distinct(size: Size, random: Random): ValueGrid {
  const values = new Set<number>();
  while (values.size < size.rows * size.cols) values.add(between(1, MAX_VALUE, random));
  return { ...size, values: [...values] };
}

/** Whether a cell equals the next one down its diagonal, in each direction. */
function repeats(grid: ValueGrid): boolean {
  const { values } = grid;
  return (["down-left", "down-right"] as const).every((direction) =>
    mapDiagonals(
      grid,
      direction,
      ({ index, stride, length }) => length > 1 && values[index] === values[index + stride],
    ).includes(true),
  );
}

export const GRIDS: Recipes<ValueGrid> = {
  basic: {
    "2x2": { about: { en: "a square of 2", ja: "2×2 の正方形" }, size: [2, 2], make: distinct },
    "3x3": { about: { en: "a square of 3", ja: "3×3 の正方形" }, size: [3, 3], make: distinct },
    "4x4": { about: { en: "a square of 4", ja: "4×4 の正方形" }, size: [4, 4], make: distinct },
    "7x7": { about: { en: "a square of 7", ja: "7×7 の正方形" }, size: [7, 7], make: distinct },
    wide: {
      about: { en: "a grid wider than it is tall", ja: "横長のグリッド" },
      size: [
        [3, 4],
        [5, 6],
      ],
      make: distinct,
    },
    tall: {
      about: { en: "a grid taller than it is wide", ja: "縦長のグリッド" },
      size: [
        [5, 6],
        [3, 4],
      ],
      make: distinct,
    },
  },
  traps: {
    "one-cell": {
      about: { en: "a single cell", ja: "1マスだけのグリッド" },
      size: [1, 1],
      make: distinct,
    },
    "one-row": {
      about: { en: "one row", ja: "1行だけのグリッド" },
      size: [1, [3, 8]],
      make: distinct,
    },
    "one-column": {
      about: { en: "one column", ja: "1列だけのグリッド" },
      size: [[3, 8], 1],
      make: distinct,
    },
    "two-rows": {
      about: { en: "two long rows", ja: "長い2行" },
      size: [2, [12, 14]],
      make: distinct,
    },
    "two-columns": {
      about: { en: "two long columns", ja: "長い2列" },
      size: [[12, 14], 2],
      make: distinct,
    },
    zeros: {
      about: { en: "cells that hold 0", ja: "0 のマスがあるグリッド" },
      size: [4, 4],
      make: filled(0, 3),
      until: ({ values }) => values[0] === 0 && values[5] === 0 && values[10] !== 0,
    },
    repeats: {
      about: { en: "values that repeat", ja: "同じ値が並ぶグリッド" },
      size: [5, 5],
      make: filled(MAX_VALUE - 2, MAX_VALUE),
      until: repeats,
    },
    digits: {
      about: { en: "values of one digit and of two", ja: "1桁と2桁の値が混ざるグリッド" },
      size: [
        [3, 6],
        [3, 6],
      ],
      make: filled(1, 20),
    },
  },
  large: {
    "longest-row": {
      about: { en: "the longest row", ja: "最も長い1行" },
      size: [1, MAX_SIDE],
      make: distinct,
    },
    "longest-column": {
      about: { en: "the longest column", ja: "最も長い1列" },
      size: [MAX_SIDE, 1],
      make: distinct,
    },
    "large-square": {
      about: { en: "a square of 20", ja: "20×20 の正方形" },
      size: [20, 20],
      make: distinct,
    },
    "large-wide": {
      about: { en: "a large, wide grid", ja: "横長の大きなグリッド" },
      size: [[15, 40], MAX_SIDE],
      make: filled(0, MAX_VALUE),
    },
    "large-tall": {
      about: { en: "a large, tall grid", ja: "縦長の大きなグリッド" },
      size: [MAX_SIDE, [15, 40]],
      make: filled(0, MAX_VALUE),
    },
    largest: {
      about: { en: "a grid of the largest size", ja: "最大サイズのグリッド" },
      size: [MAX_SIDE, MAX_SIDE],
      make: filled(0, MAX_VALUE),
    },
  },
};
