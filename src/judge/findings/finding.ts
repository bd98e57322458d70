// A finding points at a line of the student's own source. The rest of this folder looks for them,
// and is loaded on demand through `find.ts`.
import type { Phrase } from "../../core/phrase.ts";
import type { SourceLanguage } from "../../core/source-languages.ts";
import type { Problem } from "../problem.ts";
import type { RunLimits, Runner } from "../runner.ts";

/** The kinds of evidence. */
export const BASES = ["crash", "edit", "hang", "warning"] as const;
export type Basis = (typeof BASES)[number];

export const MOST_FINDINGS = 5;

/** Without `before`, a line is put in above `line`. Without `after`, that line is taken out. */
export interface LineChange {
  /** In the source as it was. */
  line: number;
  before?: string;
  after?: string;
}

export interface Finding {
  /** From 1. */
  line: number;
  basis: Basis;
  /** Has `code` between backticks, and never gives the edit away. */
  phrase: Phrase;
  /** Makes the program pass every case. In the order of its lines. */
  edit?: LineChange[];
}

export interface BuildOptions extends RunLimits {
  /** C++ then stops at a signed overflow too, which otherwise wraps round. */
  stopsAtOverflow?: boolean;
}

/** A program that has been judged, with the means to build others like it. */
export interface Subject {
  problem: Problem;
  language: SourceLanguage;
  text: string;
  /** What its compiler said, though it built it. */
  warnings: string;
  /** Those that it was judged by. */
  limits: RunLimits;
  /** Programs to run side by side. */
  jobs: number;
  /** How many times the usual a program takes on this machine. */
  slowness(): Promise<number>;
  /** Builds another source in the same language. May throw a `CompileError` or a `NotJudgedError`. */
  build(text: string, options: BuildOptions): Promise<Runner>;
}
