// A player's submissions as the API shows them.
import type { Language } from "../base/phrase.ts";
import { storedProblem } from "../contest/problems.ts";
import type { Terms } from "../contest/settings.ts";
import { gradeOf, stateOf } from "../contest/standings.ts";
import {
  type CaseResult,
  canGoOn,
  type Evidence,
  isFinished,
  type NamedMistake,
  outcomeOf,
  type Summary,
} from "../contest/submissions.ts";
import type { Problem } from "../judge/problem.ts";
import { VERDICT_OF } from "../judge/verdicts.ts";
import type { ProblemProgress } from "./player-schemas.ts";
import type { Results } from "./scoreboard-schemas.ts";
import { isoTime } from "./session-view.ts";
import type { Submission } from "./submission-schemas.ts";

type JigsawOutcome = Omit<Results["results"][number], "player" | "name" | "submission">;

/** A dialogue's case always has a session, and only the reasons that sessions have. */
export const jigsawOutcome = (result: CaseResult) => outcomeOf(result) as JigsawOutcome;

export function mistakeView(mistake: NamedMistake | null | undefined, language: Language) {
  return mistake ? { id: mistake.id, summary: mistake.summary[language] } : null;
}

function summaryView(summary: Summary) {
  const { number, score, used, submittedAt } = summary;
  return { number, score, used, submittedAt: isoTime(submittedAt), finished: isFinished(summary) };
}

export function problemProgress(
  id: string,
  terms: Terms,
  summaries: readonly Summary[],
  { language, now }: { language: Language; now: number },
): ProblemProgress {
  const grade = gradeOf(summaries);
  const unfinished = summaries.findLast((one) => canGoOn(one, terms, now));
  return {
    id,
    score: grade.score,
    used: grade.used,
    state: stateOf(grade, terms.maxSubmissions),
    submissionsLeft: Math.max(terms.maxSubmissions - summaries.length, 0),
    submissions: summaries.map((one) => ({
      ...summaryView(one),
      passed: one.passed,
      language: one.source?.language ?? null,
      mistake: mistakeView(one.failure?.mistake, language),
    })),
    unfinished: unfinished
      ? {
          number: unfinished.number,
          open: unfinished.open.map((one) => ({ ...one, expiresAt: isoTime(one.expiresAt) })),
          waiting: unfinished.waiting,
        }
      : null,
  };
}

function caseView(
  { judge }: Problem,
  result: CaseResult,
  { stderr, input, output, mistake }: Evidence,
  language: Language,
): Submission["cases"][number] {
  const { reason, phrase, session } = result;
  return {
    ...outcomeOf(result),
    message: phrase?.[language] ?? (reason && `${VERDICT_OF[reason]} ${reason}`),
    expiresAt: isoTime(result.expiresAt),
    // Whoever has an open case's id can play it.
    session: (reason && session) ?? undefined,
    stderr: stderr || undefined,
    input,
    output,
    expected: input && judge.answer(input),
    mistake: mistake && {
      id: mistake.id,
      summary: mistake.summary[language],
      advice: mistake.advice[language],
    },
  };
}

export function submissionView(
  kept: Pick<Submission, "player" | "problem" | "source"> & {
    summary: Summary;
    cases: readonly CaseResult[];
    evidence: ReadonlyMap<string, Evidence>;
  },
  language: Language,
): Submission {
  const { player, problem, source, summary, cases, evidence } = kept;
  const view = (result: CaseResult) =>
    caseView(storedProblem(problem), result, evidence.get(result.case) ?? {}, language);
  return { player, problem, ...summaryView(summary), source, cases: cases.map(view) };
}
