// Wrong ways to find a cell's eight neighbours, for any problem that needs them.
import type { LetterGrid } from "../grid/letters.ts";
import type { Model, Solver } from "../grid/models.ts";
import { EIGHT, FOUR, type Neighbourhood, type Offset } from "../grid/neighbourhood.ts";
import { RUNS_ON, TIGHT_BOUNDS, WRAPS } from "../maze/mistakes/search-variants.ts";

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
