import { type Board, FLAT } from "../puzzle.ts";
import { type Allowance, backtrack, type Visitor } from "./backtrack.ts";
import { Candidates } from "./candidates.ts";
import { Clues } from "./clues.ts";
import type { Poses, SidePair } from "./poses.ts";

/**
 * All that the shapes and replies say. Turns of the whole picture are told apart by pinning one
 * corner piece, the anchor, to the top left. On an oblong board it may belong at the top right
 * instead, since a corner does not tell which way the long side runs: each case is a frame.
 */
export class Knowledge {
  readonly clues: Clues;
  /** The frames not yet ruled out; none when no layout fits. */
  frames: Candidates[];

  constructor(board: Board, anchor = firstCorner(board)) {
    this.clues = new Clues(board);
    const anchorCells = board.rows === board.cols ? [0] : [0, board.cols - 1];
    this.frames = anchorCells
      .map((cell) => new Candidates(this.clues, anchor, cell))
      .filter(({ possible }) => possible);
  }

  learn(sides: SidePair, joined: boolean): void {
    if (!this.clues.mayJoin(sides)) {
      if (joined) this.frames = [];
      return;
    }
    this.clues.learn(sides, joined);
    for (const frame of this.frames) frame.update(sides);
    this.frames = this.frames.filter(({ possible }) => possible);
  }

  /** False only if no layout joins these sides. O(cells). */
  mayJoin(sides: SidePair): boolean {
    return this.clues.mayJoin(sides) && this.frames.some((frame) => frame.mayJoin(sides));
  }

  /** Visits each layout that fits, in one of its turns, and returns whether it saw them all. */
  search(allowance: Allowance, visit: Visitor, guide?: Poses): boolean {
    return this.frames.every((frame) => backtrack(frame, allowance, visit, guide));
  }

  /** Runs a search as if this reply had been given, and then forgets the reply. */
  suppose<T>(sides: SidePair, joined: boolean, search: () => T): T {
    const before = this.clues.beside.words.slice();
    this.clues.learn(sides, joined);
    const result = search();
    this.clues.beside.words.set(before);
    return result;
  }
}

function firstCorner({ pieces }: Board): number {
  return pieces.findIndex((sides) => sides.filter((shape) => shape === FLAT).length === 2);
}
