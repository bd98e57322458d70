import { find, naiveDistances } from "../../../oracles/maze.ts";
import { maze } from "../rules.ts";
import { SEARCH_SLIPS } from "../slips.ts";

/** Breaks every wall that can be touched, until G can be reached. */
function roundsOfBreaking(rows) {
  const [goalRow, goalColumn] = find(rows, "G");
  for (let count = 0, left = rows; ; count++) {
    const far = naiveDistances(left, find(rows, "S"));
    if (far[goalRow][goalColumn] !== null) return [count];
    const isTouched = (i, j) =>
      [far[i - 1]?.[j], far[i + 1]?.[j], far[i][j - 1], far[i][j + 1]].some(Number.isInteger);
    left = left.map((row, i) => row.replace(/#/g, (wall, j) => (isTouched(i, j) ? "." : wall)));
  }
}

export const rules = { ...maze("SG", roundsOfBreaking, 500), mostCells: 100 };

const IS_WALL = 'letters[next] === "#"';

export const slips = [
  ...SEARCH_SLIPS,
  ["first-way-kept", "cost === 0", "true"],
  [
    "thick-wall-once",
    IS_WALL,
    `${IS_WALL} && letters[cell] !== "#"`,
    "broken[next] >= 0",
    'broken[next] >= 0 && broken[next] <= broken[cell] + Number(letters[next] === "#" && letters[cell] !== "#")',
  ],
  ["goal-as-wall", '=== "#"', '!== "."'],
  ["moves-counted", IS_WALL, "true"],
  // The two ends of the queue swapped.
  [undefined, "cost === 0", "cost === 1"],
  [undefined, "broken[next] >= 0", `broken[next] >= 0 || (${IS_WALL} && letters[cell] === "#")`],
  [undefined, "console.log(", "console.log(Math.min(2, ", '("G")])', '("G")]))'],
  [undefined, "broken[cell] + cost", "(broken[cell] + cost) % 256"],
  [undefined, "broken[next] >= 0", "broken[next] >= 0 || broken[cell] >= 500"],
];
