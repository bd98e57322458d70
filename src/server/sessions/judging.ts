// A judging is the work of one `SessionObject`: a submission's cases, or a practice session's one.
// Its state is the sum of its events, and those are all that is stored.

import type { Phrase } from "../../core/phrase.ts";
import { randomKey } from "../../core/random.ts";
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import type { Move } from "../../judge/interactor.ts";
import { inContest, isLargeCase } from "../../judge/manifest.ts";
import type { Problem } from "../../judge/problem.ts";
import type { Ending } from "../../judge/verdicts.ts";
import { casesRefusal, noSuchCase, storedProblem } from "../contests/problems.ts";
import { deadlineOf, ENDED } from "../contests/terms.ts";
import { keptMessage } from "../submissions/evidence.ts";
import { endingOf, type PostedRun } from "../submissions/runs.ts";
import { type CaseEnd, type CaseStart, type Heard, HostedCase } from "./hosted-case.ts";

/**
 * An id begins with its object's name. A practice session's id is no more than that, while a
 * submission and each of its cases add a secret of their own, so that none opens another.
 */
export const objectNameOf = (id: string) => id.slice(0, 40);

export interface JudgingHead {
  id: string;
  problem: string;
  cases: string[];
  /** The contest's own for a case, which lengthens the submission's time. */
  timeLimit?: number | null;
  createdAt: number;
  /** A hash of the request that made a practice session, to tell a retry from a reused key. */
  fingerprint: string;
  /** Who hears the verdicts, and its key for the submission. */
  reportsTo: { contest: string; key: number } | null;
}

export type JudgingEvent =
  | ({ kind: "started" } & CaseStart)
  | { kind: "asked"; name: string; lines: string[] }
  | { kind: "not-judged"; name: string; why: Phrase }
  | { kind: "ended"; name: string; end: CaseEnd }
  /** The submission has a new secret, and so has each open case, by its name. */
  | { kind: "rekeyed"; id: string; sessions: Record<string, string> }
  /** The contest has heard this many starts and ends. */
  | { kind: "delivered"; count: number }
  /** The sweeper knows when to remove it. */
  | { kind: "listed" };

export const EXPIRED: Ending = {
  reason: "expired",
  phrase: {
    en: "The case expired before an answer came.",
    ja: "解答が届く前にケースの期限が切れました。",
  },
};

export const SKIPPED: Ending = {
  reason: "skipped",
  phrase: {
    en: "The case was not run, since its submission was stopped early.",
    ja: "提出が途中で打ち切られたため、このケースは実行されていません。",
  },
};

/** A runner's limit never becomes the program's verdict. */
export function unplayedEnding(notJudged: Phrase | null | undefined, usual: Ending): Ending {
  return notJudged ? { reason: "not-judged", phrase: notJudged } : usual;
}

export class Judging {
  readonly problem: Problem;
  isListed = false;
  /** The events that storage has yet to hear. */
  #unsaved: JudgingEvent[] = [];
  readonly #cases = new Map<string, HostedCase>();
  /** A case for each start and each end, in order. */
  readonly #news: HostedCase[] = [];
  #delivered = 0;

  constructor(
    public head: JudgingHead,
    stored: readonly JudgingEvent[],
  ) {
    this.problem = inContest(storedProblem(head.problem), head);
    for (const event of stored) this.#apply(event);
    this.takeUnsaved();
  }

