import type { LetterGrid } from "../grid/letters.ts";
import { type Neighbourhood, neighboursOf } from "../grid/neighbourhood.ts";

/** Each island's cells, by flood fill, in the reading order of their first cells. O(cells). */
export function islandsOf(grid: LetterGrid, around?: Neighbourhood): number[][] {
  const isNewLand = [...grid.letters].map((letter) => letter === "#");
  const islands: number[][] = [];
  for (let first = 0; first < isNewLand.length; first++) {
    if (!isNewLand[first]) continue;
    isNewLand[first] = false;
    // The island is its own queue: the loop comes to the cells that it adds.
    const island = [first];
    for (const cell of island) {
      for (const next of neighboursOf(grid, cell, around)) {
        if (!isNewLand[next]) continue;
        isNewLand[next] = false;
        island.push(next);
      }
    }
    islands.push(island);
  }
  return islands;
}

export function sizesOf(grid: LetterGrid, around?: Neighbourhood): number[] {
  return islandsOf(grid, around).map((island) => island.length);
}

export const rising = (sizes: readonly number[]) => sizes.toSorted((a, b) => a - b);

export const linesFor = (sizes: readonly number[]) => [String(sizes.length), sizes.join(" ")];

export function countAndSizes(grid: LetterGrid, around?: Neighbourhood): string[] {
  return linesFor(rising(sizesOf(grid, around)));
}
