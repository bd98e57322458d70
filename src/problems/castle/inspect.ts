// Whether a block of values is a castle of a given size, and what to say when it is not quite one.
import { cellAtIndex, cellName, type Size } from "../../core/cell.ts";
import { InputError, type Place, type Warning } from "../../core/input-error.ts";
import type { Phrase } from "../../core/phrase.ts";
import { warnOnce } from "../../core/wording.ts";
import {
  ALL_WALLS,
  type Castle,
  EAST,
  enclosed,
  forEachOuterSide,
  MAX_VALUE,
  NORTH,
  SOUTH,
  WEST,
} from "./castle.ts";

/** Values that may be a castle. */
export interface Draft extends Size {
  values: Uint8Array;
  /** Where a cell was written, if it came from text. */
  placeOf(cell: number): Place | undefined;
}

/** A draft with no fault. `gap` and `high` are the first cell of their kind, or -1. */
export interface Fit extends Draft {
  gap: number;
  high: number;
}

/** Undefined if a value is out of range or a wall is one-sided. O(cells). */
export function inspect(draft: Draft): Fit | undefined {
  const { rows, cols, values } = draft;
  const words = new DataView(values.buffer, values.byteOffset, values.length);
  if (disagreements(words, 0, values.length - cols, cols) & inEveryByte(NORTH)) return undefined;
  for (let i = 0; i < rows; i++) {
    if (disagreements(words, i * cols, (i + 1) * cols - 1, 1) & inEveryByte(WEST)) return undefined;
  }
  const high = hasHighValue(words) ? values.findIndex((value) => value > ALL_WALLS) : -1;
  if (high >= 0 && values.some((value) => value > MAX_VALUE)) return undefined;
  let gap = -1;
  forEachOuterSide(draft, (cell, side) => {
    if (!(values[cell] & side) && (gap < 0 || cell < gap)) gap = cell;
  });
  return { ...draft, gap, high };
}

const inEveryByte = (bits: number) => bits * 0x01010101;

/**
 * Compares the cells `from` up to `to` with those `step` further on, four at a time. Two bits down,
 * a cell's east and south walls line up with its neighbours' west and north.
 */
function disagreements(words: DataView, from: number, to: number, step: number): number {
  let bits = 0;
  let cell = from;
  for (; cell + 4 <= to; cell += 4) {
    bits |= (words.getInt32(cell, true) >> 2) ^ words.getInt32(cell + step, true);
  }
  for (; cell < to; cell++) bits |= (words.getUint8(cell) >> 2) ^ words.getUint8(cell + step);
  return bits;
}

function hasHighValue(words: DataView): boolean {
  const length = words.byteLength;
  let bits = 0;
  let cell = 0;
  for (; cell + 4 <= length; cell += 4) bits |= words.getInt32(cell, true);
  for (; cell < length; cell++) bits |= words.getUint8(cell);
  return (bits & ~inEveryByte(ALL_WALLS)) !== 0;
}

export function castleOf(fit: Fit): Castle {
  const { rows, cols, values, gap, high } = fit;
  return gap < 0 && high < 0 ? { rows, cols, walls: values } : enclosed(fit, values);
}

/** Why `inspect` refused the draft. `written` gives a cell's value as its author wrote it. */
export function draftError(draft: Draft, written: (cell: number) => string): InputError {
  const { cols, values } = draft;
  const bad = values.findIndex((value) => value > MAX_VALUE);
  if (bad >= 0) {
    const { en, ja } = cellName(cellAtIndex(bad, cols));
    const phrase = {
      en: `the cell at ${en} is ${written(bad)}, but must be a whole number from 0 to ${MAX_VALUE}`,
      ja: `${ja}の値 ${written(bad)} は、0〜${MAX_VALUE}の整数ではありません`,
    };
    return new InputError("bad-value", phrase, draft.placeOf(bad));
  }
  const eastDiffers = (cell: number) =>
    (cell + 1) % cols > 0 && !(values[cell] & EAST) !== !(values[cell + 1] & WEST);
  const southDiffers = (cell: number) =>
    cell + cols < values.length && !(values[cell] & SOUTH) !== !(values[cell + cols] & NORTH);
  const cell = values.findIndex((_, cell) => eastDiffers(cell) || southDiffers(cell));
  const phrase = eastDiffers(cell)
    ? oneSided(draft, [cell, EAST], [cell + 1, WEST])
    : oneSided(draft, [cell, SOUTH], [cell + cols, NORTH]);
  return new InputError("one-sided-wall", phrase, draft.placeOf(cell));
}

const SIDE_NAMES: Record<number, Phrase> = {
  [WEST]: { en: "west", ja: "西" },
  [NORTH]: { en: "north", ja: "北" },
  [EAST]: { en: "east", ja: "東" },
  [SOUTH]: { en: "south", ja: "南" },
};

function oneSided({ cols, values }: Draft, ...sides: [cell: number, side: number][]): Phrase {
  if (!(values[sides[0][0]] & sides[0][1])) sides.reverse();
  const [has, lacks] = sides.map(([cell, side]) => {
    const { en, ja } = cellName(cellAtIndex(cell, cols));
    return {
      en: `${en} (${values[cell]})`,
      ja: `${ja}（${values[cell]}）`,
      side: SIDE_NAMES[side],
    };
  });
  return {
    en: `${has.en} has a wall to the ${has.side.en}, but ${lacks.en} has none to the ${lacks.side.en}`,
    ja: `${has.ja}には${has.side.ja}の壁がありますが、${lacks.ja}には${lacks.side.ja}の壁がありません`,
  };
}

/** The warnings for what `castleOf` mends. */
export function repairWarnings(fits: readonly Fit[]): Warning[] {
  const highValue = ({ cols, values, high, placeOf }: Fit) => {
    const { en, ja } = cellName(cellAtIndex(high, cols));
    const value = values[high];
    const low = values[high] & ALL_WALLS;
    const phrase = {
      en: `the cell at ${en} is ${value}; only the low four bits count, so it is read as ${low}`,
      ja: `${ja}の値 ${value} は、下位4ビットだけを使い ${low} として読みました`,
    };
    return { code: "high-value", phrase, place: placeOf(high) };
  };
  const openBorder = ({ cols, gap, placeOf }: Fit) => {
    const { en, ja } = cellName(cellAtIndex(gap, cols));
    const phrase = {
      en: `the outer wall has a gap at ${en}; gaps are treated as wall`,
      ja: `${ja}で外壁が欠けています。欠けた所は壁として扱いました`,
    };
    return { code: "open-border", phrase, place: placeOf(gap) };
  };
  return [
    ...warnOnce(fits, (fit) => fit.high >= 0, highValue),
    ...warnOnce(fits, (fit) => fit.gap >= 0, openBorder),
  ];
}
