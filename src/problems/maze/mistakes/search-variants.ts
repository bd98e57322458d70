// Searches as students write them, right and wrong. Cases are made to catch the wrong ones, and an
// output that one of them would give points to its mistake.
import type { LetterGrid } from "../../grid/letters.ts";
import { EIGHT, FOUR, inside, type Neighbourhood, type Offset } from "../../grid/neighbourhood.ts";

const [U, D, L, R] = FOUR;
export const OFFSETS = { U, D, L, R };

/** How a search finds a cell's neighbours, of which it has four by default. */
export interface SearchVariant extends Neighbourhood {
  /** It goes on from that cell's own row and column, and not from (i, j). */
  keepsCells?: boolean;
  /** It tests the bounds as it enters a cell, and so those of the first one too. */
  testsFirstCell?: boolean;
}

export const CORNERS: SearchVariant = { offsets: EIGHT };

const without = (...lost: Offset[]): SearchVariant => ({
  offsets: FOUR.filter((offset) => !lost.includes(offset)),
});

/** A slip in the table of offsets loses one, and filling a table row by row loses two. */
export const MISSING_MOVES = {
  up: without(OFFSETS.U),
  down: without(OFFSETS.D),
  left: without(OFFSETS.L),
  right: without(OFFSETS.R),
  back: without(OFFSETS.U, OFFSETS.L),
};

/** Breadth first from one cell or several, over the cells that `distances` has as -1. O(cells). */
export function distancesFrom(
  grid: LetterGrid,
  from: number | readonly number[],
  { offsets = FOUR, cellAt = inside, keepsCells, testsFirstCell }: SearchVariant = {},
  distances = new Int32Array(grid.letters.length).fill(-1),
): Int32Array {
  const starts = [from].flat();
  for (const start of starts) distances[start] = 0;
  const placeOf = (cell: number) => [Math.floor(cell / grid.cols), cell % grid.cols] as const;
  const queue = starts
    .filter((start) => !testsFirstCell || cellAt(grid, ...placeOf(start)) >= 0)
    .map((start) => [...placeOf(start), 0]);
  for (const [i, j, distance] of queue) {
    for (const [di, dj] of offsets) {
      const cell = cellAt(grid, i + di, j + dj);
      if (cell < 0 || grid.letters[cell] === "#" || distances[cell] >= 0) continue;
      distances[cell] = distance + 1;
      queue.push(keepsCells ? [...placeOf(cell), distance + 1] : [i + di, j + dj, distance + 1]);
    }
  }
  return distances;
}

/** The moves from S to G, or -1. */
export function distanceBy(grid: LetterGrid, variant: SearchVariant = {}): number {
  const start = grid.letters.indexOf("S");
  const goal = grid.letters.indexOf("G");
  return start < 0 || goal < 0 ? -1 : distancesFrom(grid, start, variant)[goal];
}

export function areasBy(
  grid: LetterGrid,
  variant: SearchVariant = {},
  seen = new Int32Array(grid.letters.length).fill(-1),
): number {
  let count = 0;
  for (let cell = 0; cell < seen.length; cell++) {
    if (grid.letters[cell] === "#" || seen[cell] >= 0) continue;
    distancesFrom(grid, cell, variant, seen);
    count++;
  }
  return count;
}

const ordersOf = <Item>(items: readonly Item[]): Item[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** A wrong search's answer may depend on the order of its four offsets. */
export const MOVE_ORDERS = ordersOf(FOUR);

/** How a search keeps its cells: in a queue, on a stack, or on a stack and marked only when taken, as in recursion. */
export type Frontier = "queue" | "stack" | "recursion";

/** The moves of the route on which it takes G out, and how many cells it took before G and its parent. O(cells). */
export function searchToGoal(grid: LetterGrid, offsets: readonly Offset[], frontier: Frontier) {
  const { cols, letters } = grid;
  const isMarked = new Uint8Array(letters.length);
  const cells = [{ cell: letters.indexOf("S"), moves: 0, parentsTurn: 0 }];
  for (let turn = 0; ; ) {
    const taken = frontier === "queue" ? cells[turn] : cells.pop();
    if (!taken) return null;
    const { cell, moves } = taken;
    if (frontier === "recursion" && isMarked[cell]) continue;
    if (letters[cell] === "G") return { ...taken, turn };
    isMarked[cell] = 1;
    for (const [di, dj] of offsets) {
      const next = inside(grid, Math.floor(cell / cols) + di, (cell % cols) + dj);
      if (next < 0 || letters[next] === "#" || isMarked[next]) continue;
      if (frontier !== "recursion") isMarked[next] = 1;
      cells.push({ cell: next, moves: moves + 1, parentsTurn: turn });
    }
    turn++;
  }
}
