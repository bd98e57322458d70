import fc from "fast-check";
import { expect, test } from "vitest";
import { drawMazes } from "../../../src/problems/maze/draw.ts";
import { mazeReport } from "../../../src/problems/maze/report.ts";
import { breadthFirst } from "../../../src/problems/maze/search.ts";
import { codes, partsOf, refusal, wordsOf } from "../../core/reading.ts";
import { find, naiveAreas, naiveDistances, walk } from "../../oracles/maze.ts";
import { testRuns } from "../runs.ts";
import { bodyOf, mazes, SAMPLE } from "./mazes.ts";

testRuns(
  "distances, areas and every question agree with the oracle, and the route can be walked",
  1000,
  (numRuns) => {
    const property = fc.property(mazes, (rows) => {
      const [start, [i, j]] = [find(rows, "S"), find(rows, "G")];
      const distances = naiveDistances(rows, start);
      const [distance, areas] = [distances[i][j], naiveAreas(rows)];
      const [found] = mazeReport(bodyOf(rows), { include: ["distances"] }).json().cases;
      expect(found).toMatchObject({ distance, distances, areas, goal: { row: i + 1, col: j + 1 } });
      const answers = ["distance", "reachable", "route", "areas"].map((ask) =>
        mazeReport(bodyOf(rows), { ask }).text(),
      );
      if (distance === null) {
        expect([found.moves, ...answers]).toEqual([null, "-1\n", "No\n", "NO\n", `${areas}\n`]);
      } else {
        expect(walk(rows, start, found.moves)).toBe("G");
        expect(answers).toEqual([
          `${distance}\n`,
          "Yes\n",
          `YES\n${distance}\n${found.moves}\n`,
          `${areas}\n`,
        ]);
      }
    });
    fc.assert(property, { numRuns });
  },
);

test("a corridor far longer than the maze is wide is followed to its end", () => {
  const [open, wall] = [".".repeat(200), "#".repeat(199)];
  const text = `S${`${open}\n${wall}.\n${open}\n.${wall}\n`.repeat(50).slice(1)}${open.slice(1)}G`;
  expect(mazeReport(text).text()).toBe(`${101 * 199 + 200}\n`);
});

testRuns(
  "a corridor with its ends and a few holes anywhere agrees with the oracle",
  1000,
  (numRuns) => {
    const spot = fc.noBias(fc.nat(10_000));
    const property = fc.property(
      fc.integer({ min: 2, max: 24 }),
      fc.array(spot, { maxLength: 2 }),
      spot,
      spot,
      (cols, holes, from, to) => {
        const [open, wall] = [".".repeat(cols), "#".repeat(cols - 1)];
        const cells = [...`${open}${wall}.${open}.${wall}${open}`];
        fc.pre((from - to) % cells.length !== 0);
        for (const [at, mark] of [...holes.map((hole) => [hole, "."]), [from, "S"], [to, "G"]])
          cells[at % cells.length] = mark;
        const rows = cells.join("").match(new RegExp(`.{${cols}}`, "g"));
        const [start, [i, j]] = [find(rows, "S"), find(rows, "G")];
        const [{ distance, moves }] = mazeReport(bodyOf(rows)).json().cases;
        expect([distance, walk(rows, start, moves)]).toEqual([
          naiveDistances(rows, start)[i][j],
          "G",
        ]);
      },
    );
    fc.assert(property, { numRuns });
  },
);

test("views follow the answer, each after a blank line", () => {
  expect(mazeReport(SAMPLE, { include: ["padded"] }).text()).toBe(
    "10\n\n#########S.#...##..###.###.#...##....#G#########\n",
  );
  expect(mazeReport("S#.\n.G#\n", { include: ["distances"] }).text()).toBe(
    "2\n\n0 -1 -1\n1 2 -1\n",
  );
});

test("a goal on the start is no moves away", () => {
  const cell = { row: 1, col: 1 };
  expect(mazeReport("..", { start: cell, goal: cell, ask: "route" }).text()).toBe("YES\n0\n\n");
});

test("a maze with no ends answers areas with a warning, and refuses any other question", () => {
  const report = mazeReport(".#.\n");
  expect([report.text(), codes(report)]).toEqual(["2\n", ["no-ends"]]);
  expect(report.json().cases).toMatchObject([
    { start: null, goal: null, distance: null, moves: null },
  ]);
  expect(codes(mazeReport("S#.\n", { ask: "areas" }))).toEqual([]);
  expect(refusal(() => mazeReport(".#.\n", { ask: "route" })).code).toBe("no-ends");
  expect(refusal(() => mazeReport("S#.\n")).message).toContain("no goal");
});

test("the search visits up, left, right and down, nearest first", () => {
  const [maze] = mazeReport("...\n.S.\n..G\n").grids;
  expect([...breadthFirst(maze).order]).toEqual([12, 7, 11, 13, 17, 6, 8, 16, 18]);
});

test("the picture shows the distances so far, and the route once the search has arrived", () => {
  const draw = (steps) => drawMazes(mazeReport("S..\n#.G\n").grids, "en", steps).node;
  expect(wordsOf(partsOf(draw(), "distances")[0])).toEqual(["1", "2", "2"]);
  expect(partsOf(draw(), "route")).toHaveLength(1);
  expect(wordsOf(partsOf(draw(2), "distances")[0])).toEqual(["1"]);
  expect(partsOf(draw(2), "route")).toEqual([]);
  expect(partsOf(mazeReport("1 2\nSG\n1 2\n.#\n").svg("en"), "maze")).toHaveLength(2);
});
