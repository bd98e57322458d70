// Wrong programs, imitated. One model both chooses a trap and recognises its mistake in an output.
import type { Mistake } from "../../judge/problem.ts";
import { hasAnswered, type ParsedRun, type Suspects } from "./mistakes.ts";

/** The lines that a program prints for a grid. */
export type Solver<Grid> = (grid: Grid) => string[];

export interface Model<Grid> extends Mistake {
  /** One for each way to make the mistake. */
  solvers: readonly Solver<Grid>[];
}

const areAlike = (one: readonly string[], other: readonly string[]) =>
  one.join("\n") === other.join("\n");

/** For a recipe's `until`: every one of these is wrong about the grid. */
export function failedBy<Grid>(
  answer: Solver<Grid>,
  ...wrong: readonly (Solver<Grid> | Pick<Model<Grid>, "solvers">)[]
) {
  const solvers = wrong.flatMap((one) => ("solvers" in one ? one.solvers : one));
  return (grid: Grid): boolean => {
    const right = answer(grid);
    return solvers.every((solver) => !areAlike(solver(grid), right));
  };
}

export function modelSuspects<Grid>(
  models: readonly Model<Grid>[],
  run: ParsedRun<Grid>,
): Suspects {
  if (!hasAnswered(run)) return [];
  return models.map(({ solvers, ...mistake }) => [
    mistake,
    solvers.map((solver) => areAlike(solver(run.grid), run.lines)),
  ]);
}
