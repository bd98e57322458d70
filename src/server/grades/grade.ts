// What a player has on a problem. Every screen and file shows the result of `gradeOf`.
import type { Tally } from "../../judge/score.ts";
import { type FinalEntry, finalResultOf } from "../final-tests/final-test.ts";
import { type Attempts, isStuck } from "./attempts.ts";

export const GRADE_BASES = ["submission", "final-test", "owner"] as const;
export const GRADE_STATES = ["not-started", "working", "stuck", "solved", "excused"] as const;

export interface OwnerScore {
  /** Null excuses the player. */
  score: number | null;
  note: string;
}

/** All that is on record of one player on one problem. */
export interface PlayerRecord {
  attempts?: Attempts;
  entry?: FinalEntry;
  ownerScore?: OwnerScore;
}

/** What is the same for every player on a problem. */
export interface GradingTerms {
  points: number;
  maxSubmissions: number;
  /** Whether its final test counts. */
  isTested: boolean;
  now: number;
}

export interface Grade extends OwnerScore {
  used: number;
  basis: (typeof GRADE_BASES)[number];
  state: (typeof GRADE_STATES)[number];
  /** The number of the one that earned the score, or that the owner's stands in for. */
  submission: number | null;
  submissions: number;
  /** What the best submission earned by itself. */
  liveScore: number;
}

type Earned = Tally & Pick<Grade, "basis" | "submission"> & { hasPassedAll: boolean };

function bySubmission(attempts?: Attempts): Earned {
  const { score = 0, used = 0, number = null } = attempts?.best ?? {};
  const hasPassedAll = attempts?.hasPassedAll ?? false;
  return { score, used, basis: "submission", submission: number, hasPassedAll };
}

function byFinalTest(entry: FinalEntry | undefined, live: Earned): Earned {
  const { score, used, failed } = finalResultOf(entry);
  const submission = entry?.submission ?? null;
  const wasRun = entry !== undefined && entry.result !== "unrunnable";
  const hasPassedAll = wasRun ? failed.length === 0 : live.hasPassedAll;
  return { score, used, basis: "final-test", submission, hasPassedAll };
}

/** The owner's own score; else the problem's published final test; else the best submission. */
export function gradeOf({ attempts, entry, ownerScore }: PlayerRecord, terms: GradingTerms): Grade {
  const live = bySubmission(attempts);
  const earned = terms.isTested ? byFinalTest(entry, live) : live;
  const score = ownerScore ? ownerScore.score : earned.score;

  function state(): Grade["state"] {
    if (score === null) return "excused";
    if (score >= terms.points && (ownerScore || earned.hasPassedAll)) return "solved";
    if (!attempts) return "not-started";
    return isStuck(attempts, terms.maxSubmissions, terms.now) ? "stuck" : "working";
  }
  return {
    score,
    used: score === null ? 0 : earned.used,
    basis: ownerScore ? "owner" : earned.basis,
    state: state(),
    note: ownerScore?.note ?? "",
    submission: earned.submission,
    submissions: attempts?.count ?? 0,
    liveScore: live.score,
  };
}
