// Wrong ways to find a cell's neighbours, for any problem that needs them.
import type { Size } from "../../core/cell.ts";
import type { LetterGrid } from "./letters.ts";
import type { Model, Solver } from "./models.ts";
import { EIGHT, FOUR, inside, type Neighbourhood, type Offset } from "./neighbourhood.ts";

const fromEnd = (index: number, length: number) => (index < 0 ? index + length : index);

/** Python takes an index of -1 for the last. */
export const WRAPS = {
  both: { cellAt: (size, i, j) => inside(size, fromEnd(i, size.rows), fromEnd(j, size.cols)) },
  rows: { cellAt: (size, i, j) => inside(size, fromEnd(i, size.rows), j) },
  cols: { cellAt: (size, i, j) => inside(size, i, fromEnd(j, size.cols)) },
} satisfies Record<string, Neighbourhood>;

const flat = ({ rows, cols }: Size, i: number, j: number) =>
  i * cols + j < rows * cols ? Math.max(i * cols + j, -1) : -1;

/** In one flat array, the cell after a row's last is the next row's first. */
export const RUNS_ON = {
  both: { cellAt: flat },
  right: { cellAt: (size, i, j) => (j < 0 ? -1 : flat(size, i, j)) },
  left: { cellAt: (size, i, j) => (j >= size.cols ? -1 : flat(size, i, j)) },
} satisfies Record<string, Neighbourhood>;

/** Bounds that keep it out of some outer rows and columns: top, left, bottom and right. */
export const TIGHT_BOUNDS = ["1100", "0011", "1111", "1000", "0100", "0010", "0001"].map(
  (sides): Neighbourhood => {
    const [top, left, bottom, right] = [...sides].map(Number);
    return {
      cellAt: ({ rows, cols }, i, j) =>
        i >= top && j >= left && i < rows - bottom && j < cols - right ? i * cols + j : -1,
    };
  },
);

type Solve = (grid: LetterGrid, around?: Neighbourhood) => string[];

const without = (lost: Offset): Neighbourhood => ({
  offsets: EIGHT.filter((offset) => offset !== lost),
});

/** A model for each way, whose programs are `solve` with those neighbours. */
export function neighbourModels(solve: Solve) {
  const solversFor = (ways: readonly Neighbourhood[]): Solver<LetterGrid>[] =>
    ways.map((around) => (grid) => solve(grid, around));
  return {
    fourOnly: {
      id: "four-neighbours",
      summary: { en: "leave out the diagonal neighbours", ja: "斜めのマスを見ていない" },
      advice: {
        en: "The program looks only up, down, left and right. A cell has eight neighbours: the four that touch its corners count too.",
        ja: "上下左右しか見ていません。隣のマスは8つあり、角で接する斜めの4マスも含まれます。",
      },
      solvers: solversFor([{ offsets: FOUR }]),
    },
    oneMissing: {
      id: "neighbour-missing",
      summary: { en: "miss one of the eight directions", ja: "8方向のうち1つが抜けている" },
      advice: {
        en: "One of the eight directions is missing. Check that none is written twice, or let two loops from -1 to 1 make them all.",
        ja: "8方向のうち1つが抜けています。同じ向きを2回書いていないか確かめるか、-1 から 1 までの二重ループですべての向きを作ってください。",
      },
      solvers: solversFor(EIGHT.map(without)),
    },
    wraps: {
      id: "negative-index",
      summary: { en: "let a negative index wrap round", ja: "負の添字で反対側に回り込んでいる" },
      advice: {
        en: "Beyond the top or the left, the program sees the other side of the grid: in Python, an index of -1 means the last. Check that a neighbour's row and column are 0 or more.",
        ja: "上端や左端の外を見るときに、反対側のマスを見ています。Python では添字 -1 が末尾を指すためです。隣のマスの行と列が 0 以上かどうかも確かめてください。",
      },
      solvers: solversFor(Object.values(WRAPS)),
    },
    runsOn: {
      id: "row-runs-on",
      summary: { en: "run from one row into the next", ja: "行の端から隣の行へ進んでいる" },
      advice: {
        en: "The end of one row is taken to touch the start of the next. Check that a neighbour's column is from 0 to W - 1.",
        ja: "行の終わりと次の行の先頭を、隣どうしとして扱っています。隣のマスの列が 0 以上 W - 1 以下かどうかを確かめてください。",
      },
      solvers: solversFor(Object.values(RUNS_ON)),
    },
    rimLeftOut: {
      id: "rim-left-out",
      summary: { en: "keep out of an outer row or column", ja: "端の行や列に入れていない" },
      advice: {
        en: "A neighbour in an outer row or column is passed over. Counted from 0, a cell is inside when 0 <= i < H and 0 <= j < W.",
        ja: "端の行や列にある隣のマスを見落としています。0から数えるなら、範囲は 0 <= i < H、0 <= j < W です。",
      },
      solvers: solversFor(TIGHT_BOUNDS),
    },
  } satisfies Record<string, Model<LetterGrid>>;
}
