import type { Language } from "../../core/phrase.ts";
import type { SvgNode } from "../../core/svg.ts";
import { ACCENT, CELL, drawGrid, middle, stroke } from "../grid/drawing.ts";
import { queryToShow } from "../grid/queries.ts";
import { answerLines, facingCells, type PairsGrid, wallPairs, withKey } from "./solve.ts";

/** Opaque, since they cross both dark cells and light ones. */
const AMBER = "#f59e0b";
const BLUE = "#3b82f6";

/** One query's two diagonals, and the pairs on them that count. */
export function drawQuery(grid: PairsGrid, language: Language, lines: string[]): SvgNode {
  const index = queryToShow(answerLines(grid), lines);
  const [a, b] = grid.queries[index];
  const pairs = wallPairs(grid, facingCells(grid, [a, b]));
  const centre = (cell: number) =>
    `${middle(cell % grid.cols)} ${middle(Math.floor(cell / grid.cols))}`;
  const links = pairs.map(([from, to]) => `M${centre(from)}L${centre(to)}`);
  const ends = pairs.flat().map((cell) => `M${centre(cell)}h0`);
  function along(key: number): string {
    const { i, j, length } = withKey(grid, key);
    return `M${j * CELL} ${i * CELL}l${length * CELL} ${length * CELL}`;
  }
  const caption = {
    en: [
      `Query ${index + 1}: the answer is ${pairs.length}`,
      `Keys ${a} (amber) and ${b} (blue)`,
      "The pairs that count are red",
    ],
    ja: [
      `クエリ${index + 1}: 答えは ${pairs.length}`,
      `キー ${a}（橙）とキー ${b}（青）`,
      "数える組は赤で示しています",
    ],
  };
  return drawGrid(
    caption[language],
    grid,
    [...grid.letters],
    [
      // The first is wider, so that both show when the keys are equal.
      stroke("first-key", along(a), AMBER, 6),
      stroke("second-key", along(b), BLUE, 3),
      stroke("pair-links", links.join(""), ACCENT, 3),
      stroke("pair-rings", ends.join(""), ACCENT, 14, { "stroke-linecap": "round" }),
    ],
  );
}
