// A contest's dealings with its final test.
import { isRefusal, type Refusal } from "../base/refusal.ts";
import {
  acceptanceRefusal,
  entriesOf,
  type FinalTestHead,
  NO_ENTRY,
  NO_FINAL_TEST,
  PUBLISHED,
  publicationRefusal,
  resultOf,
} from "../contest/final-test.ts";
import { chosenProblems } from "../contest/problems.ts";
import { finalTestView } from "../contract/class-view.ts";
import type { FinalResult, FinalTest } from "../contract/final-test-schemas.ts";
import { KEY_REUSED } from "../contract/refusals.ts";
import type { ContestState, ContestStore } from "./contest-store.ts";

export class FinalTestDesk {
  constructor(
    private readonly store: ContestStore,
    private readonly contest: ContestState,
  ) {}

  view(head = this.contest.finalHead): FinalTest | Refusal {
    if (!head) return NO_FINAL_TEST;
    const entries = this.store.finalEntries.all();
    return finalTestView(this.store.classRecord(this.contest), { head, entries });
  }

  /** The same seed again is a repeat. */
  start(seed: string, ids: string[] | undefined, now: number): FinalTest | Refusal {
    const { settings, finalHead: earlier } = this.contest;
    const chosen = chosenProblems(settings, ids);
    if (isRefusal(chosen)) return chosen;
    const problems = chosen.map(({ id, cases }) => ({ id, cases }));
    if (earlier?.seed === seed) {
      return !ids || JSON.stringify(earlier.problems) === JSON.stringify(problems)
        ? this.view()
        : KEY_REUSED;
    }
    if (earlier?.published) return PUBLISHED;

    const head: FinalTestHead = { seed, startedAt: now, published: false, problems };
    this.store.finalEntries.clear();
    for (const [seat, grades] of this.store.submissions.grades.all()) {
      this.store.finalEntries.set(seat, entriesOf(head, grades));
    }
    this.store.saveFinalHead(head);
    return this.view(head);
  }

  post(problem: string, hash: string, posted: FinalResult): null | Refusal {
    const head = this.contest.finalHead;
    const result = head ? resultOf(head, problem, posted) : NO_FINAL_TEST;
    if (isRefusal(result)) return result;
    let outcome: Refusal | null = NO_ENTRY;
    for (const [seat, entries] of this.store.finalEntries.all()) {
      const entry = entries[problem];
      if (entry?.source?.hash !== hash) continue;
      this.store.finalEntries.set(seat, { ...entries, [problem]: { ...entry, result } });
      outcome = null;
    }
    return outcome;
  }

  acceptLive(problem: string, playerId: string, acceptsLive: boolean): FinalTest | Refusal {
    const { finalHead, players } = this.contest;
    if (!finalHead) return NO_FINAL_TEST;
    const seat = players.find(({ id }) => id === playerId)?.seat ?? 0;
    const entries = this.store.finalEntries.get(seat);
    const entry = finalHead.problems.some(({ id }) => id === problem) && entries?.[problem];
    if (!entry) return NO_ENTRY;
    const refusal = acceptanceRefusal(entry);
    if (refusal) return refusal;
    this.store.finalEntries.set(seat, { ...entries, [problem]: { ...entry, acceptsLive } });
    return this.view();
  }

  publish(published: boolean): FinalTest | Refusal {
    if (!this.contest.finalHead) return NO_FINAL_TEST;
    const refusal = published && publicationRefusal(this.store.finalEntries.all().values());
    if (refusal) return refusal;
    const head = { ...this.contest.finalHead, published };
    this.store.saveFinalHead(head);
    return this.view(head);
  }

  discard(): null {
    this.store.finalEntries.clear();
    this.store.saveFinalHead(null);
    return null;
  }
}
