// A coach's problem as a contest holds it: a document of plain data, which names files by their hash.
// The files travel in three zips, called bundles, which are cut into pieces.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import type { Group } from "../../judge/manifest.ts";
import { type ExampleProgram, MIB, PACKAGE_LIMITS, type Test } from "./package.ts";

/** Well under the 2 MB of a row. */
export const PIECE_BYTES = MIB;

/** `statement` has the samples too. Only the owner can read `private`. */
export const BUNDLES = ["statement", "tests", "private"] as const;
export type BundleName = (typeof BUNDLES)[number];

/** A file, or a piece of a bundle. */
export interface Hashed {
  hash: string;
  size: number;
}

export interface HashedFile extends Hashed {
  path: string;
}

export interface HashedProgram {
  /** The path of one of its files. */
  source: string;
  files: HashedFile[];
}

export interface HashedTest extends Omit<Required<Test>, "input" | "answer"> {
  input: Hashed;
  answer: Hashed;
}

export interface PackageDocument {
  title: Phrase;
  /** In seconds. */
  timeLimit?: number;
  memoryLimit?: number;
  groups: Group[];
  tests: HashedTest[];
  validator?: HashedProgram;
  statement: { texts: Record<string, Hashed>; files: HashedFile[] };
  examples: (HashedProgram & Pick<ExampleProgram, "declared">)[];
  bundles: Record<BundleName, Hashed[]>;
}

/** A page on plain HTTP has no `crypto.subtle`. */
export const hashOfBytes = (bytes: Uint8Array) => bytesToHex(sha256(bytes));

export const totalSize = (files: readonly Hashed[]) =>
  files.reduce((sum, { size }) => sum + size, 0);

export const distinct = (files: readonly Hashed[]) => [
  ...new Map(files.map((one) => [one.hash, one])).values(),
];

export function piecesOf({ bundles }: PackageDocument): Hashed[] {
  return distinct(BUNDLES.flatMap((name) => bundles[name]));
}

export const shownTests = <T extends Pick<Test, "isHeldBack">>(tests: readonly T[]) =>
  tests.filter(({ isHeldBack }) => !isHeldBack);

/** All that a player may read of it. */
export function forPlayers(document: PackageDocument): PackageDocument {
  const bundles = { ...document.bundles, private: [] };
  return { ...document, tests: shownTests(document.tests), examples: [], bundles };
}

/** Two tests with the same key give any program the same verdict, whatever they are called. */
export function verdictKey(
  { validator, timeLimit, memoryLimit }: PackageDocument,
  test: HashedTest,
): string {
  const validatorFiles = validator?.files.map(({ hash }) => hash);
  return JSON.stringify([
    test.input.hash,
    test.answer.hash,
    test.flags,
    validatorFiles,
    timeLimit,
    memoryLimit,
  ]);
}

/** Whether they differ at most in what no score depends on, such as the statement. */
export function isJudgedAlike(a: PackageDocument, b: PackageDocument): boolean {
  const judging = (document: PackageDocument) => [
    document.groups,
    document.tests.map((one) => [one.name, one.group, one.isHeldBack, verdictKey(document, one)]),
  ];
  return JSON.stringify(judging(a)) === JSON.stringify(judging(b));
}

type Layout = {
  groups: readonly Group[];
  tests: readonly Pick<Test, "name" | "group" | "isSample" | "isHeldBack">[];
};

/** Why a contest could not score these tests and groups. */
export function layoutFault({ groups, tests }: Layout): Phrase | null {
  const repeated = [tests, groups].flatMap((list) => {
    const names = list.map(({ name }) => name);
    return names.filter((name, at) => names.indexOf(name) < at);
  });
  if (repeated.length > 0) {
    const name = quote(repeated[0]);
    return { en: `The name ${name} is used twice.`, ja: `名前 ${name} が重複しています。` };
  }
  for (const test of tests) {
    const name = quote(test.name);
    if (test.name.length > PACKAGE_LIMITS.nameLength) {
      return { en: `The name ${name} is too long.`, ja: `名前 ${name} が長すぎます。` };
    }
    if (!groups.some((group) => group.name === test.group)) {
      return {
        en: `The test ${name} is in no group.`,
        ja: `テスト ${name} のグループがありません。`,
      };
    }
    if (test.isSample && test.isHeldBack) {
      return {
        en: `The sample ${name} cannot be held back.`,
        ja: `入力例 ${name} は非公開にできません。`,
      };
    }
  }
  const scored = new Set(shownTests(tests).map(({ group }) => group));
  const unscored = groups.find(({ name }) => !scored.has(name));
  if (unscored) {
    const name = quote(unscored.name);
    return {
      en: `The group ${name} needs a test that is not held back, or no submission could earn its points.`,
      ja: `グループ ${name} には公開するテストが1つ以上必要です。ないと提出で得点できません。`,
    };
  }
  if (groups.reduce((sum, { points }) => sum + points, 0) <= PACKAGE_LIMITS.points) return null;
  return {
    en: `A problem may have at most ${PACKAGE_LIMITS.points} points.`,
    ja: `配点の合計は${PACKAGE_LIMITS.points}点までです。`,
  };
}
