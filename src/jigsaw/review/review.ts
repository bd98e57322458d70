import type { Game } from "../judge.ts";
import { type Layout, shapesFit } from "../puzzle.ts";
import { Knowledge } from "../search/knowledge.ts";
import { layoutOf, type Poses, posesOf, type SidePair, sidesOf } from "../search/poses.ts";

export interface Review {
  /** The wasted questions, counted from 1. */
  notes: { query: number; kind: "repeat" | "shape" | "implied" }[];
  proof: "proved" | "guessed" | "unknown";
  /** With `guessed`: a layout that fits every shape and reply, and is no turn of the solution. */
  otherLayout?: Layout;
}

const NOTE_STEPS = 5_000_000;
const PROOF_STEPS = 5_000_000;

/** Which questions were wasted, and whether the replies left one layout. Bounded by steps. */
export function reviewOf({ puzzle, queries, replies }: Game): Review {
  const knowledge = new Knowledge(puzzle, puzzle.solution[0][0] - 1);
  const solution = posesOf(puzzle.solution);
  const notes: Review["notes"] = [];
  const asked = new Set<string>();
  queries.forEach((query, index) => {
    const sides = sidesOf(query);
    const key = String(sides.toSorted());
    const steps = NOTE_STEPS / queries.length;
    if (asked.has(key)) notes.push({ query: index + 1, kind: "repeat" });
    else if (!shapesFit(puzzle.pieces, query)) notes.push({ query: index + 1, kind: "shape" });
    else if (implied(knowledge, sides, replies[index], steps, solution))
      notes.push({ query: index + 1, kind: "implied" });
    asked.add(key);
    knowledge.learn(sides, replies[index]);
  });
  return { notes, ...proofOf(knowledge, solution) };
}

function implied(
  knowledge: Knowledge,
  sides: SidePair,
  joined: boolean,
  steps: number,
  solution: Poses,
): boolean {
  if (!knowledge.mayJoin(sides)) return true;
  return knowledge.suppose(sides, !joined, () =>
    knowledge.search({ steps }, () => false, solution),
  );
}

function proofOf(knowledge: Knowledge, solution: Poses): Omit<Review, "notes"> {
  let otherLayout: Layout | undefined;
  const complete = knowledge.search(
    { steps: PROOF_STEPS },
    (poses) => {
      if (poses.some((pose, cell) => pose !== solution[cell])) otherLayout = layoutOf(poses);
      return !otherLayout;
    },
    solution,
  );
  return otherLayout
    ? { proof: "guessed", otherLayout }
    : { proof: complete ? "proved" : "unknown" };
}
