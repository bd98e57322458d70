import { gridIn } from "../inputs.ts";

const read = (input) => gridIn(input, { side: 50, cell: "[#.]" });

export const rules = {
  isValid: (input) => read(input)?.rest.length === 0,
  mostCells: Infinity,
  answer(input) {
    const { rows } = read(input);
    const near = (items, at) => items.slice(Math.max(at - 1, 0), at + 2);
    const count = (i, j) => near(rows, i).flatMap((row) => near(row, j).match(/#/g) ?? []).length;
    return rows.map((row, i) => row.replace(/\./g, (_, j) => count(i, j)));
  },
};

const COUNT = "if (isMine(row, col))";
const CELL = 'grid[i][j] === "#" ? "#" : minesAround(i, j)';
const only = (test) => [COUNT, `if (${test} && isMine(row, col))`];

export const slips = [
  ["four-neighbours", ...only("(row === i || col === j)")],
  ["neighbour-missing", ...only("!(row > i && col < j)")],
  ["neighbour-missing", ...only("!(row < i && col === j)")],
  ["negative-index", "i >= 0 && ", "", "j >= 0 && ", "", "&& grid[i][j]", "&& grid.at(i).at(j)"],
  ["negative-index", "j >= 0 && ", "", "&& grid[i][j]", "&& grid[i].at(j)"],
  ["row-runs-on", "i >= 0 && i < H && j >= 0 && j < W && grid[i][j]", 'grid.join("")[i * W + j]'],
  ["rim-left-out", "i >= 0", "i > 0", "j >= 0", "j > 0"],
  ["rim-left-out", "i < H &&", "i < H - 1 &&"],
  ["zero-left-out", CELL, `${CELL} || "."`],
  [
    "digits-counted",
    "2 + H)",
    "2 + H).map((row) => [...row])",
    '&& grid[i][j] === "#"',
    '&& grid[i][j] !== "."',
    `line += ${CELL}`,
    `line += grid[i][j] = ${CELL}`,
  ],
  [
    "swapped-size",
    "H = Number(words[0])",
    "H = Number(words[1])",
    "W = Number(words[1])",
    "W = Number(words[0])",
  ],
  ["out-of-range", "i >= 0 && i < H && ", ""],
  ["layout", "console.log(line)", 'console.log([...line].join(" "))'],
  [undefined, CELL, "minesAround(i, j)"],
  [undefined, "row <= i + 1", "row < i + 1", "col <= j + 1", "col < j + 1"],
  [undefined, "return count", "return count % 8"],
  [undefined, "i < H &&", "i < Math.min(H, 49) &&"],
];
