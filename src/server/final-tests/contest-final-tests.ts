// A contest's final tests. Wherever a call takes `ids`, leaving them out means those started last.
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import { withClosed } from "../contests/change.ts";
import { chosenProblems } from "../contests/problems.ts";
import { type ProblemSettings, termsOf } from "../contests/settings.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { KEY_REUSED } from "../http/refusals.ts";
import { entriesOf, isOpen, type Placed, storedAs, withEarlier } from "./entries.ts";
import {
  acceptanceRefusal,
  NO_ENTRY,
  NO_FINAL_TEST,
  outdatedRefusal,
  type ProblemTest,
  problemsToTest,
  publicationRefusal,
  publishedRefusal,
  resultOf,
  type TestedProblem,
  withPublished,
} from "./final-test.ts";
import type { FinalResult, FinalTest, Publication } from "./schemas.ts";
import { finalTestView } from "./view.ts";

const idsOf = (problems: readonly { id: string }[]) => problems.map(({ id }) => id);

export class ContestFinalTests {
  constructor(
    private readonly store: ContestStore,
    private contest: ContestState,
  ) {}

  view(ids?: readonly string[]): FinalTest | Refusal {
    const problems = this.#tested(ids);
    if (isRefusal(problems)) return problems;
    const shown = problems.map((one) => ({
      ...one,
      cases: [...this.store.packages.finalCases(one).cases],
      entries: this.#entries(one),
    }));
    return finalTestView(this.store.classRecord(this.contest), shown);
  }

