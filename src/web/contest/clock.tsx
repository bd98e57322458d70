import "./contest.css";
import { useEffect, useState } from "preact/hooks";
import type { Contest } from "../../contract/contest-schemas.ts";
import { t } from "./words.ts";

const DAY_MS = 86_400_000;

function remainingText(milliseconds: number): string {
  const days = Math.floor(milliseconds / DAY_MS);
  return (days ? t.days(days) : "") + new Date(milliseconds).toISOString().slice(11, 19);
}

function stateText({ opensAt, closesAt }: Contest, now: number): string {
  const [opening, closing] = [opensAt, closesAt].map((time) => Date.parse(time ?? "") - now);
  if (opening > 0) return `${t.opensIn} ${remainingText(opening)}`;
  if (closing > 0) return `${t.closesIn} ${remainingText(closing)}`;
  return closesAt ? t.isClosed : t.isOpen;
}

/** Whether a contest is open, and for how long. */
export function Clock({ contest }: { contest: Contest }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="clock" role="timer">
      {stateText(contest, now)}
    </span>
  );
}
