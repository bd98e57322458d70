// The numbering that searches use. Everything counts from 0, and directions run clockwise from up.
// A side is 4 × piece + its place in the piece's list. A pose is a piece turned one way, and is
// named by the side that faces up.
import type { Size } from "../../../core/cell.ts";
import type { Layout, Query } from "../puzzle.ts";

/** A layout as the pose in each cell. */
export type Poses = Uint8Array;
export type SidePair = [number, number];

export const NONE = -1;

export function pieceOf(sideOrPose: number): number {
  return sideOrPose >> 2;
}

/** The side of a pose that faces `direction`. */
export function sideOf(pose: number, direction: number): number {
  return (pose & ~3) | ((pose + direction) & 3);
}

/** The pose in which a side faces `direction`. */
export function poseOf(side: number, direction: number): number {
  return sideOf(side, 4 - direction);
}

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** A set of directions, one bit each. */
export function directionsWhere(holds: (direction: number) => boolean): number {
  return +holds(0) | (+holds(1) << 1) | (+holds(2) << 2) | (+holds(3) << 3);
}

/** At 4 × cell + direction: the cell next door, or NONE beyond the rim. */
export function neighboursOf({ rows, cols }: Size): Int8Array {
  const neighbours: number[] = [];
  for (let cell = 0; cell < rows * cols; cell++) {
    neighbours.push(
      cell >= cols ? cell - cols : NONE,
      (cell + 1) % cols !== 0 ? cell + 1 : NONE,
      cell + cols < rows * cols ? cell + cols : NONE,
      cell % cols !== 0 ? cell - 1 : NONE,
    );
  }
  return Int8Array.from(neighbours);
}

/** Clockwise from the top left. */
export function cornerCellsOf({ rows, cols }: Size): number[] {
  return [0, cols - 1, rows * cols - 1, (rows - 1) * cols];
}

/** A board has at most 256 sides. */
export const PAIR_KEYS = 256 * 256;

/** One number below PAIR_KEYS for two sides, whichever comes first. */
export function pairKey(one: number, other: number): number {
  return one < other ? one * 256 + other : other * 256 + one;
}

export function pairOf(key: number): SidePair {
  return [key >> 8, key & 255];
}

export function sidesOf([a, sideA, b, sideB]: Query): SidePair {
  return [(a - 1) * 4 + sideA - 1, (b - 1) * 4 + sideB - 1];
}

export function queryOf([one, other]: SidePair): Query {
  return [pieceOf(one) + 1, (one & 3) + 1, pieceOf(other) + 1, (other & 3) + 1];
}

export function layoutOf(poses: Poses): Layout {
  return Array.from(poses, (pose) => [pieceOf(pose) + 1, (-pose & 3) + 1]);
}

export function posesOf(layout: Layout): Poses {
  return Uint8Array.from(layout, ([piece, topFaces]) => poseOf((piece - 1) * 4, topFaces - 1));
}
