import { expect, test } from "vitest";
import { isHopeless } from "../../../src/cli/judging/play.ts";

const square = (side) => ({ rows: side, cols: side });
const run = (side, seconds, reason = "time-limit") => ({
  seconds,
  game: { puzzle: square(side), ending: { reason } },
});
const hangs = (...sides) => sides.map((side) => run(side, 10));
const many = Array(20).fill(square(4));

test("three hangs in a row end a run that would take minutes", () => {
  expect(isHopeless(hangs(2, 2), many, 10)).toBe(false);
  expect(isHopeless(hangs(2, 2, 2), many, 10)).toBe(true);
});

test("a run goes on if the rest is quick, or smaller, or the failures cost no time", () => {
  expect(isHopeless(hangs(2, 2, 2), many.slice(0, 6), 10)).toBe(false);
  expect(isHopeless(hangs(8, 8, 6), many, 10)).toBe(false);
  expect(isHopeless([...hangs(2, 2), run(2, 0.5, "not-flushed")], many, 10)).toBe(false);
});
