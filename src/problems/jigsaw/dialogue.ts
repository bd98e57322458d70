// The jigsaw's judge in text. A case is what the program reads first, and then the solution's line.
import type { Dialogue, Judged, LineReader, ProgramLine } from "../../judge/problem.ts";
import type { SessionReason } from "../../judge/verdicts.ts";
import { puzzleFault } from "./check-puzzle.ts";
import { type Game, type JigsawMove, newGame, play } from "./judge.ts";
import { MoveReader } from "./move-reader.ts";
import { inputText, moveLine, replyLine } from "./protocol.ts";
import { type Board, JIGSAW_LIMITS, type Piece, type Placement } from "./puzzle.ts";

const BLANK = { en: "The line is blank.", ja: "空の行です。" };

export function solutionLine({ puzzle }: Pick<Game, "puzzle">): string {
  return `${moveLine({ kind: "answer", layout: puzzle.solution })}\n`;
}

export function caseText({ puzzle, budget }: Pick<Game, "puzzle" | "budget">): string {
  return inputText(puzzle, budget) + solutionLine({ puzzle });
}

/** A new game on a case that `caseText` wrote. */
export function gameIn(input: string): Game {
  const numbers = input.match(/\d+/g)?.map(Number) ?? [];
  const [rows, cols, budget] = numbers.splice(0, 3);
  const cells = { length: rows * cols };
  const pieces = Array.from(cells, () => numbers.splice(0, 4) as Piece);
  const solution = Array.from(cells, () => numbers.splice(0, 2) as Placement);
  return newGame({ rows, cols, pieces, solution }, budget);
}

export function isCase(input: string): boolean {
  const { minSide, maxSide, minBudget, maxBudget } = JIGSAW_LIMITS;
  const [rows, cols, budget, ...rest] = input.match(/\d+/g)?.map(Number) ?? [];
  const fits = [rows, cols].every((side) => side >= minSide && side <= maxSide);
  if (!fits || budget < minBudget || budget > maxBudget || rest.length !== 6 * rows * cols)
    return false;
  const { puzzle } = gameIn(input);
  return /^[\d\s]+![\d\s]+$/.test(input) && puzzleFault(puzzle) === null;
}

/** The move in one whole line. A blank one is a bad line, since a reply is awaited. */
export function moveIn(line: string, { pieces }: Board): JigsawMove {
  const reader = new MoveReader(pieces.length);
  return reader.line(line) ?? reader.end() ?? { kind: "bad-line", text: "", fault: BLANK };
}

/** The game after a program's lines. A fault that ended it is not among them. */
export function gameAfter({ input, output }: Pick<Judged, "input" | "output">): Game {
  const game = gameIn(input);
  const moves = (output.match(/[^\n]+/g) ?? []).map((line) => moveIn(line, game.puzzle));
  return play(game, moves);
}

/** The game of a case that has ended, whether or not by one of its lines. */
export function finishedGame(judged: Omit<Judged, "used">): Game {
  const game = gameAfter(judged);
  const reason = judged.reason as SessionReason;
  return { ...game, ending: { reason, phrase: judged.phrase, move: game.ending?.move ?? null } };
}

export function startDialogue(input: string): Dialogue {
  let game = gameIn(input);
  return {
    opening: inputText(game.puzzle, game.budget),
    budget: game.budget,
    hear(line) {
      game = play(game, [moveIn(line, game.puzzle)]);
      const { ending, replies } = game;
      if (ending) return { reason: ending.reason, phrase: ending.phrase };
      return `${replyLine(replies[replies.length - 1])}\n`;
    },
  };
}

function lineOf(move: JigsawMove | null): ProgramLine | null {
  return move && { kind: move.kind, text: moveLine(move) };
}

export function lineReader(opening: string): LineReader {
  const [rows, cols] = opening.split(" ", 2).map(Number);
  const reader = new MoveReader(rows * cols);
  return { line: (text) => lineOf(reader.line(text)), end: () => lineOf(reader.end()) };
}
