import fc from "fast-check";
import { expect, test } from "vitest";
import { castleText, DIALECT_NAMES } from "../../../src/problems/castle/dialects.ts";
import { castleReport } from "../../../src/problems/castle/report.ts";
import { naiveBestWall, naiveRooms } from "../../oracles/castle.ts";
import { castles, SAMPLE, textOf } from "./castles.ts";

test("rooms, sizes, labels and the best wall agree with the oracle", () => {
  const property = fc.property(castles, (cells) => {
    const { labels, sizes } = naiveRooms(cells);
    const expected = {
      rooms: sizes.length,
      largest: Math.max(...sizes),
      bestWall: naiveBestWall(cells),
      sizes,
      labels,
    };
    for (const input of [cells, textOf(cells)]) {
      expect(castleReport(input, { include: ["sizes", "labels"] }).json().cases).toMatchObject([
        expected,
      ]);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([
  ["poj", SAMPLE, "5\n9\n"],
  ["ioi", SAMPLE, "5\n9\n4 1 E\n"],
  ["usaco", SAMPLE.replace("4\n7", "7 4"), "5\n9\n16\n4 1 E\n"],
  ["boj", SAMPLE.replace("4\n7", "7 4"), "5\n9\n16\n"],
  ["usaco", "2 2\n15 15\n15 15\n", "4\n1\n2\n2 1 N\n"],
  ["usaco", "3 3\n3 2 6\n1 0 4\n9 8 12\n", "1\n9\n9\n-\n"],
])("%s prints its judge's exact lines", (dialect, text, answer) => {
  expect(castleReport(text, { dialect }).text()).toBe(answer);
});

test("a castle written in a dialect reads back the same, with no warning", () => {
  const property = fc.property(castles, fc.constantFrom(...DIALECT_NAMES), (cells, dialect) => {
    const { grids } = castleReport(cells);
    expect(castleReport(castleText(grids[0], dialect), { dialect }).grids).toEqual(grids);
  });
  fc.assert(property, { numRuns: 300 });
});

test("views follow the answer in the order asked, each after a blank line", () => {
  const report = castleReport("2 2\n11 14\n15 15\n", { include: ["matrix", "sizes", "labels"] });
  const matrix = "8 8 8 8 8\n8 0 0 0 8\n8 8 8 8 8\n8 0 8 0 8\n8 8 8 8 8\n";
  expect(report.text()).toBe(`3\n2\n\n${matrix}\n2 1 1\n\n1 1\n2 3\n`);
});

test("a corridor of a million cells needs no stack", () => {
  expect(castleReport(`1000000 1\n7\n${"5\n".repeat(999_998)}13\n`).text()).toBe("1\n1000000\n");
});
