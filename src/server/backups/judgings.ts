// A backup has no judgings. A restored submission must name none, or a judging would be made for it
// afresh, and the original's, if it is still there, would go on telling it verdicts.
import type { ContestState, ContestStore } from "../contests/store.ts";
import { slotOf } from "../submissions/store.ts";
import type { CaseResult } from "../submissions/submission.ts";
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

/** Ends the submissions that a judging was at. One to an uploaded problem has none, and goes on. */
export function endJudged(sql: SqlStorage, store: ContestStore, { settings }: ContestState): void {
  const query = "SELECT key FROM submissions WHERE package IS NULL AND summary ->> 'endsAt' > 0";
  for (const { key } of sql.exec<{ key: number }>(query).toArray()) {
    const problem = settings.problems.find(({ slot }) => slot === slotOf(key));
    const submission = store.submissions.find(key);
    if (!problem || !submission) continue;
    const cases = submission.cases.map((one) => (one.reason ? one : { ...one, ...CUT_OFF }));
    store.submissions.save(problem, { ...submission, cases });
  }
}
