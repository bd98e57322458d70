// The castles that a program is tried on.
import type { Size } from "../../core/cell.ts";
import type { Random } from "../../core/random.ts";
import {
  between,
  type CaseTable,
  LARGE_SIDE,
  MAX_SIDE,
  type Recipe,
  squareOf,
  usualDescriptions,
} from "../grid/cases.ts";
import { type Castle, castleWith, EAST, NORTH, SOUTH, WEST } from "./castle.ts";
import { joiningWalls } from "./check-wall.ts";
import { rimMergers } from "./mistakes/rim.ts";
import { bestWall, findRooms, type Rooms, type Wall } from "./solve.ts";

const scattered = (wallsInTen: number) => (size: Size, random: Random) =>
  castleWith(size, () => random(10) < wallsInTen);

/** A wall stands between cells that `roomAt` tells apart. */
function partitioned(size: Size, roomAt: (i: number, j: number) => unknown): Castle {
  return castleWith(
    size,
    (i, j, side) => roomAt(i, j) !== (side === EAST ? roomAt(i, j + 1) : roomAt(i + 1, j)),
  );
}

function hallWithCloset(size: Size, random: Random): Castle {
  const row = random(size.rows);
  const col = random(size.cols);
  return partitioned(size, (i, j) => i === row && j === col);
}

function nested(size: Size, random: Random): Castle {
  const thickness = between(1, size.rows > 10 ? 3 : 1, random);
  const depth = (i: number, j: number) => Math.min(i, j, size.rows - 1 - i, size.cols - 1 - j);
  return partitioned(size, (i, j) => Math.floor(depth(i, j) / thickness));
}

/** Its teeth look like rooms of their own until the last row is read. */
function comb(size: Size, random: Random): Castle {
  const tips = Array.from({ length: size.cols }, () => between(1, size.rows - 1, random));
  return partitioned(size, (i, j) => j % 2 === 1 && i < tips[j]);
}

/** It winds through every row, and its far end is walled off to make a second room. */
function corridor(size: Size, random: Random): Castle {
  const last = size.cols - 1;
  const end = random(size.cols - 1);
  return castleWith(size, (i, j, side) =>
    side === SOUTH ? j !== (i % 2 === 0 ? last : 0) : i === size.rows - 1 && j === end,
  );
}

/** The largest room, a narrow one, and then two that together beat those two. */
function strips(size: Size, random: Random): Castle {
  const pairWidth = Math.floor((size.cols - 2) / 3);
  const ends = [pairWidth, 2 * pairWidth, 2 * pairWidth + 1];
  const isMirrored = random(2) === 0;
  return partitioned(size, (_, j) =>
    ends.findIndex((end) => (isMirrored ? size.cols - 1 - j : j) < end),
  );
}

/** Two halls, at the north-west and the south-east, kept apart by a slanting band of closets. */
function hallsApart(size: Size, random: Random): Castle {
  const { rows, cols } = size;
  const halfBand = 1 / Math.min(rows, cols) + random(100) / 2000;
  return partitioned(size, (i, j) => {
    const offset = (i + 0.5) / rows + (j + 0.5) / cols - 1;
    return Math.abs(offset) < halfBand ? 2 + i * cols + j : Math.sign(offset);
  });
}

const hasRooms =
  (least: number, most = Infinity) =>
  (castle: Castle) => {
    const { count } = findRooms(castle);
    return count >= least && count <= most;
  };

/** Asks about the wall that the strictest dialect wants, and about the others that are as good. */
const whereBest =
  (holds: (best: Wall, ties: Wall[], rooms: Rooms) => boolean) => (castle: Castle) => {
    const rooms = findRooms(castle);
    const best = bestWall(rooms);
    const ties = joiningWalls(rooms).filter(({ merged }) => merged === best?.merged);
    return best !== null && holds(best, ties, rooms);
  };

