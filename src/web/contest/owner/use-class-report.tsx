import { useMemo, useRef } from "preact/hooks";
import type { Load } from "../../ui/use-load.ts";
import type { Admitted } from "../gate.tsx";
import { useFollowing } from "../use-following.ts";
import { t } from "./words.ts";

/** A submission's verdicts mostly follow its start within this time. */
const SETTLING_MS = 60_000;

/** Something about the whole class, which any change to the scoreboard may outdate. */
export function useClassReport<T>(
  { scoreboard }: Admitted,
  fetchReport: () => Promise<T>,
): Load<T> {
  const news = useMemo(() => JSON.stringify(scoreboard), [scoreboard]);
  const first = useRef(news);
  first.current ??= news;
  const changedAt = useMemo(() => (news === first.current ? 0 : Date.now()), [news]);
  return useFollowing(fetchReport, news, () => Date.now() - changedAt < SETTLING_MS);
}

export function Refresh({ load }: { load: Load<unknown> }) {
  return (
    <button type="button" aria-busy={load.pending} onClick={load.reload}>
      {t.refresh}
    </button>
  );
}
