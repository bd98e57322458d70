import { expect, test } from "vitest";
import { diagonalPairs } from "../../src/problems/diagonal-pairs/problems.ts";
import { sums } from "../../src/problems/sums/problems.ts";

const GRID = "2 3\n1 2 3\n4 5 6\n";

test("reads queries however their lines are broken", () => {
  const input = "2 3 1 2 3\r\n4 5 6 2\r\n\r\n1 1\t2 3 2 2 2 2";
  expect(sums.isCase(input)).toBe(true);
  expect(sums.judge.tidy(input)).toBe(`${GRID}2\n1 1 2 3\n2 2 2 2\n`);
});

test.for([
  ["no queries", ""],
  ["a count of 0", "0\n"],
  ["a wrong count", "2\n1 1 1 1\n"],
  ["a short query", "1\n1 1 1\n"],
  ["a row of 0", "1\n0 1 1 1\n"],
  ["a column outside the grid", "1\n1 1 1 4\n"],
  ["a top below the bottom", "1\n2 1 1 1\n"],
  ["a fraction", "1\n1 1 1.2\n"],
  ["a word", "1\n1 1 1 1 x\n"],
  ["too many", `100001\n${"1 1 1 1\n".repeat(100_001)}`],
])("refuses %s", ([, queries]) => {
  expect(sums.isCase(GRID + queries)).toBe(false);
});

test.for(["", "x", "-1 -1", "1e9 1e9 1"])("refuses the size in %j", (input) => {
  expect(sums.isCase(input)).toBe(false);
});

test("takes negative keys, but none of mixed parity", () => {
  const isCase = (query) => diagonalPairs.isCase(`2 3\n#.#\n.##\n1\n${query}\n`);
  expect(["-2 0", "1 -1", "-1 0", "-3 1"].map(isCase)).toEqual([true, true, false, false]);
});

test("shrinks the queries first, and then pulls them inside the smaller grid", () => {
  const simpler = [...sums.judge.simpler(`${GRID}2\n1 1 2 3\n2 2 2 2\n`)];
  expect(simpler[0]).toBe(`${GRID}1\n1 1 2 3\n`);
  expect(simpler).toContain("1 3\n4 5 6\n2\n1 1 1 3\n1 2 1 2\n");
});
