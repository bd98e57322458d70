import type { Mistake } from "../../judge/problem.ts";
import type { LetterGrid } from "../grid/letters.ts";
import type { ParsedRun, Suspects } from "../grid/mistakes.ts";
import type { Model } from "../grid/models.ts";
import { neighbourModels } from "../grid/wrong-neighbours.ts";
import { countAndSizes, linesFor, rising, sizesOf } from "./solve.ts";

const listing = (change: (sizes: number[]) => number[]) => (grid: LetterGrid) =>
  linesFor(change(sizesOf(grid)));

const withoutRepeats = listing((sizes) => rising([...new Set(sizes)]));

export const MODELS = {
  ...neighbourModels(countAndSizes),
  textOrder: {
    id: "sorted-as-text",
    summary: { en: "sort the sizes as text", ja: "大きさを文字列として並べている" },
    advice: {
      en: "The sizes are sorted as text, so 10 comes before 2. Sort them as numbers: in JavaScript with sort((a, b) => a - b), and in Python before they become strings.",
      ja: "大きさを文字列として並べているため、10 が 2 より前に来ています。数として並べてください。JavaScript では sort((a, b) => a - b) を使い、Python では文字列にする前に並べます。",
    },
    solvers: [listing((sizes) => sizes.toSorted())],
  },
  notRising: {
    id: "not-rising",
    summary: { en: "print the sizes out of order", ja: "大きさを小さい順に並べていない" },
    advice: {
      en: "The sizes are right, but not their order. Sort them, the smallest first.",
      ja: "大きさは合っていますが、順序が違います。小さい順に並べてください。",
    },
    solvers: [listing((sizes) => sizes), listing((sizes) => rising(sizes).reverse())],
  },
  repeatsLost: {
    id: "repeats-lost",
    summary: { en: "print equal sizes only once", ja: "同じ大きさを1回しか出力していない" },
    advice: {
      en: "Islands of the same size are listed only once. Keep the sizes in a list, not in a set.",
      ja: "同じ大きさの島が1つにまとめられています。大きさは集合ではなく、リストに入れてください。",
    },
    solvers: [withoutRepeats, (grid) => [countAndSizes(grid)[0], withoutRepeats(grid)[1]]],
  },
} satisfies Record<string, Model<LetterGrid>>;

const MISCOUNTED: Mistake = {
  id: "cells-miscounted",
  isSeen: true,
  summary: { en: "miscount an island's cells", ja: "島のマスの数え方が違う" },
  advice: {
    en: "The number of islands is right, but their sizes do not add up to the number of #. Start each island's count afresh, and count each cell just once, the first too. Mark a cell as you add it to the stack or queue, or it may be added twice.",
    ja: "島の数は合っていますが、大きさの合計が # の個数と違います。島ごとに数え直し、最初のマスも含めて各マスを1回ずつ数えてください。スタックやキューに入れるときに印を付けないと、同じマスが2回入ることがあります。",
  },
};

export function sizeSuspects({ lines, expected }: ParsedRun<LetterGrid>): Suspects {
  if (lines.length !== 2 || lines[0] !== expected[0] || !/^\d+( \d+)*$/.test(lines[1])) return [];
  const [given, right] = [lines[1], expected[1]].map((line) => line.split(" ").map(Number));
  const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size);
  return [[MISCOUNTED, given.length === right.length && total(given) !== total(right)]];
}
