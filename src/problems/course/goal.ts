// The score at which a problem of the course counts as solved.
import type { Manifest } from "../../judge/manifest.ts";
import { fullScoreOf } from "../../judge/score.ts";

/** Full marks at golf take half our solver's questions, and even it misses par on some days. */
const SHARE_OF_PAR = 0.8;

/** Full marks, or nearly par where fewer questions earn more. */
export function goalOf(problem: Manifest): number {
  const { pointsAtPar, cases } = problem;
  if (pointsAtPar === undefined) return fullScoreOf(problem);
  return Math.round(SHARE_OF_PAR * pointsAtPar * cases.length);
}
