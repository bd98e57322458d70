import { isRefused } from "../../../client/requester.ts";
import { type Cell, cellAtIndex } from "../../../core/cell.ts";
import type { Phrase } from "../../../core/phrase.ts";
import { inCase } from "../../../core/wording.ts";
import { cellOf, type Maze, OPEN, positionOf, WALL } from "../../../problems/maze/maze.ts";
import {
  isMazeCharacter,
  MAX_WALL_CHARACTERS,
  MAZE_QUESTIONS,
  type MazeQuestion,
} from "../../../problems/maze/options.ts";
import { shortestRoute } from "../../../problems/maze/route.ts";
import type { MazeReply } from "../../../server/grids/maze.ts";
import { say } from "../../ui/language.ts";
import { respelled, rewritten } from "../amend.ts";
import { type Answer, EMPTY, lasting, type Post, READING, type Subject } from "../subject.ts";
import type { Solved } from "../use-workbench.ts";
import {
  type Characters,
  edited,
  inCharacters,
  mazeText,
  spellings,
  type Tool,
} from "./editing.ts";
import { t } from "./words.ts";

export type MazeChoices = { ask: MazeQuestion | "" } & Record<
  Tool | keyof typeof READING | "open" | "origin" | "empty",
  string
>;

const NO_END: Record<"start" | "goal", Phrase> = {
  start: {
    en: "the maze has no start yet: click a cell of the picture to place it, or write S in the text",
    ja: "スタートがまだありません。図のマスをクリックして置くか、入力に S を書いてください",
  },
  goal: {
    en: "the maze has no goal yet: click a cell of the picture to place it, or write G in the text",
    ja: "ゴールがまだありません。図のマスをクリックして置くか、入力に G を書いてください",
  },
};

/** The end that keeps this maze from its answer. With neither, the usual question is of areas. */
export function missingEnd(
  { start, goal }: Record<"start" | "goal", unknown>,
  ask: MazeChoices["ask"],
) {
  if (ask === "areas" || (!ask && start === null && goal === null)) return undefined;
  if (start === null) return "start";
  return goal === null ? "goal" : undefined;
}

function randomMaze(rows: number, cols: number): Maze {
  for (;;) {
    const padded = new Uint8Array((rows + 2) * (cols + 2)).map((_, position) => {
      const { row, col } = cellOf(position, cols);
      const inside = row >= 1 && row <= rows && col >= 1 && col <= cols;
      return inside && Math.random() > 0.33 ? OPEN : WALL;
    });
    const started = edited(
      { rows, cols, padded, start: null, goal: null },
      { row: 1, col: 1 },
      "start",
    );
    const maze = edited(started, { row: rows, col: cols }, "goal");
    if (shortestRoute(maze)) return maze;
  }
}

function charactersIn({ wall, start, goal }: MazeChoices): Characters {
  const shown = (typed: string, most: number) =>
    [...typed].filter(isMazeCharacter).slice(0, most).join("") || undefined;
  return { wall: shown(wall, MAX_WALL_CHARACTERS), start: shown(start, 1), goal: shown(goal, 1) };
}

function answerIn(json: Awaited<ReturnType<Post<MazeReply>>>): Answer<Maze, MazeReply> {
  const grids = json.read.grids.flatMap(({ rows, cols, cells }, index) => {
    if (!cells) return [];
    const padded = new Uint8Array((rows + 2) * (cols + 2));
    cells.forEach((cell, at) => {
      padded[positionOf(cellAtIndex(at, cols), cols)] = cell === "#" ? WALL : OPEN;
    });
    const position = (end: Cell | null) => end && positionOf(end, cols);
    const { start, goal } = json.cases[index];
    return { rows, cols, padded, start: position(start), goal: position(goal) };
  });
  return { json, read: json.read, grids };
}

/** A maze that lacks an end is still drawn, so that a click can place it. */
async function solve(
  post: Post<MazeReply>,
  choices: MazeChoices,
): Promise<Answer<Maze, MazeReply>> {
  const options = { ...choices, ...charactersIn(choices) };
  try {
    return answerIn(await post(options));
  } catch (error) {
    if (!isRefused(error, "no-ends")) throw error;
    const answer = answerIn(await post({ ...options, ask: "areas" }));
    const missing = answer.json.cases.map((ends) => missingEnd(ends, choices.ask));
    const index = missing.findIndex(Boolean);
    const phrase = inCase(NO_END[missing[index] ?? "goal"], index, missing.length);
    return { ...answer, fault: { message: say(phrase) } };
  }
}

const DIGITS = ["", "0", "1"];

export const MAZE: Subject<MazeChoices, Maze, MazeReply> = {
  name: "maze",
  options: {
    ask: ["", ...MAZE_QUESTIONS],
    open: DIGITS,
    origin: DIGITS,
    wall: [""],
    start: [""],
    goal: [""],
    empty: EMPTY,
    ...READING,
  },
  lasting: ["ask", "open", "wall", "start", "goal"],
  sample: (choices) => inCharacters("4 6\nS.#...\n..###.\n#.#...\n....#G\n", charactersIn(choices)),
  random: (choices) => inCharacters(mazeText(randomMaze(7, 10)), charactersIn(choices)),
  control: (option) => ({ wall: t.wallMark, start: t.startMark, goal: t.goalMark })[option],
  solve,
};

/** The text with `after` in place of the maze at `index`. */
export function amended(from: Solved<MazeChoices, Maze, MazeReply>, index: number, after: Maze) {
  const { text, options, answer } = from;
  const before = answer.grids[index];
  const spans = from.spans[index];
  const { open, origin } = answer.read.options;
  const isLettered = origin === undefined;
  const movesEnd = before.start !== after.start || before.goal !== after.goal;
  const sharesCell = [before, after].some(({ start, goal }) => start !== null && start === goal);
  const characters = charactersIn(options);
  if (!spans || (movesEnd && (!isLettered || sharesCell))) {
    const plain = inCharacters(answer.grids.with(index, after).map(mazeText).join(""), characters);
    return { ...rewritten(from, plain), options: lasting(MAZE, options) };
  }
  const digits: Record<string, string> = open ? { ".": open, "#": String(1 - Number(open)) } : {};
  const usual = (kind: string) => digits[kind] ?? inCharacters(kind, characters);
  const tokenAt = (cell: number) => text.slice(spans[2 * cell], spans[2 * cell + 1]);
  const changes = spellings(tokenAt, [before, after], isLettered, usual);
  return respelled(from, index, changes);
}
