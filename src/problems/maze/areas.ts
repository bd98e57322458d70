import { type Maze, OPEN, WALL } from "./maze.ts";

interface Areas {
  count: number;
  /** Whether the maze has a start and a goal, and they lie in one area. */
  joinsEnds: boolean;
}

/** Walks the runs of open cells in a padded array. The ring keeps a run within its row. */
class Runs {
  /** The current run: its number, its first position, and the position after its last. */
  index = -1;
  from = 0;
  to = 0;
  readonly #cells: DataView;
  readonly #length: number;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.#cells = new DataView(buffer, byteOffset, length);
    this.#length = length;
  }

  /** False once there are no more. */
  next(): boolean {
    this.index++;
    this.from = this.#skip(WALL, this.to);
    this.to = this.#skip(OPEN, this.from);
    return this.from < this.#length;
  }

  /** The first position from `at` on that is not of `kind`, found four cells at a time. */
  #skip(kind: number, at: number): number {
    const cells = this.#cells;
    const fourAlike = kind * 0x01010101;
    for (const last = this.#length - 4; at <= last; at += 4) {
      const differing = cells.getInt32(at) ^ fourAlike;
      if (differing !== 0) return at + (Math.clz32(differing) >> 3);
    }
    // The last four cells are always wall, so no run is left.
    return this.#length;
  }
}

/** The connected open areas, by union-find over runs of open cells. Nearly O(cells / 4 + runs). */
export function findAreas({ rows, cols, padded, start, goal }: Maze): Areas {
  const stride = cols + 2;
  // A run takes its label from a run above it, so at most every other cell needs a new one.
  const parents = new Int32Array(Math.ceil((rows * cols) / 2));
  // Only two rows' labels are ever needed: they go round a ring whose size is a power of 2.
  const mask = -1 >>> Math.clz32(cols);
  const recent = new Int32Array(mask + 1);
  const run = new Runs(padded);
  const above = new Runs(padded);
  let count = 0;
  let labels = 0;
  let startLabel = -1;
  let goalLabel = -1;
  above.next();
  while (run.next()) {
    const { index, from, to } = run;
    let label = -1;
    // `above` trails one row behind, and stops on a run that may touch the next one as well.
    for (; above.from + stride < to; above.next()) {
      if (above.to + stride <= from) continue;
      if (label < 0) label = recent[above.index & mask];
      else if (join(parents, label, recent[above.index & mask])) count--;
      if (above.to + stride > to) break;
    }
    if (label < 0) {
      label = labels++;
      parents[label] = label;
      count++;
    }
    recent[index & mask] = label;
    if (start !== null && from <= start) startLabel = label;
    if (goal !== null && from <= goal) goalLabel = label;
  }
  const hasEnds = startLabel >= 0 && goalLabel >= 0;
  return {
    count,
    joinsEnds: hasEnds && rootOf(parents, startLabel) === rootOf(parents, goalLabel),
  };
}

function rootOf(parents: Int32Array, label: number): number {
  while (parents[label] !== label) {
    parents[label] = parents[parents[label]];
    label = parents[label];
  }
  return label;
}

/** False if the two were joined already. */
function join(parents: Int32Array, first: number, second: number): boolean {
  const one = rootOf(parents, first);
  const other = rootOf(parents, second);
  parents[Math.max(one, other)] = Math.min(one, other);
  return one !== other;
}
