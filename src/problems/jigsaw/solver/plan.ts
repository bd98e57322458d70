// The best question when every layout left is known: a game of twenty questions.
import { PAIR_KEYS } from "../search/poses.ts";

/** A layout as its place in a list and the keys of its joints. */
export interface Candidate {
  id: number;
  joints: number[];
}

interface QuestionPlan {
  /** The questions needed, added up over all the layouts. */
  cost: number;
  joint: number;
}

/** Above this many layouts, the most even question is as good as any. */
const PLAN_LAYOUTS = 256;
/** A step is one look at one layout. */
const PLAN_STEPS = 5000;

/**
 * The joint to ask about, given two or more layouts. It leads to the fewest questions on average,
 * unless the steps run out; then it is the best found, never worse than always halving.
 */
export function bestJoint(candidates: Candidate[]): number {
  if (candidates.length > PLAN_LAYOUTS) return splitsOf(candidates)[0].joint;
  const plans = new Map<string, QuestionPlan>();
  let steps = PLAN_STEPS;

  function costOf(group: Candidate[]): number {
    // Any question that tells two or three layouts apart is as good as another.
    return group.length <= 3 ? leastCost(group.length) : planFor(group).cost;
  }

  function planFor(group: Candidate[]): QuestionPlan {
    const key = String.fromCharCode(...group.map(({ id }) => id));
    let best = plans.get(key);
    if (best) return best;
    best = { cost: Infinity, joint: 0 };
    for (const { joint, fewer } of splitsOf(group)) {
      const hope = group.length + leastCost(fewer) + leastCost(group.length - fewer);
      if (hope >= best.cost || (steps <= 0 && best.cost < Infinity)) break;
      steps -= group.length;
      const yes = withReply(group, joint, true);
      const no = withReply(group, joint, false);
      const cost = group.length + costOf(yes) + costOf(no);
      if (cost < best.cost) best = { cost, joint };
    }
    plans.set(key, best);
    return best;
  }

  return planFor(candidates).joint;
}

export function withReply<T extends Candidate>(
  candidates: T[],
  joint: number,
  joined: boolean,
): T[] {
  return candidates.filter(({ joints }) => joints.includes(joint) === joined);
}

/** The cost if every question could halve its layouts: the depths of a balanced tree's leaves. */
function leastCost(count: number): number {
  const depth = 32 - Math.clz32(count - 1);
  return count * (depth + 1) - (1 << depth);
}

/** Scratch for counting by joint, many times faster than a Map. All zero between uses. */
const tally = new Int32Array(PAIR_KEYS);

/** The joints that some layouts have and others lack, the most even split first. */
function splitsOf(candidates: Candidate[]): { joint: number; fewer: number }[] {
  const seen: number[] = [];
  for (const { joints } of candidates) {
    for (const joint of joints) if (tally[joint]++ === 0) seen.push(joint);
  }
  const splits: { joint: number; fewer: number }[] = [];
  for (const joint of seen) {
    const fewer = Math.min(tally[joint], candidates.length - tally[joint]);
    if (fewer > 0) splits.push({ joint, fewer });
    tally[joint] = 0;
  }
  return splits.sort((a, b) => b.fewer - a.fewer);
}
