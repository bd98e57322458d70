// What a problem is. The boundary between a judge and a program is text, as in the Kattis format.
import type { Size } from "../core/cell.ts";
import type { Language, Phrase } from "../core/phrase.ts";
import type { SvgNode } from "../core/svg.ts";
import type { OutputLimit } from "./limits.ts";
import type { Manifest } from "./manifest.ts";
import type { Ending } from "./verdicts.ts";

export const STARTER_LANGUAGES = ["cpp", "python", "javascript"] as const;
export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];
/** Programs to start from. The two wordings of each differ only in their comments. */
export type Starters = Record<StarterLanguage, Phrase>;

export type StarterSources = Record<StarterLanguage, string>;

/** `write` gives the programs with their comments in one language. */
export function startersFrom(write: (language: Language) => StarterSources): Starters {
  const en = write("en");
  const ja = write("ja");
  const both = (name: StarterLanguage) => ({ en: en[name], ja: ja[name] });
  return { cpp: both("cpp"), python: both("python"), javascript: both("javascript") };
}

export function startersIn(
  { cpp, python, javascript }: Starters,
  language: Language,
): StarterSources {
  return { cpp: cpp[language], python: python[language], javascript: javascript[language] };
}

/** Each list holds paragraphs of plain text, with `code` between backticks. */
export interface Statement {
  task: readonly Phrase[];
  input: readonly Phrase[];
  output: readonly Phrase[];
  constraints: readonly Phrase[];
  /** Which slow ways lose points, and in which languages. Empty where none does. */
  speed: readonly Phrase[];
  /** To be opened one at a time, the gentlest first. */
  hints: readonly Phrase[];
  /** `input` is a whole case, and `output` all that a right program writes for it. */
  sample: { input: string; output: string; note: Phrase };
}

export const STATEMENT_HEADINGS = {
  input: { en: "Input", ja: "入力" },
  output: { en: "Output", ja: "出力" },
  constraints: { en: "Constraints", ja: "制約" },
  speed: { en: "Speed", ja: "実行速度" },
  hints: { en: "Hints", ja: "ヒント" },
  scoring: { en: "Scoring", ja: "配点" },
  sample: { en: "Sample", ja: "入出力例" },
  sampleInput: { en: "Sample input", ja: "入力例" },
  sampleOutput: { en: "Sample output", ja: "出力例" },
} satisfies Record<string, Phrase>;

/** A known way to be wrong. `id` is stable, so that a class's mistakes can be counted. */
export interface Mistake {
  id: string;
  /** A few words that follow "nine students": "count cells, not moves". */
  summary: Phrase;
  advice: Phrase;
  /** One run shows it for certain. Any other is a model of a program, which may fit by chance. */
  isSeen?: true;
}

/** A mistake that fits one run, and which variants of its model do. */
export interface Suspect extends Mistake {
  variants?: number[];
}

/** A case that has ended. */
export interface Judged extends Ending {
  /** The whole case, with whatever an interactive judge kept secret. */
  input: string;
  /** What the program wrote; in a dialogue, the lines that the judge heard. */
  output: string;
  /** Questions answered. */
  used: number;
}

export interface Failure extends Ending {
  input: string;
  output: string;
  stderr: string;
  case?: string;
}

/** A mistake in reading. A program that makes it is right once its input is rewritten to suit it. */
export interface Misreading {
  mistake: Mistake;
  rewrite(input: string): string;
}

/** A case in ASCII, for a terminal. */
export interface Sketch {
  heading: Phrase;
  lines: string[];
}

