import type { ProblemProgress } from "../../server/contests/player-schemas.ts";

type Grade = Pick<ProblemProgress, "state" | "score" | "lateScore">;

/** The API's `solved` counts late work too, which would put "Solved" beside a score of 0. */
export function shownStateOf({ state, score, lateScore }: Grade) {
  return state === "solved" && score !== lateScore ? "solved-late" : state;
}
