// Final tests as their owner sees them.

import { named } from "../contests/players.ts";
import { type ClassRecord, scoreboardView } from "../grades/view.ts";
import { isoTime } from "../sessions/view.ts";
import { type Placed, storedAs } from "./entries.ts";
import { finalResultOf, type ProblemTest, type TestedProblem } from "./final-test.ts";
import type { FinalEntry, FinalTest } from "./schemas.ts";

type ShownProblem = TestedProblem & { entries: readonly Placed[] };

function entriesView(record: ClassRecord, { id: problem, entries }: ShownProblem): FinalEntry[] {
  const players = Object.fromEntries(record.players.map((one) => [one.seat, named(one)]));
  return entries.map(({ seat, entry, isLate, state, endsAt }) => {
    const { submission, live, source } = entry;
    return {
      player: players[seat],
      problem,
      submission,
      late: isLate,
      live,
      source: source && { ...source, submission },
      state,
      overruled: record.recordOf(seat, problem).ownerScore !== undefined,
      endsAt: endsAt === undefined ? undefined : isoTime(endsAt),
      ...finalResultOf(entry),
    };
  });
}

const testView = ({ seed, startedAt, published }: ProblemTest) => ({
  seed,
  startedAt: isoTime(startedAt),
  published,
});

/** There is at least one of `problems`. */
export function finalTestView(record: ClassRecord, problems: readonly ShownProblem[]): FinalTest {
  const tests = problems.map(({ test }) => test);
  const [latest] = tests.toSorted((a, b) => b.startedAt - a.startedAt);
  const byProblem = { ...record.finalTests.byProblem };
  for (const { id, test } of problems) byProblem[id] = { ...test, published: true };
  const stored = new Map(problems.map(({ id, entries }) => [id, storedAs(entries)]));
  const recordOf = (seat: number, id: string) => ({
    ...record.recordOf(seat, id),
    ...stored.get(id)?.get(seat),
  });
  const werePublished = { ...record, recordOf, finalTests: { ...record.finalTests, byProblem } };
  return {
    ...testView(latest),
    published: tests.every(({ published }) => published),
    problems: problems.map(({ id, package: listing, cases, timeLimit, memoryLimit, test }) => ({
      id,
      version: listing?.version,
      cases,
      timeLimit,
      memoryLimit,
      ...testView(test),
      outdated: test.isOutdated ?? false,
    })),
    entries: problems.flatMap((problem) => entriesView(record, problem)),
    standings: scoreboardView(werePublished, {}).standings,
  };
}
