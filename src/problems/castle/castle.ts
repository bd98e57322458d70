import type { Size } from "../../core/cell.ts";

export const WEST = 1;
export const NORTH = 2;
export const EAST = 4;
export const SOUTH = 8;
export const ALL_WALLS = 15;
/** One statement allows values up to this, though only four bits mean anything. */
export const MAX_VALUE = 50;

/** What a report may add to the answer. */
export const CASTLE_VIEWS = ["sizes", "labels", "matrix"] as const;
export type CastleView = (typeof CASTLE_VIEWS)[number];

/**
 * `walls` holds each cell's sum of walls in reading order. The outer wall is closed, and an inner
 * wall is listed by both of its cells.
 */
export interface Castle extends Size {
  walls: Uint8Array;
}

/** Calls `visit` with each cell on the rim and the side that faces out. O(rows + cols). */
export function forEachOuterSide(
  { rows, cols }: Size,
  visit: (cell: number, side: number) => void,
) {
  for (let j = 0; j < cols; j++) {
    visit(j, NORTH);
    visit((rows - 1) * cols + j, SOUTH);
  }
  for (let i = 0; i < rows; i++) {
    visit(i * cols, WEST);
    visit(i * cols + cols - 1, EAST);
  }
}

/** A castle from a copy of `values`: their low four bits, inside a closed outer wall. O(cells). */
export function enclosed({ rows, cols }: Size, values: Uint8Array): Castle {
  const walls = values.map((value) => value & ALL_WALLS);
  forEachOuterSide({ rows, cols }, (cell, side) => {
    walls[cell] |= side;
  });
  return { rows, cols, walls };
}

/** Says whether cell (i, j) has a wall on its east or its south. */
export type WallRule = (i: number, j: number, side: typeof EAST | typeof SOUTH) => boolean;

/** O(cells). */
export function castleWith({ rows, cols }: Size, hasWall: WallRule): Castle {
  const walls = new Uint8Array(rows * cols);
  walls.forEach((_, cell) => {
    const i = Math.floor(cell / cols);
    const j = cell % cols;
    if (j + 1 < cols && hasWall(i, j, EAST)) {
      walls[cell] |= EAST;
      walls[cell + 1] |= WEST;
    }
    if (i + 1 < rows && hasWall(i, j, SOUTH)) {
      walls[cell] |= SOUTH;
      walls[cell + cols] |= NORTH;
    }
  });
  return enclosed({ rows, cols }, walls);
}
