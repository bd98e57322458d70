import { type Board, FLAT, SOCKET, TAB } from "../puzzle.ts";
import { PoseSets } from "./pose-sets.ts";
import {
  directionsWhere,
  NONE,
  neighboursOf,
  opposite,
  pieceOf,
  poseOf,
  type SidePair,
  sideOf,
} from "./poses.ts";

/** Which sides may still be joined, going by their shapes and the replies. */
export class Clues {
  readonly cellCount: number;
  readonly neighbours: Int8Array;
  /** For each pose, the directions in which it is flat, and those in which it has a tab. */
  readonly flats: Uint8Array;
  readonly tabs: Uint8Array;
  /** For each side, the side that a yes has joined it to, or NONE. */
  readonly partners: Int16Array;
  /** Set 4 × pose + direction holds the poses that may lie next to that pose in that direction. */
  readonly beside: PoseSets;

  /** O(sides²). */
  constructor(readonly board: Board) {
    this.cellCount = board.rows * board.cols;
    this.neighbours = neighboursOf(board);
    const shapes = Uint8Array.from(board.pieces.flat());
    const facing = (shape: number) =>
      shapes.map((_, pose) => directionsWhere((to) => shapes[sideOf(pose, to)] === shape));
    this.flats = facing(FLAT);
    this.tabs = facing(TAB);
    const sides = shapes.length;
    this.partners = new Int16Array(sides).fill(NONE);
    this.beside = new PoseSets(sides * 4, sides);
    for (let one = 0; one < sides; one++) {
      if (shapes[one] === FLAT) continue;
      for (let other = 0; other < sides; other++) {
        const fit = shapes[one] + shapes[other] === TAB + SOCKET;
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
    this.partners[one] = other;
    this.partners[other] = one;
    for (let side = 0; side < this.partners.length; side++) {
      if (side !== other) this.#part(one, side);
      if (side !== one) this.#part(other, side);
    }
  }

  /** Runs a search as if this reply had been given, and then forgets the reply. O(sides²/32). */
  suppose<T>(sides: SidePair, joined: boolean, search: () => T): T {
    const beside = this.beside.words.slice();
    const partners = this.partners.slice();
    this.learn(sides, joined);
    const result = search();
    this.beside.words.set(beside);
    this.partners.set(partners);
    return result;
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
