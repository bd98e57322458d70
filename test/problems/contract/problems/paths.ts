import { gridIn } from "../inputs.ts";

const read = (input) => gridIn(input, { side: 500, cell: "[#.]" });

export const rules = {
  isValid: (input) =>
    read(input)?.rest.length === 0 && /^.*\n\./.test(input) && input.endsWith(".\n"),
  mostCells: Infinity,
  /** Every walker takes a step at a time, and those on one cell go on together, counted exactly. */
  answer(input) {
    const { rows } = read(input);
    let walkersByRow = [1n];
    for (let moves = 1; moves < rows.length + rows[0].length - 1; moves++) {
      const before = walkersByRow;
      walkersByRow = rows.map((row, i) =>
        row[moves - i] === "." ? (before[i] ?? 0n) + (before[i - 1] ?? 0n) : 0n,
      );
    }
    return [walkersByRow.at(-1) % 998244353n];
  },
};

const REDUCE = "ways[i][j] %= MOD;";
const GOAL = "ways[H - 1][W - 1]";
const WALL = 'if (grid[i][j] === "#")';
const LEFT = "if (j > 0) ways[i][j] += ways[i][j - 1];";

export const slips = [
  ["overflow", REDUCE, "", GOAL, `${GOAL} % MOD`],
  ["overflow", REDUCE, "ways[i][j] |= 0;", GOAL, `${GOAL} % MOD`],
  ["other-modulus", "998244353", "1e9 + 7"],
  ["not-reduced", REDUCE, "if (i < H - 1 || j < W - 1) ways[i][j] %= MOD;"],
  ["not-reduced", REDUCE, "if (ways[i][j] > MOD) ways[i][j] -= MOD;"],
  ["edges-filled", WALL, 'if (i > 0 && j > 0 && grid[i][j] === "#")'],
  ["wall-keeps-count", WALL, `${WALL} ways[i][j] = ways[i - 1]?.[j] ?? 0; ${WALL}`],
  ["row-runs-on", LEFT, `${LEFT} else if (i > 0) ways[i][j] += ways[i - 1][W - 1];`],
  [
    "swapped-size",
    "H = Number(words[0])",
    "H = Number(words[1])",
    "W = Number(words[1])",
    "W = Number(words[0])",
  ],
  ["out-of-range", "if (i > 0) ", ""],
  [
    undefined,
    WALL,
    `if (i * j === 0) { ways[i][j] = Number(grid[i][j] === "."); continue; } ${WALL}`,
  ],
  [undefined, GOAL, `${GOAL} || -1`],
  [undefined, GOAL, `H * W > 1 ? ${GOAL} : 0`],
  [undefined, LEFT, `${LEFT} if (i > 0 && j > 0) ways[i][j] += ways[i - 1][j - 1];`],
];

export const needLargeCases = ["overflow", "other-modulus", "not-reduced"];
