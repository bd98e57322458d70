import type { Size } from "../../core/cell.ts";
import { indicesOf } from "../diagonals/diagonals.ts";
import type { Model, Solver } from "../grid/models.ts";
import { type Query, totalNotReset } from "../grid/queries.ts";
import { answerLines, type Pair, type PairsGrid, withKey } from "./solve.ts";

/** Pairs the first diagonal's cell number k with the second's number k + shift. */
function shiftedBy(shiftOf: (a: number, b: number) => number, wraps = false): Solver<PairsGrid> {
  function pairsOf(size: Size, [a, b]: Query): Pair[] {
    const second = indicesOf(withKey(size, b));
    return indicesOf(withKey(size, a)).flatMap((cell, step): Pair[] => {
      const place = step + shiftOf(a, b);
      const other = wraps ? second.at(place) : second[place];
      return other === undefined ? [] : [[cell, other]];
    });
  }
  return (grid) => answerLines(grid, pairsOf);
}

/** A diagonal's top cell has i + j = |key|, counting from 0, and each step adds 2. */
const rightShift = (a: number, b: number) => (Math.abs(a) - Math.abs(b)) / 2;

/** Tries each i + j from `firstSum` of the first key on, and checks only a cell's upper bounds. */
function wrappingFrom(firstSum: (a: number) => number): Solver<PairsGrid> {
  function pairsOf({ rows, cols }: Size, [a, b]: Query): Pair[] {
    const cellsAt = (key: number, sum: number) => {
      const [i, j] = [(sum + key) / 2, (sum - key) / 2];
      const isFound = Number.isInteger(i) && i >= -rows && i < rows && j >= -cols && j < cols;
      return isFound ? [((i + rows) % rows) * cols + ((j + cols) % cols)] : [];
    };
    const pairs: Pair[] = [];
    for (let sum = firstSum(a); sum < rows + cols - 1; sum++) {
      const cells = [...cellsAt(a, sum), ...cellsAt(b, sum)];
      if (cells.length === 2) pairs.push([cells[0], cells[1]]);
    }
    return pairs;
  }
  return (grid) => answerLines(grid, pairsOf);
}

export const PAIR_MODELS: Model<PairsGrid>[] = [
  {
    id: "not-lined-up",
    summary: {
      en: "pair diagonals from their top cells",
      ja: "斜めの列を先頭どうしで合わせている",
    },
    advice: {
      en: "The program pairs the first cell of one diagonal with the first of the other, but they need not have the same i + j. Pair cells by i + j.",
      ja: "2本の斜めの列の先頭どうしを組にしていますが、先頭のマスの i + j が等しいとは限りません。i + j が等しいマスを組にしてください。",
    },
    solvers: [shiftedBy(() => 0)],
  },
  {
    id: "wrong-shift",
    summary: { en: "line diagonals up wrongly", ja: "斜めの列をずらす量が違う" },
    advice: {
      en: "One diagonal is shifted by the wrong amount. Counting from 0, the diagonal with key k starts at i + j = |k|, whether k is positive or negative, and each step along it adds 2 to i + j, not 1.",
      ja: "斜めの列をずらす量が違います。0 から数えると、キーが k の列は、k の正負によらず i + j = |k| から始まり、1マス進むごとに i + j は 1 ではなく 2 増えます。",
    },
    solvers: [
      shiftedBy((a, b) => 2 * rightShift(a, b)),
      shiftedBy((a, b) => -rightShift(a, b)),
      shiftedBy((a, b) => (a - b) / 2),
      shiftedBy((a, b) => (b - a) / 2),
    ],
  },
  {
    id: "negative-index",
    summary: { en: "use a negative index", ja: "添字が負になっている" },
    advice: {
      en: "Where one diagonal has not begun yet, the program uses a negative index, which Python counts from the other end. Check that both cells exist before looking at them.",
      ja: "片方の斜めの列がまだ始まっていないところで添字が負になり、Python では末尾から数えたマスを見てしまいます。マスを見る前に、両方のマスが存在することを確かめてください。",
    },
    solvers: [shiftedBy(rightShift, true), wrappingFrom(() => 0), wrappingFrom(Math.abs)],
  },
  totalNotReset(answerLines),
];
