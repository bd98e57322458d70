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

  /** It only ever brings the alarm forward, so that few submissions cost a write. */
  watch(record: ClassRecord): void {
    const coming = turningTimes(record).filter((time) => time > record.now);
    if (coming.length === 0) return;
    const next = coming.reduce((a, b) => Math.min(a, b), record.now + LONGEST_WAIT_MS);
    if (next >= (this.storage.kv.get<number>(SET_FOR) ?? Infinity)) return;
    this.storage.kv.put(SET_FOR, next);
    void this.storage.setAlarm(next);
  }

  /** For the alarm: whether anything has turned. What it was set for may have ended sooner. */
  ring(record: ClassRecord): boolean {
    const setFor = this.storage.kv.get<number>(SET_FOR) ?? Infinity;
    this.storage.kv.delete(SET_FOR);
    return turningTimes(record).some((time) => time >= setFor && time <= record.now);
  }
}
