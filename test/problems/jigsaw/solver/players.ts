// Players and puzzles for the solver's tests, the review's tests and the benchmark.
import type { Size } from "../../../../src/core/cell.ts";
import { seededRandom } from "../../../../src/core/random.ts";
import { generatePuzzle } from "../../../../src/problems/jigsaw/generate.ts";
import { type Game, newGame, play } from "../../../../src/problems/jigsaw/judge.ts";
import {
  BOTTOM,
  JIGSAW_LIMITS,
  type Joint,
  joinedIn,
  jointsOf,
  type Layout,
  LEFT,
  onRim,
  type Puzzle,
  type Query,
  RIGHT,
  SOCKET,
  shapesFit,
  TAB,
  TOP,
} from "../../../../src/problems/jigsaw/puzzle.ts";
import { Solver } from "../../../../src/problems/jigsaw/solver/solver.ts";
import { rowByRow } from "../../../oracles/row-by-row.ts";

/** The game as the judge records it, given these questions and perhaps an answer. */
export function judged(puzzle: Puzzle, queries: readonly Query[], layout?: Layout): Game {
  return play(newGame(puzzle, JIGSAW_LIMITS.maxBudget), [
    ...queries.map((query) => ({ kind: "question" as const, query })),
    ...(layout ? [{ kind: "answer" as const, layout }] : []),
  ]);
}

/** The solver's game, after someone else has asked `opening`. It is never shown the solution. */
export function solverGame(puzzle: Puzzle, opening: readonly Query[] = []): Game {
  const { solution, ...board } = puzzle;
  const joined = joinedIn(board, solution);
  const solver = new Solver(board);
  const queries = [...opening];
  for (const query of opening) solver.learn(query, joined(query));
  while (queries.length <= JIGSAW_LIMITS.maxBudget) {
    const move = solver.next();
    if (move.kind === "answer") return judged(puzzle, queries, move.layout);
    queries.push(move.query);
    solver.learn(move.query, joined(move.query));
  }
  return judged(puzzle, queries);
}

export function rowByRowGame(puzzle: Puzzle): Game {
  const joined = joinedIn(puzzle, puzzle.solution);
  const moves = rowByRow(puzzle);
  const queries: Query[] = [];
  let move = moves.next().value;
  for (; move.kind === "question"; move = moves.next(joined(move.query)).value)
    queries.push(move.query);
  return judged(puzzle, queries, move.layout);
}

/** Questions in no order: some true joints, some anything at all, and mostly sides that fit. */
export function strayQuestions(puzzle: Puzzle, seed: string, count: number): Query[] {
  const random = seededRandom(seed);
  const joints = jointsOf(puzzle, puzzle.solution);
  const side = (): [number, number] => [random(puzzle.pieces.length) + 1, random(4) + 1];
  return Array.from({ length: count }, () => {
    const kind = random(5);
    let query: Query = kind === 0 ? joints[random(joints.length)].query : [...side(), ...side()];
    while (kind > 1 && !shapesFit(puzzle.pieces, query)) query = [...side(), ...side()];
    return query;
  });
}

/** Says for each joint, counted in reading order, whether its upper or left piece has the tab. */
export type Cut = (joint: Joint, size: Size, index: number) => boolean;

/** A shuffled puzzle whose tabs and sockets follow a rule. */
export function cutPuzzle(size: Size, seed: string, cut: Cut): Puzzle {
  const puzzle = generatePuzzle(size, seed);
  jointsOf(size, puzzle.solution).forEach((joint, index) => {
    const [a, sideA, b, sideB] = joint.query;
    const tabFirst = cut(joint, size, index);
    puzzle.pieces[a - 1][sideA - 1] = tabFirst ? TAB : SOCKET;
    puzzle.pieces[b - 1][sideB - 1] = tabFirst ? SOCKET : TAB;
  });
  return puzzle;
}

const chequered: Cut = ({ from }, { cols }) => (Math.floor(from / cols) + (from % cols)) % 2 === 0;
const classic: Cut = (joint, size, index) =>
  chequered(joint, size, index) === (joint.to === joint.from + 1);

/** Like `inner`, but the tabs along the rim all point clockwise, so any edge may follow any other. */
function ringed(inner: Cut): Cut {
  return (joint, size, index) => {
    const along = (to: number) => onRim(size, joint.from, to) && onRim(size, joint.to, to);
    if (along(TOP) || along(RIGHT)) return true;
    return along(BOTTOM) || along(LEFT) ? false : inner(joint, size, index);
  };
}

/** Cuts that make many pieces look the same. */
export const LOOK_ALIKE_CUTS: Record<string, Cut> = {
  "one way": () => true,
  chequered,
  classic,
  "ringed one way": ringed(() => true),
  "ringed chequered": ringed(chequered),
  "ringed classic": ringed(classic),
};
