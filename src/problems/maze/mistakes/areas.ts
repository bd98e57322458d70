import type { Mistake } from "../../../judge/problem.ts";
import { type LetterGrid, rowOf } from "../../grid/letters.ts";
import { hasAnswered, type ParsedRun, SHARED_ROWS, type Suspects } from "../../grid/mistakes.ts";
import { numberIn, searchSuspects } from "./search.ts";
import { areasBy } from "./search-variants.ts";

const CELLS_APART: Mistake = {
  id: "cells-apart",
  summary: { en: "count every open cell as an area", ja: "通路の1マスごとに領域と数えている" },
  advice: {
    en: "That is the number of open cells, so each counts as an area of its own. Either no search gets as far as a cell's neighbours, or its marks are lost before the next one starts.",
    ja: "通路のマスの数になっています。1マスごとに別の領域と数えています。探索が隣のマスまで進んでいないか、次の探索の前に印が消えています。",
  },
};

const COUNTS_WALLS: Mistake = {
  id: "walls-counted",
  summary: { en: "count walls as areas", ja: "壁も領域として数えている" },
  advice: {
    en: "Walls are counted as areas. Start a search only from a . that has not been seen; # is a wall.",
    ja: "壁を領域として数えています。探索は、まだ調べていない . のマスからだけ始めてください。# は壁です。",
  },
};

const LONE_CELLS: Mistake = {
  id: "lone-cells",
  summary: { en: "miss areas of one cell", ja: "1マスだけの領域を数えていない" },
  advice: {
    en: "Areas of one cell are left out. An open cell with no open neighbour is an area too.",
    ja: "1マスだけの領域を数えていません。隣に通路がないマスも1つの領域です。",
  },
};

const NEVER_JOINED: Mistake = {
  id: "never-joined",
  summary: { en: "count an area's branches apart", ja: "1つの領域の枝を別々に数えている" },
  advice: {
    en: "A cell with no open cell above it or to its left need not start a new area: two branches may meet further down. Search from its first cell in all four directions, or join labels when they meet.",
    ja: "上と左が通路でないマスが、新しい領域とは限りません。枝が下のほうで合流することがあります。最初のマスから上下左右すべてに探索するか、合流したときに番号をまとめてください。",
  },
};

const OFF_BY_ONE: Mistake = {
  id: "areas-off-by-one",
  summary: { en: "miscount the areas by one", ja: "領域の数が1ずれている" },
  advice: {
    en: "The count is off by one. If you number the areas, check whether you print the count, the last number used or the next.",
    ja: "個数が1ずれています。領域に番号を付けているなら、個数、最後の番号、次の番号のどれを出力しているか確認してください。",
  },
};

/** The count with one mark for each column, which keeps a search to its row. */
function areasByColumn(grid: LetterGrid): number {
  const { rows, cols } = grid;
  const seen = new Int32Array(cols).fill(-1);
  let count = 0;
  for (let i = 0; i < rows; i++)
    count += areasBy({ rows: 1, cols, letters: rowOf(grid, i) }, {}, seen);
  return count;
}

export function areaSuspects(run: ParsedRun<LetterGrid>): Suspects {
  const { grid, lines, expected } = run;
  const given = numberIn(lines);
  if (!hasAnswered(run) || given === null) return [];

  const { cols, letters } = grid;
  const areas = Number(expected[0]);
  const open = [...letters].flatMap((letter, cell) => (letter === "." ? [cell] : []));
  const isOpen = (cell: number) => letters[cell] === ".";
  const firsts = open.filter(
    (cell) => !isOpen(cell - cols) && !(cell % cols > 0 && isOpen(cell - 1)),
  );
  const lone = firsts.filter(
    (cell) => !isOpen(cell + cols) && !((cell + 1) % cols > 0 && isOpen(cell + 1)),
  );
  const wallAreas = areasBy({
    ...grid,
    letters: letters.replace(/./g, (letter) => (letter === "#" ? "." : "#")),
  });
  return [
    [CELLS_APART, given === open.length],
    [NEVER_JOINED, given === firsts.length],
    // Never moving up or left is one way of never joining.
    ...searchSuspects(grid, given, areasBy).filter(([{ id }]) => id !== "never-moves-back"),
    [SHARED_ROWS, given === areasByColumn(grid)],
    [LONE_CELLS, given === areas - lone.length],
    [
      COUNTS_WALLS,
      [wallAreas, areas + wallAreas, areas + letters.length - open.length].map(
        (one) => one === given,
      ),
    ],
    [OFF_BY_ONE, [given === areas + 1, given === areas - 1]],
  ];
}
