import { cellAtIndex } from "../../core/cell.ts";
import { InputError } from "../../core/input-error.ts";
import type { Phrase } from "../../core/phrase.ts";
import { maxCellsFor, type Report, type ReportFormat, tableText } from "../../core/report.ts";
import type { TextInput } from "../../core/text/decode.ts";
import { inCase, warnOnce } from "../../core/wording.ts";
import type { GridFile } from "../paste/read.ts";
import { findAreas } from "./areas.ts";
import { drawMazes } from "./draw.ts";
import { cellOf, type Maze, paddedText, positionOf, WALL } from "./maze.ts";
import type { MazeQuestion, MazeReadOptions, MazeView } from "./options.ts";
import { mazeFromCells, readMazes } from "./read/read.ts";
import { shortestDistance, shortestRoute } from "./route.ts";
import { breadthFirst } from "./search.ts";

export interface MazeOptions extends MazeReadOptions {
  include?: readonly MazeView[];
  /** What will be asked for. Readings that differ in nothing that it shows are one. */
  format?: ReportFormat;
}

const NO_ENDS: Phrase = {
  en: "the maze has no start and goal, so the answer is its number of open areas",
  ja: "スタートとゴールがないため、通路のつながりの数を答えます",
};

const hasNoEnds = ({ start, goal }: Maze) => start === null && goal === null;

/** None if it needs an end that the maze lacks. */
function questionFor(maze: Maze, ask?: MazeQuestion): MazeQuestion | undefined {
  const question = ask ?? (hasNoEnds(maze) ? "areas" : "distance");
  return question === "areas" || (maze.start !== null && maze.goal !== null) ? question : undefined;
}

/** Reads every maze of a request, or throws an `InputError`. Each format then costs O(cells). */
export function mazeReport(input: TextInput | (string | number)[][], options: MazeOptions = {}) {
  const { ask, include = [], format = "text" } = options;
  function answerTo(mazes: Maze[]): string {
    const answers = mazes.map((maze) => {
      const question = questionFor(maze, ask);
      return question && format === "text"
        ? caseText(maze, question, include)
        : caseJson(maze, include);
    });
    return JSON.stringify(answers);
  }
  const request = { ...options, maxCells: maxCellsFor(format, include), answerTo };
  const file: GridFile<Maze> = Array.isArray(input)
    ? mazeFromCells(input, request)
    : readMazes(input, request);
  const { grids: mazes, warnings } = file;
  const questions = mazes.map((maze, index) => {
    const question = questionFor(maze, ask);
    if (!question) throw missingEnd(maze, index, mazes.length);
    return question;
  });
  const noEnds = warnOnce(
    mazes,
    (maze) => !ask && hasNoEnds(maze),
    () => ({ code: "no-ends", phrase: NO_ENDS }),
  );
  return {
    ...file,
    warnings: [...warnings, ...noEnds],
    cellsOf: ({ rows, cols, padded }) =>
      Array.from({ length: rows * cols }, (_, cell) =>
        padded[positionOf(cellAtIndex(cell, cols), cols)] === WALL ? "#" : ".",
      ),
    json: () => ({ cases: mazes.map((maze) => caseJson(maze, include)) }),
    text: () =>
      mazes
        .map((maze, index) => caseText(maze, questions[index], include))
        .join(include.length ? "\n" : ""),
    svg: (language) => drawMazes(mazes, language).node,
  } satisfies Report<unknown, Maze>;
}

function missingEnd({ start }: Maze, index: number, cases: number): InputError {
  const [end, ja, letter] = start === null ? ["start", "スタート", "S"] : ["goal", "ゴール", "G"];
  const phrase = {
    en: `the maze has no ${end}: mark it with ${letter}, or ask for its open areas`,
    ja: `${ja}がありません。${letter} で示すか、領域の数を求めてください`,
  };
  const when = {
    en: "to give its row and column, or its character",
    ja: "「行,列」か文字で指定する場合",
  };
  return new InputError("no-ends", inCase(phrase, index, cases), undefined, {
    remedies: [{ when, options: { [end]: undefined } }],
  });
}

function distanceMap(maze: Maze): number[][] {
  const { distances } = breadthFirst(maze);
  return Array.from({ length: maze.rows }, (_, i) => {
    const first = positionOf({ row: i + 1, col: 1 }, maze.cols);
    return [...distances.subarray(first, first + maze.cols)];
  });
}

function caseJson(maze: Maze, include: readonly MazeView[]) {
  const { rows, cols, start, goal } = maze;
  const moves = shortestRoute(maze);
  const distances = () => distanceMap(maze).map((row) => row.map((far) => (far < 0 ? null : far)));
  return {
    rows,
    cols,
    areas: findAreas(maze).count,
    start: start === null ? null : cellOf(start, cols),
    goal: goal === null ? null : cellOf(goal, cols),
    distance: moves?.length ?? null,
    moves,
    padded: include.includes("padded") ? paddedText(maze) : undefined,
    distances: include.includes("distances") ? distances() : undefined,
  };
}

function answerText(maze: Maze, question: MazeQuestion): string {
  if (question === "areas") return `${findAreas(maze).count}\n`;
  if (question === "reachable") return findAreas(maze).joinsEnds ? "Yes\n" : "No\n";
  if (question === "distance") return `${shortestDistance(maze) ?? -1}\n`;
  const moves = shortestRoute(maze);
  return moves === null ? "NO\n" : `YES\n${moves.length}\n${moves}\n`;
}

function caseText(maze: Maze, question: MazeQuestion, include: readonly MazeView[]): string {
  const views = [...new Set(include)].map((view) =>
    view === "padded" ? `${paddedText(maze)}\n` : tableText(distanceMap(maze)),
  );
  return [answerText(maze, question), ...views].join("\n");
}
