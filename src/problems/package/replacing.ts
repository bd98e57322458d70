// What new files do to the tests of a problem that is in a contest already.
import { printable } from "../../core/quote.ts";
import { hashOfBytes } from "./document.ts";
import { baseName, folderOf, textOf } from "./files.ts";
import { namesakeIn, readyForContest, twinsOf } from "./hosting.ts";
import type { ProblemPackage, Test } from "./package.ts";
import { withoutRoleFolders } from "./pairs.ts";
import { withoutComments } from "./statement.ts";

export function lackingTests(fresh: ProblemPackage, earlier: ProblemPackage): string[] {
  const given = new Set(fresh.tests.map(({ name }) => printable(name)));
  return earlier.tests.map(({ name }) => name).filter((name) => !given.has(printable(name)));
}

/** The names of the tests that `fresh` adds, changes and removes. */
export function testChanges(fresh: ProblemPackage, earlier: ProblemPackage) {
  const namesakeOf = namesakeIn(earlier);
  const changes = { added: [] as string[], changed: [] as string[] };
  for (const test of fresh.tests) {
    const { name, input, answer } = test;
    const before = namesakeOf(test);
    if (!before) changes.added.push(name);
    else if (textOf(before.input) !== textOf(input) || textOf(before.answer) !== textOf(answer))
      changes.changed.push(name);
  }
  return { ...changes, removed: lackingTests(fresh, earlier) };
}

function statementParts({ statement: { texts, files } }: ProblemPackage): string[] {
  return [
    ...Object.entries(texts).map(([language, text]) => `${language} ${withoutComments(text)}`),
    ...files.map(({ path, bytes }) => `${path} ${hashOfBytes(bytes())}`),
  ];
}

/** Which of the parts that an owner can change in the page would be lost if `next` replaced `earlier`. */
export function overwrittenParts(next: ProblemPackage, earlier: ProblemPackage): string[] {
  const kept = statementParts(next);
  const isLost = {
    statement: statementParts(earlier).some((part) => !kept.includes(part)),
    title: next.title.en !== earlier.title.en || next.title.ja !== earlier.title.ja,
    "time limit": next.timeLimit !== (earlier.timeLimit ?? next.timeLimit),
    "memory limit": next.memoryLimit !== (earlier.memoryLimit ?? next.memoryLimit),
  };
  return Object.entries(isLost).flatMap(([part, lost]) => (lost ? part : []));
}

/** With those parts as they were. */
export function withEarlierParts(next: ProblemPackage, earlier: ProblemPackage): ProblemPackage {
  const { title, timeLimit = next.timeLimit, memoryLimit = next.memoryLimit } = earlier;
  const { statement } = statementParts(earlier).length > 0 ? earlier : next;
  return { ...next, title, timeLimit, memoryLimit, statement };
}

const endsIn = (path: string, tail: string) => `/${path}`.endsWith(`/${tail}`);

/** The one earlier test that a file given by itself stands for. It may have outer folders, or lack them. */
function counterpartOf({ name, input }: Test, earlier: readonly Test[]): Test | undefined {
  const folder = withoutRoleFolders(folderOf(input.path));
  const alike = earlier.filter((one) => endsIn(one.name, folder + baseName(name)));
  if (alike.length > 0) return alike.length === 1 ? alike[0] : undefined;
  const [deepest = ""] = earlier
    .map((one) => folderOf(one.name))
    .filter((known) => endsIn(folder, known))
    .sort((a, b) => b.length - a.length);
  return earlier.find((one) => one.name === deepest + baseName(name));
}

/**
 * For an owner who gives only the mended tests: all the earlier ones, with those in their places.
 * `unknown` names those that stand for no one test.
 */
export function withMendedTests(fresh: ProblemPackage, earlier: ProblemPackage) {
  const counterparts = fresh.tests.map((test) => counterpartOf(test, earlier.tests));
  const mended = new Map<Test, Test>();
  const unknown: string[] = [];
  fresh.tests.forEach((test, at) => {
    const before = counterparts[at];
    if (before && counterparts.filter((one) => one === before).length === 1)
      mended.set(before, test);
    else unknown.push(test.name);
  });
  // Groups may share a test, and a wrong answer is as wrong in its copies.
  for (const [before, test] of [...mended]) {
    const copies =
      textOf(before.input) === textOf(test.input) ? twinsOf(before, earlier.tests) : [];
    for (const copy of copies) if (!mended.has(copy)) mended.set(copy, test);
  }
  const tests = earlier.tests.map((test) => {
    const { input, answer } = mended.get(test) ?? test;
    return { ...test, input, answer };
  });
  const { statement, leftOut, timeLimit, memoryLimit } = fresh;
  const validator = earlier.validator && (fresh.validator ?? earlier.validator);
  const contents = readyForContest(
    { ...earlier, tests, statement, leftOut, validator, timeLimit, memoryLimit },
    earlier,
  );
  return { contents, unknown };
}
