import { InputError, type Place } from "./input-error.ts";

export const MAX_CASES = 1000;
/** Cells in one request, over all its cases. */
export const MAX_CELLS = 2_097_152;
/** The same, when the reply grows with the grid: with `include`, as a picture, or for diagonals. */
export const MAX_DETAILED_CELLS = 65_536;
/** Lines, and cells on a line, of a text that is not in a judge's exact format. */
export const MAX_LINES = 70_000;
/** Bytes of JSON with arrays in it, which take many times their size once parsed. */
export const MAX_JSON_CELLS_BYTES = 1024 * 1024;
/** Characters in one value of a grid of diagonals. */
export const MAX_VALUE_LENGTH = 32;

export const grouped = (count: number) => count.toLocaleString("en-US");

export function tooManyCells(limit: number, place?: Place): InputError {
  const most = grouped(limit);
  const detailed = limit === MAX_DETAILED_CELLS;
  const phrase = {
    en: `more than ${most} cells, the limit${detailed ? " when the answer shows every cell" : ""}`,
    ja: `マスの数が${detailed ? "、すべてのマスを出力する場合の" : ""}上限 ${most} を超えています`,
  };
  return new InputError("too-large", phrase, place);
}

export function tooManyCases(place?: Place): InputError {
  const phrase = {
    en: `more than ${grouped(MAX_CASES)} cases, the limit`,
    ja: `ケースの数が上限 ${grouped(MAX_CASES)} を超えています`,
  };
  return new InputError("too-large", phrase, place);
}
