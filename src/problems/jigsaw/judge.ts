// The jigsaw's rules: a game, and what each move does to it.
import type { Phrase } from "../../core/phrase.ts";
import type { Ending, SessionReason } from "../../judge/verdicts.ts";
import { answerFault } from "./check-answer.ts";
import { joinedIn, type Layout, type Puzzle, type Query } from "./puzzle.ts";

/** Numbers in a question or an answer must be in range: see `ranges.ts`. */
export type JigsawMove =
  | { kind: "question"; query: Query }
  | { kind: "answer"; layout: Layout }
  | { kind: "bad-line"; text: string; fault: Phrase };

export interface GameEnding extends Ending {
  reason: SessionReason;
  /** Null when no move ended it, but a crash or a deadline. */
  move: JigsawMove | null;
}

export interface Game {
  readonly puzzle: Puzzle;
  readonly budget: number;
  readonly queries: readonly Query[];
  readonly replies: readonly boolean[];
  readonly ending: GameEnding | null;
}

/** Most turns hold one question, and would spend longer on finding the joints than on it. */
const answerers = new WeakMap<Puzzle, (query: Query) => boolean>();

function answererFor(puzzle: Puzzle): (query: Query) => boolean {
  const answerer = answerers.get(puzzle) ?? joinedIn(puzzle, puzzle.solution);
  answerers.set(puzzle, answerer);
  return answerer;
}

export function newGame(puzzle: Puzzle, budget: number): Game {
  return { puzzle, budget, queries: [], replies: [], ending: null };
}

/** Moves after the one that ends the game are ignored. O(moves), plus one copy of the transcript. */
export function play(game: Game, moves: readonly JigsawMove[]): Game {
  if (game.ending) return game;
  const joined = answererFor(game.puzzle);
  const asked: Query[] = [];
  for (const move of moves) {
    if (move.kind !== "question" || game.queries.length + asked.length === game.budget) break;
    asked.push(move.query);
  }
  const queries = game.queries.concat(asked);
  const replies = game.replies.concat(asked.map(joined));
  const next = { ...game, queries, replies };
  const last = moves.at(asked.length);
  return last ? { ...next, ending: { ...conclude(next, last), move: last } } : next;
}

function conclude(game: Game, move: JigsawMove): Omit<GameEnding, "move"> {
  const { puzzle, budget } = game;
  switch (move.kind) {
    case "question":
      return {
        reason: "over-budget",
        phrase: {
          en: `Question ${budget + 1} is over the budget of ${budget}. Ask less: skip repeats and sides whose shapes cannot fit.`,
          ja: `${budget + 1}回目の質問は上限の${budget}回を超えています。同じ質問や形の合わない辺への質問を省いてください。`,
        },
      };
    case "answer": {
      const fault = answerFault(puzzle, move.layout, game);
      if (fault) return { reason: "wrong-layout", phrase: fault };
      return { reason: "correct", phrase: { en: "The layout is right.", ja: "正しい配置です。" } };
    }
    case "bad-line":
      return { reason: "bad-line", phrase: move.fault };
  }
}
