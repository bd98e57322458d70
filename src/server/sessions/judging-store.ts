import type { Refusal } from "../../core/refusal.ts";
import { removalTime } from "../contests/terms.ts";
import { logFault, storageRefusal } from "../http/faults.ts";
import { LIMITS } from "../http/limits.ts";
import { NO_SESSION } from "../http/refusals.ts";
import { closeFor, openSockets } from "../http/sockets.ts";
import { type PostedRun, reportsOn } from "../submissions/runs.ts";
import type { CaseReport } from "../submissions/submission.ts";
import type { CaseStart, HostedCase } from "./hosted-case.ts";
import { readJournal, writeJournal } from "./journal.ts";
import { type Judging, type JudgingHead, objectNameOf } from "./judging.ts";
import type { SweeperObject } from "./sweeper-object.ts";

/** Shorter than the quiet after which the platform would drop the object's memory. */
const IDLE_MS = 5000;
/** Starts and verdicts from a socket go to the contest together, at most this often. */
const DELIVERY_GAP_MS = 1000;
/** The alarm that makes good a delivery which a crash cut short. */
const SAFETY_MS = 15_000;
const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 10 * 60_000;

/** What a judging asks of its contest's object. */
export interface VerdictListener extends Rpc.DurableObjectBranded {
  hear(key: number, judgingId: string, reports: CaseReport[]): Refusal | null;
}

export interface SessionEnv {
  CONTESTS: DurableObjectNamespace<VerdictListener>;
  SWEEPER: DurableObjectNamespace<SweeperObject>;
}

type Timer = ReturnType<typeof setTimeout>;

/**
 * Saves an object's judging, tells its contest, and sets its one alarm. An alarm is set
 * only while something is owed, so that a server which was off for long has few to catch up on.
 */
export class JudgingStore {
  readonly #ctx: DurableObjectState;
  readonly #env: SessionEnv;
  readonly #onEnd: (hosted: HostedCase, mover?: WebSocket) => void;
  #judging: Judging | null = null;
  /** As far as this memory knows. */
  #alarm = Infinity;
  #idleTimer: Timer | null = null;
  #deliveryTimer: Timer | null = null;

  constructor(
    ctx: DurableObjectState,
    env: SessionEnv,
    onEnd: (hosted: HostedCase, mover?: WebSocket) => void,
  ) {
    this.#ctx = ctx;
    this.#env = env;
    this.#onEnd = onEnd;
  }

