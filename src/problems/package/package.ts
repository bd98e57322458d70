// A coach's own problem, as it is understood from a folder or a zip, and why one is refused.
import { InputError } from "../../core/input-error.ts";
import type { Phrase } from "../../core/phrase.ts";
import type { Group } from "../../judge/manifest.ts";

export const MIB = 2 ** 20;

export const PACKAGE_LIMITS = {
  tests: 500,
  /** Several times any problem's, so that a home folder given by mistake is refused at once. */
  files: 10_000,
  unpackedBytes: 256 * MIB,
  packedBytes: 64 * MIB,
  /** Of one file, or of a program's output. */
  fileBytes: 30 * MIB,
  /** These three hold in a contest. */
  nameLength: 200,
  points: 9999,
  seconds: 600,
} as const;

export const OUTPUT_LIMIT = {
  characters: PACKAGE_LIMITS.fileBytes,
  name: `${PACKAGE_LIMITS.fileBytes / MIB} MiB`,
};

/** A problem without groups of its own earns all its points for passing every test. */
export const ALL_TESTS: Group = { name: "all", points: 100 };

export interface PackageFile {
  /** With `/` between its parts. */
  path: string;
  size: number;
  /** Reads it only now, so that a package can be refused by its sizes first. */
  bytes(): Uint8Array;
}

export function fileOf(path: string, bytes: Uint8Array): PackageFile {
  return { path, size: bytes.length, bytes: () => bytes };
}

export function textFile(path: string, text: string): PackageFile {
  return fileOf(path, new TextEncoder().encode(text));
}

/** Gives an answer to an input that has none among the files. */
export type SupplyAnswer = (input: PackageFile) => PackageFile;

export interface Test {
  name: string;
  group: string;
  isSample: boolean;
  /** In a contest: only the final test runs it. */
  isHeldBack?: boolean;
  input: PackageFile;
  answer: PackageFile;
  /** For the comparison, or for the package's own validator. */
  flags: string[];
}

/** One source file, and the headers or modules that lie beside it. */
export interface PackageProgram {
  source: PackageFile;
  files: PackageFile[];
}

/** The folders of `submissions/` whose names say what a program must get. */
export const DECLARED_VERDICTS = [
  "accepted",
  "partially_accepted",
  "wrong_answer",
  "time_limit_exceeded",
  "run_time_error",
] as const;

export interface ExampleProgram extends PackageProgram {
  declared: (typeof DECLARED_VERDICTS)[number];
}

export interface PackageStatement {
  /** Markdown, by language. */
  texts: Record<string, string>;
  /** Pictures and PDFs, under the paths that the texts use. */
  files: PackageFile[];
}

/** What a layout makes of the files. */
export interface PackageContents {
  layout: "pairs" | "kattis";
  title?: Phrase;
  tests: Test[];
  groups: Group[];
  /** In seconds. */
  timeLimit?: number;
  /** In MiB. */
  memoryLimit?: number;
  /** Where no limit is given: how many times its slowest accepted program's time a program may take. */
  timeMultiplier?: number;
  /** Legacy scoring may call a program accepted as soon as it passes one group. */
  isAnyGroupEnough?: boolean;
  validator?: PackageProgram;
  examples: ExampleProgram[];
  /** The other files that were read. */
  settings: PackageFile[];
}

export interface ProblemPackage extends PackageContents {
  title: Phrase;
  statement: PackageStatement;
  /** The path of every file that plays no part. */
  leftOut: string[];
}

export function badPackage(en: string, ja: string): InputError {
  return new InputError("bad-package", { en, ja });
}

/** Such a problem is never judged in some other way instead. */
export function unsupported(en: string, ja: string): InputError {
  return new InputError("unsupported", {
    en: `This problem needs ${en}, which Masume does not have.`,
    ja: `この問題には${ja}が必要ですが、Masume は対応していません。`,
  });
}

export function checkTestCount(count: number): void {
  if (count <= PACKAGE_LIMITS.tests) return;
  throw new InputError("too-large", {
    en: `There are ${count} tests, and the limit is ${PACKAGE_LIMITS.tests}.`,
    ja: `テストが${count}個あり、上限の${PACKAGE_LIMITS.tests}個を超えています。`,
  });
}

export function checkSize(what: Phrase, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const size = `${(Math.ceil((10 * bytes) / MIB) / 10).toFixed(1)} MiB`;
  throw new InputError("too-large", {
    en: `${what.en} takes ${size}, and the limit is ${limit / MIB} MiB.`,
    ja: `${what.ja}が ${size} あり、上限の ${limit / MIB} MiB を超えています。`,
  });
}
