import type { Mistake } from "../../judge/problem.ts";
import type { LetterGrid } from "../grid/letters.ts";
import type { ParsedRun, Suspects } from "../grid/mistakes.ts";
import type { Model } from "../grid/models.ts";
import { RUNS_ON } from "../grid/wrong-neighbours.ts";
import { lastCell, linesFor, MOVES, rideOn } from "./solve.ts";

const { U, D, L, R } = MOVES;

const showing = (show: (row: number, col: number) => string) => (grid: LetterGrid) =>
  linesFor(grid, rideOn(grid), show);

const riding = (rules: Parameters<typeof rideOn>[1]) => (grid: LetterGrid) =>
  linesFor(grid, rideOn(grid, rules));

function placeOutside(grid: LetterGrid): string[] {
  return linesFor(grid, rideOn(grid), (row, col) => {
    const [di, dj] = MOVES[grid.letters[(row - 1) * grid.cols + col - 1]];
    return `${row + di} ${col + dj}`;
  });
}

const givingUp = (mostMoves: (grid: LetterGrid) => number) => (grid: LetterGrid) =>
  rideOn(grid).cells.length > mostMoves(grid) ? ["-1"] : lastCell(grid);

export const MODELS = {
  fromZero: {
    id: "counts-from-zero",
    summary: { en: "count rows and columns from 0", ja: "行と列を0から数えている" },
    advice: {
      en: "The cell is right, but the answer counts rows and columns from 1. Add 1 to each index as you print it.",
      ja: "マスは合っていますが、答えの行と列は1から数えます。出力するときに、添字に 1 を足してください。",
    },
    solvers: [showing((row, col) => `${row - 1} ${col - 1}`)],
  },
  columnFirst: {
    id: "column-first",
    summary: { en: "print the column before the row", ja: "列を行より先に出力している" },
    advice: {
      en: "The two numbers are the wrong way round. Print the row, counted from the top, and then the column.",
      ja: "2つの数の順序が逆です。上から数えた行を先に、列を後に出力してください。",
    },
    solvers: [showing((row, col) => `${col} ${row}`)],
  },
  oneTooFar: {
    id: "one-move-too-far",
    summary: { en: "print a place outside the grid", ja: "グリッドの外の位置を出力している" },
    advice: {
      en: "That is where the parcel lands, outside the grid. Work out the next cell in other variables, and move only if it is inside.",
      ja: "グリッドの外に出た後の位置を出力しています。次のマスは別の変数に求め、グリッドの中にあるときだけ移動してください。",
    },
    solvers: [placeOutside],
  },
  wrongWay: {
    id: "wrong-directions",
    summary: { en: "mix up the directions", ja: "向きを取り違えている" },
    advice: {
      en: "A letter moves the parcel the wrong way. Rows count from the top, so U is i - 1 and D is i + 1; L is j - 1 and R is j + 1.",
      ja: "文字と動く向きが合っていません。行は上から数えるので、U は i - 1、D は i + 1 です。L は j - 1、R は j + 1 です。",
    },
    solvers: [
      { U: D, D: U, L, R },
      { U, D, L: R, R: L },
      { U: L, D: R, L: U, R: D },
    ].map((moves) => riding({ moves })),
  },
  runsOn: {
    id: "row-runs-on",
    summary: { en: "run from one row into the next", ja: "行の端から隣の行へ進んでいる" },
    advice: {
      en: "The parcel goes off the end of one row and on into another. It leaves the grid there: check the column as well as the row.",
      ja: "荷物が行の端から別の行へ進んでいますが、そこではグリッドの外に出ます。行だけでなく、列の範囲も確かめてください。",
    },
    solvers: Object.values(RUNS_ON).map(riding),
  },
  givesUp: {
    id: "gives-up-early",
    summary: { en: "take a long ride for a loop", ja: "長い道のりをループとみなしている" },
    advice: {
      en: "The program prints -1 too soon. A parcel can pass all H × W cells and still leave. It stays for ever only if it comes to a cell twice.",
      ja: "-1 と判断するのが早すぎます。荷物は H × W マスすべてを通ってから外に出ることもあります。出られないと言えるのは、同じマスに2回来たときだけです。",
    },
    solvers: [
      givingUp(({ rows, cols }) => rows + cols),
      givingUp(({ rows, cols }) => rows * cols - 1),
      givingUp(() => 100),
      givingUp(() => 1000),
    ],
  },
} satisfies Record<string, Model<LetterGrid>>;

const ENDLESS: Mistake = {
  id: "endless-loop",
  isSeen: true,
  summary: { en: "follow a loop for ever", ja: "ループをいつまでもたどっている" },
  advice: {
    en: "Here the parcel never leaves, and the program goes on following it. Mark every cell that it visits, and print -1 when it comes to a marked one. A loop need not pass through the start.",
    ja: "このケースでは荷物が外に出ないため、プログラムがいつまでも終わりません。通ったマスすべてに印を付け、印のあるマスに来たら -1 を出力してください。ループがスタートを通るとは限りません。",
  },
};

export function loopSuspects({ reason, expected }: ParsedRun<LetterGrid>): Suspects {
  return [[ENDLESS, reason === "time-limit" && expected[0] === "-1"]];
}
