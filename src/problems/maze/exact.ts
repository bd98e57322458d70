// The fast path: mazes of `#` and `.` exactly as a judge writes them, or one such with no header.
import { MAX_CASES } from "../../core/limits.ts";
import { END_LETTERS, type Maze, OPEN, WALL } from "./maze.ts";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const BLANKS = [SPACE, LINE_FEED, CARRIAGE_RETURN];
const HASH = 0x23;
const POINT = 0x2e;
const HEADER = /^\s*(\d{1,7}) (\d{1,7})\r?\n/;
const HEAD_BYTES = 32;

/** Copies a row of only wall and open ground, four cells at a time. False if it has anything else. */
function copyPlain(
  words: DataView,
  from: number,
  cells: DataView,
  to: number,
  count: number,
): boolean {
  let foreign = 0;
  for (let j = 0; j < count; j += 4) {
    // The two differ by an odd number, so the low bit of a byte's difference from a wall says open.
    const differences = words.getInt32(from + j, true) ^ (HASH * 0x01010101);
    const opens = differences & 0x01010101;
    foreign |= differences ^ Math.imul(opens, HASH ^ POINT);
    cells.setInt32(to + j, opens, true);
  }
  return foreign === 0;
}

function readCell(maze: Maze, byte: number, position: number): boolean {
  maze.padded[position] = byte === HASH ? WALL : OPEN;
  if (byte === HASH || byte === POINT) return true;
  const letter = String.fromCharCode(byte);
  const end = END_LETTERS.start.includes(letter) ? "start" : "goal";
  if (!END_LETTERS[end].includes(letter) || maze[end] !== null) return false;
  maze[end] = position;
  return true;
}

/** Fills a maze from its lines. Returns where they end, or -1. */
function readRows(bytes: Uint8Array, from: number, maze: Maze): number {
  const { rows, cols, padded } = maze;
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const cells = new DataView(padded.buffer);
  let at = from;
  for (let row = 1; row <= rows; row++) {
    if (at + cols > bytes.length) return -1;
    const first = row * (cols + 2) + 1;
    const copied = copyPlain(words, at, cells, first, cols & ~3) ? cols & ~3 : 0;
    for (let j = copied; j < cols; j++) if (!readCell(maze, bytes[at + j], first + j)) return -1;
    at += cols;
    if (bytes[at] === CARRIAGE_RETURN) at++;
    if (at < bytes.length && bytes[at++] !== LINE_FEED) return -1;
  }
  return at;
}

/** The size of a text of even lines. */
function bareSize(bytes: Uint8Array, end: number): [rows: number, cols: number] {
  const feed = bytes.indexOf(LINE_FEED);
  if (feed < 0 || feed >= end) return [1, end];
  return [Math.ceil(end / (feed + 1)), bytes[feed - 1] === CARRIAGE_RETURN ? feed - 1 : feed];
}

/** Undefined unless the whole text is such. O(n). */
export function exactMazes(
  bytes: Uint8Array,
  maxCells: number,
): { grids: Maze[]; isSized: boolean } | undefined {
  let end = bytes.length;
  while (BLANKS.includes(bytes[end - 1])) end--;
  const headerAt = (at: number) =>
    HEADER.exec(String.fromCharCode(...bytes.subarray(at, at + HEAD_BYTES)));
  const isSized = headerAt(0) !== null;
  const grids: Maze[] = [];
  let cells = 0;
  let at = 0;
  do {
    const header = headerAt(at);
    if (!header && at > 0) return undefined;
    const [rows, cols] = header ? [Number(header[1]), Number(header[2])] : bareSize(bytes, end);
    cells += rows * cols;
    if (rows * cols === 0 || cells > Math.min(end, maxCells)) return undefined;
    const maze = {
      rows,
      cols,
      padded: new Uint8Array((rows + 2) * (cols + 2)),
      start: null,
      goal: null,
    };
    at = readRows(bytes.subarray(0, end), at + (header?.[0].length ?? 0), maze);
    if (at < 0 || grids.push(maze) > MAX_CASES || (!isSized && at < end)) return undefined;
  } while (at < end);
  return { grids, isSized };
}
