// The visitor's best score on each problem's whole suite.
import { listWith, Stored, useStored } from "../ui/storage.ts";

const bests = new Stored("bests", listWith<{ problem: string; score: number }>("problem"));

function bestScoreOn(problem: string): number | undefined {
  const score = bests.read().find((best) => best.problem === problem)?.score;
  return typeof score === "number" ? score : undefined;
}

/** By problem, as they are now. */
export function useBestScores(): ReadonlyMap<string, number> {
  const scored = useStored(bests).filter(({ score }) => typeof score === "number");
  return new Map(scored.map(({ problem, score }) => [problem, score]));
}

export function recordScore(problem: string, score: number): void {
  if (score <= (bestScoreOn(problem) ?? -1)) return;
  bests.write([...bests.read().filter((best) => best.problem !== problem), { problem, score }]);
}
