import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom, shuffled } from "../../../../src/core/random.ts";
import { answerFault } from "../../../../src/problems/jigsaw/check-answer.ts";
import { generatePuzzle } from "../../../../src/problems/jigsaw/generate.ts";
import {
  joinedIn,
  jointsOf,
  repeatedPiece,
  shapesFit,
} from "../../../../src/problems/jigsaw/puzzle.ts";
import { reviewOf } from "../../../../src/problems/jigsaw/review/review.ts";
import { allLayouts, jointName, replying } from "../../../oracles/layouts.ts";
import { testRuns } from "../../runs.ts";
import { judged, rowByRowGame, solverGame, strayQuestions } from "../solver/players.ts";
import { smallPuzzles } from "../solver/small-puzzles.ts";

function bruteForceReview({ puzzle, queries, replies }) {
  let layouts = allLayouts(puzzle);
  const notes = queries.flatMap((query, index) => {
    const before = layouts.length;
    layouts = replying(puzzle, layouts, query, replies[index]);
    const note = (kind) => [{ query: index + 1, kind }];
    if (queries.slice(0, index).map(jointName).includes(jointName(query))) return note("repeat");
    if (!shapesFit(puzzle.pieces, query)) return note("shape");
    return layouts.length === before ? note("implied") : [];
  });
  return { notes, proof: layouts.length === 1 ? "proved" : "guessed" };
}

function expectEvidence({ puzzle, queries, replies }, { proof, otherLayout }) {
  expect(proof).toBe("guessed");
  expect(repeatedPiece(otherLayout)).toBeUndefined();
  expect(jointsOf(puzzle, otherLayout).every(({ query }) => shapesFit(puzzle.pieces, query))).toBe(
    true,
  );
  expect(queries.map(joinedIn(puzzle, otherLayout))).toEqual(replies);
  expect(answerFault(puzzle, otherLayout, { budget: 0, queries: [], replies: [] })).not.toBeNull();
}

testRuns("on small boards it says exactly what brute force says", 80, (numRuns) => {
  fc.assert(
    fc.property(smallPuzzles, fc.string(), fc.nat(50), (puzzle, seed, count) => {
      const game = judged(puzzle, strayQuestions(puzzle, seed, count));
      const review = reviewOf(game);
      expect({ notes: review.notes, proof: review.proof }).toEqual(bruteForceReview(game));
      if (review.proof === "proved") expect(review.otherLayout).toBeUndefined();
      else expectEvidence(game, review);
    }),
    { numRuns },
  );
});

test("a question asked the other way round is a repeat", () => {
  const puzzle = generatePuzzle({ rows: 5, cols: 5 }, "repeat");
  const [a, sideA, b, sideB] = jointsOf(puzzle, puzzle.solution)[0].query;
  const game = judged(puzzle, [
    [a, sideA, b, sideB],
    [b, sideB, a, sideA],
    [a, 1, a, 2],
  ]);
  expect(reviewOf(game).notes).toEqual([
    { query: 2, kind: "repeat" },
    { query: 3, kind: "shape" },
  ]);
});

function testLargeBoard(size) {
  const puzzle = generatePuzzle(size, "large");
  const joints = jointsOf(puzzle, puzzle.solution);

  test.each(Object.entries({ solverGame, rowByRowGame }))(
    "a %s is proved, and guessed if cut short",
    (_, player) => {
      const game = player(puzzle);
      expect(game.ending?.reason).toBe("correct");
      expect(reviewOf(game).proof).toBe("proved");
      const cutShort = judged(puzzle, game.queries.slice(0, -30));
      expectEvidence(cutShort, reviewOf(cutShort));
    },
  );

  test("every joint confirmed is proved, and those that close a loop are implied", () => {
    const queries = shuffled(joints, seededRandom("order")).map(({ query }) => query);
    const { notes, proof } = reviewOf(judged(puzzle, queries));
    expect(proof).toBe("proved");
    // All but the joints of a spanning tree close a loop.
    expect(notes.length).toBeGreaterThanOrEqual(joints.length - (puzzle.pieces.length - 1));
  });

  test.each([0, 3, 200])("%i stray questions leave a guess", (count) => {
    const game = judged(puzzle, strayQuestions(puzzle, "few", count));
    expectEvidence(game, reviewOf(game));
  });

  test("10,000 stray questions are reviewed, and the late ones are all wasted", () => {
    const { notes, proof } = reviewOf(judged(puzzle, strayQuestions(puzzle, "many", 10_000)));
    expect(proof).toBe("proved");
    expect(notes.filter(({ query }) => query > 5000)).toHaveLength(5000);
  });
}

describe("at 8×8", () => testLargeBoard({ rows: 8, cols: 8 }));
describe("at 8×7", { tags: ["slow"] }, () => testLargeBoard({ rows: 8, cols: 7 }));
