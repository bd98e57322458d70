import { gridIn } from "../inputs.ts";

const read = (input) => gridIn(input, { side: 500, cell: "[#.]" });

export const rules = {
  isValid: (input) => read(input)?.rest.length === 0,
  mostCells: 100_000,
  answer(input) {
    const { rows } = read(input);
    let longest = 0;
    for (const [di, dj] of [
      [0, 1],
      [1, 0],
      [1, 1],
      [-1, 1],
    ]) {
      for (const [i, row] of rows.entries()) {
        for (let j = 0; j < row.length; j++) {
          let length = 0;
          while (rows[i + length * di]?.[j + length * dj] === "#") length++;
          longest = Math.max(longest, length);
        }
      }
    }
    return [longest];
  },
};

const KEYS = "[i, j, i + j, i - j + W - 1]";
const KEEP = "best = Math.max(best, run[key]);";
const COUNT = 'run[key] = grid[i][j] === "#"';
const onlyIf = (condition) => [KEEP, `if (${condition}) ${KEEP}`];

export const slips = [
  ["direction-left-out", KEYS, "[i, j]"],
  ["direction-left-out", KEYS, "[i, j, i + j]"],
  ["direction-left-out", KEYS, "[i, j, i - j + W - 1]"],
  ["direction-left-out", KEYS, "[i, i + j, i - j + W - 1]"],
  ["direction-left-out", KEYS, "[j, i + j, i - j + W - 1]"],
  ["gaps-ignored", "+ 1 : 0", "+ 1 : run[key]"],
  ["last-run-missed", KEEP, "", COUNT, `if (grid[i][j] === ".") ${KEEP}\n${COUNT}`],
  ["wraps-round", KEYS, "[0, j, i + j, i - j + W - 1]"],
  ["wraps-round", KEYS, "[i, j, (i + j) % W, i - j + W - 1]"],
  ["wraps-round", KEYS, "[i, j, i + j, (i - j + W - 1) % W]"],
  ["swapped-size", "[H, W]", "[W, H]"],
  [undefined, "let best = 0;", "let best = 1;"],
  [undefined, KEYS, "[i, j, i + j, Math.abs(i - j)]"],
  [undefined, ...onlyIf("way !== 2 || i + j < W")],
  [undefined, ...onlyIf("way !== 3 || i <= j")],
  [undefined, ...onlyIf("way !== 3 || i >= j")],
  [undefined, ...onlyIf("i < H - 1")],
  [undefined, ...onlyIf("j < W - 1")],
  [undefined, "new Array(H + W).fill(0)", "new Uint8Array(H + W)"],
  [undefined, "new Array(H + W).fill(0)", "new Int32Array(500)"],
];
