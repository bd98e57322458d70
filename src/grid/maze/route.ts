// Hadlock's search. A route's length is the straight distance plus two for each move away from the
// goal, so cells are settled in order of those detours, and depth first within each number of them.
// That is O(cells) like breadth-first search, but crosses open ground in O(rows + cols).
import { findAreas } from "./areas.ts";
import { cellOf, type Maze, MOVES, moveOffsets, OPEN } from "./maze.ts";

const [UP, LEFT, RIGHT, DOWN] = [0, 1, 2, 3];
// A cell of the trail starts as WALL or OPEN. Once reached, it holds a state and the move that led there.
const WAITING = 2;
const SETTLED = 4;
const UNSETTLED = OPEN | WAITING;
const MOVE_SHIFT = 3;

interface Found {
  distance: number;
  moves(): string;
}

/** The fewest moves, or null if there is no route or an end is missing. O(cells). */
export function shortestDistance(maze: Maze): number | null {
  return search(maze)?.distance ?? null;
}

/** The letters of a shortest route, or null if there is none or an end is missing. O(cells). */
export function shortestRoute(maze: Maze): string | null {
  return search(maze)?.moves() ?? null;
}

function search(maze: Maze): Found | undefined {
  const { rows, cols, start, goal } = maze;
  if (start === null || goal === null) return undefined;
  const frontier = new Frontier(maze, start, goal);
  // Learning that there is no route is far cheaper by areas than by trying every cell.
  const arrived =
    frontier.advance(4 * (rows + cols)) ||
    (findAreas(maze).joinsEnds && frontier.advance(rows * cols));
  if (!arrived) return undefined;
  const [from, to] = [cellOf(start, cols), cellOf(goal, cols)];
  const distance = Math.abs(from.row - to.row) + Math.abs(from.col - to.col) + 2 * frontier.detours;
  return { distance, moves: () => retrace(frontier.trail, cols, goal, distance) };
}

class Frontier {
  readonly trail: Uint8Array;
  detours = 0;
  readonly #stride: number;
  readonly #goal: number;
  /** Settled cells whose neighbours are still to be tried. */
  readonly #now = new Stack(SETTLED);
  /** Cells that take one more detour, unless a better way turns up. */
  readonly #later = new Stack(WAITING);

  constructor({ cols, padded }: Maze, start: number, goal: number) {
    this.trail = padded.slice();
    this.#stride = cols + 2;
    this.#goal = goal;
    reach(this.trail, start, UP, this.#now);
  }

  /** Tries the neighbours of up to `steps` more cells. True once the goal is settled. */
  advance(steps: number): boolean {
    const stride = this.#stride;
    const goal = this.#goal;
    const goalColumn = goal % stride;
    const goalRow = goal - goalColumn;
    const { trail } = this;
    const now = this.#now;
    const later = this.#later;
    let row = 0;
    for (let step = 0; step < steps && (now.size > 0 || this.#takeDetour()); step++) {
      const at = now.pop();
      if (at === goal) return true;
      // Division is slow, and the next cell is most often in the same row.
      if (at < row || at >= row + stride) row = at - (at % stride);
      const column = at - row;
      if (trail[at - stride] & UNSETTLED)
        reach(trail, at - stride, UP, row > goalRow ? now : later);
      if (trail[at + stride] & UNSETTLED)
        reach(trail, at + stride, DOWN, row < goalRow ? now : later);
      if (trail[at - 1] & UNSETTLED) reach(trail, at - 1, LEFT, column > goalColumn ? now : later);
      if (trail[at + 1] & UNSETTLED) reach(trail, at + 1, RIGHT, column < goalColumn ? now : later);
    }
    return false;
  }

  /** Settles the cells that are still waiting. False if there are none. */
  #takeDetour(): boolean {
    this.detours++;
    while (this.#later.size > 0) {
      const at = this.#later.pop();
      if (this.trail[at] & SETTLED) continue;
      this.trail[at] ^= WAITING | SETTLED;
      this.#now.push(at);
    }
    return this.#now.size > 0;
  }
}

function reach(trail: Uint8Array, at: number, move: number, stack: Stack): void {
  if (trail[at] & stack.state) return;
  trail[at] = stack.state | (move << MOVE_SHIFT);
  stack.push(at);
}

function retrace(trail: Uint8Array, cols: number, goal: number, distance: number): string {
  const offsets = moveOffsets(cols);
  const letters = new Uint8Array(distance);
  for (let step = distance - 1, at = goal; step >= 0; step--) {
    const move = trail[at] >> MOVE_SHIFT;
    letters[step] = MOVES.charCodeAt(move);
    at -= offsets[move];
  }
  return new TextDecoder().decode(letters);
}

/** Cells that are all in one state. */
class Stack {
  size = 0;
  #items = new Int32Array(16);

  constructor(readonly state: number) {}

  push(item: number): void {
    if (this.size === this.#items.length) this.#grow();
    this.#items[this.size++] = item;
  }

  pop(): number {
    return this.#items[--this.size];
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.size);
    larger.set(this.#items);
    this.#items = larger;
  }
}
