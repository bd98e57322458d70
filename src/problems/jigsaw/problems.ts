import type { Case } from "../../judge/manifest.ts";
import type { BuiltInProblem, InteractiveJudge } from "../../judge/problem.ts";
import { fromMarkdown } from "../statement.ts";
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
import golfEn from "./statements/golf.en.md";
import golfJa from "./statements/golf.ja.md";
import jigsawEn from "./statements/jigsaw.en.md";
import jigsawJa from "./statements/jigsaw.ja.md";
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
  } satisfies Partial<BuiltInProblem>;
}

export const jigsaw: BuiltInProblem<InteractiveJudge> = {
  id: "jigsaw",
  ...fromMarkdown({ en: jigsawEn, ja: jigsawJa }),
  groups: SUITE_GROUPS,
  ...playedOn(SUITE_CASES),
};

const GOLF_CASES = [4, 5, 6, 8].flatMap((side) => {
  const size = { rows: side, cols: side };
  const budget = 10 * (parOf(size) ?? 0);
  return [1, 2, 3, 4, 5].map((number): SuiteCase => {
    const name = `${side}x${side}-${number}`;
    return { ...size, name, group: name, budget };
  });
});

export const jigsawGolf: BuiltInProblem<InteractiveJudge> = {
  id: "jigsaw-golf",
  ...fromMarkdown({ en: jigsawEn, ja: jigsawJa }, { en: golfEn, ja: golfJa }),
  groups: GOLF_CASES.map(({ name }) => ({ name, points: 10 })),
  pointsAtPar: 5,
  ...playedOn(GOLF_CASES),
};
