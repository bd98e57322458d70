import { type Cell, cellAtIndex, type Size } from "../grid/cell.ts";
import { type Castle, NORTH, WEST } from "./castle.ts";

/** Rooms are numbered from 1 in reading order. */
export interface Rooms extends Size {
  /** Each cell's room, in reading order. */
  labels: Int32Array;
  /** Room r has `sizes[r - 1]` cells. */
  sizes: Int32Array;
  largest: number;
}

/** The north or east wall of a cell, and the size of the room that removing it makes. */
export interface Wall extends Cell {
  side: "N" | "E";
  merged: number;
}

/** Union-find in reading order, with no recursion. Nearly O(cells); 4 bytes a cell and 4 a room. */
export function findRooms(castle: Castle): Rooms {
  const { rows, cols } = castle;
  const labels = new Int32Array(rows * cols);
  const sizes = new Int32Array(joinCells(castle, labels));
  let rooms = 0;
  // A parent comes before its child, so it has its label by the time that the child asks.
  for (let cell = 0; cell < labels.length; cell++) {
    const parent = labels[cell];
    const room = parent === cell ? ++rooms : labels[parent];
    labels[cell] = room;
    sizes[room - 1]++;
  }
  let largest = 0;
  for (let room = 0; room < rooms; room++) if (sizes[room] > largest) largest = sizes[room];
  return { rows, cols, labels, sizes, largest };
}

/** Fills `parents` with a tree per room, rooted at its first cell, and counts the rooms. */
function joinCells({ cols, walls }: Castle, parents: Int32Array): number {
  let rooms = 0;
  // The root of the cell to the west, which is usually this cell's root too.
  let root = 0;
  for (let cell = 0; cell < walls.length; cell++) {
    if (walls[cell] & WEST) {
      root = cell;
      rooms++;
    }
    if (!(walls[cell] & NORTH)) {
      let above = parents[cell - cols];
      while (parents[above] !== above) {
        parents[above] = parents[parents[above]];
        above = parents[above];
      }
      if (above !== root) {
        parents[Math.max(above, root)] = Math.min(above, root);
        root = Math.min(above, root);
        rooms--;
      }
    }
    parents[cell] = root;
  }
  return rooms;
}

/**
 * The wall whose removal makes the largest room, or null with only one room. Ties go to the
 * westmost cell, then the southmost, then N before E. O(cells).
 */
export function bestWall({ rows, cols, labels, sizes }: Rooms): Wall | null {
  let merged = 0;
  let bestCell = 0;
  let bestColumn = 0;
  let side: Wall["side"] = "N";
  // Rows run from the south, so a later wall wins a tie only by lying further west.
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = 0, cell = i * cols; j < cols; j++, cell++) {
      const room = labels[cell];
      const north = i > 0 ? labels[cell - cols] : room;
      const east = j + 1 < cols ? labels[cell + 1] : room;
      const northGain = north === room ? 0 : sizes[north - 1];
      const eastGain = east === room ? 0 : sizes[east - 1];
      if ((northGain | eastGain) === 0) continue;
      const size = sizes[room - 1] + Math.max(northGain, eastGain);
      if (size > merged || (size === merged && j < bestColumn)) {
        merged = size;
        bestCell = cell;
        bestColumn = j;
        side = northGain >= eastGain ? "N" : "E";
      }
    }
  }
  return merged === 0 ? null : { ...cellAtIndex(bestCell, cols), side, merged };
}
