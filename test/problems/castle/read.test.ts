import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIALECT_NAMES } from "../../../src/problems/castle/dialects.ts";
import { castleReport } from "../../../src/problems/castle/report.ts";
import {
  codes,
  damaged,
  readingsOf,
  refusal,
  reportOrStatedError,
  untidy,
} from "../../core/reading.ts";
import { testRuns } from "../runs.ts";
import { bodyOf, castles, textOf } from "./castles.ts";

const CLEAN = "2 3\n3 6 7\n9 12 13\n";
const files = fc.array(castles, { minLength: 1, maxLength: 3 });
const solved = (input) => castleReport(input, { include: ["labels"] }).json().cases;

describe("what is accepted", () => {
  testRuns(
    "several castles are solved in order: to the end, to 0 0, or after a count",
    300,
    (numRuns) => {
      const property = fc.property(files, fc.boolean(), fc.boolean(), (all, count, zeros) => {
        const text =
          (count ? `${all.length}\n` : "") + all.map(textOf).join("") + (zeros ? "0 0\n" : "");
        expect(solved(text)).toEqual(all.flatMap(solved));
        expect(solved(text.replaceAll("\n", " "))).toEqual(all.flatMap(solved));
      });
      fc.assert(property, { numRuns });
    },
  );

  testRuns("a castle with no header is read by its lines", 300, (numRuns) => {
    const property = fc.property(castles, (cells) => {
      expect(solved(bodyOf(cells))).toEqual(solved(cells));
      expect(codes(castleReport(bodyOf(cells)))).toContain("no-header");
    });
    fc.assert(property, { numRuns });
  });

  testRuns(
    "a file saved untidily gives the clean file's answer, and a warning for skipped text",
    500,
    (numRuns) => {
      const property = fc.property(files, untidy, (all, way) => {
        const text = all.map(textOf).join("");
        expect(solved(way.save(text))).toEqual(solved(text));
        const skipped = way.addsText ? ["skipped-text"] : [];
        expect(codes(castleReport(way.save(text)))).toEqual([
          ...skipped,
          ...codes(castleReport(text)),
        ]);
      });
      fc.assert(property, { numRuns });
    },
  );

  test.each([
    ["3 2\n3 6 7\n9 12 13\n", "2\n4\n", ["swapped-header"]],
    ["1 2\n31 47\n", "2\n1\n", ["high-value"]],
    ["1 2\n50 14\n", "1\n2\n", ["high-value", "open-border", "one-room"]],
    ["2 2\n0 0\n0 0\n", "1\n4\n", ["open-border", "one-room"]],
    ["2 3\n0 4 1\n0 4 1\n", "2\n4\n", ["open-border"]],
    ["0 4 1\n0 4 1\n", "2\n4\n", ["no-header", "open-border"]],
    ["1 2\n1.500000000000000000e+01 1.5E+01\n", "2\n1\n", []],
    ["1 1\n15\n", "1\n1\n", ["one-room"]],
    ['"2","3",\n3.0,6.00,007\n"9","12","13"\n,,\n', "2\n4\n", []],
    ["| 2 | 3 |\n|---|---|\n| 3 | 6 | 7 |\n| 9 | 12 | 13 |", "2\n4\n", []],
    ["2 3\n3 6\n7 9 12\n13\n", "2\n4\n", []],
    [`${CLEAN}2\n4\n`, "2\n4\n", ["skipped-text"]],
    ["3,6,7,\n9,12,13,\n", "2\n4\n", ["no-header"]],
    [`Case #1:\n${CLEAN}Case #2:\n${CLEAN}`, "2\n4\n2\n4\n", ["skipped-text"]],
    ["3 2\n7 15 15\n5 15 15\n", "5\n2\n", ["swapped-header", "open-border"]],
  ])("%j gives %j with %j", (text, answer, warnings) => {
    const report = castleReport(text);
    expect([report.text(), codes(report)]).toEqual([answer, warnings]);
  });

  test.each(DIALECT_NAMES)("%s prefers a closed outer wall to its own header order", (dialect) => {
    expect(castleReport("4 1\n11 10 10 14\n", { dialect }).json().cases).toMatchObject([
      { rows: 1, cols: 4, rooms: 1, largest: 4 },
    ]);
  });

  test("when the lines suggest the other header order and it changes the answer, both are offered", () => {
    const text = "2 3\n15 15 15\n15 15 15\n";
    const offered = readingsOf(() => castleReport(text, { dialect: "usaco" }));
    expect(
      offered.map((options) => castleReport(text, { dialect: "usaco", ...options }).text()),
    ).toEqual(["6\n1\n2\n2 1 N\n", "6\n1\n2\n3 1 N\n"]);
    expect(codes(castleReport(text, { dialect: "boj" }))).toEqual([]);
  });

  test("a thousand cases bring one warning of each kind, with the first one's place", () => {
    const { warnings } = castleReport(CLEAN + "Next case\n1 1\n16\n".repeat(999));
    expect(warnings.map(({ code, place }) => [code, place?.line])).toEqual([
      ["skipped-text", 4],
      ["high-value", 6],
      ["open-border", 6],
      ["one-room", undefined],
    ]);
    expect(warnings[1].phrase.en).toMatch(/^case 2: .* \(and 998 more cases\)$/);
  });
});

