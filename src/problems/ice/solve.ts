import type { LetterGrid } from "../grid/letters.ts";
import { FOUR, inside, type Offset } from "../grid/neighbourhood.ts";

export function endOfSlide(grid: LetterGrid, from: number, [di, dj]: Offset): number {
  let i = Math.floor(from / grid.cols);
  let j = from % grid.cols;
  while (inside(grid, i + di, j + dj) >= 0 && grid.letters[inside(grid, i + di, j + dj)] !== "#") {
    i += di;
    j += dj;
  }
  return inside(grid, i, j);
}

export interface Stops {
  /** The cells on which you can stop, S first, in order of their slides. */
  order: number[];
  /** By cell: the fewest slides to stop on it, or -1. */
  slides: Int32Array;
  cameFrom: Int32Array;
}

/** Breadth first from S. O(stops × side), and about O(cells) where walls fall by chance. */
export function stopsIn(grid: LetterGrid): Stops {
  const order = [grid.letters.indexOf("S")];
  const slides = new Int32Array(grid.letters.length).fill(-1);
  const cameFrom = slides.slice();
  slides[order[0]] = 0;
  for (const cell of order) {
    for (const offset of FOUR) {
      const end = endOfSlide(grid, cell, offset);
      if (slides[end] !== -1) continue;
      slides[end] = slides[cell] + 1;
      cameFrom[end] = cell;
      order.push(end);
    }
  }
  return { order, slides, cameFrom };
}

export const fewestSlides = (grid: LetterGrid) => stopsIn(grid).slides[grid.letters.indexOf("G")];

export const answer = (grid: LetterGrid) => [String(fewestSlides(grid))];
