import { FLAT } from "../puzzle.ts";
import type { Clues } from "./clues.ts";
import { PoseSets } from "./pose-sets.ts";
import { NONE, opposite, pieceOf, poseOf, type SidePair, sideOf } from "./poses.ts";

/** The poses that each cell may still hold, like the pencil marks of a sudoku. */
export class Candidates {
  readonly sets: PoseSets;
  /** False once the clues are seen to contradict each other. */
  possible = true;
  /** Cells that lost a pose since their neighbours were last checked. */
  readonly #changed = new Set<number>();

  /** Starts from the poses with flat sides just on the rim, and `anchor` in `anchorCell` alone. */
  constructor(
    readonly clues: Clues,
    anchor: number,
    anchorCell: number,
  ) {
    const { cellCount, neighbours, shapes } = clues;
    this.sets = new PoseSets(cellCount, shapes.length);
    const flats = Array.from(shapes, (_, pose) =>
      maskOf((to) => shapes[sideOf(pose, to)] === FLAT),
    );
    for (let cell = 0; cell < cellCount; cell++) {
      const rim = maskOf((to) => neighbours[cell * 4 + to] === NONE);
      for (let pose = 0; pose < shapes.length; pose++) {
        const allowed = (pieceOf(pose) === anchor) === (cell === anchorCell);
        if (allowed && flats[pose] === rim) this.sets.add(cell, pose);
      }
      this.#changed.add(cell);
    }
    this.#spread();
  }

  /** Strikes out what the clues now forbid, after a reply about these sides. */
  update(sides: SidePair): void {
    const { cellCount, neighbours } = this.clues;
    for (let cell = 0; cell < cellCount; cell++) {
      for (let direction = 0; direction < 4; direction++) {
        if (neighbours[cell * 4 + direction] === NONE) continue;
        for (const side of sides) {
          const pose = poseOf(side, direction);
          if (!this.sets.has(cell, pose)) continue;
          if (!this.#supported(cell, pose, direction)) this.#strike(cell, pose);
          else if (this.sets.size(cell) === 1) this.#changed.add(cell);
        }
      }
    }
    this.#spread();
  }

  /** Whether some two neighbouring cells could hold these sides face to face. O(cells). */
  mayJoin([one, other]: SidePair): boolean {
    return this.clues.neighbours.some(
      (next, at) =>
        next !== NONE &&
        this.sets.has(at >> 2, poseOf(one, at & 3)) &&
        this.sets.has(next, poseOf(other, opposite(at & 3))),
    );
  }

  #supported(cell: number, pose: number, direction: number): boolean {
    const { beside, neighbours } = this.clues;
    return this.sets.meets(neighbours[cell * 4 + direction], beside, pose * 4 + direction);
  }

  #strike(cell: number, pose: number): void {
    this.sets.delete(cell, pose);
    this.#changed.add(cell);
  }

  /** Follows each loss to its consequences. A Set's loop also visits what is added meanwhile. */
  #spread(): void {
    for (const cell of this.#changed) {
      this.#changed.delete(cell);
      const size = this.sets.size(cell);
      if (size === 0) this.possible = false;
      if (!this.possible) return;
      if (size === 1) this.#reserve(cell, pieceOf(this.sets.list(cell)[0]));
      for (let direction = 0; direction < 4; direction++) {
        const next = this.clues.neighbours[cell * 4 + direction];
        if (next === NONE) continue;
        for (const pose of this.sets.list(next)) {
          if (!this.#supported(next, pose, opposite(direction))) this.#strike(next, pose);
        }
      }
    }
  }

  /** A piece that must lie in one cell can lie in no other. */
  #reserve(home: number, piece: number): void {
    for (let cell = 0; cell < this.clues.cellCount; cell++) {
      if (cell === home) continue;
      for (let pose = piece * 4; pose < piece * 4 + 4; pose++) {
        if (this.sets.has(cell, pose)) this.#strike(cell, pose);
      }
    }
  }
}

function maskOf(holds: (direction: number) => boolean): number {
  return [0, 1, 2, 3].reduce((mask, direction) => mask | (+holds(direction) << direction), 0);
}
