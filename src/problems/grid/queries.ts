// An input whose grid is followed by Q, and then Q lines of integers that each ask for an answer.
import type { Size } from "../../core/cell.ts";
import type { Random } from "../../core/random.ts";
import type { Shape } from "./cases.ts";
import { type GridFormat, integersIn, readSize } from "./format.ts";
import type { Model, Solver } from "./models.ts";
import { runsWithin } from "./shrink.ts";

/** The numbers of one line. */
export type Query = readonly number[];

export type Queried<Grid> = Grid & { queries: readonly Query[] };

/** What a statement says of its queries. There is always at least one. */
export interface QueryRules {
  /** Of a query's numbers. The starters use them as variables. */
  names: readonly string[];
  mostQueries: number;
  /** For each number. */
  ranges(size: Size): (readonly [least: number, most: number])[];
  /** What else must hold, of numbers within their ranges. */
  isLegal(query: Query): boolean;
}

function areLegal(queries: readonly Query[], size: Size, rules: QueryRules): boolean {
  const ranges = rules.ranges(size);
  const isInRange = (query: Query) =>
    ranges.every(
      ([least, most], at) => Number.isInteger(query[at]) && query[at] >= least && query[at] <= most,
    );
  if (queries.length === 0 || queries.length > rules.mostQueries) return false;
  return queries.every((query) => isInRange(query) && rules.isLegal(query));
}

/** The queries pulled inside a smaller grid, without those that this makes illegal. */
function fitted(queries: readonly Query[], size: Size, rules: QueryRules): Query[] {
  const ranges = rules.ranges(size);
  return queries
    .map((query) => ranges.map(([least, most], at) => Math.min(Math.max(query[at], least), most)))
    .filter(rules.isLegal);
}

/** One query is usually enough to fail, so keeping only a run comes before leaving one out. */
function* fewer(queries: readonly Query[]): Generator<Query[]> {
  for (const isKept of runsWithin(queries.length)) yield queries.filter((_, at) => isKept(at));
  for (const isLeftOut of runsWithin(queries.length)) {
    yield queries.filter((_, at) => !isLeftOut(at));
  }
}

/** Where a text's first `count` words end, however its lines are broken. */
function endOfWords(text: string, count: number): number {
  const word = /\S+/g;
  for (let found = 0; found < count; found++) if (!word.test(text)) return text.length;
  return word.lastIndex;
}

/** An input of `format`, and then its queries. */
export function queryFormat<Grid extends Size>(
  format: GridFormat<Grid>,
  rules: QueryRules,
): GridFormat<Queried<Grid>> {
  const { header, cellType, cellTexts } = format;
  const { length } = rules.names;
  return {
    header,
    cellType,
    cellTexts,
    queryNames: rules.names,
    read(input) {
      const { rows, cols } = readSize(input, header);
      const end = endOfWords(input, 2 + (cellType === "letters" ? rows : rows * cols));
      const grid = format.read(input.slice(0, end));
      const numbers = integersIn(input.slice(end));
      const queries: Query[] = [];
      for (let at = 1; at < numbers.length; at += length)
        queries.push(numbers.slice(at, at + length));
      return { ...grid, queries };
    },
    write(grid) {
      const lines = grid.queries.map((query) => query.join(" "));
      return `${format.write(grid)}${lines.length}\n${lines.join("\n")}\n`;
    },
    hasLegalCells: (grid) => format.hasLegalCells(grid) && areLegal(grid.queries, grid, rules),
    *simpler(whole) {
      for (const queries of fewer(whole.queries)) yield { ...whole, queries };
      for (const grid of format.simpler(whole)) {
        const queries = fitted(whole.queries, grid, rules);
        if (queries.length > 0) yield { ...grid, queries };
      }
    },
  };
}

/** A grid from `make`, with `count` queries from `ask`, which is told how many came before. */
export function withQueries<Grid extends Size>(
  make: Shape<Grid>,
  count: (size: Size) => number,
  ask: (size: Size, random: Random, index: number) => Query,
): Shape<Queried<Grid>> {
  return (size, random) => ({
    ...make(size, random),
    queries: Array.from({ length: count(size) }, (_, index) => ask(size, random, index)),
  });
}

/** The index of the query to draw: the first that an output gets wrong, or else the first of all. */
export function queryToShow(expected: readonly string[], lines: readonly string[]): number {
  return Math.max(
    0,
    expected.findIndex((line, at) => line !== lines[at]),
  );
}

/** The mistake of keeping one total for all the queries. */
export function totalNotReset<Grid>(answer: Solver<Grid>): Model<Grid> {
  function runningTotals(grid: Grid): string[] {
    let total = 0;
    return answer(grid).map((line) => {
      total += Number(line);
      return String(total);
    });
  }
  return {
    id: "total-not-reset",
    summary: { en: "carry a total over to the next query", ja: "前のクエリの値が残っている" },
    advice: {
      en: "Each answer includes those before it. Set the total back to 0 at the start of every query.",
      ja: "答えに、それまでのクエリの答えが足されています。クエリごとに合計を 0 に戻してください。",
    },
    solvers: [runningTotals],
  };
}
