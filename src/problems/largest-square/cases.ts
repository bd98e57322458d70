import {
  ABOUT,
  between,
  type CaseTable,
  LARGE_SIDE,
  ordinaryCases,
  type Shape,
  squareOf,
} from "../grid/cases.ts";
import { gridWith, type LetterGrid, scattered } from "../grid/letters.ts";
import { failedBy } from "../grid/models.ts";
import { turned } from "../maze/cases/shapes.ts";
import { MODELS } from "./mistakes.ts";
import { answer, findSquare } from "./solve.ts";

const hasWallsAtEnds = ({ letters }: LetterGrid) => /^#.*#$/.test(letters);

/** An open square of any side, anywhere among walls. Chance alone nearly always gives 1 or 2. */
const clearing: Shape<LetterGrid> = (size, random) => {
  const side = between(1, Math.min(size.rows, size.cols), random);
  const top = random(size.rows - side + 1);
  const left = random(size.cols - side + 1);
  return gridWith(size, (i, j) => {
    const isCleared = i >= top && i < top + side && j >= left && j < left + side;
    return isCleared || random(100) < 60 ? "." : "#";
  });
};

/** One wall, up to a tenth of the way from the middle. It is deep inside most large squares. */
const pillar: Shape<LetterGrid> = (size, random) => {
  const [row, col] = [size.rows, size.cols].map(
    (length) => Math.floor(length / 2) - random(Math.ceil(length / 10)),
  );
  return gridWith(size, (i, j) => (i === row && j === col ? "#" : "."));
};

/** A wall near each corner, so that the whole grid is never the answer, but nearly is. */
const nearlyOpen: Shape<LetterGrid> = (size, random) => {
  const inset = random(Math.ceil(size.rows / 50));
  const isInset = (at: number, length: number) => at === inset || at === length - 1 - inset;
  return gridWith(size, (i, j) => (isInset(i, size.rows) && isInset(j, size.cols) ? "#" : "."));
};

/** Two open rows, with a greater area than the square of 3 below them. */
const stripAndSquare: Shape<LetterGrid> = (size) =>
  gridWith(size, (i, j) => (i < 2 || (i > 2 && j < 3) ? "." : "#"));

/** Open only in the corner, as far as the shorter side allows, less one. */
const inCorner =
  (isFirst: boolean): Shape<LetterGrid> =>
  ({ rows, cols }) => {
    const side = Math.min(rows, cols) - 1;
    const isOpen = (i: number, j: number) =>
      isFirst ? i < side && j < side : i >= rows - side && j >= cols - side;
    return gridWith({ rows, cols }, (i, j) => (isOpen(i, j) ? "." : "#"));
  };

const { basic, traps } = ordinaryCases(clearing, {
  "one-row": { about: ABOUT.oneRow, rows: 1, cols: [3, 8], make: clearing, until: hasWallsAtEnds },
  "one-column": {
    about: ABOUT.oneColumn,
    rows: [3, 8],
    cols: 1,
    make: clearing,
    until: hasWallsAtEnds,
  },
  "all-walls": {
    about: { en: "no open cell", ja: "空きマスのないグリッド" },
    rows: [1, 4],
    cols: [1, 4],
    make: scattered(100),
  },
  "no-walls": {
    about: { en: "no wall", ja: "壁のないグリッド" },
    rows: [3, 7],
    cols: [3, 7],
    make: scattered(0),
  },
  "top-left": {
    about: { en: "a square in the top left corner", ja: "左上の隅にある正方形" },
    rows: [4, 8],
    cols: [4, 8],
    make: inCorner(true),
  },
  "bottom-right": {
    about: { en: "a square in the bottom right corner", ja: "右下の隅にある正方形" },
    rows: [4, 8],
    cols: [4, 8],
    make: inCorner(false),
  },
  hollow: {
    about: { en: "a wall in the middle of a square", ja: "正方形の真ん中にある壁" },
    rows: [5, 9],
    cols: [5, 9],
    make: pillar,
  },
  notches: {
    about: { en: "squares that each lack a corner", ja: "角が欠けた正方形" },
    rows: [6, 9],
    cols: [6, 9],
    make: scattered(15),
    until: failedBy(answer, MODELS.cornerUnchecked),
  },
  "far-sides": {
    about: { en: "open cells on opposite sides", ja: "反対側の端にある空きマス" },
    rows: [4, 6],
    cols: [4, 6],
    make: scattered(20),
    until: failedBy(answer, MODELS.wraps),
  },
  strip: {
    about: { en: "a long strip and a square", ja: "細長い長方形と正方形" },
    rows: 6,
    cols: 6,
    make: turned(stripAndSquare),
  },
});

export const SQUARE_CASES: CaseTable<LetterGrid> = {
  basic: {
    ...basic,
    "7x7": { ...basic["7x7"], until: (grid) => findSquare(grid).side > 1 },
    "12x12": {
      about: { en: "a square of 12", ja: "12×12 の正方形" },
      rows: 12,
      cols: 12,
      make: clearing,
    },
  },
  traps,
  large: {
    "longest-row": { about: ABOUT.longestRow, rows: 1, cols: LARGE_SIDE, make: scattered(30) },
    "longest-column": {
      about: ABOUT.longestColumn,
      rows: LARGE_SIDE,
      cols: 1,
      make: scattered(30),
    },
    "large-wide": { about: ABOUT.largeWide, rows: 20, cols: LARGE_SIDE, make: clearing },
    "large-tall": { about: ABOUT.largeTall, rows: LARGE_SIDE, cols: 20, make: clearing },
    // Those that try sides from the largest down are slowest when the answer is small.
    largest: { about: ABOUT.largest, ...squareOf(LARGE_SIDE), make: scattered(3) },
    // Those that grow a square from every cell are slowest when it is large.
    "nearly-open": {
      about: { en: "walls only near the corners", ja: "隅の近くにだけ壁があるグリッド" },
      ...squareOf(LARGE_SIDE),
      make: nearlyOpen,
    },
    "largest-open": {
      about: { en: "the largest square of all", ja: "考えられる最大の正方形" },
      ...squareOf(LARGE_SIDE),
      make: scattered(0),
    },
    // Those that try only to beat their best are slowest when they find each wall late.
    pillar: {
      about: { en: "one wall in a large hall", ja: "壁が1つだけある大広間" },
      ...squareOf(LARGE_SIDE),
      make: turned(pillar),
    },
  },
};
