// Turns the one final test that release 1.1.0 stored into a test for each problem.

import { compareTallies } from "../../judge/score.ts";
import { withClosed } from "../contests/change.ts";
import { SeatTable } from "../contests/seat-table.ts";
import { type Settings, termsOf } from "../contests/settings.ts";
import type { FinalEntry, FinalTests } from "../final-tests/final-test.ts";
import type { SubmissionStore } from "../submissions/store.ts";
import type { Summary } from "../submissions/submission.ts";

interface OldTest {
  seed: string;
  startedAt: number;
  published: boolean;
  problems: { id: string }[];
}

interface OldEntry extends Pick<FinalEntry, "live" | "result"> {
  source: (NonNullable<FinalEntry["source"]> & { submission: number }) | null;
  acceptsLive: boolean;
}

function convertEntry(old: OldEntry, test: OldTest, summaries: Summary[]): FinalEntry {
  const { live, source, result } = old;
  const best = summaries.findLast(
    (one) => one.submittedAt <= test.startedAt && compareTallies(one, live) <= 0,
  );
  const isTested = source && result !== "unrunnable";
  return {
    submission: isTested ? source.submission : (best?.number ?? 1),
    live,
    source: source && { hash: source.hash, language: source.language },
    result,
    // To publish without accepting a live score was to refuse it.
    acceptsLive: old.acceptsLive || (test.published ? false : null),
  };
}

export function convertFinalTest(sql: SqlStorage, submissions: SubmissionStore, now: number): void {
  const row = sql.exec<Record<string, string>>("SELECT settings, final_test FROM contest").one();
  const settings: Settings = JSON.parse(row.settings);
  const test: OldTest | null = JSON.parse(row.final_test ?? "null");
  if (!test) return;

  const table = new SeatTable<Record<string, OldEntry | FinalEntry>>(sql, "final_entries");
  const submittedTo = new Set<string>();
  for (const [seat, entries] of table.all()) {
    const converted = settings.problems.flatMap((problem) => {
      const old = entries[problem.id] as OldEntry | undefined;
      if (!old) return [];
      submittedTo.add(problem.id);
      return [[problem.id, convertEntry(old, test, submissions.summaries(problem, seat))]];
    });
    table.set(seat, Object.fromEntries(converted));
  }

  const { seed, startedAt, published } = test;
  const ids = settings.problems
    .filter(({ id }) => test.problems.some((one) => one.id === id))
    .filter((one) => submittedTo.has(one.id) || (termsOf(settings, one).opensAt ?? 0) <= startedAt)
    .map(({ id }) => id);
  const tests: FinalTests = {
    byProblem: Object.fromEntries(ids.map((id) => [id, { seed, startedAt, published }])),
    latest: seed,
  };
  // What is submitted under a published test cannot count, so its problems must not stay open.
  const closed = published ? withClosed(settings, ids, now) : settings;
  sql.exec(
    "UPDATE contest SET settings = ?, final_test = ?",
    JSON.stringify(closed),
    JSON.stringify(tests),
  );
}
