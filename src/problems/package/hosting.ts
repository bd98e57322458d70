// What a package gets on its way into a contest: a sample, and tests that only the final test runs,
// so that a table of answers cannot pass it.
import { printable } from "../../core/quote.ts";
import { hashOfBytes } from "./document.ts";
import type { ProblemPackage, Test } from "./package.ts";

const SMALLEST_GROUP = 6;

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
  const inputs = new Map(tests.map((test) => [test, hashOfBytes(test.input.bytes())]));
  const groups = contents.groups
    .map(({ name }) => tests.filter(({ group }) => group === name))
    .sort((a, b) => a.length - b.length);

  const isHeld = new Map<string | undefined, boolean>();
  const alwaysShown = [...tests.filter(({ isSample }) => isSample), ...groups.map(largestOf)];
  for (const test of alwaysShown) isHeld.set(inputs.get(test), false);
  for (const group of groups) {
    const own = group.map((test) => inputs.get(test));
    const wanted = own.length < SMALLEST_GROUP ? 0 : Math.floor(own.length / 3);
    const undecided = [...new Set(own)].filter((input) => !isHeld.has(input));
    const chosen = spread(undecided, wanted - own.filter((input) => isHeld.get(input)).length);
    for (const input of undecided) isHeld.set(input, chosen.includes(input));
  }
  return {
    ...contents,
    tests: tests.map((test) => ({ ...test, isHeldBack: isHeld.get(inputs.get(test)) })),
  };
}

/**
 * With a sample, and with tests held back. Where it replaces an `earlier` version, it keeps what the
 * owner chose there and its own files do not say.
 */
export function readyForContest(fresh: ProblemPackage, earlier?: ProblemPackage): ProblemPackage {
  const usual = withHeldBack(withSample(fresh));
  if (!earlier) return usual;
  const known = new Map(earlier.tests.map((test) => [test.name, test]));
  const tests = usual.tests.map((test) => {
    const { isSample, isHeldBack } = known.get(printable(test.name)) ?? test;
    return { ...test, isSample, isHeldBack };
  });
  const hasStatement = Object.keys(fresh.statement.texts).length + fresh.statement.files.length > 0;
  return {
    ...usual,
    tests,
    title: fresh.layout === "pairs" ? earlier.title : fresh.title,
    timeLimit: fresh.timeLimit ?? earlier.timeLimit,
    statement: hasStatement ? fresh.statement : earlier.statement,
  };
}
