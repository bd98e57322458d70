// Mistakes in finding the fewest moves.

import type { Mistake } from "../../../judge/problem.ts";
import { passed } from "../../../judge/verdicts.ts";
import { type LetterGrid, rowOf } from "../../grid/letters.ts";
import { hasAnswered, type ParsedRun, SHARED_ROWS, type Suspects } from "../../grid/mistakes.ts";
import { numberIn, searchSuspects } from "./search.ts";
import {
  distanceBy,
  distancesFrom,
  type Frontier,
  MOVE_ORDERS,
  searchToGoal,
} from "./search-variants.ts";

const NOT_SHORTEST: Mistake = {
  id: "not-shortest",
  summary: { en: "find a route that is not the shortest", ja: "最短でない経路を答えている" },
  advice: {
    en: "The route found is not the shortest, as happens with a stack or with recursion. Search with a queue, and take from its front: in Python, a list's pop(0) or a deque's popleft(); in JavaScript, shift(); in C++, a queue.",
    ja: "見つけた経路が最短ではありません。スタックや再帰で探索するとこうなります。キューを使い、先頭から取り出してください（Python ではリストの pop(0) か deque の popleft()、JavaScript では shift()、C++ では queue）。",
  },
};

const CELLS_FOR_MOVES: Mistake = {
  id: "cells-for-moves",
  summary: { en: "count cells, not moves", ja: "手数ではなくマスの数を数えている" },
  advice: {
    en: "That is one too many: it counts the cells on the route, not the moves between them. S is at distance 0.",
    ja: "1だけ多くなっています。手数ではなく、通るマスの数を数えています。S の距離は0です。",
  },
};

const ONE_SHORT: Mistake = {
  id: "one-move-short",
  summary: { en: "leave out the last move", ja: "最後の1手を数えていない" },
  advice: {
    en: "That is one too few. The move onto G counts too.",
    ja: "1だけ足りません。G に入る1手も数えてください。",
  },
};

const ONE_COUNTER: Mistake = {
  id: "one-counter",
  summary: { en: "count every cell searched", ja: "調べたマスをすべて数えている" },
  advice: {
    en: "That is the number of cells searched before G, so one counter serves the whole search. Give each cell a distance of its own: one more than that of the cell that it was reached from.",
    ja: "G までに調べたマスの数になっています。探索全体で1つのカウンターを使っていませんか。距離はマスごとに持ち、直前のマスの距離に1を足してください。",
  },
};

const IGNORES_WALLS: Mistake = {
  id: "ignores-walls",
  summary: { en: "walk through walls", ja: "壁を通り抜けている" },
  advice: {
    en: "That is the distance with no walls at all. Check that the cell to be entered, not the one being left, is no #.",
    ja: "壁がない場合の距離になっています。今いるマスではなく、進む先のマスが # でないことを確かめてください。",
  },
};

const GOAL_TRANSPOSED: Mistake = {
  id: "goal-transposed",
  summary: { en: "swap the goal's row and column", ja: "ゴールの行と列を取り違えている" },
  advice: {
    en: "The program looks up G with its row and column swapped. Put the row first everywhere: grid[y][x], never grid[x][y].",
    ja: "G の行と列を逆にして参照しています。添字はいつも行を先にしてください（grid[x][y] ではなく grid[y][x]）。",
  },
};

const SMALL_LIMIT: Mistake = {
  id: "small-limit",
  summary: { en: "take routes to be short", ja: "経路の長さの上限が小さすぎる" },
  advice: {
    en: "The route is longer than the program allows for: it may take over 1,000 moves. Check the value that stands for infinity, the size of the queue, and the type of a distance.",
    ja: "経路がプログラムの想定より長くなっています。1000手を超えることもあります。無限大の代わりの値、キューの大きさ、距離の型を確認してください。",
  },
};

const GOES_ON: Mistake = {
  id: "goes-on",
  isSeen: true,
  summary: { en: "go on after answering", ja: "答えた後も出力している" },
  advice: {
    en: "The program prints the answer, and then also says that there is no route. Stop once G is found: break leaves only the innermost loop.",
    ja: "答えを出力した後で、経路がないときの出力もしています。G が見つかったら終了してください。break で抜けるのは一番内側のループだけです。",
  },
};

