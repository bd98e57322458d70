// Moving times by whole days, on a zone's own clocks.
import { TIMES } from "../contests/settings.ts";
import { DAY_MS } from "../contests/terms.ts";

export const MOST_SHIFT_DAYS = 3660;

/** Years have four digits in every call. A time near either end stands for "always" or "never". */
const isWritable = (time: number) => /^\d{4}-/.test(new Date(time).toISOString());

/** How far the zone's clocks are ahead of UTC at this time. */
function offsetAt(time: number, timeZone: string): number {
  const name = new Date(time).toLocaleString("en-US", { timeZone, timeZoneName: "longOffset" });
  const [, sign, hours = 0, minutes = 0] = name.match(/GMT([+-])(\d\d):(\d\d)/) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** The same hour, so many days on. An hour that the clocks skip is later, and one that they repeat is the first. */
export function shifted(time: number, days: number, timeZone = "UTC"): number {
  if (days === 0) return time;
  const onClock = time + offsetAt(time, timeZone) + days * DAY_MS;
  const candidates = [-DAY_MS, DAY_MS].map((side) => onClock - offsetAt(onClock + side, timeZone));
  return candidates.find((one) => one + offsetAt(one, timeZone) === onClock) ?? candidates[0];
}

export function withTimesShifted<
  Own extends Partial<Record<(typeof TIMES)[number], number | null>>,
>(own: Own, days: number, timeZone?: string): Own {
  const times = TIMES.flatMap((name) => {
    const time = own[name];
    if (typeof time !== "number") return [];
    const moved = shifted(time, days, timeZone);
    return isWritable(moved) ? [[name, moved]] : [];
  });
  return { ...own, ...Object.fromEntries(times) };
}
