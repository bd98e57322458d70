import "./contest.css";
import { useEffect, useState } from "preact/hooks";
import { type Times, takesLateWork } from "../../client/own-times.ts";
import { clockOffset } from "../ui/server-time.ts";
import { useStore } from "../ui/store.ts";
import { t } from "./words.ts";

const DAY_MS = 86_400_000;

export function phaseOf({ opensAt, closesAt }: Times, now: number) {
  if (opensAt && now < Date.parse(opensAt)) return "upcoming";
  return closesAt && now >= Date.parse(closesAt) ? "closed" : "open";
}

/** For whoever wants to submit, a closed problem that takes late work is a phase of its own. */
export function submittingPhaseOf(times: Times, now: number) {
  return takesLateWork(times, now) ? "late" : phaseOf(times, now);
}

/** From the first problem's opening to the last one's closing. */
export function spanOf(problems: readonly Times[]): Times {
  const inOrder = (name: keyof Times) => {
    const times = problems.map((problem) => problem[name]);
    return times.includes(null) ? [] : times.toSorted();
  };
  const lateEnds = problems.flatMap(({ lateUntil }) => lateUntil ?? []);
  return {
    lateUntil: lateEnds.sort().at(-1) ?? null,
    opensAt: inOrder("opensAt").at(0) ?? null,
    closesAt: inOrder("closesAt").at(-1) ?? null,
  };
}

/** The server's time, to the second. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  const offset = useStore(clockOffset);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now + offset;
}

export function remainingText(until: string, now: number): string {
  const milliseconds = Math.max(Date.parse(until) - now, 0);
  const days = Math.floor(milliseconds / DAY_MS);
  return (days ? t.days(days) : "") + new Date(milliseconds).toISOString().slice(11, 19);
}

function stateText(times: Times, dues: readonly string[], now: number): string {
  const { opensAt, closesAt, lateUntil } = times;
  const phase = submittingPhaseOf(times, now);
  if (phase === "late" && lateUntil) return `${t.lateFor} ${remainingText(lateUntil, now)}`;
  if (phase === "upcoming" && opensAt) return `${t.opensIn} ${remainingText(opensAt, now)}`;
  if (phase === "closed") return t.isClosed;
  const next = dues.toSorted().find((due) => Date.parse(due) > now);
  if (next && next !== closesAt) return `${t.nextDueIn} ${remainingText(next, now)}`;
  return closesAt ? `${t.closesIn} ${remainingText(closesAt, now)}` : t.isOpen;
}

/** Whether a contest or a problem is open, and for how long, or how long until the next of `dues`. */
export function Clock({ contest, dues = [] }: { contest: Times; dues?: readonly string[] }) {
  return (
    <span class="clock" role="timer">
      {stateText(contest, dues, useNow())}
    </span>
  );
}
