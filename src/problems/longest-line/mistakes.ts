import type { LetterGrid } from "../grid/letters.ts";
import type { Model, Solver } from "../grid/models.ts";
import { ALL_KEYS, answerLines, KEYS, type Key } from "./solve.ts";

const { across, down, downLeft, downRight } = KEYS;

function along(...keys: Key[]): Solver<LetterGrid> {
  return (grid) => answerLines(grid, keys);
}

/** The letters of each line of one direction. */
function linesBy(keyOf: Key, grid: LetterGrid): string[] {
  const { rows, cols, letters } = grid;
  const lines = new Array<string>(rows + cols).fill("");
  for (const [cell, letter] of [...letters].entries()) {
    lines[keyOf(Math.floor(cell / cols), cell % cols, grid)] += letter;
  }
  return lines;
}

/** Finds the longest run after `misread` has changed each line. */
function reading(misread: (line: string) => string): Solver<LetterGrid> {
  return (grid) => {
    const lines = ALL_KEYS.flatMap((keyOf) => linesBy(keyOf, grid));
    const runs = lines.flatMap((line) => misread(line).split("."));
    return [String(runs.reduce((most, { length }) => Math.max(most, length), 0))];
  };
}

export const gapsIgnored = reading((line) => line.replaceAll(".", ""));

/** Diagonals that leave by one side and come back by the other, as an index of −1 makes them. */
export const WRAPPING = [
  along(across, down, (i, j, { cols }) => (i + j) % cols, downRight),
  along(across, down, downLeft, (i, j, size) => downRight(i, j, size) % size.cols),
];

export const LINE_MODELS: Model<LetterGrid>[] = [
  {
    id: "direction-left-out",
    summary: { en: "leave out a direction", ja: "調べていない向きがある" },
    advice: {
      en: "A direction is never tried. There are four: along a row, down a column, down to the right, and down to the left.",
      ja: "調べていない向きがあります。向きは、横、縦、右下がり、左下がりの4つです。",
    },
    solvers: [
      ...ALL_KEYS.map((left) => along(...ALL_KEYS.filter((keyOf) => keyOf !== left))),
      along(across, down),
      along(downLeft, downRight),
    ],
  },
  {
    id: "gaps-ignored",
    summary: { en: "count on past a gap", ja: "途切れても数え続けている" },
    advice: {
      en: "The program counts every # of a line, even with a . between them. Set the count back to 0 at each . that it meets.",
      ja: "間に . があっても、同じ列の # をすべて数えています。. に出会うたびに、個数を 0 に戻してください。",
    },
    solvers: [gapsIgnored],
  },
  {
    id: "last-run-missed",
    summary: { en: "miss a run that ends at the edge", ja: "端で終わる並びを見落としている" },
    advice: {
      en: "A run is measured only when a . ends it, so one that reaches the edge of the grid is lost. Compare with the best so far at every #.",
      ja: ". が来たときにだけ長さを調べているため、グリッドの端まで続く並びを見落としています。# を数えるたびに最大値と比べてください。",
    },
    solvers: [reading((line) => line.replace(/#+$/, ""))],
  },
  {
    id: "wraps-round",
    summary: { en: "let a line wrap round the edge", ja: "端から反対側につながっている" },
    advice: {
      en: "A line goes off one side of the grid and on at the other. In Python an index of -1 is the last cell, and in a flat array one row runs on into the next. Check 0 <= j < W at every step.",
      ja: "並びがグリッドの端から反対側へつながっています。Python では添字 -1 が末尾のマスを指し、1次元の配列では行の終わりが次の行に続きます。1歩ごとに 0 <= j < W を確かめてください。",
    },
    solvers: [...WRAPPING, along(() => 0, down, downLeft, downRight)],
  },
];
