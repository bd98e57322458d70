// Following the route that a program printed.
import { type Cell, cellAtIndex, cellName } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { counted } from "../../core/wording.ts";
import { firstDifference } from "../../judge/output.ts";
import type { LetterGrid } from "../grid/letters.ts";
import { mazeOf } from "./maze.ts";
import { OFFSETS } from "./mistakes/search-variants.ts";
import { shortestRoute } from "./route.ts";

export interface Followed {
  /** The cells stood on, S first. */
  cells: Cell[];
  /** How it ends: with a move that cannot be made, or with its last. */
  end: "letter" | "edge" | "wall" | "elsewhere" | "goal";
}

const isMove = (letter: string): letter is keyof typeof OFFSETS => letter in OFFSETS;

export function follow({ rows, cols, letters }: LetterGrid, route: string): Followed {
  let { row, col } = cellAtIndex(letters.indexOf("S"), cols);
  const cells = [{ row, col }];
  const here = () => letters[(row - 1) * cols + col - 1];
  for (const move of route) {
    if (!isMove(move)) return { cells, end: "letter" };
    [row, col] = [row + OFFSETS[move][0], col + OFFSETS[move][1]];
    if (row < 1 || row > rows || col < 1 || col > cols) return { cells, end: "edge" };
    if (here() === "#") return { cells, end: "wall" };
    cells.push({ row, col });
  }
  return { cells, end: here() === "G" ? "goal" : "elsewhere" };
}

/** Where a route goes wrong, or null if it leads to the goal. */
export function routeFault(grid: LetterGrid, route: string): Phrase | null {
  const { cells, end } = follow(grid, route);
  const step = cells.length;
  const move = [...route][step - 1] ?? "";
  const { en, ja } = cellName(cells[step - 1]);
  return {
    goal: null,
    letter: {
      en: `Step ${step} of the route is ${quote(move)}, which is not U, D, L or R.`,
      ja: `経路の${step}手目の ${quote(move)} は、U、D、L、R のどれでもありません。`,
    },
    edge: {
      en: `Step ${step} of the route, ${move} from ${en}, leaves the grid.`,
      ja: `経路の${step}手目（${ja}から ${move}）で迷路の外に出ます。`,
    },
    wall: {
      en: `Step ${step} of the route, ${move} from ${en}, hits a wall.`,
      ja: `経路の${step}手目（${ja}から ${move}）で壁にぶつかります。`,
    },
    elsewhere: {
      en: `The route ends at ${en}, which is not G.`,
      ja: `経路が G ではなく${ja}で終わっています。`,
    },
  }[end];
}

export function routeAnswer(grid: LetterGrid): string[] {
  const route = shortestRoute(mazeOf(grid));
  return route === null ? ["NO"] : ["YES", String(route.length), route];
}

/** Takes any shortest route. */
export function checkRoute(grid: LetterGrid, lines: string[]): Phrase | null {
  const expected = routeAnswer(grid);
  const [, distance] = expected;
  if (lines[0] !== "YES" || lines[1] !== distance || lines.length < 3) {
    return firstDifference(expected, lines);
  }
  const route = lines[2];
  const tooLong = {
    en: `The route on line 3 has ${counted(route.length, "move")}, but the shortest has ${distance}.`,
    ja: `3行目の経路は${route.length}手ですが、最短は${distance}手です。`,
  };
  return (
    routeFault(grid, route) ??
    (route.length > Number(distance) ? tooLong : firstDifference(expected.with(2, route), lines))
  );
}
