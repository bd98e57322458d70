import type { ContestProblem } from "../server/contests/schemas.ts";

/** How many cases a submission runs. */
export function caseCountOf(problem: ContestProblem): number {
  return problem.package?.tests ?? problem.cases.length;
}
