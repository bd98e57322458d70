import { suiteCases } from "../../src/judge/plan.ts";
import { runSuite } from "../../src/judge/suite.ts";

/** Plays a suite, the smallest first, until a case runs out of time. */
export async function outcomesUpToTimeout(attempt, jobs) {
  const outcomes = [];
  await runSuite(attempt, {
    cases: suiteCases(attempt.problem, "1"),
    jobs,
    onResult: ({ reason, seconds }, { group }) => outcomes.push({ group, reason, seconds }),
    onNotJudged: ({ group }) => outcomes.push({ group, reason: "not-judged", seconds: 0 }),
    isCalledOff: () => outcomes.some(({ reason }) => reason === "time-limit"),
  });
  return outcomes;
}
