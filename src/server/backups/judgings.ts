// A backup has no judgings. A restored submission must name none, or a judging would be made for it
// afresh, and the original's, if it is still there, would go on telling it verdicts.
import type { ContestState, ContestStore } from "../contests/store.ts";
import { slotOf } from "../submissions/store.ts";
import { type CaseResult, isUnderWay } from "../submissions/submission.ts";
import type { Row } from "./parts.ts";

const CUT_OFF = {
  reason: "expired",
  used: 0,
  phrase: {
    en: "The contest was restored from a backup in which this case had no verdict yet.",
    ja: "このケースの判定が出る前のバックアップから、コンテストが復元されました。",
  },
} as const;

/** Done as the row arrives, so that it is written only once. */
export function withoutJudging(table: string, row: Row): Row {
  if (table !== "submissions") return row;
  const cases: CaseResult[] = JSON.parse(String(row.cases));
  const unlinked = cases.map((one) => ({ ...one, session: null }));
  return { ...row, sitting: null, cases: JSON.stringify(unlinked) };
}

/**
 * Ends the submissions that a judging was at. One to an uploaded problem has none, and goes on.
 * Whichever was under way at `takenAt` has lost its later verdicts, and so is not spent.
 */
export function settleUnfinished(
  sql: SqlStorage,
  store: ContestStore,
  { settings }: ContestState,
  takenAt: number,
): void {
  const query = "SELECT key, summary ->> 'endsAt' AS endsAt FROM submissions WHERE endsAt > 0";
  for (const row of sql.exec<{ key: number; endsAt: number }>(query).toArray()) {
    const problem = settings.problems.find(({ slot }) => slot === slotOf(row.key));
    const submission = store.submissions.find(row.key);
    if (!problem || !submission) continue;
    const cases = submission.cases.map((one) =>
      one.reason || submission.package ? one : { ...one, ...CUT_OFF },
    );
    const isFree = isUnderWay(row, takenAt) || submission.isFree;
    store.submissions.save(problem, { ...submission, cases, isFree });
  }
}
