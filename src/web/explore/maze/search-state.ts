import { type Maze, moveOffsets, WALL } from "../../../problems/maze/maze.ts";
import type { Search } from "../../../problems/maze/search.ts";

/** Where a search stands once some cells have left its queue. */
export interface SearchState {
  taken: Set<number>;
  queue: number[];
  /** The cell taken last, and what became of each of its neighbours. */
  current?: number;
  tries: { offset: number; outcome: "isWall" | "seen" | "queued" }[];
}

/** O(steps). */
export function searchStateAt(
  { cols, padded }: Maze,
  { order }: Search,
  steps: number,
): SearchState {
  const offsets = moveOffsets(cols);
  const found = new Set(order.subarray(0, 1));
  let tries: SearchState["tries"] = [];
  for (const position of order.subarray(0, steps)) {
    tries = offsets.map((offset) => {
      if (padded[position + offset] === WALL) return { offset, outcome: "isWall" };
      if (found.has(position + offset)) return { offset, outcome: "seen" };
      found.add(position + offset);
      return { offset, outcome: "queued" };
    });
  }
  return {
    taken: new Set(order.subarray(0, steps)),
    queue: [...order.subarray(steps, found.size)],
    current: order[steps - 1],
    tries,
  };
}
