import fc from "fast-check";
import { expect, test } from "vitest";
import { readGrid } from "../../../src/problems/diagonals/read.ts";
import { codes, damaged, refusal, reportOrStatedError, untidy } from "../../core/reading.ts";
import { testRuns } from "../runs.ts";

function gridsOf(values, minCols) {
  return fc.integer({ min: minCols, max: 6 }).chain((cols) =>
    fc.array(fc.array(values, { minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 5,
    }),
  );
}
const written = (between) => (cells) => ({
  cells,
  text: cells.map((row) => `${row.join(between)}\n`).join(""),
});
const grids = fc.oneof(
  gridsOf(fc.constantFrom(..."abcXYZ#."), 1).map(written("")),
  gridsOf(fc.integer({ min: -99, max: 999 }).map(String), 3).map(written(" ")),
  gridsOf(fc.constantFrom("a", "bb", "7", "x1"), 2).map(written(" ")),
);

const rowsOf = ({ grids: [{ rows, cols, values }] }) =>
  Array.from({ length: rows }, (_, i) => values.slice(i * cols, (i + 1) * cols));

testRuns(
  "a grid saved untidily gives the clean grid, and a warning for skipped text",
  1500,
  (numRuns) => {
    const property = fc.property(
      grids,
      untidy,
      fc.boolean(),
      ({ cells, text }, way, withHeader) => {
        const header =
          withHeader && cells.length > 1 && !(text.includes(" ") && cells[0].length === 2)
            ? `${cells.length} ${cells[0].length}\n`
            : "";
        const file = readGrid(way.save(header + text));
        expect(rowsOf(file)).toEqual(cells);
        expect(codes(file)).toEqual(way.addsText ? ["skipped-text"] : []);
      },
    );
    fc.assert(property, { numRuns });
  },
);

test.each([
  ["1\n2\n3\n", {}, "1/2/3", []],
  ["-1\n2.5\n", {}, "-1/2.5", []],
  ["10\n20\n", { split: "values" }, "10/20", []],
  ["10\n20\n", { split: "characters" }, "1|0/2|0", []],
  ["2 1\n10\n20\n", {}, "10/20", []],
  ["a b\nc,d\n", { split: "characters" }, "a| |b/c|,|d", []],
  ["2 2\n1 2\n3 4\n", { header: true }, "1|2/3|4", []],
  ["2 2\n1 2\n3 4\n", { header: false }, "2|2/1|2/3|4", []],
  ["3 2\nabc\ndef\n", {}, "a|b|c/d|e|f", ["swapped-header"]],
  ["# Source: survey\n1,2,3\n", {}, "1|2|3", ["skipped-text"]],
  ["case\nabab\n", {}, "c|a|s|e/a|b|a|b", []],
  ["1,5;2 400\n3,5;4 800\n", {}, "1,5|2 400/3,5|4 800", []],
  ["k = 3\nmat = [[1,2],[3,4]]\n", {}, "1|2/3|4", ["skipped-text"]],
  ["N = 2\na = {1, 2, 3, 4}\n", {}, "1|2/3|4", ["skipped-text"]],
  ["(1,2) (3,4)\n(5,6) (7,8)\n", {}, "(1,2)|(3,4)/(5,6)|(7,8)", []],
  ["| 5 | 6 |\n|:-:|:-:|\n| 3 | 4 |\n", {}, "5|6/3|4", []],
  ["oak,3\n\nash,(4)\nfir,5\n", {}, "oak|3/ash|(4)/fir|5", []],
  ["Q 1\nA 2\n", {}, "Q|1/A|2", []],
  ["a ,\nb .\n", {}, "a|,/b|.", []],
  [">>> a\narray([[1, 2], [3, 4]])\n", {}, "1|2/3|4", ["skipped-text"]],
  ["2 2\na b\nc d\n", {}, "a|b/c|d", []],
  ["a,,c\nd,e,\n", { empty: "keep" }, "a||c/d|e|", []],
  ["foo bar\nbaz qux\n", {}, "foo|bar/baz|qux", []],
  ['New York,"a,""b"""\nc,d\n,\n', {}, 'New York|a,"b"/c|d', []],
  ["1,5;2,5\n3;4\n", {}, "1,5|2,5/3|4", []],
  ["1,000 2,000\n3,000 4\n", {}, "1,000|2,000/3,000|4", []],
  ["| a | b |\n|---|---|\n| c | d |\n", {}, "a|b/c|d", []],
  ["~~~\n.#.\n~~~\n", {}, "~|~|~/.|#|./~|~|~", []],
  ["👨‍👩‍👧🇯🇵あ\nか\u3099きく\n", {}, "👨‍👩‍👧|🇯🇵|あ/が|き|く", []],
])("%j with %j is %s", (text, options, rows, warnings) => {
  const file = readGrid(text, options);
  expect([
    rowsOf(file)
      .map((row) => row.join("|"))
      .join("/"),
    codes(file),
  ]).toEqual([rows, warnings]);
});

test.each([
  ["\n", "wrong-count", undefined, /no cells/],
  ["abcd\nabc\nabc\n", "wrong-count", "1:1", /expected 3 cells, found 4/],
  ["abc\ndef\n7\n", "wrong-count", "3:1", /expected 3 cells, found 1/],
  ["1 2 3\n4 5\n", "wrong-count", "2:1", /expected 3 cells, found 2/],
  ["1 2\n3 4 5\n6 7 8\n", "wrong-count", "2:1", /header 1×2/],
  ["oak,1,2,elm\nash,3,4,fir\nsum,4,6,\n", "bad-value", "3:8", /cell 4 .* empty/],
  ["mat = 1 2 3\n  4 5 6\n", "bad-value", "1:1", /not a row/],
  ["1 2 3; 4 5 6\n", "ambiguous", "1:1", /damaged/],
  ["> 1 2\n> 3 4\n", "ambiguous", "1:1", /damaged/],
  ["A,B,C\n1,2,3\n", "ambiguous", "1:1", /2 ways/],
  ["2 2 5 7 9 1\n", "ambiguous", "1:1", /2 ways/],
  ['"first\nsecond",3\nash,4\n', "wrong-count", "1:1", /expected 2 cells/],
  ["oak 1 elm\nash 3 fir\n4 6\n", "wrong-count", "3:1", /expected 3 cells, found 2/],
  ["1\t\t3\n4\t5\t\n", "bad-value", "1:3", /cell 2 .* empty/],
  ["a,,c\nd,e,f\n", "bad-value", "1:3", /cell 2 .* empty/],
  [",b,c\nd,e,\n", "bad-value", "1:1", /cell 1 .* empty/],
  ["😀 a\x1b\n", "bad-value", "1:3", /"a\\u001b"/],
  [`a ${"x".repeat(33)}\n`, "bad-value", "1:3", /longer than 32/],
])("%j is %s at %s", (text, code, at, words) => {
  expect(refusal(() => readGrid(text))).toEqual({
    code,
    at,
    message: expect.stringMatching(words),
  });
});

testRuns(
  "damaged text gives a stated error, or a full grid that kept every letter or warned",
  3000,
  (numRuns) => {
    const texts = damaged(grids.map(({ text }) => text));
    const property = fc.property(
      fc.oneof({ arbitrary: texts, weight: 9 }, fc.uint8Array()),
      (input) => {
        const file = reportOrStatedError(readGrid, input);
        if (!file) return;
        const { rows, cols, values } = file.grids[0];
        expect(values).toHaveLength(rows * cols);
        const letters = (text) => text.replace(/[^a-z#]/gi, "");
        if (typeof input === "string" && file.warnings.length === 0)
          expect(letters(values.join(""))).toBe(letters(input));
      },
    );
    fc.assert(property, { numRuns });
  },
);
