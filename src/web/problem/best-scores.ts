// The visitor's best score on each problem's whole suite.
import { listWith, Stored } from "../ui/storage.ts";

const bests = new Stored("bests", listWith<{ problem: string; score: number }>("problem"));

export function bestScoreOn(problem: string): number | undefined {
  const score = bests.read().find((best) => best.problem === problem)?.score;
  return typeof score === "number" ? score : undefined;
}

export function recordScore(problem: string, score: number): void {
  if (score <= (bestScoreOn(problem) ?? -1)) return;
  bests.write([...bests.read().filter((best) => best.problem !== problem), { problem, score }]);
}
