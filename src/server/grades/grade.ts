// What a player has on a problem. Every screen and file shows the result of `gradeOf`.
import type { Tally } from "../../judge/score.ts";
import type { Terms } from "../contests/settings.ts";
import { isClosed, withOwnDue } from "../contests/terms.ts";
import { type Entries, settledEntry } from "../final-tests/entries.ts";
import { type FinalEntry, finalResultOf } from "../final-tests/final-test.ts";
import { type Attempts, bestOf, bestsOf, type Contender, isLate, isStuck } from "./attempts.ts";

export const GRADE_BASES = ["submission", "final-test", "owner"] as const;
export const GRADE_STATES = ["not-started", "working", "stuck", "solved", "excused"] as const;

export interface OwnerScore {
  /** Null excuses the player. */
  score: number | null;
  note: string;
}

/** All that is on record of one player on one problem. */
export interface PlayerRecord extends Entries {
  attempts?: Attempts;
  ownerScore?: OwnerScore;
  /** The player's own due time, if they were given more. */
  ownDue?: number;
}

/** What is the same for every player on a problem. */
export interface GradingTerms extends Terms {
  points: number;
  /** It was closed before its time to open had come. */
  neverOpened: boolean;
  /** Whether its final test counts. */
  isTested: boolean;
  now: number;
}

export interface Grade extends OwnerScore {
  /** The same, with late work counted too. */
  lateScore: number | null;
  used: number;
  basis: (typeof GRADE_BASES)[number];
  lateBasis: Grade["basis"];
  state: (typeof GRADE_STATES)[number];
  /** The number of the one that earned the score, or that the owner's stands in for. */
  submission: number | null;
  submissions: number;
  /** What the best submission in time earned by itself. */
  liveScore: number;
}

type Earned = Tally & Pick<Grade, "basis" | "submission"> & { hasPassedAll: boolean };

/** A published test does not count for a player whose own time is still running. */
function isTestedFor({ ownDue }: PlayerRecord, terms: GradingTerms): boolean {
  return terms.isTested && (ownDue === undefined || isClosed(withOwnDue(terms, ownDue), terms.now));
}

/** The entry of the published test that ran this submission, if that counts. */
export function countedEntry(
  record: PlayerRecord,
  terms: GradingTerms,
  submission?: Contender,
): FinalEntry | undefined {
  const entry = isTestedFor(record, terms) ? settledEntry(submission, record) : undefined;
  return entry !== "pending" && entry?.submission === submission?.number ? entry : undefined;
}

/** A submission that the test has yet to run keeps its own score. */
function earnedBy(best: Contender | undefined, record: PlayerRecord, isTested: boolean): Earned {
  const { score = 0, used = 0, number = null } = best ?? {};
  const hasPassedAll = record.attempts?.hasPassedAll ?? false;
  const entry = settledEntry(best, record);
  if (!isTested || entry === "pending")
    return { score, used, basis: "submission", submission: number, hasPassedAll };
  const tested = finalResultOf(entry);
  const wasRun = entry !== undefined && entry.result !== "unrunnable";
  return {
    score: tested.score,
    used: tested.used,
    basis: "final-test",
    submission: entry?.submission ?? null,
    hasPassedAll: wasRun ? tested.failed.length === 0 : hasPassedAll,
  };
}

/** The owner's own score; else the problem's published final test; else the best submission begun in time. */
export function gradeOf(record: PlayerRecord, terms: GradingTerms): Grade {
  const { attempts, ownerScore, ownDue } = record;
  const { closesAt } = withOwnDue(terms, ownDue);
  const { first, since, inTime, eventual: best } = bestsOf(attempts, closesAt);
  // A result that the test has confirmed stays, whatever becomes of a later submission.
  const counted = since.filter(
    (one) => one === inTime || one === best || countedEntry(record, terms, one),
  );
  const isTested = isTestedFor(record, terms);
  const earnings = (one?: Contender) => earnedBy(one, record, isTested);
  const bestAmong = (later: Contender[]) =>
    bestOf([first ?? [], later].flat().map(earnings)) ?? earnings();
  const earned = bestAmong(counted.filter((one) => !isLate(one, closesAt)));
  const eventual = bestAmong(counted);
  const score = ownerScore ? ownerScore.score : earned.score;
  const lateScore = ownerScore ? ownerScore.score : eventual.score;

  function state(): Grade["state"] {
    if (lateScore === null) return "excused";
    if (lateScore >= terms.points && (ownerScore || eventual.hasPassedAll)) return "solved";
    if (!attempts) return "not-started";
    return isStuck(attempts, terms.maxSubmissions, terms.now) ? "stuck" : "working";
  }
  return {
    score,
    lateScore,
    used: score === null ? 0 : earned.used,
    basis: ownerScore ? "owner" : earned.basis,
    lateBasis: ownerScore ? "owner" : eventual.basis,
    state: state(),
    note: ownerScore?.note ?? "",
    submission: earned.submission,
    submissions: attempts?.count ?? 0,
    liveScore: Math.max(first?.score ?? 0, inTime?.score ?? 0),
  };
}
