// How the cases of a batch problem are made.
import type { Size } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";
import { type Random, secretRandom, seededRandom } from "../../core/random.ts";
import type { Case, Group } from "../../judge/manifest.ts";
import type { Problem } from "../../judge/problem.ts";

/** Small enough that a recursive search fits a browser's stack. */
export const MAX_SIDE = 50;

const GROUPS = [
  { name: "basic", points: 30 },
  { name: "traps", points: 30 },
  { name: "large", points: 40 },
] as const satisfies Group[];

/** A length, or the least and the most that it may be. */
type Side = number | readonly [number, number];

export interface Recipe<Grid> {
  /** What it tests, as a noun phrase. */
  about: Phrase;
  size: readonly [rows: Side, cols: Side];
  make(size: Size, random: Random): Grid;
  /** The case is made again until this holds, so that a trap springs on every seed. */
  until?(grid: Grid): boolean;
}

/** By group, and then by the case's name. */
export type Recipes<Grid> = Record<(typeof GROUPS)[number]["name"], Record<string, Recipe<Grid>>>;

export function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}

const rangeOf = (side: Side) => (typeof side === "number" ? ([side, side] as const) : side);

/** A problem's cases, groups and generator. No case is made that `isValid` refuses. */
export function suiteFrom<Grid>(
  recipes: Recipes<Grid>,
  isValid: (grid: Grid) => boolean,
  write: (grid: Grid) => string,
): Pick<Problem, "cases" | "groups" | "generate"> {
  const byName = new Map(Object.values(recipes).flatMap((group) => Object.entries(group)));
  const middle = (side: Side) => (rangeOf(side)[0] + rangeOf(side)[1]) / 2;
  return {
    groups: GROUPS,
    cases: GROUPS.flatMap(({ name: group }) =>
      Object.entries(recipes[group]).map(([name, { about, size }]): Case => {
        return { name, group, about, weight: Math.round(middle(size[0]) * middle(size[1])) };
      }),
    ),
    generate(caseName, seed) {
      const recipe = byName.get(caseName);
      if (!recipe) throw new RangeError(`There is no case ${caseName}.`);
      const random = seed === undefined ? secretRandom() : seededRandom(`${caseName} ${seed}`);
      for (;;) {
        const [rows, cols] = recipe.size.map((side) => between(...rangeOf(side), random));
        const grid = recipe.make({ rows, cols }, random);
        if (isValid(grid) && (recipe.until?.(grid) ?? true)) return write(grid);
      }
    },
  };
}
