// A contest's submissions: beginning them, hearing their verdicts and showing them.
import type { Language } from "../../core/phrase.ts";
import { randomKey } from "../../core/random.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import type { History } from "../contests/player-schemas.ts";
import { named, type Player, REMOVED_PLAYER } from "../contests/players.ts";
import { contestProblem, manifestOf } from "../contests/problems.ts";
import { type ProblemSettings, termsOf } from "../contests/settings.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { ENDED, submissionRefusal } from "../contests/terms.ts";
import { gradingTermsOf } from "../grades/view.ts";
import { type JudgingHead, objectNameOf } from "../sessions/judging.ts";
import type { Visit } from "../sessions/sweeper-object.ts";
import type { Evidence } from "./evidence.ts";
import type { Source, Submission } from "./schemas.ts";
import { keyOf, slotOf } from "./store.ts";
import {
  type CaseReport,
  isUnderWay,
  newsIn,
  type StoredSubmission,
  sourceRefusal,
  summaryOf,
  withNews,
} from "./submission.ts";
import { problemProgress, submissionView } from "./view.ts";

export interface SubmissionAddress {
  player: string;
  problem: string;
  number: number;
}

export interface WantedSubmission extends SubmissionAddress {
  source?: Source & { hash: string };
}

const NO_SUBMISSION = refuse("not-found", "There is no such submission.", "その提出はありません。");

/** The names of the session objects that hold its cases. */
function objectsOf({ judgingId, cases }: StoredSubmission): string[] {
  const ids = [judgingId, ...cases.map(({ session }) => session)];
  return [...new Set(ids.flatMap((id) => (id ? objectNameOf(id) : [])))];
}

export class ContestSubmissions {
  constructor(
    private readonly store: ContestStore,
    private readonly contest: ContestState,
  ) {}

  /** Records the submission with its source, unless it is there. `judgingId` is the id for a new one. */
  begin({ seat }: Player, wanted: WantedSubmission, judgingId: string): JudgingHead | Refusal {
    const { submissions } = this.store;
    const problem = contestProblem(this.contest.settings, wanted.problem);
    if (isRefusal(problem)) return problem;
    const { number, source } = wanted;
    const earlier = this.#find(problem, seat, number);
    if (earlier) {
      const kept = submissions.source(earlier.key);
      return sourceRefusal(number, kept, source) ?? this.#headOf(problem, earlier);
    }

    const submittedAt = Date.now();
    const spent = submissions.attempts.get(seat)?.[problem.id]?.count ?? 0;
    const terms = termsOf(this.contest.settings, problem);
    const refusal = submissionRefusal(terms, { number, spent }, submittedAt);
    if (refusal) return refusal;
    const key = keyOf(problem, seat, number);
    const mark = source ? { language: source.language, hash: source.hash } : null;
    const submission = { key, number, judgingId, submittedAt, source: mark, cases: [] };
    submissions.save(problem, submission);
    if (source) submissions.saveSource(key, { language: source.language, text: source.text });
    return this.#headOf(problem, submission);
  }

  /** What it takes to judge a submission's outputs. */
  judging(
    { seat }: Player,
    name: SubmissionAddress,
  ): { head: JudgingHead; source: Source | null } | Refusal {
    const problem = contestProblem(this.contest.settings, name.problem);
    if (isRefusal(problem)) return problem;
    const submission = this.#find(problem, seat, name.number);
    if (!submission) return NO_SUBMISSION;
    const head = this.#headOf(problem, submission);
    if (isRefusal(head)) return head;
    return { head, source: this.store.submissions.source(submission.key) };
  }

