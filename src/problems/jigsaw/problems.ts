import type { Case } from "../../judge/manifest.ts";
import type { InteractiveJudge, Problem } from "../../judge/problem.ts";
import {
  caseText,
  gameAfter,
  gameIn,
  isCase,
  lineReader,
  solutionLine,
  startDialogue,
} from "./dialogue.ts";
import { drawGame } from "./draw/game.ts";
import { generatePuzzle } from "./generate.ts";
import { replyLine } from "./protocol.ts";
import { reviewLines } from "./review/sentences.ts";
import { STARTERS } from "./starters.ts";
import { golfStatement, JIGSAW_STATEMENT } from "./statements.ts";
import { parOf, SUITE_CASES, SUITE_GROUPS, type SuiteCase } from "./suite.ts";

const judge: InteractiveJudge = {
  kind: "interactive",
  start: startDialogue,
  answer: (input) => solutionLine(gameIn(input)),
  reader: lineReader,
  idleReply: `${replyLine(false)}\n`,
  readingAdvice: {
    en: 'Read "N M Q" and N×M pieces, then one line after each question.',
    ja: '"N M Q" と N×M 個のピースを読んだ後は、質問1回につき1行だけ読んでください。',
  },
  review: (judged) => reviewLines(gameAfter(judged)),
};

function caseOf({ name, group, rows, cols, budget }: SuiteCase): Case {
  const about = {
    en: `${rows}×${cols}, with ${budget} questions allowed`,
    ja: `${rows}×${cols}、質問は${budget}回まで`,
  };
  return { name, group, about, weight: rows * cols, budget, par: parOf({ rows, cols }) };
}

/** All that the jigsaw and its golf have in common. */
function playedOn(suite: readonly SuiteCase[]) {
  return {
    kind: "interactive",
    starters: STARTERS,
    cases: suite.map(caseOf),
    generate(caseName, seed) {
      const found = suite.find(({ name }) => name === caseName);
      if (!found) throw new RangeError(`There is no case ${caseName}.`);
      const { rows, cols, budget } = found;
      return caseText({ puzzle: generatePuzzle({ rows, cols }, seed), budget });
    },
    isCase,
    sizeOf(input) {
      const { rows, cols } = gameIn(input).puzzle;
      return { rows, cols };
    },
    draw: (input, language, output = "") => drawGame(gameAfter({ input, output }), language),
    judge,
  } satisfies Partial<Problem>;
}

export const jigsaw: Problem<InteractiveJudge> = {
  id: "jigsaw",
  title: { en: "Jigsaw", ja: "ジグソー" },
  position: 90,
  statement: JIGSAW_STATEMENT,
  groups: SUITE_GROUPS,
  ...playedOn(SUITE_CASES),
};

const GOLF_BOARDS = [4, 5, 6, 8].map((side) => {
  const size = { rows: side, cols: side };
  return { ...size, label: `${side}x${side}`, par: parOf(size) ?? 0 };
});

const GOLF_CASES = GOLF_BOARDS.flatMap(({ rows, cols, label, par }) =>
  [1, 2, 3, 4, 5].map((number): SuiteCase => {
    const name = `${label}-${number}`;
    return { name, group: name, rows, cols, budget: 10 * par };
  }),
);

export const jigsawGolf: Problem<InteractiveJudge> = {
  id: "jigsaw-golf",
  title: { en: "Jigsaw golf", ja: "ジグソーゴルフ" },
  position: 100,
  statement: golfStatement(
    GOLF_BOARDS.map(({ rows, cols, par }) => `${par} (${rows}×${cols})`).join(", "),
  ),
  groups: GOLF_CASES.map(({ name }) => ({ name, points: 10 })),
  pointsAtPar: 5,
  ...playedOn(GOLF_CASES),
};
