import type { LetterGrid } from "../grid/letters.ts";
import type { Model } from "../grid/models.ts";
import { distancesFrom, type SearchVariant } from "../maze/mistakes/search-variants.ts";
import { longestOf, sheltersIn, walksIn } from "./solve.ts";

export function longestBy(grid: LetterGrid, variant?: SearchVariant): number {
  return longestOf(grid, distancesFrom(grid, sheltersIn(grid), variant));
}

const printing = (solve: (grid: LetterGrid) => number) => (grid: LetterGrid) => [
  String(solve(grid)),
];

/** A whole search from each shelter, which keeps out of the cells that an earlier one reached. */
function oneAfterAnother(grid: LetterGrid): number {
  const walks = new Int32Array(grid.letters.length).fill(-1);
  for (const shelter of sheltersIn(grid)) walks[shelter] = 0;
  for (const shelter of sheltersIn(grid)) distancesFrom(grid, shelter, {}, walks);
  return longestOf(grid, walks);
}

const fromOnly = (index: number) => (grid: LetterGrid) =>
  longestOf(grid, distancesFrom(grid, sheltersIn(grid).at(index) ?? []));

export const MODELS = {
  oneShelter: {
    id: "one-shelter",
    summary: { en: "use only one shelter", ja: "避難所を1つしか使っていない" },
    advice: {
      en: "That is the answer if only one of the shelters is used. There may be many: collect every S, not just the first or the last.",
      ja: "避難所を1つしか使わない場合の答えになっています。避難所は複数あるので、最初や最後の1つだけでなく、すべての S を集めてください。",
    },
    solvers: [fromOnly(0), fromOnly(-1)].map(printing),
  },
  inTurn: {
    id: "shelters-in-turn",
    summary: {
      en: "let the first shelter claim every cell",
      ja: "先に調べた避難所がマスを独占している",
    },
    advice: {
      en: "The search from one shelter ends before the next begins, so it claims cells that are nearer to another. Put every S in the queue before you take any cell out.",
      ja: "1つの避難所からの探索を終えてから次を始めているため、別の避難所のほうが近いマスまで先に取っています。キューから取り出し始める前に、すべての S を入れてください。",
    },
    solvers: [printing(oneAfterAnother)],
  },
  stranded: {
    id: "stranded-unsaid",
    summary: {
      en: "overlook cells that reach no shelter",
      ja: "避難所に着けないマスを見落としている",
    },
    advice: {
      en: "An open cell here can reach no shelter, so the answer is -1. After the search, look for a . that it never reached.",
      ja: "どの避難所にも着けない通路があるので、答えは -1 です。探索の後で、届かなかった . がないか調べてください。",
    },
    solvers: [printing((grid) => Math.max(...walksIn(grid)))],
  },
  walls: {
    id: "walls-stranded",
    summary: { en: "want a walk from a wall", ja: "壁のマスも到達の判定に含めている" },
    advice: {
      en: "The program prints -1 whenever there is a wall. A search never reaches a #, and need not: only a . that it misses means -1.",
      ja: "壁があるだけで -1 を出力しています。# には探索が届かなくて当然です。-1 になるのは、届かない . があるときだけです。",
    },
    solvers: [printing((grid) => (grid.letters.includes("#") ? -1 : longestBy(grid)))],
  },
  cells: {
    id: "cells-for-moves",
    summary: { en: "count cells, not moves", ja: "手数ではなくマスの数を数えている" },
    advice: {
      en: "That is one too many. A shelter is at distance 0; and if you count the rounds of the search, the last one reaches no new cell.",
      ja: "1だけ多くなっています。避難所の距離は0です。探索の周回数を数えているなら、最後の1周は新しいマスに届いていません。",
    },
    solvers: [printing((grid) => (longestBy(grid) < 0 ? -1 : longestBy(grid) + 1))],
  },
} satisfies Record<string, Model<LetterGrid>>;
