import { gridIn } from "../inputs.ts";

const read = (input) => gridIn(input, { side: 50, cell: "[UDLR]" });

export const rules = {
  isValid: (input) => read(input)?.rest.length === 0,
  mostCells: Infinity,
  answer(input) {
    const { rows } = read(input);
    let [i, j] = [0, 0];
    for (let moves = 0; moves < 10_000; moves++) {
      const last = `${i + 1} ${j + 1}`;
      [i, j] = { U: [i - 1, j], D: [i + 1, j], L: [i, j - 1], R: [i, j + 1] }[rows[i][j]];
      if (!rows[i]?.[j]) return [last];
    }
    return ["-1"];
  },
};

const LOOP = "while (!visited[i][j])";
const atMost = (moves) => [LOOP, `for (let moves = 0; moves < ${moves}; moves++)`];

export const slips = [
  ["counts-from-zero", "i + 1}", "i}", "j + 1}", "j}"],
  ["column-first", "{i + 1} $", "{1 + j} $", "{j + 1}", "{1 + i}"],
  ["one-move-too-far", "i + 1}", "row + 1}", "j + 1}", "col + 1}"],
  ["wrong-directions", "U: [-1, 0], D: [1, 0]", "U: [1, 0], D: [-1, 0]"],
  ["wrong-directions", "[di, dj]", "[dj, di]"],
  [
    "row-runs-on",
    "row = i + di",
    "cell = (i + di) * W + j + dj, row = Math.floor(cell / W)",
    "col = j + dj",
    "col = cell % W",
  ],
  ["gives-up-early", ...atMost("H + W")],
  ["gives-up-early", ...atMost("H * W - 1")],
  ["gives-up-early", ...atMost(1000)],
  [
    "swapped-size",
    "H = Number(words[0])",
    "H = Number(words[1])",
    "W = Number(words[1])",
    "W = Number(words[0])",
  ],
  ["out-of-range", "row >= H", "row > H"],
  ["out-of-range", "row < 0 || ", ""],
  [undefined, "col < 0 || ", "", "j = col", "j = (col + W) % W"],
  [undefined, "col < 0", "col <= 0"],
  [undefined, "Array.from({ length: H }, () => Array(W).fill(false))", "Array(H).fill([])"],
  [undefined, 'return "-1"', 'return [i + 1, j + 1].join(" ")'],
];
