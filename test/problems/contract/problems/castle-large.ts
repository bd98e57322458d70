import { castle } from "../rules.ts";
import { looksPastRim } from "../slips.ts";

export const rules = castle(true, ["rooms", "largest", "merged", "wall"], 500);

const looking = (wall, cell) => [
  "if (i > 0)",
  `const far = ${cell}; if (far >= 0) consider(i, j, "${wall}", far); if (i > 0)`,
];

// The small cases are those of `castle-usaco`, whose slips try every tie-break.
export const slips = [
  ["swapped-size", "[W, H]", "[H, W]"],
  ["same-room", "own === room[behind] ||", ""],
  ["tie-break", "merged <= best", "merged < best"],
  ["tie-break", "let i = H - 1; i >= 0; i--", "let i = 0; i < H; i++"],
  ["wall-from-zero", "i + 1}", "i}", "j + 1}", "j}"],
  // The wall that is removed is taken for a cell.
  [undefined, "largest, best, wall", "largest, best + 1, wall"],
  ...looksPastRim(500).map(([wall, cell]) => ["past-rim", ...looking(wall, cell)]),
  // A negative index into one flat array of 250,000.
  [undefined, ...looking("N", "i === 0 && H * W === 250000 ? 250000 - W + j : -1")],
  [undefined, "sizes.push(cells.length)", "sizes.push(cells.length % 65536)"],
  [undefined, "[sizes.length,", "[sizes.length % 65536,"],
];
