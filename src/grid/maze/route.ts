import { type Maze, MOVES, moveOffsets, OPEN } from "./maze.ts";

/** In the trail, a settled cell holds this plus the index of the move that reached it. */
const SETTLED = 4;
const [UP, LEFT, RIGHT, DOWN] = [0, 1, 2, 3];

/**
 * The letters of a shortest route, or null if there is none or an end is missing.
 *
 * Hadlock's search: a route's length is the straight distance plus two for each move away from
 * the goal, so cells are settled in order of those detours, depth first within each number. That
 * is O(cells) like breadth-first search, but crosses open ground in O(rows + cols).
 */
export function shortestRoute(maze: Maze): string | null {
  const { cols, padded, start, goal } = maze;
  if (start === null || goal === null) return null;
  const trail = padded.slice();
  return settle(trail, cols + 2, start, goal) ? retrace(trail, cols, start, goal) : null;
}

function settle(trail: Uint8Array, stride: number, start: number, goal: number): boolean {
  const goalColumn = goal % stride;
  const goalRow = goal - goalColumn;
  // An entry is a position and, in its low two bits, the move that leads there.
  let now = new Stack();
  let later = new Stack();
  now.push(start << 2);
  while (now.size > 0) {
    while (now.size > 0) {
      const entry = now.items[--now.size];
      const at = entry >> 2;
      if (trail[at] !== OPEN) continue;
      trail[at] = SETTLED + (entry & 3);
      if (at === goal) return true;
      const column = at % stride;
      const row = at - column;
      if (trail[at - stride] === OPEN)
        (row > goalRow ? now : later).push(((at - stride) << 2) | UP);
      if (trail[at + stride] === OPEN)
        (row < goalRow ? now : later).push(((at + stride) << 2) | DOWN);
      if (trail[at - 1] === OPEN) (column > goalColumn ? now : later).push(((at - 1) << 2) | LEFT);
      if (trail[at + 1] === OPEN) (column < goalColumn ? now : later).push(((at + 1) << 2) | RIGHT);
    }
    const emptied = now;
    now = later;
    later = emptied;
  }
  return false;
}

function retrace(trail: Uint8Array, cols: number, start: number, goal: number): string {
  const offsets = moveOffsets(cols);
  // Pages of memory that a short route never reaches cost nothing.
  const letters = new Uint8Array(trail.length);
  let first = letters.length;
  for (let at = goal; at !== start; at -= offsets[trail[at] - SETTLED]) {
    letters[--first] = MOVES.charCodeAt(trail[at] - SETTLED);
  }
  return new TextDecoder().decode(letters.subarray(first));
}

class Stack {
  items = new Int32Array(256);
  size = 0;

  push(item: number): void {
    if (this.size === this.items.length) {
      const larger = new Int32Array(2 * this.size);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.size++] = item;
  }
}
