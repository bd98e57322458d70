import type { LetterGrid } from "../grid/letters.ts";
import type { Model } from "../grid/models.ts";
import { neighbourModels } from "../grid/wrong-neighbours.ts";
import { countedRows, linesFor, minesAround } from "./solve.ts";

/** Writes each count into the grid, and takes whatever is not a `.` for a mine. */
function countingDigits(grid: LetterGrid): string[] {
  const letters = grid.letters.replace(/\./g, (_, cell) => {
    const soFar = "#".repeat(cell) + grid.letters.slice(cell);
    return String(minesAround({ ...grid, letters: soFar }, cell));
  });
  return linesFor({ ...grid, letters });
}

export const MODELS = {
  ...neighbourModels(countedRows),
  zeroLeftOut: {
    id: "zero-left-out",
    summary: { en: "print . in place of 0", ja: "0 の代わりに . を出力している" },
    advice: {
      en: "A cell with no mine around it is printed as a dot. Print 0 there.",
      ja: "周りに地雷がないマスが . のままです。そこには 0 を出力してください。",
    },
    solvers: [(grid) => countedRows(grid).map((row) => row.replaceAll("0", "."))],
  },
  digitsCounted: {
    id: "digits-counted",
    summary: { en: "count written numbers as mines", ja: "書き込んだ数字を地雷と数えている" },
    advice: {
      en: "The numbers that the program has already written into the grid are counted as mines. Ask whether a neighbour is #, not whether it differs from a dot.",
      ja: "グリッドに書き込んだ数字まで、地雷として数えています。隣のマスが「. でない」かではなく、「# である」かを調べてください。",
    },
    solvers: [countingDigits],
  },
} satisfies Record<string, Model<LetterGrid>>;
