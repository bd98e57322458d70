// The conformance suite: dialogues that every adapter around the judge must end the same way.
import { generatePuzzle } from "../../src/jigsaw/generate.ts";
import {
  lookAlikesSwapped,
  naiveReply,
  rightAnswers,
  touchingEdges,
  turnedPicture,
} from "../oracles/jigsaw.ts";

export const SAMPLE = {
  rows: 2,
  cols: 2,
  budget: 100,
  // biome-ignore format: one line
  pieces: [[0, 0, 1, 2], [0, 1, 2, 0], [0, 0, 2, 2], [1, 1, 0, 0]],
  // biome-ignore format: one line
  solution: [[1, 4], [2, 2], [4, 1], [3, 2]],
};

/** Questions whose reply is yes. */
export function trueJoints(puzzle) {
  return [...touchingEdges(puzzle, puzzle.solution)].map((pair) => pair.split(/[. ]/).map(Number));
}

function dialogue(title, [rows, cols, budget], reason, script) {
  const order = { rows, cols, budget, seed: "conformance" };
  const puzzle = generatePuzzle(order, order.seed);
  const { queries = [], layout } = script(puzzle);
  const replies = queries.slice(0, budget).map((query) => naiveReply(puzzle, query));
  const lines = queries.map((query) => `? ${query.join(" ")}`);
  if (layout) lines.push(`! ${layout.flat().join(" ")}`);
  return { title, order, puzzle, queries, layout, lines, replies, reason };
}

const ODD_QUESTIONS = [
  [1, 1, 1, 1],
  [1, 1, 1, 3],
  [2, 4, 3, 2],
];

export const DIALOGUES = [
  ...[0, 1, 2, 3].map((turn) =>
    dialogue(`accepts a square turned ${turn} quarters`, [3, 3, 9], "correct", (puzzle) => ({
      layout: rightAnswers(puzzle)[turn],
    })),
  ),
  ...[0, 1].map((turn) =>
    dialogue(`accepts an oblong turned ${turn * 2} quarters`, [2, 5, 9], "correct", (puzzle) => ({
      layout: rightAnswers(puzzle)[turn],
    })),
  ),
  dialogue("rejects an oblong turned a quarter", [2, 5, 9], "wrong-layout", (puzzle) =>
    turnedPicture(puzzle, puzzle.solution, 1),
  ),
  dialogue("rejects look-alike pieces swapped", [8, 8, 9], "wrong-layout", (puzzle) => ({
    layout: lookAlikesSwapped(puzzle),
  })),
  dialogue("rejects a piece used twice", [2, 2, 9], "wrong-layout", ({ solution }) => ({
    layout: solution.with(3, solution[0]),
  })),
  dialogue(
    "counts repeats, flat sides and a piece with itself",
    [2, 3, 9],
    "correct",
    (puzzle) => ({
      queries: [...ODD_QUESTIONS, ...ODD_QUESTIONS, ...trueJoints(puzzle).slice(0, 3)],
      layout: puzzle.solution,
    }),
  ),
  dialogue("gives question Q+1 no reply", [2, 2, 3], "over-budget", (puzzle) => ({
    queries: trueJoints(puzzle).slice(0, 4),
  })),
];
