// The trail: a copy of the padded array in which a search marks its way.
import { MOVES, moveOffsets, OPEN } from "./maze.ts";
import type { Stack } from "./stack.ts";

export const UP = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const DOWN = 3;
// A cell starts as WALL or OPEN. Once reached, it holds a state and the move that led there.
export const WAITING = 2;
export const SETTLED = 4;
export const UNSETTLED = OPEN | WAITING;
const MOVE_SHIFT = 3;

export function reach(trail: Uint8Array, at: number, move: number, stack: Stack): void {
  if (trail[at] & stack.state) return;
  trail[at] = stack.state | (move << MOVE_SHIFT);
  stack.push(at);
}

export function retrace(trail: Uint8Array, cols: number, goal: number, distance: number): string {
  const offsets = moveOffsets(cols);
  const letters = new Uint8Array(distance);
  for (let step = distance - 1, at = goal; step >= 0; step--) {
    const move = trail[at] >> MOVE_SHIFT;
    letters[step] = MOVES.charCodeAt(move);
    at -= offsets[move];
  }
  return new TextDecoder().decode(letters);
}

/** The one move that leads to an open cell, or -1 if there are none or several. */
export function onlyExit(trail: Uint8Array, at: number, offsets: number[]): number {
  let exit = -1;
  for (let move = 0; move < offsets.length; move++) {
    if (trail[at + offsets[move]] !== OPEN) continue;
    if (exit >= 0) return -1;
    exit = move;
  }
  return exit;
}

/** Settles cells in one direction, up to a wall, an opening at the side, or the goal. */
export function runStraight(
  trail: Uint8Array,
  at: number,
  offsets: number[],
  move: number,
  goal: number,
) {
  const ahead = offsets[move];
  // Flipping the low bit of a move turns it by a right angle.
  const aside = offsets[move ^ 1];
  do {
    at += ahead;
    trail[at] = SETTLED | (move << MOVE_SHIFT);
  } while (
    at !== goal &&
    trail[at + ahead] & OPEN &&
    !((trail[at + aside] | trail[at - aside]) & OPEN)
  );
  return at;
}

const FOUR = 0x01010101;

/**
 * Settles cells of a row four at a time, for as long as `runStraight` would pass all four and go
 * on. `words` views the trail; `move` is LEFT or RIGHT, and leads from `at` to an open cell.
 */
export function skipAlongRow(
  words: DataView,
  at: number,
  stride: number,
  move: number,
  goal: number,
) {
  const ahead = move === RIGHT ? 1 : -1;
  const settled = (SETTLED | (move << MOVE_SHIFT)) * FOUR;
  for (; ; at += 4 * ahead) {
    const first = move === RIGHT ? at + 1 : at - 4;
    if (words.getInt32(first) !== OPEN * FOUR || (first <= goal && goal < first + 4)) return at;
    const sides = words.getInt32(first - stride) | words.getInt32(first + stride);
    if (sides & (OPEN * FOUR) || words.getUint8(at + 5 * ahead) !== OPEN) return at;
    words.setInt32(first, settled);
  }
}