export interface BatchJudge {
  kind: "batch";
  /** Where it is not the usual one. */
  outputLimit?: OutputLimit;
  /** A problem with fixed cases looks its answers up by `caseName`, here and in `check`. */
  answer(input: string, caseName?: string): string;
  /** Whether `check` accepts answers besides that one. */
  hasOtherAnswers: boolean;
  /** A case with its spaces and lines as the statement has them. */
  tidy(input: string): string;
  /** `correct` or `wrong-output`. */
  check(input: string, output: string, caseName?: string): Ending;
  /** A package's own validator. It decides the verdict, and `check` then serves only for hints. */
  validate?(output: string, caseName?: string): Promise<Ending>;
  /** Simpler inputs that still obey the statement, the boldest changes first. */
  simpler(input: string): Iterable<string>;
  /** Inputs of the same kind as a large case, each with twice the side of the one before. */
  smaller?(caseName: string, seed: string): Iterable<string>;
  /** Every known mistake with which a program would have run so. The run may have passed. */
  suspects(run: Failure): Suspect[];
  misreadings: readonly Misreading[];
  /** With the output on it where that helps; null if it would be too wide. */
  sketch(input: string, output: string): Sketch | null;
}

/** One thing that a program says. `text` is a single line, however the program broke it up. */
export interface ProgramLine {
  kind: "question" | "answer" | "bad-line";
  text: string;
}

export interface LineReader {
  /** What this line of output completes, if anything. */
  line(text: string): ProgramLine | null;
  /** The output has ended: whatever was left unfinished. */
  end(): ProgramLine | null;
}

/** The judge's side of one interactive case. */
export interface Dialogue {
  /** The text that the program reads first. */
  opening: string;
  budget: number;
  /** The reply to a question, with its newline; or the ending, after which it hears no more. */
  hear(line: string): string | Ending;
}

export interface InteractiveJudge {
  kind: "interactive";
  start(input: string): Dialogue;
  /** The line of a right answer. */
  answer(input: string): string;
  /** Needs no secret, so it also serves where the judge is on a server. */
  reader(opening: string): LineReader;
  /** A reply that may follow any question, for finding out what a blocked program waits for. */
  idleReply: string;
  /** What a program should read, and when. */
  readingAdvice: Phrase;
  /** How well the questions of a finished case were spent, a sentence a line. */
  review(judged: Judged): string[];
}

type AnyJudge = BatchJudge | InteractiveJudge;

/** All that the judge needs. A coach's own problem is no more than this. */
export interface Problem<Judge extends AnyJudge = AnyJudge> extends Manifest {
  kind: Judge["kind"];
  /** Its cases are stored files, and no seed changes them. */
  hasFixedCases?: true;
  /** Of those files, where a contest holds them. Its players then compare their own outputs. */
  version?: number;
  /** A seed gives the same input in every release. Without one, nobody can predict it. */
  generate(caseName: string, seed?: string): string;
  /** Only where the input is known to be a grid. */
  sizeOf?(input: string): Size;
  judge: Judge;
}

export interface BuiltInProblem<Judge extends AnyJudge = AnyJudge> extends Problem<Judge> {
  statement: Statement;
  starters: Starters;
  /** Whether someone's own text is a case. Everything else here takes that for granted. */
  isCase(input: string): boolean;
  /** Of a batch problem: why it is not, or null. */
  caseFault?(input: string): Phrase | null;
  sizeOf(input: string): Size;
  /** The case as a picture, with a program's output on it where that helps. */
  draw(input: string, language: Language, output?: string): SvgNode;
}

export function isBatch<P extends Problem>(problem: P): problem is P & Problem<BatchJudge> {
  return problem.judge.kind === "batch";
}

export function isInteractive<P extends Problem>(
  problem: P,
): problem is P & Problem<InteractiveJudge> {
  return problem.judge.kind === "interactive";
}

/** For choosing the smallest of a problem's inputs: a grid's cells, or else the characters. */
export function inputSize(problem: Problem, input: string): number {
  const size = problem.sizeOf?.(input);
  return size ? size.rows * size.cols : input.length;
}

/** The seed of one case, when the whole suite is played from `seed`. */
export function caseSeed(seed: string, name: string): string {
  return `${seed}-${name}`;
}
