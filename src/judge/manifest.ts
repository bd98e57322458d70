// A problem as plain data. It is all that a contest and its pages know of one.
import type { Phrase } from "../core/phrase.ts";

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

/** A case with more cells is large: it is stored as its seed, and no model of a mistake is asked about it. */
export const MOST_SMALL_CELLS = 2500;

/** Earns its points only when all its cases pass. */
export interface Group {
  name: string;
  points: number;
}

export interface Manifest {
  id: string;
  title: Phrase;
  kind: "batch" | "interactive";
  cases: readonly Case[];
  groups: readonly Group[];
  /** The seconds that a case may take, where that is not the usual limit. */
  timeLimit?: number;
  /** The same for memory, in MiB. */
  memoryLimit?: number;
  /** Where fewer questions earn more: what a case earns for exactly its `par` of them. */
  pointsAtPar?: number;
}

export function caseNamed({ cases }: Manifest, name: string): Case | undefined {
  return cases.find((one) => one.name === name);
}
