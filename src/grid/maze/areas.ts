import { type Maze, OPEN, WALL } from "./maze.ts";

export interface Areas {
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
  const parents = new Int32Array(rows * Math.ceil(cols / 2));
  const [run, above] = [new Runs(padded), new Runs(padded)];
  let count = 0;
  let [startRun, goalRun] = [-1, -1];
  above.next();
  while (run.next()) {
    const { index, from, to } = run;
    if (start !== null && from <= start) startRun = index;
    if (goal !== null && from <= goal) goalRun = index;
    parents[index] = index;
    count++;
    // `above` trails one row behind, and stops on a run that may touch the next one as well.
    for (; above.from + stride < to; above.next()) {
      if (above.to + stride > from && join(parents, above.index, index)) count--;
      if (above.to + stride > to) break;
    }
  }
  const hasEnds = startRun >= 0 && goalRun >= 0;
  return { count, joinsEnds: hasEnds && rootOf(parents, startRun) === rootOf(parents, goalRun) };
}

function rootOf(parents: Int32Array, run: number): number {
  while (parents[run] !== run) {
    parents[run] = parents[parents[run]];
    run = parents[run];
  }
  return run;
}

/** False if the two were joined already. */
function join(parents: Int32Array, first: number, second: number): boolean {
  const one = rootOf(parents, first);
  const other = rootOf(parents, second);
  parents[Math.max(one, other)] = Math.min(one, other);
  return one !== other;
}