describe("what is refused", () => {
  test.each([
    [
      "2 3\n3 6 7\n9 8 13\n",
      "one-sided-wall",
      "3:3",
      /row 2, column 3 .* west.*row 2, column 2 .* east/,
    ],
    [
      "2 1\n15\n12\n",
      "one-sided-wall",
      "2:1",
      /row 1, column 1 .* south.*row 2, column 1 .* north/,
    ],
    [`${CLEAN}1 2\n15 12\n`, "one-sided-wall", "5:1", /^case 2: /],
    ["1 2\n15 51\n", "bad-value", "2:4", /"51".*0 to 50/],
    ["1 2\n15 271\n", "bad-value", "2:4", /"271"/],
    ["1 2\n15 4294967311\n", "bad-value", "2:4", /"4294967311"/],
    ["1 2\n15 -1\n", "bad-value", "2:4", /"-1"/],
    ["1 2\n1.5 15\n", "bad-value", "2:1", /"1.5"/],
    ["1 2\n15.000 15\n", "bad-value", "2:1", /"15.000"/],
    ["入力\r\n１　２\r\n１５　１ｘ\r\n", "bad-value", "3:4", /"１ｘ"/],
    ["1 1\nx\n", "bad-value", "2:1", /"x"/],
    ["x 6 7\n9 12 13\n", "bad-value", "1:1", /"x"/],
    ["2 3\n3 6 7\nsome words\n9 12 13\n", "bad-value", "3:1", /"some words"/],
    ["", "wrong-count", undefined, /no cells/],
    ["4 7\n", "wrong-count", "1:1", /expected 4 rows, found 0/],
    ["2 3\n3 6\n9 12 13\n", "wrong-count", "2:1", /2×3: expected 3 cells, found 2/],
    ["2 3\n3 6 7\n9 12 13 5\n", "wrong-count", "3:1", /expected 3 cells, found 4/],
    [`${CLEAN}1 1 15\n`, "wrong-count", "1:1", /expected 2 rows, found 3/],
    ["2 2\n0 0\n", "wrong-count", "1:1", /expected 2 rows, found 1/],
    ["1\n2 2\n0 0\n0\n", "wrong-count", "4:1", /expected 2 cells, found 1/],
    [`2 3\n3 6 7\n9 12\n${CLEAN}`, "wrong-count", "3:1", /expected 3 cells, found 2/],
    [`3\n${CLEAN}${CLEAN}`, "wrong-count", "1:1", /cases.*expected 3, found 2/],
    [`${CLEAN}0 0\n${CLEAN}`, "wrong-count", "4:1", /after 0 0/],
    ["3,2,2,\n9,8,8,\n", "bad-value", "1:6", /cell 4 of this row is empty/],
    ["3 6 7\n9 12\n", "wrong-count", "2:1", /expected 3 cells, found 2/],
    ["100000 100000\n15\n", "too-large", "1:1", /2,097,152/],
  ])("%j is %s at %s", (text, code, at, words) => {
    expect(refusal(() => castleReport(text))).toEqual({
      code,
      at,
      message: expect.stringMatching(words),
    });
  });

  test.each([
    [[], "wrong-count"],
    [[[]], "wrong-count"],
    [[[15], [15, 15]], "wrong-count"],
    [[[1.5]], "bad-value"],
    [[[-241]], "bad-value"],
    [[[271]], "bad-value"],
    [[[15, 14]], "one-sided-wall"],
  ])("the cells %j are %s", (cells, code) => {
    expect(refusal(() => castleReport(cells)).code).toBe(code);
  });

  testRuns("flipping any one wall is noticed, wherever it lies", 500, (numRuns) => {
    const property = fc.property(
      castles,
      fc.nat(),
      fc.nat(),
      fc.constantFrom(1, 2, 4, 8),
      (cells, a, b, side) => {
        const [i, j] = [a % cells.length, b % cells[0].length];
        const flipped = cells.with(i, cells[i].with(j, cells[i][j] ^ side));
        const outer = {
          1: j === 0,
          2: i === 0,
          4: j === cells[0].length - 1,
          8: i === cells.length - 1,
        };
        if (outer[side]) expect(codes(castleReport(flipped))).toContain("open-border");
        else expect(refusal(() => castleReport(flipped)).code).toBe("one-sided-wall");
      },
    );
    fc.assert(property, { numRuns });
  });

  testRuns(
    "damaged text gives a stated error, or an answer that used every number or warned",
    3000,
    (numRuns) => {
      const texts = damaged(files.map((all) => all.map(textOf).join("")));
      const property = fc.property(
        fc.oneof({ arbitrary: texts, weight: 9 }, fc.uint8Array()),
        (input) => {
          const report = reportOrStatedError(castleReport, input);
          if (!report || report.warnings.length > 0 || typeof input !== "string") return;
          const used = report
            .json()
            .cases.reduce((sum, { rows, cols }) => sum + 2 + rows * cols, 0);
          const spare = input.replace(/\s0+\s+0+\W*$/, "").match(/[\d.１]+/g).length - used;
          expect([0, 1]).toContain(spare);
        },
      );
      fc.assert(property, { numRuns });
    },
  );
});
