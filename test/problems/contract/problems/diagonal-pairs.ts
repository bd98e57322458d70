import { gridIn, numbersIn } from "../inputs.ts";

function read(input) {
  const { rows, rest: [count, ...lines] = [] } = gridIn(input, { side: 50, cell: "[#.]" }) ?? {};
  if (!rows || count !== String(lines.length) || lines.length < 1 || lines.length > 100)
    return null;
  if (!lines.every((line) => /^(0|-?[1-9]\d*) (0|-?[1-9]\d*)$/.test(line))) return null;
  const queries = numbersIn(lines);
  const isKey = (key) => key > -rows[0].length && key < rows.length;
  return queries.every(([a, b]) => isKey(a) && isKey(b) && (a & 1) === (b & 1))
    ? { rows, queries }
    : null;
}

export const rules = {
  isValid: (input) => read(input) !== null,
  mostCells: Infinity,
  answer(input) {
    const { rows, queries } = read(input);
    const walls = rows.flatMap((row, i) =>
      [...row].flatMap((letter, j) => (letter === "#" ? { i, j } : [])),
    );
    const sumsOn = (key) => walls.filter(({ i, j }) => i - j === key).map(({ i, j }) => i + j);
    return queries.map(([a, b]) => {
      const others = sumsOn(b);
      return sumsOn(a).filter((sum) => others.includes(sum)).length;
    });
  },
};

const SECOND = "isWall(b, s)";
const SUMS = "s < H + W - 1";
const QUERY = "const [a, b] = keys.slice(2 * query, 2 * query + 2);";

export const slips = [
  ["not-lined-up", SECOND, "isWall(b, s - Math.abs(a) + Math.abs(b))"],
  ["wrong-shift", SECOND, "isWall(b, s + Math.abs(a) - Math.abs(b))"],
  ["wrong-shift", SECOND, "isWall(b, s - Math.abs(a) + Math.abs(b) + a - b)"],
  [
    "negative-index",
    ...["isWall(a, s) &&", "s >= Math.abs(a) && isWall(a, s) &&"],
    ...["0 <= i && i < H && 0 <= j && j < W && grid[i][j]", "i < H && j < W && grid.at(i).at(j)"],
  ],
  ["total-not-reset", "let count = 0;", "", "const grid =", "let count = 0;\nconst grid ="],
  [undefined, "isWall(a, s) && isWall(b, s)", "isWall(-a, s) && isWall(-b, s)"],
  [undefined, "isWall(a, s) &&", "isWall(a, s) ||"],
  [undefined, "isWall(a, s) &&", "a !== b && isWall(a, s) &&"],
  [undefined, "isWall(a, s) &&", "a <= b && isWall(a, s) &&"],
  [undefined, QUERY, `${QUERY.slice(0, -1)}.map(Math.abs);`],
  [undefined, SUMS, "s < H + W - 2"],
  [undefined, SUMS, "s < Math.max(H, W)"],
  [undefined, SUMS, "s < 2 * Math.min(H, W)"],
  [undefined, SUMS, "s < 64"],
  [undefined, "let s = 0", "let s = 2"],
];
