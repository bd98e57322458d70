import { printable, quote } from "../../core/quote.ts";
import { type MadeAnswers, NoAnswersError } from "./answers.ts";
import { inUnicode } from "./encoding.ts";
import { commonFolder, type Entry, filesIn, sameFile } from "./files.ts";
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
import { comparisonFor } from "./problem.ts";
import { statementAmong } from "./statement.ts";

const NO_ANSWER = fileOf("", new Uint8Array());

function checkTests(tests: readonly Test[]): void {
  if (tests.length === 0) {
    throw badPackage(
      "There are no tests here. Name them like 1.in and 1.out, or put them in data/secret/.",
      "テストが見つかりません。1.in と 1.out のような名前にするか、data/secret/ に置いてください。",
    );
  }
  const byName = new Map<string, Test>();
  for (const test of tests) {
    const other = byName.get(printable(test.name));
    if (other) throw sameFile(other.input.path, test.input.path);
    byName.set(printable(test.name), test);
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

function without(files: readonly PackageFile[], others: readonly PackageFile[]): PackageFile[] {
  const paths = new Set(others.map(({ path }) => path));
  return files.filter(({ path }) => !paths.has(path));
}

/** `name` is that of the folder or the zip, and serves as the title unless the package has one. */
export function readPackage(
  name: string,
  entries: Iterable<Entry>,
  madeAnswers?: MadeAnswers,
): ProblemPackage {
  const files = filesIn(entries);
  const root = kattisRootOf(files);
  const supply = ({ path }: PackageFile) => madeAnswers?.get(path) ?? NO_ANSWER;
  const contents = root === null ? readPairs(files, supply) : readKattis(root, files, supply);
  const { tests, validator, examples, settings } = contents;
  checkTests(tests);
  if (!validator) for (const test of tests) comparisonFor(test);
  const used = [
    ...examples.flatMap((example) => example.files),
    ...(validator?.files ?? []),
    ...settings,
  ];
  // Damage shows only in reading, and must not wait until a program runs.
  for (const file of used) file.bytes();
  const converted = inUnicode(tests);
  const unanswered = converted
    .filter(({ answer }) => answer === NO_ANSWER)
    .map(({ input }) => input);
  if (unanswered.length > 0) throw new NoAnswersError(unanswered);

  const inputs = tests.map(({ input }) => input);
  const unused = without(files, [...used, ...inputs, ...tests.map(({ answer }) => answer)]);
  const top = root ?? commonFolder(inputs.map(({ path }) => path));
  const { statement, used: shown } = statementAmong(unused, top);
  const leftOut = without(unused, shown).map(({ path }) => path);
  const title = contents.title ?? { en: name, ja: name };
  return { ...contents, tests: converted, title, statement, leftOut };
}