  /** The judging, with its overdue cases expired first: an alarm may be late, or not set. */
  current(): Judging | null {
    this.#judging ??= readJournal(this.#ctx.storage);
    const now = Date.now();
    if (!this.#judging || now >= removalTime(this.#judging.head.createdAt)) return null;
    if (this.#judging.expire(now)) this.save();
    return this.#judging;
  }

  /** Stores the judging unless it is there already, and returns the one that is stored. */
  async open(head: JudgingHead, first?: CaseStart): Promise<Judging | null> {
    if (this.current() || Date.now() >= removalTime(head.createdAt)) return this.current();
    await this.#tellSweeper(head);
    if (!this.current()) {
      const started = first ? [{ kind: "started" as const, ...first }] : [];
      writeJournal(this.#ctx.storage, [head, { kind: "listed" }, ...started]);
      this.#judging = readJournal(this.#ctx.storage);
      this.#armSafetyAlarm();
    }
    return this.current();
  }

  /** If storage fails, memory is dropped with the sockets that relied on it. */
  save(mover?: WebSocket): void {
    const judging = this.#judging;
    if (this.#idleTimer !== null) clearTimeout(this.#idleTimer);
    this.#idleTimer = null;
    if (!judging) return;
    const events = judging.takeUnsaved();
    try {
      writeJournal(this.#ctx.storage, events);
    } catch (error) {
      this.#judging = null;
      for (const socket of openSockets(this.#ctx)) closeFor(socket, storageRefusal(error));
      throw error;
    }
    if (events.some(({ kind }) => kind === "started" || kind === "ended")) this.#armSafetyAlarm();
    for (const event of events) {
      const hosted = event.kind === "ended" && judging.named(event.name);
      if (hosted) this.#onEnd(hosted, mover);
    }
  }

  /** Saves questions once there are a few hundred of them, or when no more come. */
  checkpoint(judging: Judging): void {
    if (this.#idleTimer !== null) clearTimeout(this.#idleTimer);
    if (judging.unsavedQuestions >= LIMITS.unsavedQuestions) this.save();
    else this.#idleTimer = setTimeout(() => this.saveQuietly(), IDLE_MS);
  }

  /** For when nobody waits for a reply. */
  saveQuietly(): void {
    try {
      this.save();
    } catch (error) {
      logFault("saving questions", error);
    }
  }

  /** Tells the contest the news, if there is any. Never throws: the alarm tries again. */
  async deliver(): Promise<void> {
    const judging = this.#judging;
    if (!judging?.news.cases.length) return;
    try {
      await this.report(judging);
    } catch (error) {
      logFault("delivering a verdict", error);
      // Waiting as long again as it has already waited doubles the gap each time.
      const times = judging.cases.map(({ start, end }) => end?.finishedAt ?? start.startedAt);
      const waited = Date.now() - Math.max(...times);
      this.#alarm = Infinity;
      this.#wakeBy(Date.now() + Math.min(Math.max(waited, FIRST_RETRY_MS), SLOWEST_RETRY_MS));
    }
  }

  deliverSoon(): void {
    this.#deliveryTimer ??= setTimeout(() => {
      this.#deliveryTimer = null;
      void this.deliver();
    }, DELIVERY_GAP_MS);
  }

  /**
   * Tells the contest the news, and what these runs showed. If it no longer has the submission, the
   * judging goes too.
   */
  async report(
    judging: Judging,
    runs: readonly PostedRun[] = [],
    source = "",
  ): Promise<Refusal | null> {
    const { id, reportsTo } = judging.head;
    if (!reportsTo) return null;
    const { cases, count } = judging.news;
    const told = new Set([...cases, ...runs.flatMap(({ name }) => judging.named(name) ?? [])]);
    const reports = reportsOn(judging, told, runs, source);
    const refusal = await this.#env.CONTESTS.getByName(reportsTo.contest).hear(
      reportsTo.key,
      id,
      reports,
    );
    if (refusal) await this.#remove(refusal);
    if (judging !== this.#judging || cases.length === 0) return refusal;
    // The mark goes with the next save: without it, the contest only hears the same news again.
    judging.record({ kind: "delivered", count });
    if (judging.isComplete && judging.isListed && judging.news.cases.length === 0) {
      this.save();
      this.#alarm = Infinity;
      void this.#ctx.storage.deleteAlarm();
    }
    return null;
  }

  /** Asks `owner`, since a finished case of release 1.0.0 no longer knows its contest. */
  async removeIfDisowned(owner: NonNullable<JudgingHead["reportsTo"]>): Promise<void> {
    const id = this.current()?.head.id;
    const refusal =
      id && (await this.#env.CONTESTS.getByName(owner.contest).hear(owner.key, id, []));
    if (refusal) await this.#remove(refusal);
  }

  /** Nobody else waits to hear that a practice session has expired. */
  wakeAtDeadline({ start, end }: HostedCase): void {
    if (!end) this.#wakeBy(start.expiresAt);
  }

  /** Does all that is due, and sets the alarm for whatever is left. */
  async runDueWork(): Promise<void> {
    this.#alarm = Infinity;
    const judging = this.current();
    if (!judging) return this.#remove(NO_SESSION);
    if (!judging.isListed) {
      await this.#tellSweeper(judging.head);
      judging.record({ kind: "listed" });
    }
    await this.deliver();
    this.save();
    if (judging.head.reportsTo || openSockets(this.#ctx).length > 0)
      this.#wakeBy(judging.nextDeadline);
  }

  async #remove(why: Refusal): Promise<void> {
    for (const socket of openSockets(this.#ctx)) closeFor(socket, why);
    this.#judging = null;
    this.#alarm = Infinity;
    void this.#ctx.storage.deleteAlarm();
    await this.#ctx.storage.deleteAll();
  }

  #tellSweeper({ id, createdAt }: JudgingHead): Promise<void> {
    return this.#env.SWEEPER.getByName("sweeper").note(
      [{ session: objectNameOf(id) }],
      removalTime(createdAt),
    );
  }

  #armSafetyAlarm(): void {
    if (this.#judging?.news.cases.length) this.#wakeBy(Date.now() + SAFETY_MS);
  }

  /**
   * Setting an alarm costs a row, so it is only ever brought forward. Not awaited, so that it
   * commits with the write before it.
   */
  #wakeBy(time: number): void {
    if (time >= this.#alarm) return;
    this.#alarm = time;
    void this.#ctx.storage.setAlarm(time);
  }
}
