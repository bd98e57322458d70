// The solvers, with no server. A grid's answer is the JSON that its route gives.
import { InputError } from "../core/input-error.ts";
import { reportJson } from "../core/report.ts";
import { CASTLE_VIEWS } from "../problems/castle/castle.ts";
import { DIALECT_NAMES } from "../problems/castle/dialects.ts";
import { type CastleOptions, castleReport } from "../problems/castle/report.ts";
import { DIRECTIONS } from "../problems/diagonals/diagonals.ts";
import { type DiagonalsOptions, diagonalsReport } from "../problems/diagonals/report.ts";
import { JudgeReader } from "../problems/jigsaw/judge-reader.ts";
import { inputText } from "../problems/jigsaw/protocol.ts";
import type { Board, Layout, Query } from "../problems/jigsaw/puzzle.ts";
import { Solver } from "../problems/jigsaw/solver/solver.ts";
import { MAZE_VIEWS } from "../problems/maze/options.ts";
import { type MazeOptions, mazeReport } from "../problems/maze/report.ts";
import { EMPTIES, LAYOUTS, SPLITS } from "../problems/paste/options.ts";

const READING = { layout: LAYOUTS, split: SPLITS, empty: EMPTIES };

/** A caller in plain JavaScript has no compiler to catch a misspelt choice. */
function checkChoices(options: object, choices: Record<string, readonly unknown[]>): void {
  for (const [name, value] of Object.entries(options)) {
    const allowed = choices[name];
    if (value === undefined || !allowed) continue;
    if ([value].flat().every((one) => allowed.includes(one))) continue;
    throw new InputError("bad-request", {
      en: `${name}: must be one of ${allowed.join(", ")}`,
      ja: `${name}: ${allowed.join(", ")} から選んでください`,
    });
  }
}

/**
 * The rooms of each castle in a text, or of one given as rows of wall values.
 * @example solveCastle("1 2\n15 15").cases[0].rooms // 2
 */
export function solveCastle(
  input: string | Uint8Array | number[][],
  options: Omit<CastleOptions, "format"> = {},
) {
  checkChoices(options, { ...READING, dialect: DIALECT_NAMES, include: CASTLE_VIEWS });
  return reportJson(castleReport(input, { ...options, format: "json" }), "en");
}

/**
 * The open areas of each maze in a text, and its shortest route.
 * @example solveMaze("S.G").cases[0].moves // "RR"
 */
export function solveMaze(input: string | Uint8Array, options: Omit<MazeOptions, "format"> = {}) {
  checkChoices(options, { ...READING, open: [0, 1], origin: [0, 1], include: MAZE_VIEWS });
  return reportJson(mazeReport(input, { ...options, format: "json" }), "en");
}

/**
 * The diagonals of a grid, given as a text or as rows.
 * @example solveDiagonals([[1, 2], [3, 4]]).diagonals.length // 3
 */
export function solveDiagonals(
  input: string | Uint8Array | (string | number)[][],
  options: DiagonalsOptions = {},
) {
  checkChoices(options, { ...READING, direction: DIRECTIONS });
  return reportJson(diagonalsReport(input, options), "en");
}

/** Assembles a jigsaw in few questions. `ask` says whether two sides were joined. */
export async function solveJigsaw(
  board: Board,
  ask: (query: Query) => boolean | Promise<boolean>,
): Promise<Layout> {
  // The protocol's reader knows every limit on a board.
  async function* lines() {
    yield* inputText(board, 0).split("\n");
  }
  const solver = new Solver(await new JudgeReader(lines()).board());
  for (;;) {
    const move = solver.next();
    if (move.kind === "answer") return move.layout;
    solver.learn(move.query, await ask(move.query));
  }
}
