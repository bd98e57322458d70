// How far this browser's visitor has come in the course.
import { outline } from "embedded:outline";
import { useBestScores } from "../problem/best-scores.ts";

export type ProblemOutline = (typeof outline)[number];

export function useProgress() {
  const bests = useBestScores();
  const solved = outline.filter(({ id, goal }) => (bests.get(id) ?? 0) >= goal);
  const unsolved = outline.filter((one) => !solved.includes(one));
  return {
    bests,
    isSolved: (problem: string) => solved.some(({ id }) => id === problem),
    hasBegun: bests.size > 0,
    solvedCount: solved.length,
    problemCount: outline.length,
    /** The first that is unsolved, if any is. */
    next: unsolved.at(0),
    /** The same, but onward from a problem for as long as any is left there. */
    nextAfter(problem: string): ProblemOutline | undefined {
      const later = outline.slice(outline.findIndex(({ id }) => id === problem) + 1);
      return later.find((one) => unsolved.includes(one)) ?? unsolved.at(0);
    },
  };
}

export type Progress = ReturnType<typeof useProgress>;
