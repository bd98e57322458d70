import { naiveDistances } from "../../../oracles/maze.ts";
import { gridIn } from "../inputs.ts";
import { SEARCH_SLIPS } from "../slips.ts";

const read = (input) => gridIn(input, { side: 500, cell: "[#.S]" });

export const rules = {
  isValid: (input) => read(input)?.rest.length === 0 && input.includes("S"),
  mostCells: 500,
  answer(input) {
    const { rows } = read(input);
    const cellsOf = (letter) =>
      rows.flatMap((row, i) => [...row].flatMap((one, j) => (one === letter ? [[i, j]] : [])));
    const tables = cellsOf("S").map((shelter) => naiveDistances(rows, shelter));
    const walks = cellsOf(".").map(([i, j]) =>
      Math.min(...tables.map((far) => far[i][j] ?? Infinity)),
    );
    return [walks.includes(Infinity) ? -1 : Math.max(0, ...walks)];
  },
};

const EVERY_CELL = "let cell = 0; cell < H * W; cell++";
const EACH = "for (const cell of waiting) {";

export const slips = [
  ...SEARCH_SLIPS,
  ["one-shelter", EVERY_CELL, 'const cell of [letters.indexOf("S")]'],
  ["one-shelter", EVERY_CELL, 'const cell of [letters.lastIndexOf("S")]'],
  [
    "shelters-in-turn",
    EACH,
    "for (const waiting of starts) for (const cell of waiting) {",
    "const waiting = []",
    "const starts = []",
    "waiting.push(cell)",
    "starts.push([cell])",
  ],
  [
    undefined,
    'letters[cell] !== "S"',
    'cell !== letters.indexOf("S", cell - (cell % W)) && cell !== letters.lastIndexOf("S", cell - (cell % W) + W - 1)',
  ],
  ["stranded-unsaid", "isStranded ? -1 : longest", "longest"],
  ["walls-stranded", ' && letters[cell] === "."', ""],
  ["cells-for-moves", "moves[cell] = 0", "moves[cell] = 1"],
  [undefined, EACH, "while (waiting.length > 0) { const cell = waiting.pop();"],
  [undefined, 'letters[next] === "#" ||', ""],
  [undefined, ": longest", ": longest || -1"],
  [undefined, "moves[next] >= 0", "moves[next] >= 0 || moves[cell] >= 100000"],
];
