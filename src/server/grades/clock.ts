// Some things change with the clock alone. While pages are open, an alarm tells them of each.
import { termsOf } from "../contests/settings.ts";
import { DAY_MS } from "../contests/terms.ts";
import type { ClassRecord } from "./view.ts";

/** Holds the time that the alarm is set for. */
const SET_FOR = "clock-alarm";
/** A due time may lie in the year 9999, which an alarm cannot. */
const LONGEST_WAIT_MS = 30 * DAY_MS;

/** When a problem opens or falls due, a player's own time ends, or a submission runs out of time. */
function turningTimes({ settings, players, recordOf }: ClassRecord): number[] {
  const times = settings.problems.flatMap((problem) => {
    const { opensAt, closesAt } = termsOf(settings, problem);
    const own = players.flatMap(({ seat }) => {
      const { ownDue, attempts } = recordOf(seat, problem.id);
      return [ownDue, attempts?.endsAt, attempts?.firstEndsAt, ...(attempts?.fruitless ?? [])];
    });
    return [opensAt, closesAt, ...own];
  });
  return times.filter((time) => typeof time === "number");
}

export class ContestClock {
  constructor(private readonly storage: DurableObjectStorage) {}

  /**
   * It only brings the alarm forward, so that few submissions cost a write. An overdue one is set
   * again, since the platform gives up an alarm that keeps failing, as on a spent allowance.
   */
  watch(record: ClassRecord): void {
    const setFor = this.#setFor();
    const next = turningTimes(record)
      .filter((time) => time > record.now)
      .reduce((soonest, time) => Math.min(soonest, time, record.now + LONGEST_WAIT_MS), setFor);
    if (next === setFor && setFor > record.now) return;
    this.storage.kv.put(SET_FOR, next);
    void this.storage.setAlarm(next);
  }

  /** Whether anything has turned. What the alarm was set for may have ended sooner. */
  ring(record: ClassRecord): boolean {
    const setFor = this.#setFor();
    this.storage.kv.delete(SET_FOR);
    return turningTimes(record).some((time) => time >= setFor && time <= record.now);
  }

  #setFor(): number {
    return this.storage.kv.get<number>(SET_FOR) ?? Infinity;
  }
}
