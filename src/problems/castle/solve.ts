import { type Cell, cellAtIndex, type Size } from "../../core/cell.ts";
import type { Castle } from "./castle.ts";
import { flatRootOf, flatten, joinCells } from "./forest.ts";

/** Rooms are numbered from 1 in reading order. `labels` and `sizes` cost O(cells) when first read. */
export interface Rooms extends Size {
  count: number;
  largest: number;
  /** The trees that forest.ts describes. */
  parents: Int32Array;
  /** Each cell's room, in reading order. */
  readonly labels: Int32Array;
  /** Room r has `sizes[r - 1]` cells. */
  readonly sizes: Int32Array;
}

/** The north or east wall of a cell, and the size of the room that removing it makes. */
export interface Wall extends Cell {
  side: "N" | "E";
  merged: number;
}

/** Nearly O(cells), at 4 bytes a cell and with no recursion. */
export function findRooms(castle: Castle): Rooms {
  const { rows, cols } = castle;
  const parents = new Int32Array(rows * cols);
  let labels: Int32Array | undefined;
  let sizes: Int32Array | undefined;
  return {
    rows,
    cols,
    parents,
    count: joinCells(castle, parents),
    largest: largestOf(parents),
    get labels() {
      labels ??= labelsOf(parents);
      return labels;
    },
    get sizes() {
      sizes ??= parents.filter((parent) => parent < 0).map((parent) => -parent);
      return sizes;
    },
  };
}

function largestOf(parents: Int32Array): number {
  let least = 0;
  for (let cell = 0, cells = parents.length; cell < cells; cell++) {
    const parent = parents[cell];
    if (parent < least) least = parent;
  }
  return -least;
}

function labelsOf(parents: Int32Array): Int32Array {
  const labels = new Int32Array(parents.length);
  let rooms = 0;
  parents.forEach((parent, cell) => {
    labels[cell] = parent < 0 ? ++rooms : labels[parent];
  });
  return labels;
}

/**
 * The wall whose removal makes the largest room, or null with only one room. Ties go to the
 * westmost cell, then the southmost, then N before E. O(cells).
 */
export function bestWall({ rows, cols, count, largest, parents }: Rooms): Wall | null {
  if (count === 1) return null;
  flatten(parents);
  let merged = 0;
  let bestCell = 0;
  let bestColumn = 0;
  let side: Wall["side"] = "N";
  // Rows run from the south, so a later wall wins a tie only by lying further west.
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = 0, cell = i * cols; j < cols; j++, cell++) {
      const room = flatRootOf(parents, cell);
      const atBest = largest - parents[room];
      if (atBest < merged || (atBest === merged && j >= bestColumn)) continue;
      const north = i > 0 ? flatRootOf(parents, cell - cols) : room;
      const east = j + 1 < cols ? flatRootOf(parents, cell + 1) : room;
      const northGain = north === room ? 0 : -parents[north];
      const eastGain = east === room ? 0 : -parents[east];
      const gain = Math.max(northGain, eastGain);
      const size = gain - parents[room];
      if (size >= merged && gain > 0 && (size > merged || j < bestColumn)) {
        merged = size;
        bestCell = cell;
        bestColumn = j;
        side = northGain >= eastGain ? "N" : "E";
      }
    }
  }
  return { ...cellAtIndex(bestCell, cols), side, merged };
}
