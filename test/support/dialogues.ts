// The conformance suite: dialogues that every adapter around the judge must end the same way.
import { generatePuzzle } from "../../src/problems/jigsaw/generate.ts";
import { findCase } from "../../src/problems/jigsaw/suite.ts";
import {
  lookAlikesSwapped,
  naiveReply,
  rightAnswers,
  touchingEdges,
  turnedPicture,
} from "../oracles/jigsaw.ts";

/** The page, like the suite, adds the name of the case to it. */
export const SEED = "conformance";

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

function dialogue(title, suiteCase, reason, script) {
  const { rows, cols, budget } = findCase(suiteCase);
  const order = { rows, cols, budget, seed: `${SEED}-${suiteCase}` };
  const puzzle = generatePuzzle(order, order.seed);
  const { queries = [], layout } = script(puzzle);
  const replies = queries.slice(0, budget).map((query) => naiveReply(puzzle, query));
  const lines = queries.map((query) => `? ${query.join(" ")}`);
  if (layout) lines.push(`! ${layout.flat().join(" ")}`);
  return { title, suiteCase, order, puzzle, queries, layout, lines, replies, reason };
}

const ODD_QUESTIONS = [
  [1, 1, 1, 1],
  [1, 1, 1, 3],
  [2, 4, 3, 2],
];

const ODD_QUESTIONS_COUNT = "counts repeats, flat sides and a piece with itself";
const BUDGET_HOLDS = "gives question Q+1 no reply";

/** The titles that `npm test` plays on each real transport. It plays the others in process. */
export const ON_EVERY_TRANSPORT = [ODD_QUESTIONS_COUNT, BUDGET_HOLDS];

export const DIALOGUES = [
  ...[0, 1, 2, 3].map((turn) =>
    dialogue(`accepts a square turned ${turn} quarters`, "21", "correct", (puzzle) => ({
      layout: rightAnswers(puzzle)[turn],
    })),
  ),
  ...[0, 1].map((turn) =>
    dialogue(`accepts an oblong turned ${turn * 2} quarters`, "a4", "correct", (puzzle) => ({
      layout: rightAnswers(puzzle)[turn],
    })),
  ),
  dialogue("rejects an oblong turned a quarter", "a4", "wrong-layout", (puzzle) =>
    turnedPicture(puzzle, puzzle.solution, 1),
  ),
  dialogue("rejects look-alike pieces swapped", "a1", "wrong-layout", (puzzle) => ({
    layout: lookAlikesSwapped(puzzle),
  })),
  dialogue("rejects a piece used twice", "24", "wrong-layout", ({ solution }) => ({
    layout: solution.with(3, solution[0]),
  })),
  dialogue(ODD_QUESTIONS_COUNT, "22", "correct", (puzzle) => ({
    queries: [...ODD_QUESTIONS, ...ODD_QUESTIONS, ...trueJoints(puzzle).slice(0, 4)],
    layout: puzzle.solution,
  })),
  dialogue(BUDGET_HOLDS, "25", "over-budget", (puzzle) => ({
    queries: trueJoints(puzzle).slice(0, 4),
  })),
];

const twoQuestions = (puzzle) => ({ queries: trueJoints(puzzle).slice(0, 2) });

/** The same as programs, in `javascript`, and with the faults that no move of the API can be. */
export const PROGRAM_DIALOGUES = [
  ...DIALOGUES,
  {
    ...dialogue("stops at a bad line", "24", "bad-line", twoQuestions),
    afterwards: 'console.log("debug\\n? 1 1 2 2");',
  },
  {
    ...dialogue("counts the questions before a crash", "24", "exit-code", twoQuestions),
    afterwards: 'throw new Error("crash");',
  },
  {
    ...dialogue("counts the questions before a flood", "24", "output-limit", twoQuestions),
    afterwards: 'console.log(" ".repeat(5e6));',
  },
].map(({ afterwards = "", ...one }) => ({
  ...one,
  javascript: `console.log(${JSON.stringify(one.lines.join("\n"))});\n${afterwards}`,
}));
