// The diagonals as an answer has them.
import {
  DIRECTIONS,
  type Direction,
  diagonalAt,
  indicesOf,
  mapDiagonals,
  type ValueGrid,
} from "./diagonals.ts";

export function linesIn(grid: ValueGrid, direction: Direction): string[] {
  return mapDiagonals(grid, direction, (diagonal) =>
    indicesOf(diagonal)
      .map((cell) => grid.values[cell])
      .join(" "),
  );
}

export function answerLines(grid: ValueGrid): string[] {
  return DIRECTIONS.flatMap((direction) => linesIn(grid, direction));
}

/** The diagonal that belongs on the first wrong line of an output, if one does. */
export function firstMissed(grid: ValueGrid, lines: readonly string[]) {
  const index = answerLines(grid).findIndex((line, at) => line !== lines[at]);
  if (index < 0 || lines.length === 0) return null;
  const count = grid.rows + grid.cols - 1;
  const direction = DIRECTIONS[Math.floor(index / count)];
  return { line: index + 1, direction, diagonal: diagonalAt(grid, direction, index % count) };
}
