// A running program as the judge meets it: a process, the page's sandbox or standard streams.
import type { Phrase } from "../core/phrase.ts";
import type { Limits, OutputLimit } from "./limits.ts";
import type { Fault } from "./verdicts.ts";

/** A batch program may use these in place of standard input and output, as on USACO. */
export const CASE_FILES = { input: "castle.in", output: "castle.out" } as const;

export type ProgramEvent =
  | { kind: "output"; text: string }
  /**
   * It has read all that it was sent, and waits for more. Where the system cannot show that, a
   * program that is out of time and silent may be blocked: `otherwise` is its fault if it is not.
   */
  | { kind: "blocked"; otherwise?: Fault }
  /** It has gone, or is out of time, and all its output has been reported. */
  | { kind: "ended"; fault: Fault | null };

export type Silence = Exclude<ProgramEvent, { kind: "output" }>;

/** What is known of a program once it has been stopped. */
export interface ExecutionSummary {
  seconds: number;
  /** The end of its standard error. */
  stderr: string;
  /** What it wrote to the case's output file, if anything. */
  outputFile?: string;
  /** Only the page's runner gives these, for a `call`. */
  status?: number;
  collected?: Record<string, string>;
}

export interface Execution {
  /** How its language flushes, as a clause: "in Python, use print(..., flush=True)". */
  readonly flushAdvice: Phrase;
  /** Never waits, so a program that does not read cannot hold up the judge. */
  send(text: string): void;
  closeInput(): void;
  /**
   * Its clock runs only while this waits. Once it has ended, that event is repeated. This and the
   * start may throw a `NotJudgedError`.
   */
  next(): Promise<ProgramEvent>;
  /** Lets it end by itself after its answer, and says how it failed to, as a sentence. */
  leave(): Promise<Phrase | null>;
  /** Ends it and all that it started. May be called again. */
  stop(): Promise<ExecutionSummary>;
}

/** A batch program's whole input, which is both its standard input and a file. */
export interface BatchInput {
  text: string;
  fileName: string;
  /** How much of its output the judge will read. */
  outputLimit: OutputLimit;
  /** For a validator in the page: its arguments, the files that it finds, and those to read after it. */
  call?: { args: string[]; files: Record<string, string>; collect: string[] };
}

export interface RunLimits extends Partial<Limits> {
  /** The user chose these seconds, so a slow machine gets no more. */
  isExact?: boolean;
}

/** Starts the program afresh, with nothing left of an earlier case. A dialogue has no `input`. */
export type Runner = (input?: BatchInput) => Promise<Execution>;

export interface Diagnostic {
  /** From 1, as is the column. */
  line: number;
  column?: number;
  message: string;
}

/** The source is at fault. The message is what the compiler said. */
export class CompileError extends Error {
  constructor(
    message: string,
    readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    super(message);
  }
}

/** The runner has met a limit of its own, so the case has no verdict. Another runner may judge it. */
export class NotJudgedError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

/** For `catch`: gives that error as a value, and throws any other. */
export function notJudged(error: unknown): NotJudgedError {
  if (error instanceof NotJudgedError) return error;
  throw error;
}
