// What a package gets on its way into a contest: a sample, and tests that only the final test runs,
// so that a table of answers cannot pass it.
import { printable } from "../../core/quote.ts";
import { hashOfBytes } from "./document.ts";
import { baseName, folderOf, textOf } from "./files.ts";
import type { PackageFile, PackageStatement, ProblemPackage, Test } from "./package.ts";
import { withoutRoleFolders } from "./pairs.ts";
import { picturesIn } from "./statement.ts";

const SMALLEST_GROUP = 6;

const hashes = new WeakMap<PackageFile, string>();

function hashOfInput({ input }: Test): string {
  const hash = hashes.get(input) ?? hashOfBytes(input.bytes());
  hashes.set(input, hash);
  return hash;
}

/** The tests with its input, itself among them. Students who get one have them all. */
export function twinsOf(test: Test, tests: readonly Test[]): Test[] {
  return tests.filter(
    (one) => one.input.size === test.input.size && hashOfInput(one) === hashOfInput(test),
  );
}

/** `count` of the items, spread evenly, since neighbours tend to test the same thing. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.max(0, Math.min(count, items.length));
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)]);
}

const largestOf = (tests: readonly Test[]) =>
  tests.reduce((largest, test) => (test.input.size >= largest.input.size ? test : largest));

/** Students need something to try first, so the smallest test is a sample if no other is. */
function withSample(contents: ProblemPackage): ProblemPackage {
  const { tests } = contents;
  if (tests.some(({ isSample }) => isSample)) return contents;
  const [smallest] = tests.toSorted((a, b) => a.input.size - b.input.size);
  return { ...contents, tests: tests.map((test) => ({ ...test, isSample: test === smallest })) };
}

/**
 * Holds back a third of each group of six or more tests, but no sample and no group's largest.
 * Groups often share an input, which is then held back in all of them or in none.
 */
function withHeldBack(contents: ProblemPackage): ProblemPackage {
  const { tests } = contents;
  const groups = contents.groups
    .map(({ name }) => tests.filter(({ group }) => group === name))
    .sort((a, b) => a.length - b.length);

  const isHeld = new Map<string, boolean>();
  const alwaysShown = [...tests.filter(({ isSample }) => isSample), ...groups.map(largestOf)];
  for (const test of alwaysShown) isHeld.set(hashOfInput(test), false);
  for (const group of groups) {
    const own = group.map(hashOfInput);
    const wanted = own.length < SMALLEST_GROUP ? 0 : Math.floor(own.length / 3);
    const undecided = [...new Set(own)].filter((input) => !isHeld.has(input));
    const chosen = spread(undecided, wanted - own.filter((input) => isHeld.get(input)).length);
    for (const input of undecided) isHeld.set(input, chosen.includes(input));
  }
  return {
    ...contents,
    tests: tests.map((test) => ({ ...test, isHeldBack: isHeld.get(hashOfInput(test)) })),
  };
}

/** A test keeps the role that its name had. A new one follows those that share its input. */
function withEarlierRoles(fresh: ProblemPackage, earlier: ProblemPackage): Test[] {
  const known = new Map(earlier.tests.map((test) => [test.name, test]));
  const before = ({ name }: Test) => known.get(printable(name));
  const sampled = fresh.tests.map((test) => ({
    ...test,
    isSample: (before(test) ?? test).isSample,
  }));
  const { tests } = withHeldBack(withSample({ ...fresh, tests: sampled }));
  return tests.map((test) => {
    const twins = twinsOf(test, tests);
    const chosen = twins.flatMap((one) => before(one) ?? []);
    const isHeld = chosen.length > 0 ? chosen.every((one) => one.isHeldBack) : test.isHeldBack;
    return { ...test, isHeldBack: isHeld && !twins.some(({ isSample }) => isSample) };
  });
}

export function lackingTests(fresh: ProblemPackage, earlier: ProblemPackage): string[] {
  const given = new Set(fresh.tests.map(({ name }) => printable(name)));
  return earlier.tests.map(({ name }) => name).filter((name) => !given.has(printable(name)));
}

/** The names of the tests that `fresh` adds, changes and removes. */
export function testChanges(fresh: ProblemPackage, earlier: ProblemPackage) {
  const known = new Map(earlier.tests.map((test) => [test.name, test]));
  const changes = { added: [] as string[], changed: [] as string[] };
  for (const { name, input, answer } of fresh.tests) {
    const before = known.get(printable(name));
    if (!before) changes.added.push(name);
    else if (textOf(before.input) !== textOf(input) || textOf(before.answer) !== textOf(answer))
      changes.changed.push(name);
  }
  return { ...changes, removed: lackingTests(fresh, earlier) };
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
  const { statement, leftOut, timeLimit } = fresh;
  const validator = earlier.validator && (fresh.validator ?? earlier.validator);
  const contents = readyForContest(
    { ...earlier, tests, statement, leftOut, validator, timeLimit },
    earlier,
  );
  return { contents, unknown };
}

/** A language that the files lack stays, with its pictures. */
function withEarlierTexts(fresh: PackageStatement, earlier: PackageStatement): PackageStatement {
  if (Object.keys(fresh.texts).length + fresh.files.length === 0) return earlier;
  const kept = Object.entries(earlier.texts).filter(([language]) => !(language in fresh.texts));
  const others = earlier.files.filter(({ path }) => !fresh.files.some((one) => one.path === path));
  return {
    texts: { ...earlier.texts, ...fresh.texts },
    files: [...fresh.files, ...picturesIn(kept.map(([, text]) => text).join("\n"), "", others)],
  };
}

/**
 * With a sample, and with tests held back. Where it replaces an `earlier` version, it keeps what the
 * owner chose there and its own files do not say.
 */
export function readyForContest(fresh: ProblemPackage, earlier?: ProblemPackage): ProblemPackage {
  if (!earlier) return withHeldBack(withSample(fresh));
  return {
    ...fresh,
    tests: withEarlierRoles(fresh, earlier),
    title: fresh.layout === "pairs" ? earlier.title : fresh.title,
    timeLimit: fresh.timeLimit ?? earlier.timeLimit,
    examples: fresh.examples.length > 0 ? fresh.examples : earlier.examples,
    statement: withEarlierTexts(fresh.statement, earlier.statement),
  };
}
