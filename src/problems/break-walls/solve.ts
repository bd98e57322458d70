import type { LetterGrid } from "../grid/letters.ts";
import { FOUR, inside } from "../grid/neighbourhood.ts";

/**
 * The cells of a way from S to G that enters the fewest walls. A 0-1 search with two lists for its
 * double-ended queue: the cells at the present cost, and those at one more. O(cells).
 */
export function bestWay(grid: LetterGrid): number[] {
  const { cols, letters } = grid;
  const start = letters.indexOf("S");
  const cameFrom = new Int32Array(letters.length).fill(-1);
  cameFrom[start] = start;
  for (let present = [start]; present.length > 0; ) {
    const dearer: number[] = [];
    for (const cell of present) {
      for (const [di, dj] of FOUR) {
        const next = inside(grid, Math.floor(cell / cols) + di, (cell % cols) + dj);
        if (next < 0 || cameFrom[next] >= 0) continue;
        cameFrom[next] = cell;
        (letters[next] === "#" ? dearer : present).push(next);
      }
    }
    present = dearer;
  }
  const way: number[] = [];
  for (let cell = letters.indexOf("G"); cell >= 0 && cell !== start; cell = cameFrom[cell])
    way.push(cell);
  return [start, ...way.reverse()];
}

export const wallsOn = ({ letters }: LetterGrid, way: readonly number[]) =>
  way.filter((cell) => letters[cell] === "#");

export const answer = (grid: LetterGrid) => [String(wallsOn(grid, bestWay(grid)).length)];
