// The cases that a suite is to play: where their inputs come from, and in what order.
import type { Case } from "./manifest.ts";
import { caseSeed, type Problem } from "./problem.ts";

/** A case whose input is made only when its turn comes. One that is not the problem's has no name. */
export interface PlannedCase extends Pick<Case, "weight" | "par"> {
  name?: string;
  seed?: string;
  input(): string;
}

export type SeededCase = PlannedCase & Case & { seed: string };

type Weighed = Pick<Case, "weight">;

/** A case of a problem whose cases are stored. */
export function fixedCase(problem: Problem, testCase: Case): PlannedCase & Case {
  return { ...testCase, input: () => problem.generate(testCase.name) };
}

export function seededCase(problem: Problem, testCase: Case, seed: string): SeededCase {
  return { ...testCase, seed, input: () => problem.generate(testCase.name, seed) };
}

/** The stored case, or else the one that its own seed gives. */
export function plannedCase(problem: Problem, testCase: Case, seed: string): PlannedCase & Case {
  return problem.hasFixedCases ? fixedCase(problem, testCase) : seededCase(problem, testCase, seed);
}

/** A problem's cases, or some of them, all drawn from one seed. */
export function seededCases(problem: Problem, seed: string, cases = problem.cases): SeededCase[] {
  return cases.map((one) => seededCase(problem, one, caseSeed(seed, one.name)));
}

/** A problem's cases, or some of them: its stored ones, or else drawn from the seed. */
export function suiteCases(
  problem: Problem,
  seed: string,
  cases = problem.cases,
): (PlannedCase & Case)[] {
  return cases.map((one) => plannedCase(problem, one, caseSeed(seed, one.name)));
}

/** A case is first played with its seed as given. The second round adds `.2`, and so on. */
export function seedOfRound(seed: string, round: number): string {
  return round === 0 ? seed : `${seed}.${round + 1}`;
}

/** Small cases fail soonest, and are the easiest to understand. */
export function smallestFirst<Planned extends Weighed>(cases: readonly Planned[]): Planned[] {
  return cases.toSorted((a, b) => a.weight - b.weight);
}

/** Side by side over a network, the longest case sets the time, so it should start at once. */
export function longestFirst<Planned extends Weighed>(cases: readonly Planned[]): Planned[] {
  return cases.toSorted((a, b) => b.weight - a.weight);
}
