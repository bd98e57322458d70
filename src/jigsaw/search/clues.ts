import { type Board, FLAT, SOCKET, TAB } from "../puzzle.ts";
import { PoseSets } from "./pose-sets.ts";
import { neighboursOf, opposite, pieceOf, poseOf, type SidePair } from "./poses.ts";

/** Which sides may still be joined, going by their shapes and the replies. */
export class Clues {
  readonly cellCount: number;
  readonly neighbours: Int8Array;
  /** The shape of each side. */
  readonly shapes: Uint8Array;
  /** Set 4 × pose + direction holds the poses that may lie next to that pose in that direction. */
  readonly beside: PoseSets;

  /** O(sides²). */
  constructor(readonly board: Board) {
    this.cellCount = board.rows * board.cols;
    this.neighbours = neighboursOf(board);
    this.shapes = Uint8Array.from(board.pieces.flat());
    const sides = this.shapes.length;
    this.beside = new PoseSets(sides * 4, sides);
    for (let one = 0; one < sides; one++) {
      if (this.shapes[one] === FLAT) continue;
      for (let other = 0; other < sides; other++) {
        const fit = this.shapes[one] + this.shapes[other] === TAB + SOCKET;
        if (!fit || pieceOf(one) === pieceOf(other)) continue;
        for (let direction = 0; direction < 4; direction++) {
          this.beside.add(setOf(one, direction), poseOf(other, opposite(direction)));
        }
      }
    }
  }

  mayJoin([one, other]: SidePair): boolean {
    return this.beside.has(setOf(one, 0), poseOf(other, opposite(0)));
  }

  /** A yes is kept as a no to every other partner of either side. O(sides). */
  learn([one, other]: SidePair, joined: boolean): void {
    if (!joined) {
      this.#part(one, other);
      return;
    }
    for (let side = 0; side < this.shapes.length; side++) {
      if (side !== other) this.#part(one, side);
      if (side !== one) this.#part(other, side);
    }
  }

  #part(one: number, other: number): void {
    for (let direction = 0; direction < 4; direction++) {
      this.beside.delete(setOf(one, direction), poseOf(other, opposite(direction)));
      this.beside.delete(setOf(other, direction), poseOf(one, opposite(direction)));
    }
  }
}

function setOf(side: number, direction: number): number {
  return poseOf(side, direction) * 4 + direction;
}
