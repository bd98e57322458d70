// Final tests as their owner sees them.

import { named } from "../contests/players.ts";
import type { ProblemSettings } from "../contests/settings.ts";
import { type ClassRecord, scoreboardView } from "../grades/view.ts";
import { isoTime } from "../sessions/view.ts";
import { entryState, finalResultOf, type ProblemTest } from "./final-test.ts";
import type { FinalEntry, FinalTest } from "./schemas.ts";

export type TestedProblem = ProblemSettings & { test: ProblemTest };

function entriesView(record: ClassRecord, { id: problem, test }: TestedProblem): FinalEntry[] {
  return record.players.flatMap((player) => {
    const { entry, attempts, ownerScore } = record.recordOf(player.seat, problem);
    if (!entry) return [];
    const { submission, live, source } = entry;
    const state = entryState(entry, test.published ? undefined : attempts, record.now);
    return {
      player: named(player),
      problem,
      submission,
      live,
      source: source && { ...source, submission },
      state,
      overruled: ownerScore !== undefined,
      endsAt: attempts && state === "under-way" ? isoTime(attempts.endsAt) : undefined,
      ...finalResultOf(entry),
    };
  });
}

const testView = (test: ProblemTest) => ({ ...test, startedAt: isoTime(test.startedAt) });

/** There is at least one of `problems`. */
export function finalTestView(record: ClassRecord, problems: readonly TestedProblem[]): FinalTest {
  const tests = problems.map(({ test }) => test);
  const [latest] = tests.toSorted((a, b) => b.startedAt - a.startedAt);
  const byProblem = { ...record.finalTests.byProblem };
  for (const { id, test } of problems) byProblem[id] = { ...test, published: true };
  const werePublished = { ...record, finalTests: { ...record.finalTests, byProblem } };
  return {
    ...testView(latest),
    published: tests.every(({ published }) => published),
    problems: problems.map(({ id, cases, timeLimit, memoryLimit, test }) => ({
      id,
      cases,
      timeLimit,
      memoryLimit,
      ...testView(test),
    })),
    entries: problems.flatMap((problem) => entriesView(record, problem)),
    standings: scoreboardView(werePublished, {}).standings,
  };
}
