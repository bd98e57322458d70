// How a table of recipes becomes a problem's cases, and the cases that any grid problem can use.
import type { Size } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";
import { type Random, secretRandom, seededRandom } from "../../core/random.ts";
import type { Case, Group } from "../../judge/manifest.ts";

/** Small enough that a recursive search fits a browser's stack. */
export const MAX_SIDE = 50;
/** Of a problem that teaches cost. */
export const LARGE_SIDE = 500;

/** For a recipe. */
export const squareOf = (side: number): Size => ({ rows: side, cols: side });

export const GROUPS = [
  { name: "basic", points: 30 },
  { name: "traps", points: 30 },
  { name: "large", points: 40 },
] as const satisfies Group[];

/** A length, or the least and the most that it may be. */
type Side = number | readonly [least: number, most: number];

/** Makes a grid of one kind, at random. */
export type Shape<Grid> = (size: Size, random: Random) => Grid;

/** One case. Once released it must not change, since a seed gives the same case in every release. */
export interface Recipe<Grid> extends Pick<Case, "about" | "since"> {
  rows: Side;
  cols: Side;
  make: Shape<Grid>;
  /** The case is made again until this holds, so that a trap springs on every seed. */
  until?(grid: Grid): boolean;
}

/** By group, and then by the case's name. */
export type CaseTable<Grid> = Record<(typeof GROUPS)[number]["name"], Record<string, Recipe<Grid>>>;

export function between(least: number, most: number, random: Random): number {
  return least + random(most - least + 1);
}

function rangeOf(side: Side): readonly [least: number, most: number] {
  return typeof side === "number" ? [side, side] : side;
}

function meanOf(side: Side): number {
  const [least, most] = rangeOf(side);
  return (least + most) / 2;
}

export function casesIn<Grid>(table: CaseTable<Grid>): Case[] {
  return GROUPS.flatMap(({ name: group }) =>
    Object.entries(table[group]).map(([name, { about, since, rows, cols }]) => {
      return { name, group, about, since, weight: Math.round(meanOf(rows) * meanOf(cols)) };
    }),
  );
}

/** Far more than any case needs, so that only a recipe which cannot be met comes to the end of them. */
const MOST_TRIES = 100_000;

function recipeNamed<Grid>(table: CaseTable<Grid>, caseName: string): Recipe<Grid> {
  const recipe = Object.values(table).find((group) => Object.hasOwn(group, caseName))?.[caseName];
  if (!recipe) throw new RangeError(`There is no case ${caseName}.`);
  return recipe;
}

/** Picks a size and then a grid, again and again, until one is valid and springs its trap. */
export function generateGrid<Grid>(
  table: CaseTable<Grid>,
  isValid: (grid: Grid) => boolean,
  caseName: string,
  seed?: string,
): Grid {
  const recipe = recipeNamed(table, caseName);
  const random = seed === undefined ? secretRandom() : seededRandom(`${caseName} ${seed}`);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const rows = between(...rangeOf(recipe.rows), random);
    const cols = between(...rangeOf(recipe.cols), random);
    const grid = recipe.make({ rows, cols }, random);
    if (isValid(grid) && (recipe.until?.(grid) ?? true)) return grid;
  }
  throw new Error(`No grid of the case ${caseName} passes both \`isValid\` and its \`until\`.`);
}

/** Every shape of a large case must work down to this longer side. */
const LEAST_SCALED_SIDE = 7;
const SCALED_TRIES = 20;

/** A recipe's shape at half its side, a quarter and so on, the smallest first. Its `until` is not asked. */
export function* smallerGrids<Grid>(
  table: CaseTable<Grid>,
  isValid: (grid: Grid) => boolean,
  caseName: string,
  seed: string,
): Generator<Grid> {
  const { rows, cols, make } = recipeNamed(table, caseName);
  const random = seededRandom(`${caseName} ${seed}`);
  const halvings = Math.floor(Math.log2(Math.max(meanOf(rows), meanOf(cols)) / LEAST_SCALED_SIDE));
  for (let parts = 2 ** halvings; parts > 1; parts /= 2) {
    const size = { rows: Math.ceil(meanOf(rows) / parts), cols: Math.ceil(meanOf(cols) / parts) };
    for (let tries = 0; tries < SCALED_TRIES; tries++) {
      const grid = make(size, random);
      if (!isValid(grid)) continue;
      yield grid;
      break;
    }
  }
}

/** The `about` of the cases that most problems have. `noun` is what a problem calls its grid. */
export function usualDescriptions({ en, ja }: Phrase) {
  return {
    square: { en: `a square ${en}`, ja: `正方形の${ja}` },
    wide: { en: `a ${en} wider than it is tall`, ja: `横長の${ja}` },
    tall: { en: `a ${en} taller than it is wide`, ja: `縦長の${ja}` },
    oneRow: { en: "one row", ja: `1行だけの${ja}` },
    oneColumn: { en: "one column", ja: `1列だけの${ja}` },
    longestRow: { en: "the longest row", ja: "最も長い1行" },
    longestColumn: { en: "the longest column", ja: "最も長い1列" },
    largeWide: { en: `a large, wide ${en}`, ja: `横長の大きな${ja}` },
    largeTall: { en: `a large, tall ${en}`, ja: `縦長の大きな${ja}` },
  } satisfies Record<string, Phrase>;
}

export const ABOUT = {
  ...usualDescriptions({ en: "grid", ja: "グリッド" }),
  oneCell: { en: "a single cell", ja: "1マスだけのグリッド" },
  twoRows: { en: "two long rows", ja: "長い2行" },
  twoColumns: { en: "two long columns", ja: "長い2列" },
  largest: { en: "a grid of the largest size", ja: "最大サイズのグリッド" },
};

/**
 * Seventeen grids from `make`, of the sizes that every program must handle, and a problem's own
 * traps. A trap with the name of one in its group replaces it.
 */
export function ordinaryCases<Grid>(
  make: Shape<Grid>,
  traps: Record<string, Recipe<Grid>>,
): CaseTable<Grid> {
  const square = (side: number): Recipe<Grid> => {
    const about = { en: `a square of ${side}`, ja: `${side}×${side} の正方形` };
    return { about, rows: side, cols: side, make };
  };
  return {
    basic: {
      "2x2": square(2),
      "3x3": square(3),
      "4x4": square(4),
      "7x7": square(7),
      wide: { about: ABOUT.wide, rows: [3, 4], cols: [5, 6], make },
      tall: { about: ABOUT.tall, rows: [5, 6], cols: [3, 4], make },
    },
    traps: {
      "one-cell": { about: ABOUT.oneCell, rows: 1, cols: 1, make },
      "one-row": { about: ABOUT.oneRow, rows: 1, cols: [3, 8], make },
      "one-column": { about: ABOUT.oneColumn, rows: [3, 8], cols: 1, make },
      "two-rows": { about: ABOUT.twoRows, rows: 2, cols: [12, 14], make },
      "two-columns": { about: ABOUT.twoColumns, rows: [12, 14], cols: 2, make },
      ...traps,
    },
    large: {
      "longest-row": { about: ABOUT.longestRow, rows: 1, cols: MAX_SIDE, make },
      "longest-column": { about: ABOUT.longestColumn, rows: MAX_SIDE, cols: 1, make },
      "large-square": square(20),
      "large-wide": { about: ABOUT.largeWide, rows: [15, 40], cols: MAX_SIDE, make },
      "large-tall": { about: ABOUT.largeTall, rows: MAX_SIDE, cols: [15, 40], make },
      largest: { about: ABOUT.largest, rows: MAX_SIDE, cols: MAX_SIDE, make },
    },
  };
}
