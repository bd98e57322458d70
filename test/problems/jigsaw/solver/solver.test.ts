import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../../src/core/input-error.ts";
import { scoreOf } from "../../../../src/judge/score.ts";
import { generatePuzzle } from "../../../../src/problems/jigsaw/generate.ts";
import { jigsaw } from "../../../../src/problems/jigsaw/problems.ts";
import { jointsOf, TAB } from "../../../../src/problems/jigsaw/puzzle.ts";
import { Solver } from "../../../../src/problems/jigsaw/solver/solver.ts";
import { SUITE_CASES } from "../../../../src/problems/jigsaw/suite.ts";
import { allLayouts, optimalTotal, replying } from "../../../oracles/layouts.ts";
import { testRuns } from "../../runs.ts";
import { cutPuzzle, LOOK_ALIKE_CUTS, rowByRowGame, solverGame, strayQuestions } from "./players.ts";
import { smallPuzzles } from "./small-puzzles.ts";

const TIGHT = [
  { rows: 2, cols: 2, budget: 3 },
  { rows: 2, cols: 3, budget: 7 },
  { rows: 3, cols: 3, budget: 15 },
  { rows: 3, cols: 4, budget: 25 },
];

function expectSolvedWithin(game, budget) {
  expect(game.ending?.reason).toBe("correct");
  expect(game.queries.length).toBeLessThanOrEqual(budget);
}

describe("on its own", () => {
  test("it scores 160 on the suite", () => {
    const outcomes = SUITE_CASES.map((one) => {
      const { queries, ending } = solverGame(generatePuzzle(one, `suite ${one.name}`));
      const passed = ending?.reason === "correct" && queries.length <= one.budget;
      return { case: one.name, verdict: passed ? "AC" : "WA", used: queries.length };
    });
    expect(scoreOf(jigsaw, outcomes).score).toBe(160);
  });

  describe.each(TIGHT)("it solves $rows×$cols in $budget", (tight) => {
    testRuns("even if pieces look alike", 100, (seeds) => {
      for (let seed = 0; seed < seeds; seed++) {
        expectSolvedWithin(solverGame(generatePuzzle(tight, `tight ${seed}`)), tight.budget);
      }
      for (const cut of Object.values(LOOK_ALIKE_CUTS)) {
        expectSolvedWithin(solverGame(cutPuzzle(tight, "alike", cut)), tight.budget);
      }
    });
  });

  test("it solves a large board whose inner pieces all look the same", () => {
    const puzzle = cutPuzzle({ rows: 7, cols: 6 }, "alike", LOOK_ALIKE_CUTS["ringed classic"]);
    expectSolvedWithin(solverGame(puzzle), 1000);
  });

  test("it needs the fewest questions possible on 2×3", () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const puzzle = generatePuzzle({ rows: 2, cols: 3 }, seed);
        const layouts = allLayouts(puzzle);
        const games = layouts.map((solution) => solverGame({ ...puzzle, solution }));
        expect(games.flatMap(({ queries }) => queries)).toHaveLength(optimalTotal(puzzle, layouts));
      }),
      { numRuns: 40 },
    );
  });

  test("it asks at least a quarter less than filling row by row on 6×6", () => {
    const puzzles = [..."abcdefgh"].map((seed) => generatePuzzle({ rows: 6, cols: 6 }, seed));
    const asked = (player) => puzzles.flatMap((puzzle) => player(puzzle).queries).length;
    expect(asked(solverGame)).toBeLessThan(asked(rowByRowGame) * 0.75);
  });

  test("the same puzzle gives the same game, and next() alone changes nothing", () => {
    const puzzle = generatePuzzle({ rows: 5, cols: 6 }, "again");
    const { queries, replies } = solverGame(puzzle);
    const solver = new Solver(puzzle);
    queries.forEach((query, index) => {
      solver.next();
      expect(solver.next()).toEqual({ kind: "question", query });
      solver.learn(query, replies[index]);
    });
  });
});

describe("after someone else's questions", () => {
  testRuns("it asks only what is open, and answers just when one layout is left", 40, (numRuns) => {
    fc.assert(
      fc.property(smallPuzzles, fc.string(), fc.nat(12), (puzzle, seed, count) => {
        const { queries, replies, ending } = solverGame(
          puzzle,
          strayQuestions(puzzle, seed, count),
        );
        let layouts = allLayouts(puzzle);
        queries.forEach((query, index) => {
          const left = replying(puzzle, layouts, query, replies[index]);
          if (index >= count) expect(left.length).toBeLessThan(layouts.length);
          layouts = left;
        });
        expect(layouts).toHaveLength(1);
        expect(ending?.reason).toBe("correct");
      }),
      { numRuns },
    );
  });

  test("it finishes a large board from scattered fragments", () => {
    const puzzle = generatePuzzle({ rows: 7, cols: 8 }, "scattered");
    expectSolvedWithin(solverGame(puzzle, strayQuestions(puzzle, "scattered", 150)), 450);
  });

  test("it answers at once when every joint is confirmed", () => {
    const puzzle = generatePuzzle({ rows: 8, cols: 8 }, "confirmed");
    const joints = jointsOf(puzzle, puzzle.solution).map(({ query }) => query);
    expectSolvedWithin(solverGame(puzzle, joints.reverse()), joints.length);
  });
});

describe("when no layout fits", () => {
  const puzzle = generatePuzzle({ rows: 6, cols: 5 }, "impossible");

  test("pieces that cannot make a board are refused before any question", () => {
    const allTabs = puzzle.pieces.map((sides) => sides.map((shape) => shape && TAB));
    const allFlat = puzzle.pieces.map(() => [0, 0, 0, 0]);
    for (const pieces of [allTabs, allFlat, puzzle.pieces.slice(1)]) {
      expect(() => new Solver({ ...puzzle, pieces }).next()).toThrow(InputError);
    }
  });

  test("replies that contradict each other are refused", () => {
    const [{ query }] = jointsOf(puzzle, puzzle.solution);
    for (const first of [true, false]) {
      const solver = new Solver(puzzle);
      solver.learn(query, first);
      solver.learn(query, !first);
      expect(() => solver.next()).toThrow("No layout fits");
    }
  });

  testRuns(
    "made-up replies end in an answer or a refusal, with no question repeated",
    10,
    (numRuns) => {
      fc.assert(
        fc.property(fc.array(fc.boolean(), { minLength: 1 }), (replies) => {
          const solver = new Solver(puzzle);
          const asked = new Set();
          try {
            for (let move = solver.next(); move.kind === "question"; move = solver.next()) {
              expect(asked).not.toContain(String(move.query));
              asked.add(String(move.query));
              solver.learn(move.query, replies[asked.size % replies.length]);
            }
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
          }
        }),
        { numRuns },
      );
    },
  );
});
