// A failed maze, for a terminal and for the page.
import type { Cell } from "../../core/cell.ts";
import type { Language } from "../../core/phrase.ts";
import { type SvgNode, svg } from "../../core/svg.ts";
import { counted } from "../../core/wording.ts";
import { ACCENT, middle, stroke } from "../grid/drawing.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { sketchGrid } from "../grid/sketch.ts";
import { follow } from "./check-route.ts";
import { drawMazes } from "./draw.ts";
import { mazeOf } from "./maze.ts";
import { distancesFrom, OFFSETS } from "./mistakes/search-variants.ts";

const ARROWS: Record<string, string> = { U: "^", D: "v", L: "<", R: ">" };

export function sketchAreas(grid: LetterGrid) {
  const cells = [...grid.letters];
  let count = 0;
  for (let first = cells.indexOf("."); first >= 0; first = cells.indexOf(".", first)) {
    count++;
    distancesFrom(grid, first).forEach((distance, cell) => {
      if (distance >= 0) cells[cell] = String(count);
    });
  }
  const heading = {
    en: `The maze, with each open cell's area (${counted(count, "area")})`,
    ja: `迷路と各マスの領域番号（${count}個）`,
  };
  return sketchGrid(heading, grid, cells, 1);
}

export function sketchDistances(grid: LetterGrid) {
  const distances = distancesFrom(grid, grid.letters.indexOf("S"));
  const cells = [...grid.letters].map((letter, cell) =>
    letter === "." && distances[cell] > 0 ? String(distances[cell]) : letter,
  );
  const heading = { en: "The maze, with the fewest moves from S", ja: "迷路と S からの最小の手数" };
  return sketchGrid(heading, grid, cells, 1);
}

/** The cells that a route stands on, and the wall or the place outside where it is stopped. */
function walked(grid: LetterGrid, route: string): { cells: Cell[]; stop?: Cell; end: string } {
  const { cells, end } = follow(grid, route);
  if (end !== "wall" && end !== "edge") return { cells, end };
  const { row, col } = cells[cells.length - 1];
  const [di, dj] = OFFSETS[route[cells.length - 1] as keyof typeof OFFSETS];
  return { cells, end, stop: { row: row + di, col: col + dj } };
}

export function sketchRoute(grid: LetterGrid, route: string) {
  const { cells, stop, end } = walked(grid, route);
  const letters = [...grid.letters];
  const indexOf = ({ row, col }: Cell) => (row - 1) * grid.cols + col - 1;
  cells.forEach((cell, step) => {
    const letter = grid.letters[indexOf(cell)];
    letters[indexOf(cell)] =
      letter.replace(".", "") + (ARROWS[route[step]] ?? (letter === "." ? "*" : ""));
  });
  const hitsWall = stop && end === "wall";
  if (hitsWall) letters[indexOf(stop)] = "X";
  const heading = {
    en: `The maze, with the program's route${hitsWall ? " (X is the wall that it hits)" : ""}`,
    ja: `迷路とプログラムの経路${hitsWall ? "（X はぶつかる壁）" : ""}`,
  };
  return sketchGrid(heading, grid, letters, 1);
}

/** The maze and a shortest route, under the program's own: dashed, with a cross where it is stopped. */
export function drawAttempt(grid: LetterGrid, language: Language, route = ""): SvgNode {
  const { node, grids } = drawMazes([mazeOf(grid)], language);
  if (route === "") return node;
  const { cells, stop } = walked(grid, route);
  // Off the middle, so that the numbers in the cells stay legible.
  const pointOf = ({ row, col }: Cell) => [
    grids[0].x + middle(col - 1) + 10,
    grids[0].y + middle(row - 1) + 10,
  ];
  const points = cells.map(pointOf);
  const marks: SvgNode[] = [];
  if (stop) {
    const [x, y] = points[points.length - 1];
    const [stopX, stopY] = pointOf(stop);
    const dx = Math.sign(stopX - x);
    const dy = Math.sign(stopY - y);
    const edge = [x + 18 * dx - 10 * Math.abs(dx), y + 18 * dy - 10 * Math.abs(dy)];
    const cross = `M${edge.join(" ")}m-6 -6l12 12m0 -12l-12 12`;
    points.push(edge);
    marks.push(stroke("stop-edge", cross, "#fff", 7), stroke("stop", cross, ACCENT, 3));
  }
  const line = stroke("attempt", `M${points.join("L")}`, ACCENT, 3, { "stroke-dasharray": "5 5" });
  const attempt = svg("g", { "stroke-linecap": "round" }, [line, ...marks]);
  return { ...node, children: [...node.children, attempt] };
}
