import { InputError } from "../../core/input-error.ts";
import { quote } from "../../core/quote.ts";
import { type Comparison, comparisonOf } from "../../judge/tokens.ts";
import { type MadeAnswers, NoAnswersError } from "./answers.ts";
import { type Entry, filesIn } from "./files.ts";
import { kattisRootOf, readKattis } from "./kattis.ts";
import {
  badPackage,
  checkSize,
  fileOf,
  PACKAGE_LIMITS,
  type PackageFile,
  type ProblemPackage,
  type Test,
} from "./package.ts";
import { readPairs } from "./pairs.ts";

/** For a problem with no validator of its own. */
export function comparisonFor({ flags }: Test): Comparison {
  const comparison = comparisonOf(flags);
  if (!("badFlag" in comparison)) return comparison;
  const flag = quote(comparison.badFlag);
  throw badPackage(
    `The validator flag ${flag} is unknown, or lacks its number.`,
    `判定のフラグ ${flag} が不明か、数値がありません。`,
  );
}

function checkTests(tests: readonly Test[]): void {
  if (tests.length === 0) {
    throw badPackage(
      "There are no tests here. Name them like 1.in and 1.out, or put them in data/secret/.",
      "テストが見つかりません。1.in と 1.out のような名前にするか、data/secret/ に置いてください。",
    );
  }
  if (tests.length > PACKAGE_LIMITS.tests) {
    throw new InputError("too-large", {
      en: `There are ${tests.length} tests, and the limit is ${PACKAGE_LIMITS.tests}.`,
      ja: `テストが${tests.length}個あり、上限の${PACKAGE_LIMITS.tests}個を超えています。`,
    });
  }
  const files = tests.flatMap(({ input, answer }) => [input, answer]);
  for (const { path, size } of files) {
    const name = quote(path, 200);
    checkSize({ en: name, ja: `${name} ` }, size, PACKAGE_LIMITS.fileBytes);
  }
  // Links to one file share its `bytes`, and count once.
  const sizes = new Map(files.map(({ bytes, size }) => [bytes, size]));
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  checkSize({ en: "The test data", ja: "テストの合計" }, total, PACKAGE_LIMITS.unpackedBytes);
}

/** `name` is that of the folder or the zip, and serves as the title unless the package has one. */
export function readPackage(
  name: string,
  entries: readonly Entry[],
  madeAnswers?: MadeAnswers,
): ProblemPackage {
  const files = filesIn(entries);
  const root = kattisRootOf(files);
  const unanswered: PackageFile[] = [];
  function supply(input: PackageFile): PackageFile {
    const made = madeAnswers?.get(input.path);
    if (!made) unanswered.push(input);
    return made ?? fileOf("", new Uint8Array());
  }
  const contents = root === null ? readPairs(files, supply) : readKattis(root, files, supply);
  const { tests, validator, examples, settings } = contents;
  checkTests(tests);
  if (!validator) for (const test of tests) comparisonFor(test);
  if (unanswered.length > 0) throw new NoAnswersError(unanswered);

  const used = new Set([
    ...tests.flatMap(({ input, answer }) => [input, answer]),
    ...examples.flatMap((example) => example.files),
    ...(validator?.files ?? []),
    ...settings,
  ]);
  const leftOut = files.filter((file) => !used.has(file)).map(({ path }) => path);
  const title = contents.title ?? { en: name, ja: name };
  return { ...contents, title, statement: { texts: {}, files: [] }, leftOut };
}
