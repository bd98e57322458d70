// Turns what release 1.0.0 stored into today's format. It knew only the jigsaw.
import { secretRandom } from "../../core/random.ts";
import type { Ending } from "../../judge/verdicts.ts";
import { caseText } from "../../problems/jigsaw/dialogue.ts";
import type { JigsawMove } from "../../problems/jigsaw/judge.ts";
import { moveLine } from "../../problems/jigsaw/protocol.ts";
import type { Query } from "../../problems/jigsaw/puzzle.ts";
import { SUITE_CASES } from "../../problems/jigsaw/suite.ts";
import { drawJoinCode, type Settings } from "../contests/settings.ts";
import {
  EXPIRED,
  type Judging,
  type JudgingEvent,
  type JudgingHead,
  objectNameOf,
} from "../sessions/judging.ts";
import { JIGSAW } from "../sessions/view.ts";
import type { CaseResult, StoredSubmission } from "../submissions/submission.ts";

/** An attempt's key was its submission's key of today, then the case's place in the suite. */
const CASES_PER_KEY = 1000;

type SessionRow = Record<"id" | "puzzle" | "fingerprint", string> &
  Record<"budget" | "created_at" | "expires_at" | "finished_at", number> &
  Record<"ending" | "outbox", string | null>;

type EndingRow = Ending & { move: JigsawMove | { kind: "forfeit" } | { kind: "expire" } };

export function sessionAsJournal(sql: SqlStorage): (JudgingHead | JudgingEvent)[] {
  const row = sql.exec<SessionRow>("SELECT * FROM session").one();
  const { id, fingerprint, created_at: createdAt, expires_at: expiresAt } = row;
  const outbox: { contest: string; attempt: number } | null = JSON.parse(row.outbox ?? "null");
  const name = outbox ? SUITE_CASES[outbox.attempt % CASES_PER_KEY].name : "";
  const reportsTo = outbox && {
    contest: outbox.contest,
    key: Math.floor(outbox.attempt / CASES_PER_KEY),
  };
  const input = caseText({ puzzle: JSON.parse(row.puzzle), budget: row.budget });
  const lines = sql
    .exec<{ queries: string }>("SELECT queries FROM batches ORDER BY at")
    .toArray()
    .flatMap(({ queries }): Query[] => JSON.parse(queries))
    .map((query) => moveLine({ kind: "question", query }));
  const entries: (JudgingHead | JudgingEvent)[] = [
    { id, problem: JIGSAW, cases: [name], createdAt, fingerprint, reportsTo },
    { kind: "started", name, session: id, input, startedAt: createdAt, expiresAt },
    { kind: "asked", name, lines },
  ];
  if (!row.ending) return entries;
  const { reason, phrase, move }: EndingRow = JSON.parse(row.ending);
  const output = move.kind === "forfeit" || move.kind === "expire" ? null : moveLine(move);
  const end = { reason, phrase, output, finishedAt: row.finished_at };
  return [...entries, { kind: "ended", name, end }];
}

/** A contest's case had a session to itself, on which no submission can go on. */
export function endOfOpenCase(judging: Judging, now: number): JudgingEvent[] {
  const { id, reportsTo } = judging.head;
  if (reportsTo && id === objectNameOf(id)) judging.stop(now, EXPIRED);
  return judging.takeUnsaved();
}

/** The contest's side of the same. Each session will still tell its own verdict and count. */
export function withOpenCasesEnded(submission: StoredSubmission): StoredSubmission {
  const cases = submission.cases.map((result): CaseResult => {
    const hasOwnSession =
      result.session !== null && result.session === objectNameOf(result.session);
    return hasOwnSession && !result.reason ? { ...result, reason: "expired", used: 0 } : result;
  });
  return { ...submission, cases };
}

/** Gathers a contest's attempts into submissions. Their summaries and grades are left to a rebuild. */
export function convertContest(sql: SqlStorage): void {
  const row = sql.exec<{ settings: string }>("SELECT settings FROM contest").one();
  const { cases, joinCode, ...same } = JSON.parse(row.settings);
  const settings: Settings = {
    ...same,
    description: "",
    problems: [{ id: JIGSAW, slot: 0, cases, opensAt: null, closesAt: null, maxSubmissions: null }],
    joinCode: joinCode ?? drawJoinCode(secretRandom()),
    joining: joinCode !== null,
    revision: 1,
  };
  sql.exec("UPDATE contest SET settings = ?", JSON.stringify(settings));
  sql.exec(
    `INSERT INTO submissions (key, submitted_at, summary, cases)
     SELECT key / ${CASES_PER_KEY}, min(started_at), '', json_group_array(json_object(
       'case', case_name, 'session', session, 'expiresAt', expires_at, 'reason', reason, 'used', used
     ) ORDER BY key)
     FROM attempts GROUP BY key / ${CASES_PER_KEY}`,
  );
}
