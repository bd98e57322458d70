// The session routes speak of jigsaws. This is between them and a hosted case, which is text.
import type { Language } from "../../core/phrase.ts";
import { VERDICT_OF } from "../../judge/verdicts.ts";
import { finishedGame, gameAfter } from "../../problems/jigsaw/dialogue.ts";
import { type Game, newGame } from "../../problems/jigsaw/judge.ts";
import { inputText } from "../../problems/jigsaw/protocol.ts";
import type { HostedCase } from "./hosted-case.ts";
import type { Session, SessionResult } from "./schemas.ts";

/** The problem that a route means when it names none. */
export const JIGSAW = "jigsaw";

/** Times are milliseconds since the epoch. */
export interface SessionState {
  id: string;
  game: Game;
  createdAt: number;
  expiresAt: number;
  finishedAt: number | null;
  inContest: boolean;
}

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

/** O(questions). */
export function sessionOf({ start, end, output }: HostedCase, inContest: boolean): SessionState {
  const lines = { input: start.input, output };
  return {
    id: start.session ?? "",
    game: end ? finishedGame({ ...end, ...lines }) : gameAfter(lines),
    createdAt: start.startedAt,
    expiresAt: start.expiresAt,
    finishedAt: end?.finishedAt ?? null,
    inContest,
  };
}

export function resultView(
  { game, finishedAt }: SessionState,
  language: Language,
): SessionResult | null {
  if (!game.ending || finishedAt === null) return null;
  const { reason, phrase, move } = game.ending;
  return {
    verdict: VERDICT_OF[reason],
    reason,
    message: phrase[language],
    layout: move?.kind === "answer" ? move.layout : null,
    solution: game.puzzle.solution,
    finishedAt: isoTime(finishedAt),
  };
}

export function sessionView(state: SessionState, language: Language): Session {
  const { puzzle, budget, queries, replies } = state.game;
  return {
    id: state.id,
    rows: puzzle.rows,
    cols: puzzle.cols,
    budget,
    used: queries.length,
    pieces: puzzle.pieces,
    input: inputText(puzzle, budget),
    queries: [...queries],
    replies: [...replies],
    result: resultView(state, language),
    createdAt: isoTime(state.createdAt),
    expiresAt: isoTime(state.expiresAt),
    inContest: state.inContest,
  };
}

/** A new game on a finished session's puzzle, for another attempt at it. */
export function rematchOf(
  { rows, cols, pieces, budget }: Session,
  { solution }: SessionResult,
): Game {
  return newGame({ rows, cols, pieces, solution }, budget);
}
