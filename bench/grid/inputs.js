// The grids that the castle, maze and memory benchmarks share.

import { MAX_CELLS } from "../../src/core/limits.ts";
import { seededRandom } from "../../src/core/random.ts";
import { castleWith, EAST } from "../../src/problems/castle/castle.ts";
import { castleText } from "../../src/problems/castle/dialects.ts";

export const SHAPES = ["open", "walled", "random", "corridor"];
/** The side of the largest square within the limit on cells. */
export const LIMIT_SIDE = Math.floor(Math.sqrt(MAX_CELLS));

export const encode = (text) => new TextEncoder().encode(text);

/** `walled` has every wall, `random` half of them, and `corridor` is one room that snakes. */
export function castleInput(shape, rows, cols = rows) {
  const random = seededRandom("castle");
  const [eastWall, southWall] = {
    open: [() => false, () => false],
    walled: [() => true, () => true],
    random: [() => random(2), () => random(2)],
    corridor: [() => false, (i, j) => j !== (i % 2 ? 0 : cols - 1)],
  }[shape];
  const hasWall = (i, j, side) => (side === EAST ? eastWall : southWall)(i, j);
  return castleText(castleWith({ rows, cols }, hasWall), "poj");
}

/**
 * From corner to corner. `walled` is open but for a wall around the goal, so a search must try
 * everything; `random` is a quarter wall, clear near the ends; `corridor` snakes through every row.
 */
export function mazeInput(shape, rows, cols = rows) {
  const random = seededRandom("maze");
  const toGoal = (i, j) => Math.max(rows - 1 - i, cols - 1 - j);
  const isWall = {
    open: () => false,
    walled: (i, j) => toGoal(i, j) === 1,
    random: (i, j) => random(4) === 0 && Math.max(i, j) > 3 && toGoal(i, j) > 3,
    corridor: (i, j) => i % 2 === 1 && i < rows - 1 && j !== (i % 4 === 1 ? cols - 1 : 0),
  }[shape];
  const lines = Array.from({ length: rows }, (_, i) =>
    Array.from({ length: cols }, (_, j) => (isWall(i, j) ? "#" : ".")).join(""),
  );
  return `${rows} ${cols}\nS${lines.join("\n").slice(1, -1)}G\n`;
}
