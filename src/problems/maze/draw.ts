import type { Language, Phrase } from "../../core/phrase.ts";
import { type SvgNode, svg } from "../../core/svg.ts";
import { counted, inCase } from "../../core/wording.ts";
import {
  ACCENT,
  CELL,
  type Drawing,
  fillCells,
  gridLines,
  INK,
  isLettered,
  label,
  middle,
  type Panel,
  stackPanels,
  stroke,
  TINTS,
} from "../grid/drawing.ts";
import { findAreas } from "./areas.ts";
import { cellOf, type Maze, positionOf, WALL } from "./maze.ts";
import { shortestRoute } from "./route.ts";
import { breadthFirst } from "./search.ts";

/** From the start outwards. */
const SHADES = ["#f3f8fe", "#e6f0fc", "#d8e8fa", "#cadff7", "#bcd6f5", "#aecdf2"];
const STEPS: Record<string, string> = {
  U: `v-${CELL}`,
  L: `h-${CELL}`,
  R: `h${CELL}`,
  D: `v${CELL}`,
};

/**
 * The mazes in one picture, each with its distances from the start and a shortest route. With
 * `steps`, each search is shown once that many cells have left its queue. O(cells).
 */
export function drawMazes(
  mazes: readonly Maze[],
  language: Language = "en",
  steps = Infinity,
): Drawing {
  const lettered = isLettered(mazes);
  const panels = mazes.map((maze, index): Panel => {
    const { rows, cols, padded, goal } = maze;
    const { order, distances } = breadthFirst(maze);
    const visited = order.subarray(0, Math.min(steps, order.length));
    const moves = shortestRoute(maze);
    const arrived = moves !== null && goal !== null && visited.includes(goal);
    const isWall = (i: number, j: number) =>
      padded[positionOf({ row: i + 1, col: j + 1 }, cols)] === WALL;
    const parts = [
      ...shades(maze, visited, distances, distances[order.at(-1) ?? 0]),
      gridLines(maze),
      fillCells("walls", maze, "#374151", isWall),
      stroke("frame", `M0 0H${cols * CELL}V${rows * CELL}H0z`, INK, 2),
      ...(arrived ? [route(maze, moves)] : []),
      ...(lettered ? [distanceLabels(maze, visited, distances)] : []),
      ...ends(maze),
    ];
    const [heading, ...notes] = caption(maze, moves);
    const lines = [inCase(heading, index, mazes.length), ...notes].map((line) => line[language]);
    return { rows, cols, countFrom: 1, caption: lines, parts };
  });
  return stackPanels("maze", panels);
}

function caption(maze: Maze, moves: string | null): Phrase[] {
  if (maze.start === null || maze.goal === null) {
    const areas = findAreas(maze).count;
    return [{ en: counted(areas, "open area"), ja: `通路のつながりは${areas}個` }];
  }
  const heading =
    moves === null
      ? { en: "No route from S to G", ja: "S から G への経路はありません" }
      : {
          en: `${counted(moves.length, "move")} from S to G`,
          ja: `S から G まで${moves.length}手`,
        };
  return [heading, { en: "Numbers are moves from S", ja: "数字は S からの手数" }];
}

function centre(position: number, cols: number): [x: number, y: number] {
  const { row, col } = cellOf(position, cols);
  return [middle(col - 1), middle(row - 1)];
}

function shades(
  maze: Maze,
  visited: Int32Array,
  distances: Int32Array,
  farthest: number,
): SvgNode[] {
  const shadeAt = new Int8Array(distances.length).fill(-1);
  for (const at of visited) shadeAt[at] = (distances[at] * SHADES.length) / (farthest + 1);
  return SHADES.map((fill, shade) =>
    fillCells(
      `reached reached-${shade}`,
      maze,
      fill,
      (i, j) => shadeAt[(i + 1) * (maze.cols + 2) + j + 1] === shade,
    ),
  ).filter((band) => band.attributes.d);
}

/** A broad band with an outline, so that the numbers stay legible on it. */
function route({ cols, start }: Maze, moves: string): SvgNode {
  const path = `M${centre(start ?? 0, cols).join(" ")}${moves.replace(/./g, (move) => STEPS[move])}`;
  return svg("g", { class: "route", "stroke-linecap": "round", "stroke-linejoin": "round" }, [
    stroke("route-edge", path, "#b45309", 23),
    stroke("route-band", path, "#fde68a", 20),
  ]);
}

/** A mark for `drawGrid`: a broad line through these cells, given in reading order. */
export function lineThrough(cells: readonly number[], cols: number): SvgNode {
  const points = cells.map((cell) => `${middle(cell % cols)} ${middle(Math.floor(cell / cols))}`);
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return stroke("way", `M${points.join("L")}`, TINTS[1], 20, round);
}

function distanceLabels({ cols, start, goal }: Maze, visited: Int32Array, distances: Int32Array) {
  const labels = [...visited]
    .filter((at) => at !== start && at !== goal)
    .map((at) =>
      label(...centre(at, cols), distances[at], distances[at] > 99 ? { "font-size": 9 } : {}),
    );
  return svg("g", { class: "distances", fill: INK, "font-size": 12 }, labels);
}

function ends({ cols, start, goal }: Maze): SvgNode[] {
  const letter = { fill: "#fff", "font-size": 15, "font-weight": 700 };
  const marks: SvgNode[] = [];
  if (goal !== null) {
    const [x, y] = centre(goal, cols);
    const square = svg("rect", {
      x: x - 14,
      y: y - 14,
      width: 28,
      height: 28,
      rx: 5,
      fill: ACCENT,
    });
    marks.push(svg("g", { class: "goal" }, [square, label(x, y, "G", letter)]));
  }
  if (start !== null) {
    const [cx, cy] = centre(start, cols);
    const disc = svg("circle", { cx, cy, r: 14, fill: "#166534" });
    marks.push(svg("g", { class: "start" }, [disc, label(cx, cy, "S", letter)]));
  }
  return marks;
}
