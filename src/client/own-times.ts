// A problem's times as the API writes them, and as they are for one player.
import type { ProblemProgress } from "../server/contests/player-schemas.ts";
import type { Contest } from "../server/contests/schemas.ts";
import { isClosed, lateUntilOf } from "../server/contests/terms.ts";

/** When a contest, or one of its problems, takes submissions. */
export type Times = Pick<Contest, "opensAt" | "closesAt" | "lateUntil">;

const parsed = (time: string | null) => (time === null ? null : Date.parse(time));

/** With the due time of the player whose progress this is. It may leave them no late work. */
export function withOwnTimes<Given extends Times>(
  problem: Given,
  progress?: Pick<ProblemProgress, "closesAt">,
): Given {
  if (!progress) return problem;
  const { closesAt } = progress;
  const end = lateUntilOf({ closesAt: parsed(closesAt), lateUntil: parsed(problem.lateUntil) });
  return { ...problem, closesAt, lateUntil: end === null ? null : problem.lateUntil };
}

/** Whether a submission that began now would be taken, and be late. */
export function takesLateWork({ closesAt, lateUntil }: Times, now: number): boolean {
  return (
    isClosed({ closesAt: parsed(closesAt) }, now) &&
    lateUntil !== null &&
    now < Date.parse(lateUntil)
  );
}

export function hasMoreTime(problem: Times, own: Pick<Times, "closesAt">): boolean {
  return problem.closesAt !== null && own.closesAt !== null && own.closesAt > problem.closesAt;
}