/** `word` is what the statement wants where there is no route. */
function noRouteUnsaid(word: string): Mistake {
  return {
    id: "no-route-unsaid",
    summary: {
      en: `do not print ${word} when there is no route`,
      ja: `経路がないときに ${word} を出力していない`,
    },
    advice: {
      en: `G cannot be reached here, and the program does not say so. When the queue runs out before G is found, print ${word} and nothing else.`,
      ja: `この迷路では G に着けませんが、その場合の処理がありません。G が見つからないままキューが空になったら、${word} だけを出力してください。`,
    },
  };
}

/** With one mark for each column, a search cannot leave the row of S. This is the mark of G's column. */
function distanceAlongRow(grid: LetterGrid): number {
  const { cols, letters } = grid;
  const start = letters.indexOf("S");
  const row = { rows: 1, cols, letters: rowOf(grid, Math.floor(start / cols)) };
  return distancesFrom(row, start % cols)[letters.indexOf("G") % cols];
}

/** The cell whose row is G's column and whose column is G's row, or -1 if there is none. */
function transposedGoal({ rows, cols, letters }: LetterGrid): number {
  const i = letters.indexOf("G") % cols;
  const j = Math.floor(letters.indexOf("G") / cols);
  return i < rows && j < cols ? i * cols + j : -1;
}

/** Values that programs take for infinity, or for the longest route. */
const SMALL_LIMITS = [99, 100, 255, 999, 1000];

function aboutDistance(grid: LetterGrid, given: number): Suspects {
  const { letters } = grid;
  const distances = distancesFrom(grid, letters.indexOf("S"));
  const distance = distances[letters.indexOf("G")];
  const among = (answers: number[]) => answers.map((one) => one === given);
  const searches = (frontier: Frontier) =>
    MOVE_ORDERS.map((offsets) => searchToGoal(grid, offsets, frontier));
  const deepFirst = [...searches("stack"), ...searches("recursion")].map((one) => one?.moves ?? -1);
  const counted = searches("queue").flatMap((one) =>
    one ? [one.turn, one.turn + 1, one.parentsTurn, one.parentsTurn + 1] : [-1, -1, -1, -1],
  );
  const limited = SMALL_LIMITS.flatMap((limit) => [
    distance > limit ? -1 : distance,
    Math.min(distance, limit),
  ]);
  return [
    [CELLS_FOR_MOVES, among([distance < 0 ? -1 : distance + 1, distance + 1])],
    [SMALL_LIMIT, among([...limited, distance % 256])],
    ...searchSuspects(grid, given, distanceBy),
    [NOT_SHORTEST, among(deepFirst)],
    [ONE_COUNTER, among(counted)],
    [ONE_SHORT, among([Math.max(distance - 1, -1), distance - 1])],
    [IGNORES_WALLS, given === distanceBy({ ...grid, letters: letters.replaceAll("#", ".") })],
    [SHARED_ROWS, given === distanceAlongRow(grid)],
    [GOAL_TRANSPOSED, given === distances[transposedGoal(grid)]],
  ];
}

/** `given` is the distance that the output claims, with -1 for no route; null if it claims none. */
export function searchToGoalSuspects(
  run: ParsedRun<LetterGrid>,
  given: number | null,
  noRoute: string,
): Suspects {
  const { grid, lines, expected } = run;
  const isCutOff = expected[0] === noRoute;
  const goesOn =
    lines.length === expected.length + 1 && lines[0] === expected[0] && lines.at(-1) === noRoute;
  return [
    [GOES_ON, !isCutOff && goesOn],
    // Walking back from a G that was never reached may fail in any way, or never end.
    [noRouteUnsaid(noRoute), passed(run) ? !isCutOff : isCutOff && !lines.includes(noRoute)],
    ...(hasAnswered(run) && given !== null ? aboutDistance(grid, given) : []),
  ];
}

export function distanceSuspects(run: ParsedRun<LetterGrid>): Suspects {
  return searchToGoalSuspects(run, numberIn(run.lines), "-1");
}
