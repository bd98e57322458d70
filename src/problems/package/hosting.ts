// What a package gets on its way into a contest: a sample, and tests that only the final test runs,
// so that a table of answers cannot pass it.
import { printable } from "../../core/quote.ts";
import { hashOfBytes } from "./document.ts";
import type { PackageFile, PackageStatement, ProblemPackage, Test } from "./package.ts";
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

/** Finds the test of an `earlier` version that has a test's name. */
export function namesakeIn(earlier: ProblemPackage): (test: Test) => Test | undefined {
  const known = new Map(earlier.tests.map((test) => [test.name, test]));
  return ({ name }) => known.get(printable(name));
}

/** A test keeps the role that its name had. A new one follows those that share its input. */
function withEarlierRoles(fresh: ProblemPackage, earlier: ProblemPackage): Test[] {
  const before = namesakeIn(earlier);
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
    memoryLimit: fresh.memoryLimit ?? earlier.memoryLimit,
    examples: fresh.examples.length > 0 ? fresh.examples : earlier.examples,
    statement: withEarlierTexts(fresh.statement, earlier.statement),
  };
}
