// The walls that an answer may name.
import { cellAtIndex } from "../../core/cell.ts";
import { linesOf } from "../../judge/output.ts";
import { answerText, type Dialect } from "./dialects.ts";
import { bestWall, type Rooms, type Wall } from "./solve.ts";

const STEPS: Record<string, [number, number]> = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

/** The rooms on the two sides of `row col SIDE`, or null if that is no inner side of a cell. */
export function roomsBeside({ rows, cols, labels }: Rooms, wall: string): [number, number] | null {
  const [, row, col, side] = wall.match(/^([1-9]\d*) ([1-9]\d*) ([NESW])$/) ?? [];
  if (!side) return null;
  const i = Number(row) - 1;
  const j = Number(col) - 1;
  const k = i + STEPS[side][0];
  const l = j + STEPS[side][1];
  if (Math.min(k, l) < 0 || Math.max(i, k) >= rows || Math.max(j, l) >= cols) return null;
  return [labels[i * cols + j], labels[k * cols + l]];
}

/** Whether removing this wall, named from either side, makes the largest room. O(cells). */
export function isBestWall(rooms: Rooms, wall: string): boolean {
  const [one, other] = roomsBeside(rooms, wall) ?? [0, 0];
  if (one === other) return false;
  return rooms.sizes[one - 1] + rooms.sizes[other - 1] === bestWall(rooms)?.merged;
}

/** Every wall between two rooms. O(cells). */
export function joiningWalls({ cols, labels, sizes }: Rooms): Wall[] {
  const walls: Wall[] = [];
  labels.forEach((room, cell) => {
    const north = cell >= cols ? labels[cell - cols] : room;
    const east = (cell + 1) % cols > 0 ? labels[cell + 1] : room;
    const add = (side: Wall["side"], other: number) =>
      walls.push({ ...cellAtIndex(cell, cols), side, merged: sizes[room - 1] + sizes[other - 1] });
    if (north !== room) add("N", north);
    if (east !== room) add("E", east);
  });
  return walls;
}

/** The right answer that is most like `lines`: the IOI takes any best wall. O(cells). */
export function nearestAnswer(rooms: Rooms, dialect: Dialect, lines: readonly string[]): string[] {
  const answer = linesOf(answerText(rooms, dialect));
  const wall = lines[2] ?? "";
  const isAsGood = dialect === "ioi" && /[NE]$/.test(wall) && isBestWall(rooms, wall);
  return isAsGood ? answer.with(2, wall) : answer;
}
