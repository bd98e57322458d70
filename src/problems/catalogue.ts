import type { BuiltInProblem } from "../judge/problem.ts";
import { COURSE_ORDER } from "./course/steps.ts";
import * as everyProblem from "./index.ts";

export const PROBLEMS: readonly BuiltInProblem[] = Object.values<BuiltInProblem>(everyProblem).sort(
  (a, b) => COURSE_ORDER.indexOf(a.id) - COURSE_ORDER.indexOf(b.id),
);

export function findProblem(id: string): BuiltInProblem | undefined {
  return PROBLEMS.find((problem) => problem.id === id);
}

/** For a contest's problem. One with a version was uploaded, even if a later release has taken its id. */
export function findBuiltIn(problem: { id: string; version?: number }): BuiltInProblem | undefined {
  return problem.version === undefined ? findProblem(problem.id) : undefined;
}
