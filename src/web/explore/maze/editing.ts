// What a click does to a maze, and to its text.
import { type Cell, cellAtIndex } from "../../../core/cell.ts";
import {
  cellOf,
  type Maze,
  OPEN,
  paddedText,
  positionOf,
  WALL,
} from "../../../problems/maze/maze.ts";

export type Tool = "wall" | "start" | "goal";

export function mazeText(maze: Maze): string {
  const { rows, cols, start, goal } = maze;
  // One cell cannot hold both letters, so such ends are given as numbers.
  const shared = start !== null && start === goal ? cellOf(start, cols) : undefined;
  const flat = paddedText(shared ? { ...maze, start: null, goal: null } : maze);
  const lines = Array.from({ length: rows }, (_, i) => {
    const first = positionOf({ row: i + 1, col: 1 }, cols);
    return `${flat.slice(first, first + cols)}\n`;
  });
  const ends = shared ? `${shared.row} ${shared.col}\n`.repeat(2) : "";
  return `${rows} ${cols}\n${ends}${lines.join("")}`;
}

export type Characters = Partial<Record<Tool, string>>;

/** A text in `#`, `.`, `S` and `G`, in the characters that the options name instead. */
export function inCharacters(text: string, { wall = "#", start = "S", goal = "G" }: Characters) {
  const open = [..."._-"].find((free) => !(wall + start + goal).includes(free)) ?? " ";
  const characters: Record<string, string> = { "#": [...wall][0], ".": open, S: start, G: goal };
  return text.replace(/[#.SG]/g, (usual) => characters[usual]);
}

/** An end is never walled over. */
export function edited(maze: Maze, cell: Cell, tool: Tool): Maze {
  const position = positionOf(cell, maze.cols);
  const next = { ...maze, padded: maze.padded.slice() };
  if (tool !== "wall") next[tool] = position;
  const isEnd = position === next.start || position === next.goal;
  next.padded[position] = isEnd || next.padded[position] === WALL ? OPEN : WALL;
  return next;
}

/** What each cell is: `#`, `.`, `S` or `G`. With `isLettered` false, an end is written as open ground. */
function kindsOf(maze: Maze, isLettered: boolean): string[] {
  const flat = paddedText(isLettered ? maze : { ...maze, start: null, goal: null });
  const { rows, cols } = maze;
  return Array.from(
    { length: rows * cols },
    (_, cell) => flat[positionOf(cellAtIndex(cell, cols), cols)],
  );
}

/**
 * The spellings that turn `before` into `after`, by cell. The text's own are used where it has them,
 * such as `A` for a start, and otherwise `usual` ones.
 */
export function spellings(
  tokenAt: (cell: number) => string,
  [before, after]: Maze[],
  isLettered: boolean,
  usual: (kind: string) => string,
): Map<number, string> {
  const was = kindsOf(before, isLettered);
  const spellingOf = (kind: string) =>
    was.includes(kind) ? tokenAt(was.indexOf(kind)) : usual(kind);
  const changes = kindsOf(after, isLettered).flatMap((kind, cell) =>
    kind === was[cell] ? [] : [[cell, spellingOf(kind)] as const],
  );
  return new Map(changes);
}
