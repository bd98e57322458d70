import { gridIn, INTEGERS, numbersIn } from "../inputs.ts";

function read(input) {
  const { rows, rest: [count, ...lines] = [] } = gridIn(input, { side: 500, ...INTEGERS }) ?? {};
  if (!rows || count !== String(lines.length) || lines.length < 1 || lines.length > 100_000)
    return null;
  if (!lines.every((line) => /^[1-9]\d*( [1-9]\d*){3}$/.test(line))) return null;
  const [height, width] = [rows.length, rows[0].split(" ").length];
  const queries = numbersIn(lines);
  const fits = ([top, left, bottom, right]) =>
    top <= bottom && bottom <= height && left <= right && right <= width;
  return queries.every(fits) ? { rows, queries } : null;
}

export const rules = {
  isValid: (input) => read(input) !== null,
  mostCells: 2500,
  answer(input) {
    const { rows, queries } = read(input);
    const grid = numbersIn(rows);
    return queries.map(([top, left, bottom, right]) =>
      grid
        .slice(top - 1, bottom)
        .flatMap((row) => row.slice(left - 1, right))
        .reduce((sum, value) => sum + value),
    );
  },
};

const QUERY = "[top, left, bottom, right]";
const ROW = "new Array(W + 1).fill(0)";
const SUM = "total[bottom][right] - above - beside + corner";

export const slips = [
  ["corner-taken-twice", " + corner)", ")"],
  ["edge-left-out", "top - 1", "top", "left - 1", "left"],
  ["edge-left-out", "[bottom]", "[bottom - 1]", "[right]", "[right - 1]"],
  ["negative-index", "top - 1", "top - 1 || H", "left - 1", "left - 1 || W"],
  ["total-not-reset", SUM, `(answers.at(-1) ?? 0) + ${SUM}`],
  ["swapped-size", "[H, W]", "[W, H]"],
  ["layout", 'join("\\n")', 'join(" ")'],
  ["out-of-range", QUERY, "[left, top, right, bottom]"],
  [undefined, " - total[i][j];", ";"],
  [undefined, ROW, "new Uint16Array(W + 1)"],
  [undefined, ROW, "new Float32Array(W + 1)"],
  [undefined, ROW, "new Int32Array(500)"],
  [undefined, SUM, `${SUM} || -1`],
];