  get cases(): HostedCase[] {
    return [...this.#cases.values()];
  }

  get isComplete(): boolean {
    return this.cases.filter(({ end }) => end).length === this.head.cases.length;
  }

  /** The earliest deadline of an open case, or infinity. */
  get nextDeadline(): number {
    return Math.min(...this.cases.map(({ end, start }) => (end ? Infinity : start.expiresAt)));
  }

  get unsavedQuestions(): number {
    return this.cases.reduce((sum, { lines, saved }) => sum + lines.length - saved, 0);
  }

  /** What the contest has not heard, and the count to record once it has. */
  get news(): { cases: HostedCase[]; count: number } {
    const cases = this.head.reportsTo ? this.#news.slice(this.#delivered) : [];
    return { cases: [...new Set(cases)], count: this.#news.length };
  }

  /** A session that stands alone answers to any name. */
  named(name: string): HostedCase | undefined {
    return this.#cases.get(name) ?? this.#cases.get("");
  }

  withSession(id: string): HostedCase | undefined {
    return this.cases.find(({ start }) => start.session === id);
  }

  record(event: JudgingEvent): void {
    this.#apply(event);
    this.#unsaved.push(event);
  }

  /** The events to store, with each case's new questions as one. */
  takeUnsaved(): JudgingEvent[] {
    const events = this.#unsaved.splice(0);
    for (const hosted of this.#cases.values()) {
      const lines = hosted.lines.slice(hosted.saved);
      if (lines.length > 0) events.push({ kind: "asked", name: hosted.start.name, lines });
      hosted.saved = hosted.lines.length;
    }
    return events;
  }

  /** Hands out a fresh input, unless the case has one. */
  start(name: string, now: number): HostedCase | Refusal {
    const earlier = this.named(name);
    if (earlier) return earlier;
    if (!this.head.cases.includes(name)) return noSuchCase("not-found", name);
    const { problem, head } = this;
    const expiresAt = deadlineOf(problem, head.cases, head.createdAt);
    if (now >= expiresAt) return ENDED;
    const session = problem.judge.kind === "batch" ? null : this.#drawSession();
    const times = { startedAt: now, expiresAt };
    const isLarge = problem.cases.some((one) => one.name === name && isLargeCase(one));
    const drawn = isLarge ? { input: "", seed: randomKey() } : { input: problem.generate(name) };
    this.record({ kind: "started", name, session, ...drawn, ...times });
    return this.start(name, now);
  }

  play(
    hosted: HostedCase,
    moves: readonly Move[],
    at: number | undefined,
    now: number,
  ): Heard | Refusal {
    const heard = hosted.hear(moves, at);
    if (isRefusal(heard)) return heard;
    hosted.lines.push(...heard.asked);
    if (heard.ending && !hosted.end) this.#end(hosted, heard.ending, now);
    return heard;
  }

  /** Ends the cases that are past their deadline, and says whether there were any. */
  expire(now: number): boolean {
    const late = this.cases.filter(({ end, start }) => !end && start.expiresAt <= now);
    for (const one of late) this.#endUnplayed(one, EXPIRED, one.start.expiresAt);
    return late.length > 0;
  }

  /** Ends the submission here: every case without a verdict gets this one. */
  stop(now: number, ending = SKIPPED): void {
    for (const name of this.head.cases) {
      const hosted = this.start(name, now);
      if (!isRefusal(hosted) && !hosted.end) this.#endUnplayed(hosted, ending, now);
    }
  }

  /** Makes `id` the only way to play on. Finished cases keep their replays' links. */
  rekey(id: string): void {
    const open = this.cases.filter(({ start, end }) => start.session && !end);
    const sessions = Object.fromEntries(open.map(({ start }) => [start.name, this.#drawSession()]));
    this.record({ kind: "rekeyed", id, sessions });
  }

  /** Judges each batch case once. A repeat is free, and a refusal changes nothing. */
  judgeRuns(runs: readonly PostedRun[], now: number): Refusal | null {
    const names = runs.map(({ name }) => name);
    const refusal = casesRefusal(names, this.head.cases);
    if (refusal) return refusal;
    const endings = new Map<HostedCase, Omit<CaseEnd, "finishedAt">>();
    for (const run of runs.filter(({ notJudged }) => !notJudged)) {
      const hosted = this.named(run.name);
      const ending = endingOf(this.problem, hosted, run);
      if (isRefusal(ending)) return ending;
      if (hosted && ending) endings.set(hosted, ending);
    }
    for (const [hosted, ending] of endings) this.#end(hosted, ending, now);
    for (const { name, notJudged } of runs) if (notJudged) this.#leaveOpen(name, notJudged, now);
    return null;
  }

  #leaveOpen(name: string, why: Phrase, now: number): void {
    const hosted = this.start(name, now);
    if (isRefusal(hosted) || hosted.end || hosted.notJudged) return;
    this.record({ kind: "not-judged", name, why: keptMessage(why) });
  }

  #endUnplayed(hosted: HostedCase, usual: Ending, finishedAt: number): void {
    this.#end(hosted, { ...unplayedEnding(hosted.notJudged, usual), output: null }, finishedAt);
  }

  #end({ start }: HostedCase, ending: Omit<CaseEnd, "finishedAt">, finishedAt: number): void {
    const phrase = this.head.reportsTo ? keptMessage(ending.phrase) : ending.phrase;
    this.record({ kind: "ended", name: start.name, end: { ...ending, phrase, finishedAt } });
  }

  #drawSession(): string {
    return objectNameOf(this.head.id) + randomKey();
  }

  #apply(event: JudgingEvent): void {
    if (event.kind === "listed") this.isListed = true;
    else if (event.kind === "delivered") this.#delivered = Math.max(this.#delivered, event.count);
    else if (event.kind === "rekeyed") {
      this.head = { ...this.head, id: event.id };
      for (const hosted of this.cases) {
        const { name, session } = hosted.start;
        hosted.start = { ...hosted.start, session: event.sessions[name] ?? session };
      }
    } else if (event.kind === "started") {
      const { judge } = this.problem;
      const hosted = new HostedCase(event, judge.kind === "interactive" ? judge : null);
      this.#cases.set(event.name, hosted);
      this.#news.push(hosted);
    } else {
      const hosted = this.#cases.get(event.name);
      if (!hosted) throw new Error(`The case ${event.name} has an event before its start.`);
      if (event.kind === "asked") hosted.lines.push(...event.lines);
      else if (event.kind === "not-judged") hosted.notJudged = event.why;
      else {
        hosted.end = event.end;
        this.#news.push(hosted);
      }
    }
  }
}
