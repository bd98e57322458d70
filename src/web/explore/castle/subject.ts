import {
  type Castle,
  castleWith,
  EAST,
  NORTH,
  SOUTH,
  WEST,
} from "../../../problems/castle/castle.ts";
import { castleText, DIALECT_NAMES, type Dialect } from "../../../problems/castle/dialects.ts";
import type { CastleReply } from "../../../server/grids/castle.ts";
import { respelled, rewritten } from "../amend.ts";
import type { Spot } from "../picture.tsx";
import { lasting, READING, type Subject } from "../subject.ts";
import type { Solved } from "../use-workbench.ts";

export type CastleChoices = { dialect: Dialect } & Record<keyof typeof READING, string>;

/** A spot within this part of a cell's width from its centre aims at no wall. */
const MIDDLE = 0.22;

// biome-ignore format: a row to a line
const SAMPLE: Castle = {
  rows: 4,
  cols: 7,
  walls: Uint8Array.of(
    11, 6, 11, 6, 3, 10, 6,
    7, 9, 6, 13, 5, 15, 5,
    1, 10, 12, 7, 13, 7, 5,
    13, 11, 10, 8, 10, 12, 13,
  ),
};

/** An inner wall, or the gap where one could be: the south or the east side of a cell. */
export interface Partition {
  cell: number;
  side: typeof SOUTH | typeof EAST;
}

/** The partition nearest to a spot. There is none in the middle of a cell, or on the rim. */
export function partitionAt({ rows, cols }: Castle, spot: Spot): Partition | undefined {
  const { down, right } = spot;
  if (Math.max(Math.abs(down), Math.abs(right)) < MIDDLE) return undefined;
  const side = Math.abs(down) > Math.abs(right) ? SOUTH : EAST;
  const i = spot.row - (side === SOUTH && down < 0 ? 2 : 1);
  const j = spot.col - (side === EAST && right < 0 ? 2 : 1);
  const isInner = side === SOUTH ? i >= 0 && i < rows - 1 : j >= 0 && j < cols - 1;
  return isInner ? { cell: i * cols + j, side } : undefined;
}

export function toggled(castle: Castle, { cell, side }: Partition): Castle {
  const walls = castle.walls.slice();
  walls[cell] ^= side;
  if (side === SOUTH) walls[cell + castle.cols] ^= NORTH;
  else walls[cell + 1] ^= WEST;
  return { ...castle, walls };
}

export const CASTLE: Subject<CastleChoices, Castle, CastleReply> = {
  name: "castle",
  options: { dialect: DIALECT_NAMES, ...READING },
  lasting: ["dialect"],
  sample: ({ dialect }) => castleText(SAMPLE, dialect),
  random: ({ dialect }) =>
    castleText(
      castleWith({ rows: 6, cols: 11 }, () => Math.random() < 0.55),
      dialect,
    ),
  async solve(post, options) {
    const json = await post(options);
    const grids = json.read.grids.flatMap(({ rows, cols, cells }) =>
      cells ? { rows, cols, walls: Uint8Array.from(cells, Number) } : [],
    );
    return { json, read: json.read, grids };
  },
};

export const castlesText = (castles: readonly Castle[], dialect: Dialect) =>
  castles.map((castle) => castleText(castle, dialect)).join("");

/** The text with `after` in place of the castle at `index`. */
export function amended(
  from: Solved<CastleChoices, Castle, CastleReply>,
  index: number,
  after: Castle,
) {
  const { grids } = from.answer;
  if (!from.spans[index]) {
    const plain = castlesText(grids.with(index, after), from.options.dialect);
    return { ...rewritten(from, plain), options: lasting(CASTLE, from.options) };
  }
  const cells = [...after.walls.keys()].filter(
    (cell) => after.walls[cell] !== grids[index].walls[cell],
  );
  return respelled(from, index, new Map(cells.map((cell) => [cell, String(after.walls[cell])])));
}
