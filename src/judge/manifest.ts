// A problem as plain data. It is all that a contest and its pages know of one.
import type { Size } from "../core/cell.ts";
import type { Phrase } from "../core/phrase.ts";
import type { Limits } from "./limits.ts";

export interface Case {
  name: string;
  group: string;
  /** What it tests, as a noun phrase. */
  about: Phrase;
  /** About how many cells it has. Small cases fail soonest, and large ones take longest. */
  weight: number;
  /** In an interactive problem: the questions allowed, and those that our solver takes. */
  budget?: number;
  par?: number;
  /** The version of the suite that added it, if that is not the first. */
  since?: number;
}

/**
 * A case with more cells is stored as its seed, and no model of a mistake is asked about it. The
 * group `large` may have smaller ones too.
 */
const MOST_SMALL_CELLS = 2500;

export const isLargeCase = ({ weight }: Pick<Case, "weight">) => weight > MOST_SMALL_CELLS;
export const isLargeGrid = ({ rows, cols }: Size) => isLargeCase({ weight: rows * cols });

/** Earns its points only when all its cases pass. */
export interface Group {
  name: string;
  points: number;
}

/** Its limits are given where they are not the usual ones. */
export interface Manifest extends Partial<Limits> {
  id: string;
  title: Phrase;
  kind: "batch" | "interactive";
  cases: readonly Case[];
  groups: readonly Group[];
  /** Where fewer questions earn more: what a case earns for exactly its `par` of them. */
  pointsAtPar?: number;
}

/**
 * The problem without the cases that were added after all of these, so that a choice of cases keeps
 * its points when its groups grow.
 */
export function withSuiteOf<M extends Manifest>(problem: M, names: readonly string[]): M {
  const chosen = problem.cases.filter(({ name }) => names.includes(name));
  const grown = problem.cases.flatMap(({ group, since }) => (since ? group : []));
  if (!chosen.some(({ group }) => grown.includes(group))) return problem;
  const version = Math.max(1, ...chosen.map(({ since = 1 }) => since));
  return { ...problem, cases: problem.cases.filter(({ since = 1 }) => since <= version) };
}

/** A built-in problem as a contest plays it: on its own suite, and with its owner's limits. */
export function inContest<M extends Manifest>(
  problem: M,
  own: Partial<Record<keyof Limits, number | null>> & { cases: readonly string[] },
): M {
  return {
    ...withSuiteOf(problem, own.cases),
    timeLimit: own.timeLimit ?? problem.timeLimit,
    memoryLimit: own.memoryLimit ?? problem.memoryLimit,
  };
}

export function caseNamed({ cases }: Manifest, name: string): Case | undefined {
  return cases.find((one) => one.name === name);
}
