import { find } from "../../../oracles/maze.ts";
import { maze } from "../rules.ts";
import { SEARCH_SLIPS } from "../slips.ts";

/** All the places where you can be after each number of slides, until there are no more. */
function slidesToGoal(rows) {
  const slide = ([i, j], di, dj) =>
    (rows[i + di]?.[j + dj] ?? "#") === "#" ? `${i},${j}` : slide([i + di, j + dj], di, dj);
  const reached = new Set([find(rows, "S").join()]);
  for (let count = 0; ; count++) {
    if (reached.has(find(rows, "G").join())) return [count];
    const before = [...reached].map((place) => place.split(",").map(Number));
    for (const place of before) {
      for (const way of [-1, 1]) reached.add(slide(place, way, 0)).add(slide(place, 0, way));
    }
    if (reached.size === before.length) return [-1];
  }
}

export const rules = maze("SG", slidesToGoal, 500);

const AT_WALL = 'letters[next] === "#"';
const STEP = "end = next;";

export const slips = [
  ...SEARCH_SLIPS,
  ["passing-counts", STEP, `${STEP} if (letters[end] === "G") return end;`],
  ["ends-as-walls", AT_WALL, `${AT_WALL} || letters[next] === "S"`],
  ["ends-as-walls", '=== "#"', '!== "."'],
  ["no-stop-at-rim", "j >= W) return end", "j >= W) return cell"],
  ["cells-counted", STEP, "return next;"],
  ["cells-counted", "slides[cell] + 1", "slides[cell] + (end - cell) / (di[way] * W + dj[way])"],
  [
    "not-fewest",
    "for (const cell of waiting) {",
    "while (waiting.length > 0) { const cell = waiting.pop();",
  ],
  [undefined, 'slides[letters.indexOf("G")]', 'Math.max(0, slides[letters.indexOf("G")])'],
  // An earlier stop ends a slide, or drops it; and a cell once crossed is taken for seen.
  [undefined, AT_WALL, `${AT_WALL} || slides[next] >= 0`],
  ...[[], ["[-1, 1, 0, 0]", "[0, 0, 1, -1]", "dj = [0, 0, -1, 1]", "dj = [1, -1, 0, 0]"]].map(
    (order) => ["slide-cut-short", STEP, `${STEP} if (slides[end] >= 0) return end;`, ...order],
  ),
  [
    undefined,
    "const slides",
    "const crossed = []; const slides",
    STEP,
    `crossed[end] = true; ${STEP}`,
    "slides[end] >= 0",
    "slides[end] >= 0 || crossed[end]",
  ],
  [undefined, "slides[end] >= 0", "slides[end] >= 0 || slides[cell] >= 9999"],
];