  /** The same seed again is a repeat. A published test goes on, if work has come since. */
  start(seed: string, ids?: readonly string[]): FinalTest | Refusal {
    const { settings, finalTests } = this.contest;
    const named = ids && chosenProblems(settings, ids);
    if (isRefusal(named)) return named;
    const earlier = this.#withSeed(seed);
    if (earlier.length > 0) {
      const isSame = !named || earlier.every((id) => ids.includes(id));
      return isSame ? this.view(ids ?? earlier) : KEY_REUSED;
    }
    const startedAt = Date.now();
    const goingOn = (named ?? settings.problems).filter((one) => this.#hasNewWork(one));
    const others = named?.filter((one) => !goingOn.includes(one));
    const problems = problemsToTest(settings, finalTests, others, startedAt);
    const startsNone = others ? others.length === 0 : isRefusal(problems);
    if (startsNone && goingOn.length > 0) return this.#goOn(idsOf(goingOn));
    if (isRefusal(problems)) return problems;
    for (const { id } of problems) this.#saveEntries(id, []);
    this.#saveTests(idsOf(problems), () => ({ seed, startedAt, published: false }), seed);
    return this.view(ids);
  }

  post(id: string, hash: string, posted: FinalResult): null | Refusal {
    const problems = this.#tested([id]);
    if (isRefusal(problems)) return NO_ENTRY;
    const [problem] = problems;
    const result = resultOf(this.store.packages.finalCases(problem), problem, posted);
    if (isRefusal(result)) return result;
    const entries = this.#entries(problem);
    const meant = entries.filter(({ entry }) => entry.source?.hash === hash);
    return this.#changeEntries(problem, entries, meant, { result });
  }

  acceptLive(id: string, playerId: string, acceptsLive: boolean): FinalTest | Refusal {
    const problems = this.#tested([id]);
    if (isRefusal(problems)) return NO_ENTRY;
    const [problem] = problems;
    const seat = this.contest.players.find((player) => player.id === playerId)?.seat;
    const entries = this.#entries(problem);
    const own = entries.filter((one) => one.seat === seat);
    const meant = own.filter(({ entry }) => !acceptanceRefusal(entry));
    const refusal =
      (own.length > 0 && meant.length === 0 ? acceptanceRefusal(own[0].entry) : null) ??
      this.#changeEntries(problem, entries, meant, { acceptsLive });
    return refusal ?? this.view(this.#withSeed(problem.test.seed));
  }

  change({ published, acceptLive }: Publication, ids?: readonly string[]): FinalTest | Refusal {
    const problems = this.#tested(ids);
    if (isRefusal(problems)) return problems;
    const outdated = published && problems.find(({ test }) => test.isOutdated);
    if (outdated) return outdatedRefusal(outdated.id);
    const now = Date.now();
    const current = problems.map((one) => ({ ...one, entries: this.#entries(one, acceptLive) }));
    const awaited = current
      .flatMap(({ test, entries }) => (test.published ? [] : entries))
      .filter(({ isFirst }) => isFirst);
    const refusal = published && publicationRefusal(awaited.map(({ state }) => state));
    if (refusal) return refusal;

    for (const { id, entries } of current) this.#saveEntries(id, entries);
    if (published) {
      const settings = withClosed(this.contest.settings, idsOf(problems), now);
      this.contest = { ...this.contest, settings };
    }
    this.#saveTests(
      idsOf(problems),
      (test) => test && withPublished(test, published ?? test.published),
    );
    return this.view(idsOf(problems));
  }

  discard(ids?: readonly string[]): null | Refusal {
    const problems = this.#tested(ids);
    if (isRefusal(problems)) return problems === NO_FINAL_TEST ? null : problems;
    for (const { id } of problems) this.#saveEntries(id, []);
    this.#saveTests(idsOf(problems), () => undefined);
    return null;
  }

  /** A call that names no problem then means the first of them. */
  #goOn(ids: string[]): FinalTest | Refusal {
    const { byProblem } = this.contest.finalTests;
    const finalTests = { byProblem, latest: byProblem[ids[0]]?.seed ?? null };
    this.contest = this.store.revise({ ...this.contest, finalTests });
    return this.view(ids);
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

  #hasNewWork(problem: ProblemSettings): boolean {
    const test = this.contest.finalTests.byProblem[problem.id];
    const entries = test?.published ? this.#entries({ ...problem, test }) : [];
    return entries.some(({ entry, state }) => isOpen(entry) && state !== "extended");
  }

  #entries(problem: TestedProblem, choice?: boolean): Placed[] {
    const { players, recordOf, now } = this.store.classRecord(this.contest);
    const records = players.map(({ seat }) => ({ seat, ...recordOf(seat, problem.id) }));
    const { closesAt } = termsOf(this.contest.settings, problem);
    return entriesOf(records, { closesAt, isPublished: problem.test.published, choice, now });
  }

  /** Once the test is published, only entries that are still open can change. */
  #changeEntries(
    problem: TestedProblem,
    entries: readonly Placed[],
    meant: readonly Placed[],
    change: Partial<Placed["entry"]>,
  ): null | Refusal {
    const { published } = problem.test;
    const changed = meant.filter(({ entry }) => !published || isOpen(entry));
    if (changed.length === 0) return published ? publishedRefusal(problem.id) : NO_ENTRY;
    for (const one of changed) one.entry = { ...one.entry, ...change };
    this.#saveEntries(problem.id, entries);
    // A grade has changed, which open pages must hear of.
    if (published) this.contest = this.store.revise(this.contest);
    return null;
  }

  /** No entries at all clear the test. */
  #saveEntries(id: string, entries: readonly Placed[]): void {
    const { finalEntries, laterEntries } = this.store;
    const stored = storedAs(entries);
    for (const seat of new Set([...finalEntries.all().keys(), ...stored.keys()]))
      finalEntries.set(seat, { ...finalEntries.get(seat), [id]: stored.get(seat)?.entry });
    for (const seat of new Set([...laterEntries.all().keys(), ...stored.keys()])) {
      const earlier = laterEntries.get(seat);
      const later =
        entries.length > 0 ? withEarlier(stored.get(seat)?.laterEntries, earlier?.[id]) : [];
      if (later.length > 0 || earlier?.[id]) laterEntries.set(seat, { ...earlier, [id]: later });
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
