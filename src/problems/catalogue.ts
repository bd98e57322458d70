import type { BuiltInProblem } from "../judge/problem.ts";
import * as everyProblem from "./index.ts";

export const PROBLEMS: readonly BuiltInProblem[] = Object.values<BuiltInProblem>(everyProblem).sort(
  (a, b) => a.position - b.position,
);

export function findProblem(id: string): BuiltInProblem | undefined {
  return PROBLEMS.find((problem) => problem.id === id);
}
