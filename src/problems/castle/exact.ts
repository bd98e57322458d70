// The fast path: castles exactly as a judge writes them.
import { MAX_CASES } from "../../core/limits.ts";
import type { Castle } from "./castle.ts";
import { castleOf, inspect } from "./inspect.ts";

const SPACE = 0x20;
const ZERO = 0x30;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const HEADER = /^\s*(\d{1,7})\s+(\d{1,7}) *\r?\n/;
const HEAD_BYTES = 32;

/** Fills `values` with lines of `cols` numbers below 100. Returns where they end, or -1. */
function readRows(bytes: Uint8Array, from: number, values: Uint8Array, cols: number): number {
  let at = from;
  for (let cell = 0; cell < values.length; ) {
    let faults = 0;
    for (const end = cell + cols; cell < end; cell++) {
      const first = bytes[at] ^ ZERO;
      // One digit or two is a coin toss in a random castle, so a mask decides, not a branch.
      const second = bytes[at + 1] ^ ZERO;
      const ifTwo = (second - 10) >> 31;
      values[cell] = first + ((first * 9 + second) & ifTwo);
      at += 2 - ifTwo;
      faults |= (9 - first) >> 31;
      if (cell + 1 < end) faults |= bytes[at - 1] ^ SPACE;
    }
    at--;
    while (bytes[at] === SPACE || bytes[at] === CARRIAGE_RETURN) at++;
    if (faults !== 0 || (at < bytes.length && bytes[at] !== LINE_FEED)) return -1;
    at++;
  }
  return at;
}

function isBlankFrom(bytes: Uint8Array, from: number): boolean {
  let at = from;
  while (bytes[at] === SPACE || bytes[at] === LINE_FEED || bytes[at] === CARRIAGE_RETURN) at++;
  return at >= bytes.length;
}

/** Undefined unless each has its header, a line for each row, and all its walls right. O(n). */
export function exactCastles(
  bytes: Uint8Array,
  colsFirst: boolean,
  maxCells: number,
): Castle[] | undefined {
  const castles: Castle[] = [];
  let cells = 0;
  let at = 0;
  do {
    const header = HEADER.exec(String.fromCharCode(...bytes.subarray(at, at + HEAD_BYTES)));
    if (!header) return undefined;
    const rows = Number(header[colsFirst ? 2 : 1]);
    const cols = Number(header[colsFirst ? 1 : 2]);
    cells += rows * cols;
    if (rows * cols === 0 || cells > Math.min(maxCells, bytes.length)) return undefined;
    const values = new Uint8Array(rows * cols);
    at = readRows(bytes, at + header[0].length, values, cols);
    const fit = at > 0 ? inspect({ rows, cols, values, placeOf: () => undefined }) : undefined;
    if (!fit || fit.gap >= 0 || fit.high >= 0 || castles.push(castleOf(fit)) > MAX_CASES)
      return undefined;
  } while (!isBlankFrom(bytes, at));
  return castles;
}
