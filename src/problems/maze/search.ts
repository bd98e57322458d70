import { type Maze, moveOffsets, WALL } from "./maze.ts";

/** A breadth-first search from the start, or from several at once, run to its end. */
export interface Search {
  /** The positions in the order in which the queue gives them up, the start first. */
  order: Int32Array;
  /** By position: the moves from the start, or -1 for a wall or a cell out of reach. */
  distances: Int32Array;
}

/** Tries up, left, right and down, in that order. Empty without a start. O(cells). */
export function breadthFirst(
  { rows, cols, padded, start }: Maze,
  starts: readonly number[] = start === null ? [] : [start],
): Search {
  const offsets = moveOffsets(cols);
  const distances = new Int32Array(padded.length).fill(-1);
  const queue = new Int32Array(rows * cols);
  let tail = 0;
  for (const position of starts) {
    queue[tail++] = position;
    distances[position] = 0;
  }
  for (let head = 0; head < tail; head++) {
    for (const offset of offsets) {
      const next = queue[head] + offset;
      if (padded[next] === WALL || distances[next] >= 0) continue;
      distances[next] = distances[queue[head]] + 1;
      queue[tail++] = next;
    }
  }
  return { order: queue.subarray(0, tail), distances };
}
