import { scoreOf } from "../../jigsaw/suite.ts";

/** The most that these cases can earn: a group counts only if all its cases are among them. */
export function fullScoreOf(cases: readonly string[]): number {
  return scoreOf(cases.map((name) => ({ case: name, verdict: "AC", used: 0 }))).score;
}
