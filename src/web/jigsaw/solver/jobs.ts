// The searches that may take seconds. They run in worker.ts, never on the page's own thread.
import type { Game } from "../../../problems/jigsaw/judge.ts";
import { type Board, joinedIn, type Puzzle, type Query } from "../../../problems/jigsaw/puzzle.ts";
import { reviewOf } from "../../../problems/jigsaw/review/review.ts";
import { Solver } from "../../../problems/jigsaw/solver/solver.ts";

export const JOBS = {
  hint(session: Board & { queries: Query[]; replies: boolean[] }) {
    const solver = new Solver(session);
    for (const [index, query] of session.queries.entries()) {
      solver.learn(query, session.replies[index]);
    }
    return solver.next();
  },

  /** The questions that the solver needs for this puzzle. */
  count(puzzle: Puzzle): number {
    const solver = new Solver(puzzle);
    const joined = joinedIn(puzzle, puzzle.solution);
    for (let asked = 0; ; asked++) {
      const move = solver.next();
      if (move.kind === "answer") return asked;
      solver.learn(move.query, joined(move.query));
    }
  },

  review: (game: Game) => reviewOf(game),
};

export type Jobs = typeof JOBS;
