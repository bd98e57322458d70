import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castleWith } from "../../../src/problems/castle/castle.ts";
import { castleText } from "../../../src/problems/castle/dialects.ts";
import {
  castle,
  castleBoj,
  castleIoi,
  castleUsaco,
} from "../../../src/problems/castle/problems.ts";
import { findRooms } from "../../../src/problems/castle/solve.ts";

const PROBLEM_OF = { poj: castle, ioi: castleIoi, usaco: castleUsaco, boj: castleBoj };
const SAMPLE = {
  rows: 4,
  cols: 7,
  walls: Uint8Array.from(
    "11 6 11 6 3 10 6 7 9 6 13 5 15 5 1 10 12 7 13 7 5 13 11 10 8 10 12 13".split(" "),
  ),
};

const side = fc.integer({ min: 1, max: 5 });
const smallCastles = fc
  .tuple(side, side, fc.infiniteStream(fc.boolean()))
  .map(([rows, cols, walls]) => castleWith({ rows, cols }, () => walls.next().value))
  .filter((one) => findRooms(one).count >= 2);

function adviceFor(dialect, output) {
  const { judge } = PROBLEM_OF[dialect];
  const input = castleText(SAMPLE, dialect);
  const suspects = judge.suspects({ ...judge.check(input, output), input, output, stderr: "" });
  return suspects.map(({ advice }) => advice.en).join("\n");
}

describe("the checker", () => {
  test("takes for ioi exactly the walls whose removal joins two rooms into the largest", () => {
    const property = fc.property(smallCastles, (castle) => {
      const { rows, cols, walls } = castle;
      const { sizes, largest } = findRooms(castle);
      const tried = [...walls.keys()].flatMap((cell) =>
        ["N", "E"].map((name) => {
          const [at, bit] = name === "N" ? [cell - cols, 8] : [cell, 4];
          const isWall = (i, j, side) =>
            walls[i * cols + j] & side && !(i * cols + j === at && side === bit);
          const after = findRooms(castleWith({ rows, cols }, isWall));
          const merged =
            after.sizes.length < sizes.length ? after.sizes[after.labels[cell] - 1] : 0;
          return { merged, wall: `${Math.floor(cell / cols) + 1} ${(cell % cols) + 1} ${name}` };
        }),
      );
      const best = Math.max(...tried.map(({ merged }) => merged));
      for (const { merged, wall } of tried) {
        const output = `${sizes.length}\n${largest}\n${wall}\n`;
        const { reason } = PROBLEM_OF.ioi.judge.check(castleText(castle, "ioi"), output);
        expect(reason).toBe(merged === best ? "correct" : "wrong-output");
      }
    });
    fc.assert(property);
  });
});

test.for([
  ["poj", "5\n10\n", "counted twice"],
  ["poj", "5\n17\n", "doors are counted too"],
  ["poj", "5\n8\n", "one cell short"],
  ["poj", "", "Nothing was written"],
  ["poj", "5 9", "not their spacing"],
  ["poj", "5\n9\n16\n", "--dialect boj"],
  ["poj", "here\n5\n9\n", "debug prints"],
  ["boj", "5\n9\n18\n", "same room on both sides"],
  ["boj", "5\n9\n17\n", "share no wall"],
  ["usaco", "5\n9\n16\n4 2 N\n", "Wrong tie-break"],
  ["ioi", "5\n9\n4 2 W\n", "named from its other side"],
  ["ioi", "5\n9\n3 0 E\n", "Count them from 1"],
  ["ioi", "5\n9\n1 4 E\n", "swapped"],
  ["ioi", "5\n9\n2 1 E\n", "same room on both sides"],
])("in %s, the output %j fits a known mistake: %s", ([dialect, output, hint]) => {
  expect(adviceFor(dialect, output)).toContain(hint);
});

test("an output like no known mistake gets no hint", () => {
  expect(adviceFor("poj", "3\n9\n")).toBe("");
  expect(adviceFor("poj", "5\n4\n")).toBe("");
});

test("a sketch shows each wall, and each cell's room", () => {
  expect(PROBLEM_OF.poj.judge.sketch("2\n3\n3 6 7\n13 13 13\n", "").lines).toEqual([
    "    1   2   3",
    "  +---+---+---+",
    "1 | 1   1 | 2 |",
    "  +   +   +   +",
    "2 | 1 | 1 | 2 |",
    "  +---+---+---+",
  ]);
});
