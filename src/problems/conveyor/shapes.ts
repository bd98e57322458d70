// Belts laid at random end a ride within a few moves, so these lay the ride first.
import type { Size } from "../../core/cell.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Shape } from "../grid/cases.ts";
import { gridWith, type LetterGrid } from "../grid/letters.ts";
import { FOUR, neighboursOf } from "../grid/neighbourhood.ts";

const anyBelt = (random: Random) => "UDLR"[random(4)];

/** A winding way from the top left that never crosses itself, by depth-first search. O(cells). */
function trailTo(goal: number, size: Size, random: Random): number[] {
  const trail = [0];
  const seen = new Set(trail);
  for (let cell = 0; cell !== goal; cell = trail[trail.length - 1]) {
    const around = shuffled(neighboursOf(size, cell, { offsets: FOUR }), random);
    const next = around.find((one) => !seen.has(one));
    if (next === undefined) trail.pop();
    else {
      seen.add(next);
      trail.push(next);
    }
  }
  return trail;
}

function beltFrom(cell: number, next: number, cols: number): string {
  if (Math.abs(next - cell) === cols) return next < cell ? "U" : "D";
  return next < cell ? "L" : "R";
}

/** Belts along the trail, `lastBelt` at its end, and any others elsewhere. */
function laid(trail: number[], lastBelt: string, size: Size, random: Random): LetterGrid {
  const belts = Array.from({ length: size.rows * size.cols }, () => anyBelt(random));
  for (const [step, cell] of trail.entries()) {
    belts[cell] = step + 1 < trail.length ? beltFrom(cell, trail[step + 1], size.cols) : lastBelt;
  }
  return { ...size, letters: belts.join("") };
}

/** The parcel leaves by a belt with one of these letters. */
export const leavingBy =
  (belts: string): Shape<LetterGrid> =>
  (size, random) => {
    const belt = belts[random(belts.length)];
    const i = { U: 0, D: size.rows - 1 }[belt] ?? random(size.rows);
    const j = { L: 0, R: size.cols - 1 }[belt] ?? random(size.cols);
    return laid(trailTo(i * size.cols + j, size, random), belt, size, random);
  };

/** The parcel is carried to any cell, and from there its fate is left to chance. */
export const wandering: Shape<LetterGrid> = (size, random) =>
  laid(trailTo(random(size.rows * size.cols), size, random), anyBelt(random), size, random);

/** To and fro through every cell, the last of which has `lastBelt`. */
export const snake =
  (lastBelt: string): Shape<LetterGrid> =>
  (size) =>
    gridWith(size, (i, j) => {
      const [belt, end] = i % 2 === 0 ? ["R", size.cols - 1] : ["L", 0];
      if (j !== end) return belt;
      return i === size.rows - 1 ? lastBelt : "D";
    });
