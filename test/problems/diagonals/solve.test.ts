import fc from "fast-check";
import { expect, test } from "vitest";
import { svgText } from "../../../src/core/svg.ts";
import { DIRECTIONS } from "../../../src/problems/diagonals/diagonals.ts";
import { diagonalsReport } from "../../../src/problems/diagonals/report.ts";
import { partsOf, refusal, wordsOf } from "../../core/reading.ts";
import { naiveDiagonals, naivePairs } from "../../oracles/diagonals.ts";

const side = fc.integer({ min: 1, max: 9 });
const directions = fc.constantFrom(...DIRECTIONS);

test("keys, top cells, strides and values agree with the oracle", () => {
  const property = fc.property(side, side, directions, (rows, cols, direction) => {
    const stride = direction === "down-left" ? cols - 1 : cols + 1;
    const expected = naiveDiagonals(rows, cols, direction).map((cells) => {
      const { key, i, j, index } = cells[0];
      const offset = Math.floor((direction === "down-left" ? i - j + cols - 1 : i + j) / 2);
      expect(offset + cells.length).toBeLessThanOrEqual(Math.max(rows, cols));
      return {
        key,
        i,
        j,
        index,
        stride,
        length: cells.length,
        offset,
        values: cells.map((cell) => cell.index),
      };
    });
    expect(diagonalsReport({ rows, cols }, { direction }).json().diagonals).toEqual(expected);
  });
  fc.assert(property, { numRuns: 300 });
});

test("aligned cells are exactly those on one perpendicular", () => {
  const property = fc.property(
    side,
    side,
    directions,
    fc.nat(),
    fc.nat(),
    (rows, cols, direction, ...picks) => {
      const all = naiveDiagonals(rows, cols, direction);
      const [first, second] = picks.map((pick) => all[pick % all.length]);
      const gap = second[0].across - first[0].across;
      const report = diagonalsReport(
        { rows, cols },
        { direction, align: [first[0].key, second[0].key] },
      );
      expect(report.json().alignment).toEqual({
        shift: Math.abs(gap) / 2,
        later: gap === 0 ? null : (gap > 0 ? second : first)[0].key,
        pairs: naivePairs(first, second),
      });
    },
  );
  fc.assert(property, { numRuns: 500 });
});

test("the alignment follows the diagonals in text, and is drawn", () => {
  const report = diagonalsReport({ rows: 4, cols: 5 }, { direction: "down-right", align: [1, -3] });
  expect(report.text()).toMatch(/^4\n3 9\n2 8 14\n.*\n15\n\nshift 1\nlater -3\n11 3\n17 9\n$/s);
  const picture = report.svg("en");
  expect(partsOf(picture, "picked")).toHaveLength(2);
  expect(partsOf(picture, "pair-links")[0].attributes.d.match(/M/g)).toHaveLength(2);
  expect(wordsOf(partsOf(picture, "keys")[0]).join()).toBe("-4,-3,-2,-1,0,1,2,3");
});

test("a key that no diagonal has is refused with the range", () => {
  expect(refusal(() => diagonalsReport({ rows: 2, cols: 2 }, { align: [0, 3] })).message).toContain(
    "from 0 to 2",
  );
});

test("a user's values stay text, in a picture and in a terminal", () => {
  const report = diagonalsReport([["<a>&", "\x1b[2J", "a b", ""]]);
  expect(svgText(report.svg("en"))).toContain(">&#60;a&#62;&#38;<");
  expect(report.text()).toBe('<a>&\n\\u001b[2J\n"a b"\n""\n');
});
