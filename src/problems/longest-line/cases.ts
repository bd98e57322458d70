// The grids in which a line is looked for.
import type { Size } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";
import {
  ABOUT,
  between,
  type CaseTable,
  LARGE_SIDE,
  ordinaryCases,
  type Recipe,
  type Shape,
} from "../grid/cases.ts";
import { gridWith, type LetterGrid, scattered } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { gapsIgnored, WRAPPING } from "./mistakes.ts";
import { answerLines, longestRun } from "./solve.ts";

type CellTest = (i: number, j: number, size: Size) => boolean;

const ordinary = scattered(55);

/** A line from edge to edge, among scattered cells. */
function planted(isOnLine: CellTest): Shape<LetterGrid> {
  return (size, random) =>
    gridWith(size, (i, j) => (isOnLine(i, j, size) || random(100) < 30 ? "#" : "."));
}

/** Whether a program that misses the line gets less. */
function needs(isOnLine: CellTest, grid: LetterGrid): boolean {
  const { cols, letters } = grid;
  const onLine = [...letters].flatMap((_, cell) =>
    isOnLine(Math.floor(cell / cols), cell % cols, grid) ? cell : [],
  );
  // Any other run as long would be left whole by opening one end of the line or the other.
  return [onLine[0], onLine[onLine.length - 1]].every((end) => {
    const opened = `${letters.slice(0, end)}.${letters.slice(end + 1)}`;
    return longestRun({ ...grid, letters: opened }).length < onLine.length;
  });
}

function onlyAlong(en: string, ja: string, isOnLine: CellTest): Recipe<LetterGrid> {
  const about: Phrase = { en: `the longest run along ${en}`, ja: `最長の並びが${ja}にある` };
  const until = (grid: LetterGrid) => needs(isOnLine, grid);
  return { about, rows: [5, 7], cols: [5, 7], make: planted(isOnLine), until };
}

/** Whether every wrapping model fails, with the grid as it is and with its rows as columns. */
function punishesWrapping(grid: LetterGrid): boolean {
  const { rows, cols, letters } = grid;
  const turned = gridWith({ rows: cols, cols: rows }, (i, j) => letters[j * cols + i]);
  return [grid, turned].every(failedBy(answerLines, ...WRAPPING));
}

/**
 * The worst for walking from every cell. No run fills a line, so stopping at a full one is no use,
 * and the margins vary the answer.
 */
const block: Shape<LetterGrid> = (size, random) => {
  const [top, bottom, left, right] = [size.rows, size.rows, size.cols, size.cols].map((side) =>
    between(1, Math.ceil(side / 50), random),
  );
  return gridWith(size, (i, j) =>
    i >= top && i < size.rows - bottom && j >= left && j < size.cols - right ? "#" : ".",
  );
};

/** A single row or column, whose longest run reaches its last cell. */
const longestLast: Shape<LetterGrid> = (size, random) => {
  const gap = random(Math.ceil((size.rows * size.cols) / 3));
  return gridWith(size, (i, j) => (i + j === gap ? "." : "#"));
};

/** A diagonal that ends in the last row, and is a little shorter than the longest. */
function longDiagonal(isDownLeft: boolean): Shape<LetterGrid> {
  return (size, random) => {
    const shift = between(1, Math.ceil(Math.min(size.rows, size.cols) / 5), random);
    const isOnLine: CellTest = (i, j, { rows, cols }) =>
      rows - 1 - i + shift === (isDownLeft ? j : cols - 1 - j);
    return planted(isOnLine)(size, random);
  };
}

export const LINE_CASES: CaseTable<LetterGrid> = {
  ...ordinaryCases(ordinary, {
    "one-cell": { about: ABOUT.oneCell, rows: 1, cols: 1, make: scattered(100) },
    "first-row": onlyAlong("the first row", "最初の行", (i) => i === 0),
    "last-row": onlyAlong("the last row", "最後の行", (i, _, { rows }) => i === rows - 1),
    "first-column": onlyAlong("the first column", "最初の列", (_, j) => j === 0),
    "last-column": onlyAlong("the last column", "最後の列", (_, j, { cols }) => j === cols - 1),
    "down-right-from-top": onlyAlong(
      "a down-right diagonal from the top",
      "上端から始まる右下がりの列",
      (i, j) => i - j === -1,
    ),
    "down-right-from-side": onlyAlong(
      "a down-right diagonal from the left side",
      "左端から始まる右下がりの列",
      (i, j) => i - j === 1,
    ),
    "down-left-from-top": onlyAlong(
      "a down-left diagonal from the top",
      "上端から始まる左下がりの列",
      (i, j, { cols }) => i + j === cols - 2,
    ),
    "down-left-from-side": onlyAlong(
      "a down-left diagonal from the right side",
      "右端から始まる左下がりの列",
      (i, j, { cols }) => i + j === cols,
    ),
    empty: {
      about: { en: "no # at all", ja: "# が1つもないグリッド" },
      rows: [2, 4],
      cols: [2, 4],
      make: scattered(0),
    },
    full: {
      about: { en: "nothing but #", ja: "すべてのマスが # のグリッド" },
      rows: [3, 6],
      cols: [3, 6],
      make: scattered(100),
    },
    broken: {
      about: {
        en: "runs broken by a gap, or by the grid's edge",
        ja: "途中やグリッドの端で途切れる並び",
      },
      rows: 7,
      cols: 7,
      make: scattered(45),
      until: (grid) => failedBy(answerLines, gapsIgnored)(grid) && punishesWrapping(grid),
    },
  }),
  large: {
    "longest-row": { about: ABOUT.longestRow, rows: 1, cols: LARGE_SIDE, make: longestLast },
    "longest-column": { about: ABOUT.longestColumn, rows: LARGE_SIDE, cols: 1, make: longestLast },
    "large-wide": {
      about: ABOUT.largeWide,
      rows: [100, 200],
      cols: LARGE_SIDE,
      make: scattered(90),
    },
    "long-down-left": {
      about: { en: "a long run down to the left", ja: "左下がりの長い並び" },
      rows: LARGE_SIDE,
      cols: LARGE_SIDE,
      make: longDiagonal(true),
    },
    "long-down-right": {
      about: { en: "a long run down to the right", ja: "右下がりの長い並び" },
      rows: LARGE_SIDE,
      cols: [300, 400],
      make: longDiagonal(false),
    },
    block: {
      about: {
        en: "a block of # that nearly fills the grid",
        ja: "グリッドのほぼ全体を占める # のかたまり",
      },
      rows: LARGE_SIDE,
      cols: LARGE_SIDE,
      make: block,
    },
  },
};
