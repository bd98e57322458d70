import type { BuiltInProblem } from "../judge/problem.ts";
import { COURSE_ORDER } from "./course/steps.ts";
import * as everyProblem from "./index.ts";

export const PROBLEMS: readonly BuiltInProblem[] = Object.values<BuiltInProblem>(everyProblem).sort(
  (a, b) => COURSE_ORDER.indexOf(a.id) - COURSE_ORDER.indexOf(b.id),
);

export function findProblem(id: string): BuiltInProblem | undefined {
  return PROBLEMS.find((problem) => problem.id === id);
}
