import { type Cell, cellAtIndex, type Size } from "../grid/cell.ts";
import { type Castle, WEST } from "./castle.ts";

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
  return { rows, cols, labels, sizes, largest: numberRooms(labels, sizes) };
}

/**
 * Fills `parents` with a tree for each room, and counts the rooms. A room's first cell is its root,
 * and holds the room's size, negated.
 */
function joinCells({ cols, walls }: Castle, parents: Int32Array): number {
  const doors = new Int32Array(cols);
  let rooms = 0;
  for (let start = 0; start < walls.length; start += cols) {
    let first = start;
    let doorCount = 0;
    let sidesToWest = 0;
    // Walls fall at random, so a branch on one is often mispredicted. This loop has none.
    for (let cell = start, up = start > 0 ? cols : 0; cell < start + cols; cell++) {
      const sides = walls[cell];
      // Each run of cells with no wall between them starts as a room of its own.
      rooms += sides & WEST;
      first += (cell - first) & -(sides & WEST);
      parents[cell] = first;
      parents[first] = first - cell - 1;
      // A door to the north is news, unless the door beside it has joined the same two runs.
      const isNews = (sides | walls[cell - up] | (sidesToWest >> 1)) & WEST;
      doors[doorCount] = cell;
      doorCount += ~(sides >> 1) & isNews;
      sidesToWest = sides;
    }
    for (let door = 0; door < doorCount; door++) {
      if (join(parents, doors[door] - cols, doors[door])) rooms--;
    }
  }
  return rooms;
}

/** False if the two cells were in one room already. */
function join(parents: Int32Array, one: number, other: number): boolean {
  const a = rootOf(parents, one);
  const b = rootOf(parents, other);
  if (a === b) return false;
  const root = b + ((a - b) & ((a - b) >> 31));
  parents[root] = parents[a] + parents[b];
  parents[a + b - root] = root;
  return true;
}

function rootOf(parents: Int32Array, cell: number): number {
  for (let parent = parents[cell]; parent >= 0; parent = parents[cell]) {
    const grandparent = parents[parent];
    if (grandparent < 0) return parent;
    parents[cell] = grandparent;
    cell = grandparent;
  }
  return cell;
}

/** Turns the parents into labels where they lie, fills in `sizes`, and gives the largest. */
function numberRooms(labels: Int32Array, sizes: Int32Array): number {
  const cells = labels.length;
  let rooms = 0;
  let largest = 0;
  for (let cell = 0; cell < cells; cell++) {
    const parent = labels[cell];
    // A parent comes before its child, so it has its label by the time that the child asks.
    if (parent >= 0) {
      labels[cell] = labels[parent];
    } else {
      sizes[rooms] = -parent;
      labels[cell] = ++rooms;
      if (-parent > largest) largest = -parent;
    }
  }
  return largest;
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
