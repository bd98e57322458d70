// Mistakes in reading a castle: its size the wrong way round, or its walls on the wrong sides.
import type { Size } from "../../../core/cell.ts";
import { advising } from "../../../judge/mistakes.ts";
import type { Misreading, Mistake } from "../../../judge/problem.ts";
import { SHARED_ROWS, swappedSize } from "../../grid/mistakes.ts";
import { ALL_WALLS, type Castle, EAST, NORTH, SOUTH, WEST } from "../castle.ts";
import { DIALECTS, type Dialect } from "../dialects.ts";

const SIDES = [WEST, NORTH, EAST, SOUTH];

const BITS = {
  en: "A cell's walls are west 1 (column j - 1), north 2 (row i - 1), east 4 (column j + 1) and south 8 (row i + 1). A bit that is set is a wall.",
  ja: "壁の値は、西が1（列 j - 1）、北が2（行 i - 1）、東が4（列 j + 1）、南が8（行 i + 1）です。ビットが立っている側が壁です。",
};

const NORTH_SOUTH: Mistake = {
  id: "north-south",
  summary: { en: "mix up north and south", ja: "北と南を取り違えている" },
  advice: { en: "North and south are mixed up.", ja: "北と南が逆になっています。" },
};

const EAST_WEST: Mistake = {
  id: "east-west",
  summary: { en: "mix up east and west", ja: "東と西を取り違えている" },
  advice: { en: "East and west are mixed up.", ja: "東と西が逆になっています。" },
};

const WALL_BITS: Mistake = {
  id: "wall-bits",
  summary: { en: "misread a cell's bits", ja: "壁のビットの読み方が違う" },
  advice: {
    en: "The bits of a cell's number are matched with the wrong moves.",
    ja: "マスの値のビットと、進む向きの対応が違っています。",
  },
};

/** Gives west, north, east and south these bits. */
const moved = (bits: readonly number[]) => (value: number) =>
  SIDES.reduce((sum, side, index) => sum + (value & side ? bits[index] : 0), 0);

/** Each maps a cell's value to the one that the program takes it for, and back again. */
const WRONG_WALLS: [Mistake, (value: number) => number][] = [
  [NORTH_SOUTH, moved([WEST, SOUTH, EAST, NORTH])],
  [EAST_WEST, moved([EAST, NORTH, WEST, SOUTH])],
  [WALL_BITS, moved([NORTH, WEST, SOUTH, EAST])],
  [WALL_BITS, moved([SOUTH, EAST, NORTH, WEST])],
  [WALL_BITS, (value) => ALL_WALLS - value],
];

function swappedSizeIn(dialect: Dialect): Misreading {
  return swappedSize(
    DIALECTS[dialect].colsFirst
      ? {
          en: "Here the header is columns, then rows; castle and castle-ioi have it the other way.",
          ja: "この問題では列数が先、行数が後です（castle と castle-ioi では逆です）。",
        }
      : {
          en: "Here the header is rows, then columns; castle-usaco and castle-boj have it the other way.",
          ja: "この問題では行数が先、列数が後です（castle-usaco と castle-boj では逆です）。",
        },
  );
}

export function castleMisreadings(dialect: Dialect): Misreading[] {
  const walls = WRONG_WALLS.map(
    ([mistake, misread]): Misreading => ({
      mistake: advising(mistake, BITS),
      rewrite: (input) =>
        input.replace(
          /(^\d+\s\d+)|\d+/g,
          (value, header) => header ?? String(misread(Number(value))),
        ),
    }),
  );
  return [swappedSizeIn(dialect), ...walls];
}

/** What a search finds that trusts each cell's own walls, and keeps within the grid or its flat array. O(cells). */
function searched({ rows, cols }: Size, walls: Uint8Array, isFlat = false): string[] {
  const seen = new Uint8Array(walls.length);
  let count = 0;
  let largest = 0;
  for (let first = 0; first < walls.length; first++) {
    if (seen[first]) continue;
    seen[first] = 1;
    const room = [first];
    for (const cell of room) {
      const i = Math.floor(cell / cols);
      const j = cell % cols;
      const isInside = [j > 0, i > 0, j + 1 < cols, i + 1 < rows];
      [cell - 1, cell - cols, cell + 1, cell + cols].forEach((next, index) => {
        if (isFlat ? next < 0 || next >= walls.length : !isInside[index]) return;
        if (walls[cell] & SIDES[index] || seen[next]) return;
        seen[next] = 1;
        room.push(next);
      });
    }
    [count, largest] = [count + 1, Math.max(largest, room.length)];
  }
  return [String(count), String(largest)];
}

/** Each wrong view of a castle, with the first two lines that it leads to. */
export function misreadAnswers(castle: Castle, dialect: Dialect): [Mistake, string[]][] {
  const { rows, cols, walls } = castle;
  const swapped = swappedSizeIn(dialect).mistake;
  return [
    [swapped, searched({ rows: cols, cols: rows }, walls)],
    [swapped, searched({ rows: cols, cols: rows }, walls, true)],
    ...WRONG_WALLS.map(([mistake, misread]): [Mistake, string[]] => [
      advising(mistake, BITS),
      searched(castle, walls.map(misread)),
    ]),
    // With one mark for each column, the first row is all that is seen.
    [SHARED_ROWS, searched({ rows: 1, cols }, walls.subarray(0, cols))],
  ];
}
