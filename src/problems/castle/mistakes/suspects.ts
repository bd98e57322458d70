// Mistakes that can be told from what a castle program printed.

import { advising } from "../../../judge/mistakes.ts";
import { passed } from "../../../judge/verdicts.ts";
import { hasAnswered, type ParsedRun, type Suspects } from "../../grid/mistakes.ts";
import { type Castle, EAST, NORTH } from "../castle.ts";
import { isBestWall, joiningWalls, nearestAnswer, roomsBeside } from "../check-wall.ts";
import { type AnswerLine, DIALECT_NAMES, DIALECTS, type Dialect } from "../dialects.ts";
import { wallMatrix } from "../matrix.ts";
import { bestWall, findRooms, type Rooms, type Wall } from "../solve.ts";
import { linesWanted } from "../statements.ts";
import * as known from "./advice.ts";
import { misreadAnswers } from "./misreadings.ts";
import { fitsPastRim } from "./rim.ts";

/** The size of the largest room when every open position of the matrix is taken for a cell. */
function largestInMatrix(castle: Castle, rooms: Rooms): number {
  const sizes = rooms.sizes.map(() => 0);
  wallMatrix(castle).forEach((line, y) => {
    line.forEach((value, x) => {
      if (value === 0) sizes[rooms.labels[((y - 1) >> 1) * rooms.cols + ((x - 1) >> 1)] - 1]++;
    });
  });
  return Math.max(...sizes);
}

function aboutLargest(rooms: Rooms, given: string, castle: Castle): Suspects {
  const size = Number(given);
  return [
    [known.COUNT_NOT_RESET, size === castle.walls.length],
    [known.DOORS_COUNTED, size === largestInMatrix(castle, rooms)],
    [
      known.COUNTED_TWICE,
      [size === rooms.largest + 1, size === rooms.largest + Number(rooms.largest > 1)],
    ],
    [known.ONE_SHORT, size === rooms.largest - 1],
    [known.LAST_ROOM, size === rooms.sizes.at(-1)],
  ];
}

/** A merger that is not the best, but is the best of those that some programs try. */
function aboutMerger(rooms: Rooms, merged: number): Suspects {
  const { cols, labels, sizes, largest } = rooms;
  const walls = joiningWalls(rooms);
  const isBestOf = (isTried: (wall: Wall) => boolean) =>
    merged === Math.max(0, ...walls.filter(isTried).map((wall) => wall.merged));
  const touchesLargest = ({ row, col, merged }: Wall) => {
    const size = sizes[labels[(row - 1) * cols + col - 1] - 1];
    return Math.max(size, merged - size) === largest;
  };
  const partial: ((wall: Wall) => boolean)[] = [
    ({ side }) => side === "N",
    ({ side }) => side === "E",
    ({ row, col }) => row > 1 && col < cols,
    ({ row, col, side }) => (side === "N" ? col < cols : row < rooms.rows),
  ];
  return [
    [known.ONLY_LARGEST, isBestOf(touchesLargest)],
    [known.WALLS_MISSED, partial.map(isBestOf)],
  ];
}

/** Whether that is the best merger when a room may join itself: through an inner wall, or anywhere. */
function isDoubled(rooms: Rooms, { walls }: Castle, merged: number): boolean[] {
  const { cols, labels, sizes, largest } = rooms;
  const throughWalls = [...labels].map((room, cell) => {
    const isNorth = walls[cell] & NORTH && labels[cell - cols] === room;
    const isEast = walls[cell] & EAST && (cell + 1) % cols > 0 && labels[cell + 1] === room;
    return isNorth || isEast ? 2 * sizes[room - 1] : 0;
  });
  const best = bestWall(rooms)?.merged ?? 0;
  return [Math.max(best, ...throughWalls), Math.max(best, 2 * largest)].map(
    (one) => one === merged,
  );
}

function aboutMerged(rooms: Rooms, given: string, castle: Castle): Suspects {
  const [first, second] = rooms.sizes.toSorted().reverse();
  return [
    [known.SAME_ROOM, isDoubled(rooms, castle, Number(given))],
    [known.NOT_NEIGHBOURS, Number(given) === first + second],
    ...aboutMerger(rooms, Number(given)),
  ];
}

function aboutWall(rooms: Rooms, given: string, castle: Castle): Suspects {
  const [row, col, side] = given.split(" ");
  const isBest = isBestWall(rooms, given);
  const [one, other] = roomsBeside(rooms, given) ?? [0, 0];
  const merged = one > 0 ? rooms.sizes[one - 1] + rooms.sizes[other - 1] : 0;
  return [
    [known.TIE_BREAK, isBest && "NE".includes(side)],
    [known.OTHER_SIDE, isBest && "SW".includes(side)],
    [known.FROM_ZERO, isBestWall(rooms, `${Number(row) + 1} ${Number(col) + 1} ${side}`)],
    [known.COLUMN_FIRST, isBestWall(rooms, `${col} ${row} ${side}`)],
    [known.SAME_ROOM, isDoubled(rooms, castle, merged)],
    ...(isBest || one === other ? [] : aboutMerger(rooms, merged)),
  ];
}

/** Where several walls are best, one of them may come through any of these. */
const WALL_NAMINGS = [known.OTHER_SIDE, known.FROM_ZERO, known.COLUMN_FIRST];

const ABOUT: Record<AnswerLine, typeof aboutLargest> = {
  rooms: ({ count }, given) => [
    [known.ROOMS_OFF_BY_ONE, [count + 1, count - 1].map((one) => one === Number(given))],
  ],
  largest: aboutLargest,
  merged: aboutMerged,
  wall: aboutWall,
};

export function castleSuspects(run: ParsedRun<Castle>, dialect: Dialect): Suspects {
  const { grid: castle, lines } = run;
  if (!hasAnswered(run)) return [];
  const isRight = passed(run);
  const rooms = findRooms(castle);
  const isAnswerIn = (name: Dialect) => nearestAnswer(rooms, name, lines).join() === lines.join();
  const other = isRight ? undefined : DIALECT_NAMES.find(isAnswerIn);
  if (other) return [[advising(known.otherDialect(other), linesWanted(dialect)), true]];

  const expected = nearestAnswer(rooms, dialect, lines);
  if (lines.length !== expected.length) return [];
  // A failure is explained by its first wrong line, and a pass must be right on all of them.
  const wrong = expected.findIndex((line, index) => line !== lines[index]);
  const ofLines = DIALECTS[dialect].lines.flatMap((line, index) =>
    isRight || index === wrong ? ABOUT[line](rooms, lines[index], castle) : [],
  );
  const misread = wrong < 2 ? misreadAnswers(castle, dialect) : [];
  return [
    [
      advising(known.LINES_SWAPPED, linesWanted(dialect)),
      expected.toSorted().join() === lines.toSorted().join(),
    ],
    ...misread.map(
      ([mistake, [count, largest]]) =>
        [mistake, count === lines[0] && largest === lines[1]] as const,
    ),
    ...ofLines,
    [known.PAST_RIM, (isRight || wrong >= 2) && fitsPastRim(rooms, lines[wrong])],
    ...(isRight ? aboutMerger(rooms, bestWall(rooms)?.merged ?? 0) : []),
    ...WALL_NAMINGS.map((mistake) => [mistake, isRight] as const),
  ];
}
