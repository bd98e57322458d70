// The layouts that are left, once they are few enough to list.
import type { Knowledge } from "../search/knowledge.ts";
import { opposite, type Poses, pairKey, sideOf } from "../search/poses.ts";
import type { Candidate } from "./plan.ts";

const MOST_LAYOUTS = 20_000;
const LIST_STEPS = 1_500_000;

export interface ListedLayout extends Candidate {
  poses: Poses;
}

/** Every layout that fits, or nothing if they are too many or take too many steps to find. */
export function shortlistOf(knowledge: Knowledge): ListedLayout[] | undefined {
  const layouts: Poses[] = [];
  const keep = (poses: Poses) => layouts.push(poses.slice()) <= MOST_LAYOUTS;
  if (!knowledge.search({ steps: LIST_STEPS }, keep)) return undefined;

  const { neighbours } = knowledge.clues;
  const jointAt = (poses: Poses, at: number) =>
    pairKey(sideOf(poses[at >> 2], at & 3), sideOf(poses[neighbours[at]], opposite(at & 3)));
  // A joint that is the same in all layouts is no use to ask about, so it is left out.
  const places = [...neighbours.keys()].filter(
    (at) =>
      neighbours[at] > at >> 2 &&
      layouts.some((poses) => jointAt(poses, at) !== jointAt(layouts[0], at)),
  );
  return layouts.map((poses, id) => ({
    id,
    poses,
    joints: places.map((at) => jointAt(poses, at)),
  }));
}
