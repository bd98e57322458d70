import type { Size } from "../../core/cell.ts";
import type { Group } from "../../judge/manifest.ts";

export interface SuiteCase extends Size {
  name: string;
  budget: number;
  group: string;
}

const LARGE_GROUPS = [
  { name: "a", budget: 10_000, points: 50 },
  { name: "b", budget: 3000, points: 60 },
];

// biome-ignore format: rows and columns
const LARGE_SIZES = [[8, 8], [8, 7], [3, 8], [5, 2], [2, 2]];

// biome-ignore format: rows, columns and budget
const TIGHT_CASES = [
  [5, 7, 1000], [7, 5, 1000], [8, 5, 1000], [5, 8, 1000], [6, 6, 1000], [6, 6, 1000],
  [5, 6, 500], [6, 5, 500], [5, 5, 500], [4, 6, 500], [6, 4, 500],
  [4, 5, 200], [5, 4, 200], [4, 4, 100], [4, 4, 80], [4, 4, 70],
  [4, 3, 50], [3, 4, 40], [3, 4, 25], [3, 3, 25], [3, 3, 15],
  [2, 3, 10], [2, 3, 7], [2, 2, 5], [2, 2, 3],
].map(([rows, cols, budget], index): SuiteCase => {
  const name = String(index + 1).padStart(2, "0");
  return { name, rows, cols, budget, group: name };
});

export const SUITE_CASES: readonly SuiteCase[] = [
  ...LARGE_GROUPS.flatMap(({ name: group, budget }) =>
    LARGE_SIZES.map(([rows, cols], index) => ({
      name: `${group}${index + 1}`,
      rows,
      cols,
      budget,
      group,
    })),
  ),
  ...TIGHT_CASES,
];

export const SUITE_GROUPS: readonly Group[] = [
  ...LARGE_GROUPS.map(({ name, points }) => ({ name, points })),
  ...TIGHT_CASES.map(({ name }) => ({ name, points: 2 })),
];

export function findCase(name: string): SuiteCase | undefined {
  return SUITE_CASES.find((suiteCase) => suiteCase.name === name);
}

// biome-ignore format: the shorter side, the longer, and the solver's mean from `npm run bench -- solver`
const PARS = [
  [2, 2, 1], [2, 3, 2], [2, 5, 5], [3, 3, 3], [3, 4, 7], [3, 8, 34], [4, 4, 13], [4, 5, 23],
  [4, 6, 35], [5, 5, 38], [5, 6, 61], [5, 7, 87], [5, 8, 116], [6, 6, 92], [7, 8, 267], [8, 8, 369],
];

/** About how many questions our solver takes, for the sizes in the suites. */
export function parOf({ rows, cols }: Size): number | undefined {
  const shorter = Math.min(rows, cols);
  const longer = Math.max(rows, cols);
  return PARS.find(([one, other]) => one === shorter && other === longer)?.[2];
}
