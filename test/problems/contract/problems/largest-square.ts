import { gridIn } from "../inputs.ts";

const read = (input) => gridIn(input, { side: 500, cell: "[#.]" });

export const rules = {
  isValid: (input) => read(input)?.rest.length === 0,
  mostCells: 10_000,
  answer(input) {
    const { rows } = read(input);
    const fitsAt = (i, j, side) =>
      i + side <= rows.length &&
      rows.slice(i, i + side).every((row) => row.startsWith(".".repeat(side), j));
    const fits = (side) => rows.some((row, i) => [...row].some((_, j) => fitsAt(i, j, side)));
    let side = 0;
    while (fits(side + 1)) side++;
    return [side];
  },
};

const THREE = "side[i - 1][j], side[i][j - 1], side[i - 1][j - 1]";
const BEST = "best = Math.max(best, side[i][j]);";

export const slips = [
  ["area-for-side", "log(best)", "log(best * best)"],
  ["corner-unchecked", THREE, "side[i - 1][j], side[i][j - 1]"],
  ["corner-unchecked", THREE, "side[i - 1][j], side[i - 1][j - 1]"],
  [
    "square-wraps",
    "let best = 0;",
    'let best = 0; grid.forEach((row, i) => [...row].forEach((cell, j) => { side[i + 1][j + 1] = Number(cell === "."); }));',
    THREE,
    "side[i - 1 || H][j], side[i][j - 1 || W], side[i - 1 || H][j - 1 || W]",
  ],
  ["rim-left-out", "i = 1", "i = 2", "j = 1", "j = 2"],
  ["rim-left-out", "i <= H", "i < H", "j <= W", "j < W"],
  ["walls-measured", '=== "#"', '=== "."'],
  [
    "swapped-size",
    "H = Number(words[0])",
    "H = Number(words[1])",
    "W = Number(words[1])",
    "W = Number(words[0])",
  ],
  ["out-of-range", "length: H + 1", "length: H"],
  [undefined, "let best = 0", "let best = 1"],
  [undefined, BEST, `if (i > 1 && j > 1) ${BEST}`],
  [undefined, "log(best)", "log(side[H][W])"],
  [undefined, THREE, "side[i - 1][j - 1]"],
  [undefined, "Array(W + 1).fill(0)", "new Uint8Array(W + 1)"],
  [
    undefined,
    "Array.from({ length: H + 1 }, () => Array(W + 1).fill(0))",
    "Array(H + 1).fill(Array(W + 1).fill(0))",
  ],
];
