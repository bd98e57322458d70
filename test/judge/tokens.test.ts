import fc from "fast-check";
import { expect, test } from "vitest";
import { comparisonOf, firstWrongToken } from "../../src/judge/tokens.ts";

const objection = (answer, output, flags = "") =>
  firstWrongToken(answer, output, comparisonOf(flags.match(/\S+/g) ?? []))?.en ?? null;

test.for([
  ["1 2\n", " 1\r\n\t2", ""],
  ["Yes\n", "YES\n", ""],
  ["", "\n", ""],
  ["1\n", "1.0000001\n", "float_tolerance 1e-6"],
  ["1e9\n", "1000000500\n", "float_relative_tolerance 1e-6"],
  ["0\n", "-0.0\n", "float_relative_tolerance 1e-6"],
  ["x 0.5\n", "X .5\n", "float_absolute_tolerance 0"],
  ["a  b\n", "A  B\n", "space_change_sensitive"],
])("the answer %j is met by %j, given %j", ([answer, output, flags]) => {
  expect(objection(answer, output, flags)).toBeNull();
});

test.for([
  ["1\n2\n", "1\n\n3\n", "", 'Line 3 should have "2", but has "3".'],
  ["1\n2\n", "1\n", "", 'The output ends too soon: line 2 of the answer goes on with "2".'],
  ["1\n", "1\n0\n", "", 'The output should have ended, but line 2 goes on with "0".'],
  ["1\n", "1.0\n", "", "Line 1"],
  ["É\n", "é\n", "", "Line 1"],
  ["1 2\n", "1\u30002\n", "", "Line 1"],
  ["Yes\n", "YES\n", "case_sensitive", "Line 1"],
  ["a b\n", "a b", "space_change_sensitive", "ends too soon"],
  ["1e9\n", "1000000500\n", "float_absolute_tolerance 1e-6", "Line 1"],
  ["0\n", "1e-9\n", "float_relative_tolerance 1e-6", "Line 1"],
  ["1\n", "nan\n", "float_tolerance 1", "Line 1"],
  ["1\n", "1e999\n", "float_tolerance 1", "Line 1"],
  [`${"a".repeat(99)}b`, `${"a".repeat(99)}c`, "", '"…aaaaaaaab", but has "…aaaaaaaac"'],
])("the answer %j is not met by %j, given %j", ([answer, output, flags, words]) => {
  expect(objection(answer, output, flags)).toContain(words);
});

test.for(["float_tolerance", "float_tolerance x", "float_tolerance -1", "ignore_case 1"])(
  "the flags %j are named as bad",
  (flags) => {
    expect(comparisonOf(flags.split(" "))).toEqual({ badFlag: flags.split(" ")[0] });
  },
);

test("by default, two texts agree just when their lists of words do", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "A", "1", " ", "\n"), maxLength: 5 });
  const wordsOf = (text) => text.toLowerCase().split(/\s+/).filter(Boolean).join();
  fc.assert(
    fc.property(texts, texts, (answer, output) => {
      expect(objection(answer, output) === null).toBe(wordsOf(answer) === wordsOf(output));
    }),
    { numRuns: 2000 },
  );
});