  /** Repeats change nothing. A refusal means that the submission is no more. */
  hear(key: number, judgingId: string, reports: readonly CaseReport[]): Refusal | null {
    const { submissions } = this.store;
    const problem = this.contest.settings.problems.find(({ slot }) => slot === slotOf(key));
    const submission = submissions.find(key);
    if (!problem || !submission || !objectsOf(submission).includes(objectNameOf(judgingId))) {
      return REMOVED_PLAYER;
    }
    const news = newsIn(reports, submission.cases);
    if (news.length === 0) return null;
    const shown = news.flatMap(({ case: name, evidence }): [string, Evidence][] =>
      evidence?.input || evidence?.stderr || evidence?.fits ? [[name, evidence]] : [],
    );
    const evidence = submissions.addEvidence(key, shown);
    const cases = withNews(manifestOf(problem), submission.cases, news, evidence);
    submissions.save(problem, { ...submission, cases });
    return null;
  }

  /** Gives a new secret to each of a player's submissions that can still be played. */
  rekey(player: Player): void {
    for (const { problem, submission } of this.#underWay(player)) {
      const judgingId = submission.judgingId && objectNameOf(submission.judgingId) + randomKey();
      this.store.submissions.save(problem, { ...submission, judgingId });
    }
  }

  headsUnderWay(player: Player): JudgingHead[] {
    return this.#underWay(player).flatMap(({ problem, submission }) => {
      const head = this.#headOf(problem, submission);
      return isRefusal(head) ? [] : head;
    });
  }

  /** The session objects that hold a player's cases, or everyone's. */
  sessions(player?: Player): Visit[] {
    const { submissions } = this.store;
    const visitsFor = (submission: StoredSubmission) =>
      objectsOf(submission).map((session) => ({
        session,
        owner: { contest: this.contest.id, key: submission.key },
      }));
    return this.contest.settings.problems.flatMap((problem) => {
      const some = player
        ? submissions.ofPlayer(problem, player.seat)
        : submissions.ofProblem(problem);
      return Array.from(some, visitsFor).flat();
    });
  }

  detail(player: Player, name: SubmissionAddress, language: Language): Submission | Refusal {
    const problem = contestProblem(this.contest.settings, name.problem);
    if (isRefusal(problem)) return problem;
    const submission = this.#find(problem, player.seat, name.number);
    if (!submission) return NO_SUBMISSION;
    const test = this.contest.finalTests.byProblem[problem.id];
    const entry = test?.published
      ? this.store.finalEntries.get(player.seat)?.[problem.id]
      : undefined;
    const kept = {
      player: named(player),
      problem: problem.id,
      source: this.store.submissions.source(submission.key),
      summary: summaryOf(problem, submission),
      cases: submission.cases,
      evidence: this.store.submissions.evidence(submission.key),
      tested:
        test && entry?.submission === submission.number ? { seed: test.seed, entry } : undefined,
    };
    return submissionView(kept, language, Date.now());
  }

  history(player: Player, language: Language): History {
    const contest = { ...this.contest, now: Date.now() };
    const recordOn = this.store.recordsOf(player.seat);
    const problems = contest.settings.problems.map((problem) => {
      const summaries = this.store.submissions.summaries(problem, player.seat);
      const record = { ...recordOn(problem.id), summaries };
      return problemProgress(problem.id, record, gradingTermsOf(contest, problem), language);
    });
    return { ...named(player), problems };
  }

  #underWay({ seat }: Player) {
    return this.contest.settings.problems.flatMap((problem) =>
      this.store.submissions
        .ofPlayer(problem, seat)
        .filter((one) => isUnderWay(summaryOf(problem, one), Date.now()))
        .map((submission) => ({ problem, submission })),
    );
  }

  #headOf(problem: ProblemSettings, submission: StoredSubmission): JudgingHead | Refusal {
    const { key, judgingId, submittedAt } = submission;
    if (!judgingId) return ENDED;
    return {
      id: judgingId,
      problem: problem.id,
      cases: problem.cases,
      createdAt: submittedAt,
      fingerprint: "",
      reportsTo: { contest: this.contest.id, key },
    };
  }

  /** A number too large to have been given out would reach into the next seat's keys. */
  #find(problem: ProblemSettings, seat: number, number: number): StoredSubmission | undefined {
    const found = this.store.submissions.find(keyOf(problem, seat, number));
    return found?.number === number ? found : undefined;
  }
}
