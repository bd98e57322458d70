import { cellAtIndex, type Size } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";
import {
  type Layout,
  type Puzzle,
  type Query,
  repeatedPiece,
  shapesFit,
  wrongJoints,
} from "./puzzle.ts";

/** Ways in which a program that has solved the puzzle still prints the wrong layout. */
const OTHER_WAY: Phrase = {
  en: " It would be right with directions read the other way: d is where the piece's listed top faces (1 top, 2 right, 3 bottom, 4 left), so swap 2 and 4.",
  ja: "向きを逆回りに読めば正解です。d は入力でのピースの上辺が向く方向（1 上、2 右、3 下、4 左）なので、2 と 4 を入れ替えてください。",
};
const BY_COLUMNS: Phrase = {
  en: " It would be right with rows and columns swapped: print the layout row by row.",
  ja: "行と列を入れ替えれば正解です。配置は1行ずつ順に出力してください。",
};
const ON_ITS_SIDE: Phrase = {
  en: " It would be right with rows and columns swapped: the picture lies on its side. Print N rows of M pieces.",
  ja: "行と列を入れ替えれば正解です。絵が横倒しになっています。M 個ずつ N 行で出力してください。",
};

function hintsFor(puzzle: Puzzle, given: Layout): Phrase[] {
  const { rows, cols } = puzzle;
  const isRight = (layout: Layout, size?: Size) => wrongJoints(puzzle, layout, size).length === 0;
  const mirrored: Layout = given.map(([piece, direction]) => [piece, ((5 - direction) % 4) + 1]);
  for (const [layout, hints] of [
    [given, []],
    [mirrored, [OTHER_WAY]],
  ] as const) {
    const byColumns = layout.map(
      (_, cell) => layout[(cell % cols) * rows + Math.floor(cell / cols)],
    );
    if (isRight(layout)) return [...hints];
    if (isRight(byColumns)) return [...hints, BY_COLUMNS];
    if (isRight(layout, { rows: cols, cols: rows })) return [...hints, ON_ITS_SIDE];
  }
  return [];
}

/** What the player had been told when they answered. */
interface Questioning {
  budget: number;
  queries: readonly Query[];
  replies: readonly boolean[];
}

/** What should have kept the player from a wrong joint. O(questions). */
function overlooked(
  puzzle: Puzzle,
  joint: Query,
  { budget, queries, replies }: Questioning,
): Phrase {
  if (!shapesFit(puzzle.pieces, joint)) {
    return {
      en: " They are not a tab and a socket: check how the pieces are turned.",
      ja: "凸と凹の組になっていません。ピースの向きを確認してください。",
    };
  }
  const sidesOf = ([a, sideA, b, sideB]: Query) => [`${a} ${sideA}`, `${b} ${sideB}`];
  const shared = (query: Query) => sidesOf(joint).filter((side) => sidesOf(query).includes(side));
  const told = queries.findIndex((query, at) => shared(query).length === (replies[at] ? 1 : 2));
  const question = `"? ${(queries[told] ?? joint).join(" ")}"`;
  if (told >= 0) {
    return replies[told]
      ? {
          en: ` Question ${told + 1}, ${question}, got yes, so one of these sides was known to join another.`,
          ja: `${told + 1}回目の質問 ${question} の返答は yes で、片方の辺は別の辺とつながると分かっていました。`,
        }
      : {
          en: ` Question ${told + 1}, ${question}, asked just that, and got no.`,
          ja: `${told + 1}回目の質問 ${question} で確かめていて、返答は no でした。`,
        };
  }
  return queries.length < budget
    ? {
        en: ` The shapes match, which is not enough: ask ${question} to be sure.`,
        ja: `形が合うだけでは不十分です。${question} と質問して確かめてください。`,
      }
    : {
        en: ` The shapes match, which is not enough, and no question was left for ${question}.`,
        ja: `形が合うだけでは不十分ですが、${question} を確かめる質問回数が残っていませんでした。`,
      };
}

/** The cell at a flat index, as the judges name it. */
export function cellPhrase({ cols }: Size, cell: number): Phrase {
  const { row, col } = cellAtIndex(cell, cols);
  return { en: `row ${row}, column ${col}`, ja: `${row}行${col}列` };
}

/**
 * What is wrong with an answer, or null when it has exactly the original joints.
 * The layout must have a placement in range for every cell. O(cells² + questions).
 */
export function answerFault(puzzle: Puzzle, layout: Layout, asked: Questioning): Phrase | null {
  const repeated = repeatedPiece(layout);
  if (repeated !== undefined) {
    return {
      en: `Piece ${repeated} is placed twice. Use every piece once.`,
      ja: `ピース ${repeated} が2回使われています。各ピースを1回ずつ使ってください。`,
    };
  }
  const wrong = wrongJoints(puzzle, layout).at(0);
  if (!wrong) return null;

  const [a, sideA, b, sideB] = wrong.query;
  const from = cellPhrase(puzzle, wrong.from);
  const to = cellPhrase(puzzle, wrong.to);
  const hints = hintsFor(puzzle, layout);
  if (hints.length === 0) hints.push(overlooked(puzzle, wrong.query, asked));
  return {
    en: `The first wrong joint is between ${from.en} and ${to.en}: side ${sideA} of piece ${a} was not joined to side ${sideB} of piece ${b}.${hints.map(({ en }) => en).join("")}`,
    ja: `最初の誤りは${from.ja}と${to.ja}の間です。ピース ${a} の辺 ${sideA} とピース ${b} の辺 ${sideB} はつながっていませんでした。${hints.map(({ ja }) => ja).join("")}`,
  };
}
