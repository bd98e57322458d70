// Grids whose first and last cells are open.
import { between, type Shape } from "../grid/cases.ts";
import { gridWith, type LetterGrid } from "../grid/letters.ts";

/** The start and the goal are open, and any other cell is a wall by chance. */
export const strewn =
  (wallsInHundred: number): Shape<LetterGrid> =>
  (size, random) =>
    gridWith(size, (i, j) => {
      const isEnd = i + j === 0 || i + j === size.rows + size.cols - 2;
      return !isEnd && random(100) < wallsInHundred ? "#" : ".";
    });

/**
 * A diagonal wall with one gap. From either end, much of the grid leads nowhere, which undoes a
 * memo that takes 0 for "not known".
 */
export const gate: Shape<LetterGrid> = (size, random) => {
  const gap = between(Math.floor(size.rows / 3), Math.floor(size.rows / 2), random);
  return gridWith(size, (i, j) => (i + j === size.rows - 1 && i !== gap ? "#" : "."));
};

/** The modulus is one more than the product of these. */
const FACTORS = [7, 17, ...new Array<number>(23).fill(2)];

/**
 * Just 998244353 paths, given 48 columns and 28 rows or more. A room of 2 by n has n paths, and rooms that
 * are joined corner to corner multiply theirs. One more path goes round by the left and the bottom.
 */
export const exactlyTheModulus: Shape<LetterGrid> = (size) => {
  const lefts = [2];
  for (const width of FACTORS) lefts.push(lefts[lefts.length - 1] + width - 1);
  const isInRoom = (room: number, j: number) =>
    room >= 0 && room < FACTORS.length && j >= lefts[room] && j <= lefts[room + 1];
  return gridWith(size, (i, j) => {
    const isWayRound = j === 0 || i === size.rows - 1;
    const isWayIn = i === 0 && j < lefts[0];
    const isWayOut = i >= FACTORS.length && j === size.cols - 1;
    return isWayRound || isWayIn || isWayOut || isInRoom(i, j) || isInRoom(i - 1, j) ? "." : "#";
  });
};
