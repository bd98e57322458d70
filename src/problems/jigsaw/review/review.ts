import type { Game } from "../judge.ts";
import { type Layout, type Puzzle, shapesFit } from "../puzzle.ts";
import type { Allowance } from "../search/backtrack.ts";
import { Knowledge } from "../search/knowledge.ts";
import {
  cornerCellsOf,
  layoutOf,
  type Poses,
  pairKey,
  posesOf,
  type SidePair,
  sidesOf,
} from "../search/poses.ts";
import { replyFromFragments } from "./fragments.ts";

type Waste = "repeat" | "shape" | "implied";

export interface Review {
  /** The wasted questions, counted from 1. */
  notes: { query: number; kind: Waste }[];
  proof: "proved" | "guessed" | "unknown";
  /** With `guessed`: a layout that fits every shape and reply, and is no turn of the solution. */
  otherLayout?: Layout;
}

/** The steps that all the questions share, and those for the proof. */
const NOTE_STEPS = 4_000_000;
const PROOF_STEPS = 4_000_000;
/** With more cells open than this, a search ends at once or hardly ever, so it gets a glance. */
const FEW_OPEN_CELLS = 16;
const GLANCE_STEPS = 1000;

/**
 * Which questions were wasted, and whether the replies left one layout. What it says is certain;
 * when its steps run out it leaves a question without a note, or the proof `unknown`.
 * O(questions × cells), plus the steps.
 */
export function reviewOf(game: Game): Review {
  const { puzzle, queries, replies } = game;
  const knowledge = knowledgeLedBySolution(puzzle);
  const solution = posesOf(puzzle.solution);
  const wastes = plainWastes(game);
  let unjudged = wastes.filter((kind) => !kind).length;
  let steps = NOTE_STEPS;
  queries.forEach((query, index) => {
    if (wastes[index]) return;
    const sides = sidesOf(query);
    const joined = replies[index];
    const share = steps / unjudged--;
    const allowance = { steps: share };
    if (isImplied(knowledge, sides, joined, allowance, solution)) wastes[index] = "implied";
    steps -= share - allowance.steps;
    knowledge.learn(sides, joined);
  });
  const notes = wastes.flatMap((kind, index) => (kind ? [{ query: index + 1, kind }] : []));
  return { notes, ...proofOf(knowledge, solution) };
}

/** The solution lies unturned in the first frame, so no other layout found is a turn of it. */
function knowledgeLedBySolution(puzzle: Puzzle): Knowledge {
  return new Knowledge(
    puzzle,
    cornerCellsOf(puzzle).map((cell) => puzzle.solution[cell][0] - 1),
  );
}

/** The waste that shows without reasoning, question by question. */
function plainWastes({ puzzle, queries }: Game): (Waste | undefined)[] {
  const asked = new Set<number>();
  return queries.map((query) => {
    const key = pairKey(...sidesOf(query));
    if (asked.has(key)) return "repeat";
    asked.add(key);
    return shapesFit(puzzle.pieces, query) ? undefined : "shape";
  });
}

/** Whether no layout could have given the other reply. The cheapest arguments come first. */
function isImplied(
  knowledge: Knowledge,
  sides: SidePair,
  joined: boolean,
  allowance: Allowance,
  solution: Poses,
): boolean {
  const { clues, frames } = knowledge;
  if (!knowledge.mayJoin(sides) || replyFromFragments(clues, sides) !== undefined) return true;
  const openCells = solution.filter((_, cell) => frames[0].sets.size(cell) > 1).length;
  const granted = Math.min(allowance.steps, openCells > FEW_OPEN_CELLS ? GLANCE_STEPS : Infinity);
  const own = { steps: granted };
  const refuted = clues.suppose(sides, !joined, () => knowledge.search(own, () => false, solution));
  allowance.steps -= granted - own.steps;
  return refuted;
}

function proofOf(knowledge: Knowledge, solution: Poses): Omit<Review, "notes"> {
  let otherLayout: Layout | undefined;
  const untilAnother = (poses: Poses) => {
    if (poses.some((pose, cell) => pose !== solution[cell])) otherLayout = layoutOf(poses);
    return !otherLayout;
  };
  // Led by the solution, the search soon finds layouts that differ from it in a few pieces.
  const sawAll = knowledge.search({ steps: PROOF_STEPS }, untilAnother, solution);
  if (otherLayout) return { proof: "guessed", otherLayout };
  return { proof: sawAll ? "proved" : "unknown" };
}
