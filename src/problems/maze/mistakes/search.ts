// Mistakes in finding a cell's neighbours, which any search of a maze can make.
import type { Phrase } from "../../../core/phrase.ts";
import type { Mistake } from "../../../judge/problem.ts";
import { gridWith, type LetterGrid } from "../../grid/letters.ts";
import { hasAnswered, type ParsedRun, type Suspects, SWAPPED_H_W } from "../../grid/mistakes.ts";
import { RUNS_ON, TIGHT_BOUNDS, WRAPS } from "../../grid/wrong-neighbours.ts";
import { CORNERS, MISSING_MOVES, type SearchVariant } from "./search-variants.ts";

const NEGATIVE_INDEX: Mistake = {
  id: "negative-index",
  summary: { en: "let a negative index wrap round", ja: "負の添字で反対側に回り込んでいる" },
  advice: {
    en: "The search steps off the top or the left and comes back on the other side: in Python, an index of -1 means the last. Check i >= 0 and j >= 0 as well as i < H and j < W.",
    ja: "上端や左端から外へ出て、反対側に回り込んでいます。Python では添字 -1 が末尾を指すためです。i < H と j < W だけでなく、i >= 0 と j >= 0 も確かめてください。",
  },
};

const ROW_RUNS_ON: Mistake = {
  id: "row-runs-on",
  summary: { en: "run from one row into the next", ja: "行の端から隣の行へ進んでいる" },
  advice: {
    en: "The search runs from the end of one row into the start of the next. In a flat array, position ± 1 is a neighbour only within the same row: check the column, or put a ring of wall around the grid.",
    ja: "行の終わりと次の行の先頭がつながっています。1次元配列で「位置 ± 1」が隣のマスになるのは同じ行の中だけです。列の範囲を確かめるか、迷路を壁で囲んでください。",
  },
};

const DIAGONAL_MOVES: Mistake = {
  id: "diagonal-moves",
  summary: { en: "move diagonally", ja: "斜めに進んでいる" },
  advice: {
    en: "The search moves diagonally. A cell has four neighbours, not eight: two loops from -1 to 1 take in the corners too.",
    ja: "斜めにも進んでいます。隣のマスは8つではなく上下左右の4つです。-1 から 1 までの二重ループでは斜めも含まれます。",
  },
};

const LOST_WAYS: Record<keyof typeof MISSING_MOVES, Phrase> = {
  up: { en: "up", ja: "上" },
  down: { en: "down", ja: "下" },
  left: { en: "left", ja: "左" },
  right: { en: "right", ja: "右" },
  back: { en: "up or left", ja: "上と左" },
};

/** A mistake for each way, since nearly any wrong answer would fit one of them. */
const LOST_DIRECTIONS = Object.entries(MISSING_MOVES).map(([way, variant]) => {
  const { en, ja } = LOST_WAYS[way as keyof typeof MISSING_MOVES];
  const mistake: Mistake = {
    id: `never-moves-${way}`,
    summary: { en: `never move ${en}`, ja: `${ja}に進んでいない` },
    advice: {
      en: `The search never moves ${en}, but a way may wind in all four directions. Go on from each cell by the steps (-1, 0), (1, 0), (0, -1) and (0, 1).`,
      ja: `${ja}に進んでいません。道は上下左右どの向きにも曲がります。各マスから (-1, 0)、(1, 0)、(0, -1)、(0, 1) の4方向に進んでください。`,
    },
  };
  return { mistake, variant };
});

const RIM_LEFT_OUT: Mistake = {
  id: "rim-left-out",
  summary: { en: "keep out of an outer row or column", ja: "端の行や列に入れていない" },
  advice: {
    en: "The search keeps out of an outer row or column, but those may be open too. Counted from 0, a cell is inside when 0 <= i < H and 0 <= j < W.",
    ja: "端の行や列に入れていませんが、そこも通路のことがあります。0から数えるなら、範囲は 0 <= i < H、0 <= j < W です。",
  },
};

const WALKS_OUTSIDE: Mistake = {
  id: "walks-outside",
  summary: { en: "walk outside the grid", ja: "迷路の外を通っている" },
  advice: {
    en: "The search walks around the outside of the grid. No outer wall is promised: check the bounds, or fill the ring around the grid with walls.",
    ja: "迷路の外側を通っています。外周が壁とは限りません。範囲を確かめるか、迷路の周りを壁で埋めてください。",
  },
};

/** Answers the problem's question about a maze, searching it by a variant. */
export type Solve = (grid: LetterGrid, variant?: SearchVariant) => number;

function letterOr(outside: string, { rows, cols, letters }: LetterGrid, i: number, j: number) {
  return i >= 0 && i < rows && j >= 0 && j < cols ? letters[i * cols + j] : outside;
}

/** The maze with H and W swapped: read letter by letter, or line by line with gaps of each kind. */
function swappedViews(grid: LetterGrid): LetterGrid[] {
  const size = { rows: grid.cols, cols: grid.rows };
  const byLines = [".", "#"].map((gap) => gridWith(size, (i, j) => letterOr(gap, grid, i, j)));
  return [{ ...size, letters: grid.letters }, ...byLines];
}

const alsoWith = (change: SearchVariant, variants: SearchVariant[]) =>
  variants.flatMap((variant) => [variant, { ...variant, ...change }]);

/** The wrong searches that would find `given`. O(cells) for each of about forty. */
export function searchSuspects(grid: LetterGrid, given: number, solve: Solve): Suspects {
  const finds = (variants: SearchVariant[]) =>
    variants.map((variant) => solve(grid, variant) === given);
  const inOpenField = gridWith({ rows: grid.rows + 2, cols: grid.cols + 2 }, (i, j) =>
    letterOr(".", grid, i - 1, j - 1),
  );
  return [
    [DIAGONAL_MOVES, finds([CORNERS])],
    [NEGATIVE_INDEX, finds(alsoWith({ keepsCells: true }, Object.values(WRAPS)))],
    [ROW_RUNS_ON, finds(alsoWith({ keepsCells: true }, Object.values(RUNS_ON)))],
    [WALKS_OUTSIDE, solve(inOpenField) === given],
    [SWAPPED_H_W.mistake, swappedViews(grid).map((view) => solve(view) === given)],
    [RIM_LEFT_OUT, finds(alsoWith({ testsFirstCell: true }, TIGHT_BOUNDS))],
    ...LOST_DIRECTIONS.map(({ mistake, variant }) => [mistake, finds([variant])] as const),
  ];
}

/** The output as a number, if it is one whole number and no more. */
export function numberIn(lines: readonly string[]): number | null {
  return lines.length === 1 && /^-?\d+$/.test(lines[0]) ? Number(lines[0]) : null;
}

/** The `suspects` of a problem whose answer is the one number that `solve` finds. */
export const suspectsOfSearch =
  (solve: Solve) =>
  (run: ParsedRun<LetterGrid>): Suspects => {
    const given = numberIn(run.lines);
    return hasAnswered(run) && given !== null ? searchSuspects(run.grid, given, solve) : [];
  };
