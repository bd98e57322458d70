// Programs that look past the north or the east rim, and find a room on the far side.
import type { Size } from "../../../core/cell.ts";
import { LARGE_SIDE, MAX_SIDE } from "../../grid/cases.ts";
import { bestWall, type Rooms } from "../solve.ts";

/** The cell found beyond the rim at this column or row, if any. */
type Wrap = (size: Size, at: number) => number | undefined;

/** By a negative row; and in a flat array of columns, without and with a negative index. */
const NORTH_WRAPS: Wrap[] = [
  ({ rows, cols }, j) => (rows - 1) * cols + j,
  ({ rows, cols }, j) => (j > 0 ? (rows - 1) * cols + j - 1 : undefined),
  ({ rows, cols }, j) => (rows - 1) * cols + ((j + cols - 1) % cols),
];

/** By a remainder, and in a flat array of rows. */
const EAST_WRAPS: Wrap[] = [
  ({ cols }, i) => i * cols,
  ({ rows, cols }, i) => (i + 1 < rows ? (i + 1) * cols : undefined),
];

/** For each way to wrap, the largest room that it would make through the rim. O(rows + cols). */
export function rimMergers(rooms: Rooms): { north: number[]; east: number[] } {
  const { rows, cols, labels, sizes } = rooms;
  const merger = (cell: number, far = cell) =>
    labels[cell] === labels[far] ? 0 : sizes[labels[cell] - 1] + sizes[labels[far] - 1];
  const along = (length: number, cellAt: (at: number) => number) => (wrap: Wrap) =>
    Math.max(...Array.from({ length }, (_, at) => merger(cellAt(at), wrap(rooms, at))));
  return {
    north: NORTH_WRAPS.map(along(cols, (j) => j)),
    east: EAST_WRAPS.map(along(rows, (i) => (i + 1) * cols - 1)),
  };
}

/** The same for each program: it wraps at either rim or both, and always or only in a full array. */
function mergersOfPrograms(rooms: Rooms): number[] {
  const { north, east } = rimMergers(rooms);
  const variantsOf = (mergers: number[], side: number) => {
    const inFullArray = (length: number) => mergers.map((one) => (side === length ? one : 0));
    return [0, ...mergers, ...inFullArray(MAX_SIDE), ...inFullArray(LARGE_SIDE)];
  };
  return variantsOf(north, rooms.rows)
    .flatMap((one) => variantsOf(east, rooms.cols).map((other) => Math.max(one, other)))
    .slice(1);
}

/** Which of those programs would print `wrongLine`, a size or a wall; or with none, be right. */
export function fitsPastRim(rooms: Rooms, wrongLine?: string): boolean[] {
  const best = bestWall(rooms)?.merged ?? 0;
  const isOuterWall = new RegExp(`^(1 \\d+ N|\\d+ ${rooms.cols} E)$`).test(wrongLine ?? "");
  return mergersOfPrograms(rooms).map((merged) => {
    if (wrongLine === undefined) return merged <= best;
    return merged >= best && (isOuterWall || String(merged) === wrongLine);
  });
}
