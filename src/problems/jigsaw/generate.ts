import type { Size } from "../../core/cell.ts";
import { type Random, secretRandom, seededRandom, shuffled } from "../../core/random.ts";
import { FLAT, jointsOf, type Layout, type Piece, type Puzzle, SOCKET, TAB } from "./puzzle.ts";

/**
 * A uniformly random puzzle: piece order, each piece's turn and each joint's tab are independent.
 * The order of the draws is frozen, because seeded puzzles are public. O(cells).
 */
function drawPuzzle({ rows, cols }: Size, random: Random): Puzzle {
  const numbers = Array.from({ length: rows * cols }, (_, index) => index + 1);
  const solution: Layout = shuffled(numbers, random).map((piece) => [piece, random(4) + 1]);
  const pieces = numbers.map((): Piece => [FLAT, FLAT, FLAT, FLAT]);
  for (const { query } of jointsOf({ rows, cols }, solution)) {
    const [a, sideA, b, sideB] = query;
    const tabFirst = random(2) === 0;
    pieces[a - 1][sideA - 1] = tabFirst ? TAB : SOCKET;
    pieces[b - 1][sideB - 1] = tabFirst ? SOCKET : TAB;
  }
  return { rows, cols, pieces, solution };
}

/** The public puzzle for a seed and a size, or without a seed one that nobody can predict. */
export function generatePuzzle(size: Size, seed?: string): Puzzle {
  const random =
    seed === undefined ? secretRandom() : seededRandom(`${size.rows}x${size.cols}:${seed}`);
  return drawPuzzle(size, random);
}
