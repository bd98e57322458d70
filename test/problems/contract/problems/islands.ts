import { gridIn } from "../inputs.ts";

const read = (input) => gridIn(input, { side: 50, cell: "[#.]" });

export const rules = {
  isValid: (input) => read(input)?.rest.length === 0 && input.includes("#"),
  mostCells: Infinity,
  /** Each cell of land merges all the groups that it touches. */
  answer(input) {
    let groups = [];
    for (const [i, row] of read(input).rows.entries()) {
      for (const { index: j } of row.matchAll(/#/g)) {
        const touches = (group) => group.some(([k, l]) => Math.max(i - k, Math.abs(j - l)) <= 1);
        const merged = [[i, j]].concat(...groups.filter(touches));
        groups = [...groups.filter((group) => !touches(group)), merged];
      }
    }
    return [
      groups.length,
      Int32Array.from(groups, (group) => group.length)
        .sort()
        .join(" "),
    ];
  },
};

const SKIP = "if (!isNewLand(row, col)) continue;";
const SORT = "sizes.sort((a, b) => a - b);";
const skipping = (test) => [SKIP, `if (${test}) continue; ${SKIP}`];
const seeing = (i, j) => [
  "let row = i - 1; row <= i + 1; row++",
  "let k = i - 1; k <= i + 1; k++",
  "let col = j - 1; col <= j + 1; col++",
  "let l = j - 1; l <= j + 1; l++",
  SKIP,
  `const row = ${i}, col = ${j}; ${SKIP}`,
];

export const slips = [
  ["four-neighbours", ...skipping("row !== i && col !== j")],
  ["neighbour-missing", ...skipping("row < i && col < j")],
  ["neighbour-missing", ...skipping("row < i && col === j")],
  ["neighbour-missing", ...skipping("row === i && col < j")],
  ["negative-index", ...seeing("k < 0 ? H - 1 : k", "l < 0 ? W - 1 : l")],
  ["row-runs-on", ...seeing("k + Math.floor(l / W)", "(l + W) % W")],
  ["rim-left-out", ...skipping("row === 0 || col === 0")],
  ["sorted-as-text", SORT, "sizes.sort();"],
  ["not-rising", SORT, ""],
  ["not-rising", "a - b", "b - a"],
  ["repeats-lost", "sizes.join", "[...new Set(sizes)].join"],
  ["cells-miscounted", "seen[firstRow][firstCol] = true;", ""],
  ["cells-miscounted", "seen[row][col] = true;", "", "size++;", "size++; seen[i][j] = true;"],
  ["cells-miscounted", "let size = 0", "let size = sizes.at(-1) ?? 0"],
  [
    "swapped-size",
    "H = Number(words[0])",
    "H = Number(words[1])",
    "W = Number(words[1])",
    "W = Number(words[0])",
  ],
  ["out-of-range", "i >= 0 && i < H && ", ""],
  ["layout", 'join(" ")', 'join("\\n")'],
  [undefined, "row = i - 1", "row = i"],
  [undefined, SORT, `${SORT} sizes.splice(500);`],
];
