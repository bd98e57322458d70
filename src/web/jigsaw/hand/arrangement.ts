// Where the player has put the pieces. The judge hears of it only with the answer.
import {
  type Board,
  FLAT,
  type Layout,
  onRim,
  type Placement,
  shapeOf,
  sideFacing,
} from "../../../problems/jigsaw/puzzle.ts";
import { ARROWS } from "../../ui/arrows.ts";
import type { Facts } from "./facts.ts";

export interface Arrangement {
  /** The piece in each cell, or 0. */
  cells: number[];
  /** Each piece's quarter turns. They only grow, so that a turn is always animated clockwise. */
  turns: number[];
}

export const FACINGS = [1, 2, 3, 4];

export function emptyArrangement({ pieces }: Board): Arrangement {
  return { cells: pieces.map(() => 0), turns: pieces.map(() => 0) };
}

export function arrangementOf(layout: Layout): Arrangement {
  const turns = layout.toSorted(([a], [b]) => a - b).map(([, direction]) => direction - 1);
  return { cells: layout.map(([piece]) => piece), turns };
}

export function placementOf({ turns }: Arrangement, piece: number): Placement {
  return [piece, (turns[piece - 1] % 4) + 1];
}

export function turned({ cells, turns }: Arrangement, piece: number): Arrangement {
  return { cells, turns: turns.with(piece - 1, turns[piece - 1] + 1) };
}

/** Moves a piece to a cell, swapping with whatever is there; without a cell, off the board. */
export function moved({ cells, turns }: Arrangement, piece: number, to?: number): Arrangement {
  const displaced = to === undefined ? 0 : cells[to];
  const occupant = (there: number, cell: number) => {
    if (cell === to) return piece;
    return there === piece ? displaced : there;
  };
  return { cells: cells.map(occupant), turns };
}

export function neighbourOf(board: Board, cell: number, direction: number): number | undefined {
  const { down, right } = ARROWS[direction - 1];
  return onRim(board, cell, direction) ? undefined : cell + down * board.cols + right;
}

/** The directions in which a piece in this cell is flat inside the picture, or not flat on its rim. */
export function rimFaults(board: Board, placement: Placement, cell: number): number[] {
  return FACINGS.filter((direction) => {
    const shape = shapeOf(board.pieces, placement[0], sideFacing(placement, direction));
    return (shape === FLAT) !== onRim(board, cell, direction);
  });
}

/** Draws loose pieces to a placed one along the joints that are known, as far as they fit. */
export function gathered(board: Board, facts: Facts, start: Arrangement, piece: number) {
  const cell = start.cells.indexOf(piece);
  const placement = placementOf(start, piece);
  if (cell < 0 || rimFaults(board, placement, cell).length > 0) return start;
  return FACINGS.reduce((now, direction): Arrangement => {
    const next = neighbourOf(board, cell, direction);
    const [mate, side] = facts.jointAt([piece, sideFacing(placement, direction)])?.mate ?? [0, 0];
    if (!mate || next === undefined || now.cells[next] || now.cells.includes(mate)) return now;
    const turns = (direction + 6 - side) % 4;
    if (rimFaults(board, [mate, turns + 1], next).length > 0) return now;
    const joined = { cells: now.cells.with(next, mate), turns: now.turns.with(mate - 1, turns) };
    return gathered(board, facts, joined, mate);
  }, start);
}
