import type { Size } from "../../core/cell.ts";
import { InputError } from "../../core/input-error.ts";
import { badRequest } from "../../core/refusal.ts";
import { puzzleFault } from "./check-puzzle.ts";
import { generatePuzzle } from "./generate.ts";
import { type Game, newGame } from "./judge.ts";
import { JIGSAW_LIMITS, type Puzzle } from "./puzzle.ts";
import { findCase } from "./suite.ts";

/** The ways to ask for a game. Each field is in range by itself. */
export interface GameRequest extends Partial<Puzzle> {
  case?: string;
  budget?: number;
  seed?: string;
}

function sizeOf({ case: name, rows, cols, budget }: GameRequest): Size & { budget: number } {
  if (name !== undefined && (rows ?? cols ?? budget) !== undefined) {
    throw badRequest(
      "a case has its own size and budget: leave out rows, cols and budget",
      "case は大きさと質問回数を決めるので、rows・cols・budget は指定しないでください",
    );
  }
  if (rows !== undefined && cols !== undefined) {
    return { rows, cols, budget: budget ?? JIGSAW_LIMITS.maxBudget };
  }
  const suiteCase = findCase(name ?? "");
  if (suiteCase) return suiteCase;
  throw badRequest(
    "give rows and cols, or a case of the suite",
    "rows と cols、またはスイートの case を指定してください",
  );
}

/** Throws an `InputError` when the fields do not go together. */
export function requestedGame(request: GameRequest): Game {
  const { rows, cols, budget } = sizeOf(request);
  const { seed, pieces, solution } = request;
  if (!pieces && !solution) return newGame(generatePuzzle({ rows, cols }, seed), budget);
  if (!pieces || !solution || seed !== undefined) {
    throw badRequest(
      "a puzzle of your own needs both pieces and solution, and no seed",
      "自作のパズルには pieces と solution の両方が必要です。seed は指定できません",
    );
  }
  const puzzle = { rows, cols, pieces, solution };
  const fault = puzzleFault(puzzle);
  if (fault) throw new InputError("bad-request", fault);
  return newGame(puzzle, budget);
}
