// Cases for any search of a large maze whose answer is one number.
import {
  type CaseTable,
  LARGE_SIDE,
  ordinaryCases,
  type Recipe,
  type Shape,
} from "../../grid/cases.ts";
import type { LetterGrid } from "../../grid/letters.ts";
import { RUNS_ON, TIGHT_BOUNDS, WRAPS } from "../../grid/wrong-neighbours.ts";
import type { Solve } from "../mistakes/search.ts";
import { CORNERS, MISSING_MOVES, type SearchVariant } from "../mistakes/search-variants.ts";
import { ROUTE_CASES } from "./start-to-goal.ts";

type Recipes = Record<string, Recipe<LetterGrid>>;

interface SearchProblem {
  /** An ordinary maze, of any size. */
  make: Shape<LetterGrid>;
  solve: Solve;
  /** Makes one of this problem's mazes from one with an S and a G. */
  adapt?(grid: LetterGrid): LetterGrid;
  traps: Recipes;
  /** Those of the full size. */
  largest: Record<string, Omit<Recipe<LetterGrid>, "rows" | "cols">>;
}

/** Adds ordinary cases to the problem's own, and traps for the mistakes in `mistakes/search.ts`. */
export function searchCases(problem: SearchProblem): CaseTable<LetterGrid> {
  const { make, solve, adapt = (grid) => grid } = problem;
  const { basic, large } = ordinaryCases(make, {});
  const atLeast = (least: number, recipe: Recipe<LetterGrid>): Recipe<LetterGrid> => ({
    ...recipe,
    until: (grid) => solve(grid) >= least,
  });
  /** A trap of `maze`, sprung for this problem's answer. */
  const catching = (name: string, variants: SearchVariant[], shape = make): Recipe<LetterGrid> => ({
    ...ROUTE_CASES.traps[name],
    make: shape,
    until(grid) {
      const answer = solve(grid);
      return variants.every((variant) => solve(grid, variant) !== answer);
    },
  });
  const spiral: Shape<LetterGrid> = (size, random) =>
    adapt(ROUTE_CASES.traps.spiral.make(size, random));
  const largest = Object.entries(problem.largest).map(([name, recipe]) => [
    name,
    { ...recipe, rows: LARGE_SIDE, cols: LARGE_SIDE },
  ]);
  return {
    basic: {
      ...basic,
      "7x7": atLeast(3, basic["7x7"]),
      wide: atLeast(2, basic.wide),
      tall: atLeast(2, basic.tall),
    },
    traps: {
      "two-cells": { ...ROUTE_CASES.traps["two-cells"], make },
      "one-row": catching("one-row", [MISSING_MOVES.left]),
      "one-column": catching("one-column", [MISSING_MOVES.up]),
      corners: catching("corners", [CORNERS]),
      "open-top": catching("open-top", [WRAPS.rows, WRAPS.both]),
      "open-sides": catching("open-sides", [WRAPS.cols, WRAPS.both]),
      "row-end": catching("row-end", [RUNS_ON.right, RUNS_ON.both]),
      "row-start": catching("row-start", [RUNS_ON.left, RUNS_ON.both]),
      spiral: catching("spiral", [...Object.values(MISSING_MOVES), ...TIGHT_BOUNDS], spiral),
      ...problem.traps,
    },
    large: {
      "longest-row": { ...large["longest-row"], cols: LARGE_SIDE },
      "longest-column": { ...large["longest-column"], rows: LARGE_SIDE },
      ...Object.fromEntries(largest),
    },
  };
}
