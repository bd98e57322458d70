// Searches as students write them, right and wrong. Cases are made to catch the wrong ones, and an
// output that one of them would give points to its mistake.
import type { Size } from "../../../core/cell.ts";
import type { LetterGrid } from "../../grid/letters.ts";

type Offset = readonly [di: number, dj: number];

export const OFFSETS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] } as const;
const FOUR: readonly Offset[] = Object.values(OFFSETS);

/** How a search finds a cell's neighbours. */
export interface SearchVariant {
  offsets?: readonly Offset[];
  /** The cell that it takes (i, j) to be, or -1 for none. */
  cellAt?(size: Size, i: number, j: number): number;
  /** It goes on from that cell's own row and column, and not from (i, j). */
  keepsCells?: boolean;
  /** It tests the bounds as it enters a cell, and so those of the first one too. */
  testsFirstCell?: boolean;
}

const inside = ({ rows, cols }: Size, i: number, j: number) =>
  i >= 0 && i < rows && j >= 0 && j < cols ? i * cols + j : -1;
const fromEnd = (index: number, length: number) => (index < 0 ? index + length : index);

export const CORNERS: SearchVariant = { offsets: [...FOUR, [-1, -1], [-1, 1], [1, -1], [1, 1]] };

/** Python takes an index of -1 for the last. */
export const WRAPS = {
  both: { cellAt: (size, i, j) => inside(size, fromEnd(i, size.rows), fromEnd(j, size.cols)) },
  rows: { cellAt: (size, i, j) => inside(size, fromEnd(i, size.rows), j) },
  cols: { cellAt: (size, i, j) => inside(size, i, fromEnd(j, size.cols)) },
} satisfies Record<string, SearchVariant>;

const flat = ({ rows, cols }: Size, i: number, j: number) =>
  i * cols + j < rows * cols ? Math.max(i * cols + j, -1) : -1;

/** In one flat array, the cell after a row's last is the next row's first. */
export const RUNS_ON = {
  both: { cellAt: flat },
  right: { cellAt: (size, i, j) => (j < 0 ? -1 : flat(size, i, j)) },
  left: { cellAt: (size, i, j) => (j >= size.cols ? -1 : flat(size, i, j)) },
} satisfies Record<string, SearchVariant>;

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

/** Bounds that keep it out of some outer rows and columns: top, left, bottom and right. */
export const TIGHT_BOUNDS = ["1100", "0011", "1111", "1000", "0100", "0010", "0001"].map(
  (sides): SearchVariant => {
    const [top, left, bottom, right] = [...sides].map(Number);
    return {
      cellAt: ({ rows, cols }, i, j) =>
        i >= top && j >= left && i < rows - bottom && j < cols - right ? i * cols + j : -1,
    };
  },
);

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