/** Whether the largest room has walls of both kinds within it, and twice its size beats any merger. */
function hasIdleWalls(castle: Castle): boolean {
  const rooms = findRooms(castle);
  const { labels, sizes, largest, cols } = rooms;
  const isIdle = (side: number, step: number) =>
    labels.some(
      (room, cell) =>
        sizes[room - 1] === largest && castle.walls[cell] & side && labels[cell - step] === room,
    );
  return isIdle(NORTH, cols) && isIdle(WEST, 1) && 2 * largest > (bestWall(rooms)?.merged ?? 0);
}

/** Whether every way of looking past the rim finds a larger merger than any inner wall gives. */
function temptsPastRim(castle: Castle): boolean {
  const rooms = findRooms(castle);
  const { north, east } = rimMergers(rooms);
  return Math.min(...north, ...east) > (bestWall(rooms)?.merged ?? Infinity);
}

const ABOUT = usualDescriptions({ en: "castle", ja: "城" });

export const ROOM_CASES: CaseTable<Castle> = {
  basic: {
    "two-rooms": {
      about: { en: "a castle of two rooms", ja: "部屋が2つの城" },
      rows: 3,
      cols: 3,
      make: scattered(4),
      until: hasRooms(2, 2),
    },
    square: { about: ABOUT.square, rows: 5, cols: 5, make: scattered(5), until: hasRooms(3) },
    wide: { about: ABOUT.wide, rows: [3, 4], cols: [6, 8], make: scattered(5) },
    tall: { about: ABOUT.tall, rows: [6, 8], cols: [3, 4], make: scattered(5) },
    "few-walls": {
      about: { en: "a castle with few walls", ja: "壁の少ない城" },
      rows: [5, 7],
      cols: [5, 7],
      make: scattered(3),
    },
    "many-walls": {
      about: { en: "a castle with many walls", ja: "壁の多い城" },
      rows: [6, 9],
      cols: [6, 9],
      make: scattered(7),
    },
  },
  traps: {
    "two-cells": {
      about: { en: "the smallest castle", ja: "最小の城" },
      rows: [1, 2],
      cols: [1, 2],
      make: scattered(10),
      until: hasRooms(2, 2),
    },
    "one-row": {
      about: ABOUT.oneRow,
      rows: 1,
      cols: [6, 12],
      make: scattered(4),
      until: whereBest(
        (_, __, { count, sizes, largest }) => sizes[count - 1] === largest && sizes[0] < largest,
      ),
    },
    "one-column": {
      about: ABOUT.oneColumn,
      rows: [6, 12],
      cols: 1,
      make: scattered(4),
      until: whereBest(
        (_, __, { count, sizes, largest }) => sizes[0] === largest && sizes[count - 1] < largest,
      ),
    },
    "all-walls": {
      about: { en: "all walls", ja: "すべての壁がある城" },
      rows: [2, 5],
      cols: [3, 6],
      make: scattered(10),
    },
    hall: {
      about: {
        en: "an open hall, where many paths reach each cell",
        ja: "同じマスに何通りもの道で着く広間",
      },
      rows: [3, 5],
      cols: [4, 6],
      make: hallWithCloset,
    },
    "tie-west": {
      about: {
        en: "a tie between a western and a southern wall",
        ja: "西寄りの壁と南寄りの壁が同点の城",
      },
      rows: [3, 4],
      cols: [3, 5],
      make: scattered(7),
      until: whereBest(
        (best, ties) =>
          best.side === "E" && ties.some(({ row, side }) => row > best.row && side === "N"),
      ),
    },
    "tie-south": {
      about: { en: "a tie within one column", ja: "同じ列の壁どうしが同点の城" },
      rows: [3, 5],
      cols: [3, 4],
      make: scattered(6),
      until: whereBest(
        (best, ties) =>
          best.side === "E" && ties.some(({ col, side }) => col === best.col && side === "N"),
      ),
    },
    "tie-north": {
      about: { en: "a tie between a north and an east wall", ja: "北の壁と東の壁が同点の城" },
      rows: [3, 4],
      cols: [3, 5],
      make: scattered(6),
      until: whereBest(
        ({ row, col }, ties) =>
          row !== col && ties.filter((tie) => tie.row === row && tie.col === col).length === 2,
      ),
    },
    "idle-walls": {
      about: { en: "walls with the same room on both sides", ja: "両側が同じ部屋の壁がある城" },
      rows: [3, 4],
      cols: [4, 5],
      make: scattered(4),
      until: hasIdleWalls,
    },
    "small-pair": {
      about: {
        en: "a best wall that misses the largest room",
        ja: "最大の部屋に接しない壁が最善の城",
      },
      rows: [1, 3],
      cols: [11, 15],
      make: strips,
      until: whereBest((_, ties, { labels, sizes, largest, cols }) =>
        ties.every(({ row, col, merged }) => {
          const size = sizes[labels[(row - 1) * cols + col - 1] - 1];
          return Math.max(size, merged - size) < largest;
        }),
      ),
    },
    nested: {
      about: { en: "a room inside a room", ja: "部屋の中に部屋がある城" },
      rows: [5, 7],
      cols: [5, 8],
      make: nested,
    },
    comb: {
      about: {
        en: "a room that is joined only at its foot",
        ja: "下の端だけでつながる部屋がある城",
      },
      rows: [3, 5],
      cols: [5, 8],
      make: comb,
    },
  },
  large: {
    "longest-row": { about: ABOUT.longestRow, rows: 1, cols: MAX_SIDE, make: scattered(2) },
    "longest-column": { about: ABOUT.longestColumn, rows: MAX_SIDE, cols: 1, make: scattered(2) },
    "large-wide": { about: ABOUT.largeWide, rows: [25, 40], cols: MAX_SIDE, make: scattered(5) },
    "large-tall": { about: ABOUT.largeTall, rows: MAX_SIDE, cols: [25, 40], make: scattered(6) },
    corridor: {
      about: { en: "a long corridor, which needs a deep search", ja: "深い探索が必要な長い廊下" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: corridor,
    },
    "most-rooms": {
      about: { en: "the most rooms", ja: "部屋が最も多い城" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: scattered(10),
    },
    "largest-room": {
      about: { en: "the largest room", ja: "部屋が最も大きい城" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: hallWithCloset,
    },
    largest: {
      about: { en: "a random castle of the largest size", ja: "最大サイズのランダムな城" },
      rows: MAX_SIDE,
      cols: MAX_SIDE,
      make: scattered(5),
    },
  },
};

const { basic, traps, large } = ROOM_CASES;

const FAR_SIDES: Recipe<Castle> = {
  about: { en: "large rooms on opposite sides", ja: "向かい合う端に大きな部屋がある城" },
  rows: [3, 5],
  cols: [4, 6],
  make: scattered(6),
  until: temptsPastRim,
};

/** An array of a fixed size wraps to a cell only when the castle fills it. */
const farSidesOf = (rows: Recipe<Castle>["rows"], cols = rows): Recipe<Castle> => ({
  ...FAR_SIDES,
  rows,
  cols,
  make: hallsApart,
});

/** For the dialects that remove a wall. */
export const WALL_CASES: CaseTable<Castle> = {
  basic,
  traps: { ...traps, "far-sides": { ...FAR_SIDES, since: 2 } },
  large: { ...large, "large-far-sides": { ...farSidesOf(MAX_SIDE), since: 2 } },
};

export const LARGE_CASTLE_CASES: CaseTable<Castle> = {
  basic,
  traps: { ...traps, "far-sides": FAR_SIDES },
  large: {
    "longest-row": { ...large["longest-row"], cols: LARGE_SIDE },
    "longest-column": { ...large["longest-column"], rows: LARGE_SIDE },
    // Small enough that a look past the rim is recognised.
    "wide-far-sides": farSidesOf(5, LARGE_SIDE),
    "tall-far-sides": farSidesOf(LARGE_SIDE, 5),
    "large-far-sides": farSidesOf(LARGE_SIDE),
    corridor: { ...large.corridor, ...squareOf(LARGE_SIDE) },
    "most-rooms": { ...large["most-rooms"], ...squareOf(LARGE_SIDE) },
    // One room has most of the cells, and tens of thousands of walls to other rooms.
    largest: { ...large.largest, ...squareOf(LARGE_SIDE), make: scattered(4) },
  },
};
