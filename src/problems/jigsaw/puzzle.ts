// A jigsaw and its geometry, numbered as the protocol numbers them: pieces, sides and directions from 1.
import type { Size } from "../../core/cell.ts";

export const JIGSAW_LIMITS = { minSide: 2, maxSide: 8, minBudget: 3, maxBudget: 10_000 } as const;

export const FLAT = 0;
export const TAB = 1;
export const SOCKET = 2;

export const TOP = 1;
export const RIGHT = 2;
export const BOTTOM = 3;
export const LEFT = 4;

/** The shapes of the top, right, bottom and left sides, as listed. */
export type Piece = [top: number, right: number, bottom: number, left: number];
/** A piece, turned so that its listed top faces `direction`. */
export type Placement = [piece: number, direction: number];
/** Placements row by row. */
export type Layout = Placement[];
/** Was side `sideA` of piece `a` joined to side `sideB` of piece `b`? */
export type Query = [a: number, sideA: number, b: number, sideB: number];

/** All that a player sees of a puzzle. */
export interface Board extends Size {
  pieces: Piece[];
}

export interface Puzzle extends Board {
  solution: Layout;
}

/** Two neighbouring cells of a layout, by flat index, and the sides that meet there. */
export interface Joint {
  from: number;
  to: number;
  query: Query;
}

/** The listed side of a placed piece that faces `direction`. */
export function sideFacing([, topFaces]: Placement, direction: number): number {
  return ((direction - topFaces + 4) % 4) + 1;
}

export function shapeOf(pieces: readonly Piece[], piece: number, side: number): number {
  return pieces[piece - 1][side - 1];
}

/** Whether the two sides could be joined at all: a tab and a socket of different pieces. */
export function shapesFit(pieces: readonly Piece[], [a, sideA, b, sideB]: Query): boolean {
  return a !== b && shapeOf(pieces, a, sideA) + shapeOf(pieces, b, sideB) === TAB + SOCKET;
}

/** The joints that a layout makes, in reading order. O(cells). */
export function jointsOf({ rows, cols }: Size, layout: Layout): Joint[] {
  const joint = (from: number, out: number, to: number, back: number): Joint => ({
    from,
    to,
    query: [
      layout[from][0],
      sideFacing(layout[from], out),
      layout[to][0],
      sideFacing(layout[to], back),
    ],
  });
  const joints: Joint[] = [];
  for (let cell = 0; cell < rows * cols; cell++) {
    if ((cell + 1) % cols !== 0) joints.push(joint(cell, RIGHT, cell + 1, LEFT));
    if (cell + cols < rows * cols) joints.push(joint(cell, BOTTOM, cell + cols, TOP));
  }
  return joints;
}

/** Answers questions about a layout that uses each piece once. O(cells), then O(1) a question. */
export function joinedIn(size: Size, layout: Layout): (query: Query) => boolean {
  const sideIndex = (piece: number, side: number) => piece * 4 + side;
  const partner = new Int16Array(sideIndex(layout.length, LEFT) + 1);
  for (const { query } of jointsOf(size, layout)) {
    const one = sideIndex(query[0], query[1]);
    const other = sideIndex(query[2], query[3]);
    partner[one] = other;
    partner[other] = one;
  }
  return ([a, sideA, b, sideB]) => partner[sideIndex(a, sideA)] === sideIndex(b, sideB);
}

/** The joints of a layout, laid out at `size`, that the solution does not have. O(cells). */
export function wrongJoints(puzzle: Puzzle, layout: Layout, size: Size = puzzle): Joint[] {
  const joined = joinedIn(puzzle, puzzle.solution);
  return jointsOf(size, layout).filter(({ query }) => !joined(query));
}

/** The first piece that a layout places a second time, if any. */
export function repeatedPiece(layout: Layout): number | undefined {
  const pieces = layout.map(([piece]) => piece);
  return pieces.find((piece, cell) => pieces.indexOf(piece) < cell);
}

/** Whether the cell's side facing `direction` lies on the picture's rim. */
export function onRim({ rows, cols }: Size, cell: number, direction: number): boolean {
  if (direction === TOP) return cell < cols;
  if (direction === BOTTOM) return cell >= (rows - 1) * cols;
  return cell % cols === (direction === LEFT ? 0 : cols - 1);
}
