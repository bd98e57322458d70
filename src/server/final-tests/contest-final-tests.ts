// A contest's final tests. Wherever a call takes `ids`, leaving them out means those started last.
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import { withClosed } from "../contests/change.ts";
import { chosenProblems } from "../contests/problems.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { KEY_REUSED } from "../http/refusals.ts";
import {
  acceptanceRefusal,
  entryFor,
  entryState,
  type FinalEntry,
  NO_ENTRY,
  NO_FINAL_TEST,
  type ProblemTest,
  problemsToTest,
  publicationRefusal,
  publishedRefusal,
  resultOf,
} from "./final-test.ts";
import type { FinalResult, FinalTest, Publication } from "./schemas.ts";
import { finalTestView, type TestedProblem } from "./view.ts";

/** One problem's, by seat. */
type Entries = Map<number, FinalEntry>;

const idsOf = (problems: readonly { id: string }[]) => problems.map(({ id }) => id);

export class ContestFinalTests {
  constructor(
    private readonly store: ContestStore,
    private contest: ContestState,
  ) {}

  view(ids?: readonly string[]): FinalTest | Refusal {
    const problems = this.#tested(ids);
    if (isRefusal(problems)) return problems;
    const entries = new Map(problems.map((problem) => [problem.id, this.#entries(problem)]));
    const stored = this.store.classRecord(this.contest);
    function recordOf(seat: number, problem: string) {
      const record = stored.recordOf(seat, problem);
      return { ...record, entry: entries.get(problem)?.get(seat) ?? record.entry };
    }
    const withCases = problems.map((one) => ({
      ...one,
      cases: [...this.store.packages.finalCases(one).cases],
    }));
    return finalTestView({ ...stored, recordOf }, withCases);
  }

  /** The same seed again is a repeat. */
  start(seed: string, ids?: readonly string[]): FinalTest | Refusal {
    const { settings, finalTests } = this.contest;
    const named = ids && chosenProblems(settings, ids);
    if (isRefusal(named)) return named;
    const earlier = this.#withSeed(seed);
    if (earlier.length > 0) {
      return !named || String(idsOf(named)) === String(earlier) ? this.view(earlier) : KEY_REUSED;
    }
    const startedAt = Date.now();
    const problems = problemsToTest(settings, finalTests, named, startedAt);
    if (isRefusal(problems)) return problems;
    for (const { id } of problems) this.#saveEntries(id, new Map());
    this.#saveTests(idsOf(problems), () => ({ seed, startedAt, published: false }), seed);
    return this.view();
  }

  post(id: string, hash: string, posted: FinalResult): null | Refusal {
    const problems = this.#tested([id]);
    if (isRefusal(problems)) return NO_ENTRY;
    const [problem] = problems;
    const result = resultOf(this.store.packages.finalCases(problem), problem.test, posted);
    if (isRefusal(result)) return result;
    const entries = this.#entries(problem);
    const matching = [...entries].filter(([, entry]) => entry.source?.hash === hash);
    if (matching.length === 0) return NO_ENTRY;
    for (const [seat, entry] of matching) entries.set(seat, { ...entry, result });
    this.#saveEntries(id, entries);
    return null;
  }

  acceptLive(id: string, playerId: string, acceptsLive: boolean): FinalTest | Refusal {
    const problems = this.#tested([id]);
    if (isRefusal(problems)) return NO_ENTRY;
    const [problem] = problems;
    if (problem.test.published) return publishedRefusal(id);
    const entries = this.#entries(problem);
    const seat = this.contest.players.find((player) => player.id === playerId)?.seat ?? 0;
    const entry = entries.get(seat);
    if (!entry) return NO_ENTRY;
    const refusal = acceptanceRefusal(entry);
    if (refusal) return refusal;
    this.#saveEntries(id, entries.set(seat, { ...entry, acceptsLive }));
    return this.view(this.#withSeed(problem.test.seed));
  }

  change({ published, acceptLive }: Publication, ids?: readonly string[]): FinalTest | Refusal {
    const problems = this.#tested(ids);
    if (isRefusal(problems)) return problems;
    const now = Date.now();
    const attempts = this.store.submissions.attempts.all();
    const pending = problems
      .filter(({ test }) => !test.published)
      .map((problem) => ({ id: problem.id, entries: this.#entries(problem, acceptLive) }));
    const states = pending.flatMap(({ id, entries }) =>
      Array.from(entries, ([seat, entry]) => entryState(entry, attempts.get(seat)?.[id], now)),
    );
    const refusal = published && publicationRefusal(states);
    if (refusal) return refusal;

    for (const { id, entries } of pending) this.#saveEntries(id, entries);
    if (published) {
      const settings = withClosed(this.contest.settings, idsOf(problems), now);
      this.contest = { ...this.contest, settings };
    }
    this.#saveTests(
      idsOf(problems),
      (test) => test && { ...test, published: published ?? test.published },
    );
    return this.view(idsOf(problems));
  }

  discard(ids?: readonly string[]): null | Refusal {
    const problems = this.#tested(ids);
    if (isRefusal(problems)) return problems === NO_FINAL_TEST ? null : problems;
    for (const { id } of problems) this.#saveEntries(id, new Map());
    this.#saveTests(idsOf(problems), () => undefined);
    return null;
  }

  #withSeed(seed: string | null): string[] {
    const { settings, finalTests } = this.contest;
    return idsOf(settings.problems).filter((id) => finalTests.byProblem[id]?.seed === seed);
  }

  /** Those of these problems that have a test, of which there must be one. */
  #tested(ids?: readonly string[]): TestedProblem[] | Refusal {
    const { settings, finalTests } = this.contest;
    const chosen = chosenProblems(settings, ids ?? this.#withSeed(finalTests.latest));
    if (isRefusal(chosen)) return chosen;
    const tested = chosen.flatMap((problem) => {
      const test = finalTests.byProblem[problem.id];
      return test ? { ...problem, test } : [];
    });
    return tested.length > 0 ? tested : NO_FINAL_TEST;
  }

  /** As stored once the test is published, and else brought up to date. `choice` is for those that need one. */
  #entries({ id, test }: TestedProblem, choice?: boolean): Entries {
    const stored: Entries = new Map();
    const known = new Map<string, FinalEntry["result"]>();
    for (const [seat, { [id]: entry }] of this.store.finalEntries.all()) {
      if (entry) stored.set(seat, entry);
      if (entry?.source && entry.result) known.set(entry.source.hash, entry.result);
    }
    if (test.published) return stored;

    const entries: Entries = new Map();
    for (const [seat, { [id]: attempts }] of this.store.submissions.attempts.all()) {
      if (!attempts) continue;
      const entry = entryFor(attempts, stored.get(seat), known);
      const needsChoice = entryState(entry, attempts, Date.now()) === "unrunnable";
      entries.set(seat, needsChoice ? { ...entry, acceptsLive: choice ?? null } : entry);
    }
    return entries;
  }

  #saveEntries(id: string, entries: Entries): void {
    const table = this.store.finalEntries;
    for (const seat of new Set([...table.all().keys(), ...entries.keys()])) {
      table.set(seat, { ...table.get(seat), [id]: entries.get(seat) });
    }
  }

  #saveTests(
    ids: readonly string[],
    change: (test?: ProblemTest) => ProblemTest | undefined,
    latest = this.contest.finalTests.latest,
  ): void {
    const byProblem = { ...this.contest.finalTests.byProblem };
    for (const id of ids) byProblem[id] = change(byProblem[id]);
    this.contest = this.store.revise({ ...this.contest, finalTests: { byProblem, latest } });
  }
}
