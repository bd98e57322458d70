// A contest's dealings with submissions: making them, hearing their verdicts and showing them.
import type { Language } from "../base/phrase.ts";
import { isRefusal, type Refusal, refuse } from "../base/refusal.ts";
import { NO_PLAYER, named, type Player } from "../contest/players.ts";
import { contestProblem, storedProblem } from "../contest/problems.ts";
import { type ProblemSettings, type Terms, termsOf } from "../contest/settings.ts";
import type { SittingHead } from "../contest/sitting.ts";
import {
  type CaseReport,
  type Evidence,
  newsIn,
  type StoredSubmission,
  summaryOf,
  takesSource,
  withNews,
} from "../contest/submissions.ts";
import { submissionRefusal } from "../contest/terms.ts";
import type { History } from "../contract/player-schemas.ts";
import type { Results } from "../contract/scoreboard-schemas.ts";
import { JIGSAW } from "../contract/session-view.ts";
import type { Source, Submission } from "../contract/submission-schemas.ts";
import { jigsawOutcome, problemProgress, submissionView } from "../contract/submission-view.ts";
import type { ContestState } from "./contest-store.ts";
import { keyOf, type SubmissionStore, seatOf, slotOf } from "./submission-store.ts";

export interface SubmissionAddress {
  player: string;
  problem: string;
  number: number;
}

export interface WantedSubmission extends SubmissionAddress {
  /** The id for its sitting, unless it has one. Without an offer, no submission is made. */
  offered?: string;
  source?: Source & { hash: string };
}

/** All that the Worker needs in order to make or reach a submission's sitting. */
export interface Ticket {
  head: SittingHead;
  terms: Terms;
  sourceText: string;
}

const NO_SUBMISSION = refuse("not-found", "There is no such submission.", "その提出はありません。");

const ENDED = refuse(
  "finished",
  "This submission has ended. Make a new one.",
  "この提出は終了しています。新しく提出してください。",
);

/** A cursor is a submission's key within its problem, then a case's place in the problem. */
const CASES_PER_KEY = 1000;

function summarise({ id, cases }: ProblemSettings, submission: StoredSubmission) {
  return summaryOf(storedProblem(id), cases.length, submission);
}

export class SubmissionDesk {
  constructor(
    private readonly store: SubmissionStore,
    private readonly contest: ContestState,
  ) {}

  /** Records the submission unless it is there already, and its source while that may change. */
  ticket({ seat }: Player, wanted: WantedSubmission, now: number): Ticket | Refusal {
    const { settings, id: contest } = this.contest;
    const problem = contestProblem(settings, wanted.problem);
    if (isRefusal(problem)) return problem;

    const { number, source: given } = wanted;
    const [key, terms] = [keyOf(problem, seat, number), termsOf(settings, problem)];
    const earlier = this.#find(problem, seat, number);
    if (earlier && !earlier.sitting) return ENDED;
    const sitting = earlier?.sitting ?? wanted.offered;
    if (!sitting) return NO_SUBMISSION;
    const spent = this.store.grades.get(seat)?.[problem.id]?.submissions ?? 0;
    const refusal = !earlier && submissionRefusal(terms, { number, spent }, now);
    if (refusal) return refusal;

    const submission = {
      key,
      number,
      submittedAt: now,
      source: null,
      cases: [],
      ...earlier,
      sitting,
    };
    if (
      given &&
      given.hash !== submission.source?.hash &&
      takesSource(summarise(problem, submission), terms, now)
    ) {
      const { language, text, hash } = given;
      this.store.saveSource(key, { language, text });
      submission.source = { language, hash };
    }
    this.store.save(problem, submission);

    const createdAt = submission.submittedAt;
    const head = {
      id: sitting,
      problem: problem.id,
      cases: problem.cases,
      createdAt,
      fingerprint: "",
      reportsTo: { contest, key },
    };
    const sourceText = wanted.offered ? "" : (this.store.source(key)?.text ?? "");
    return { head, terms, sourceText };
  }

  /** Repeats change nothing. Gives the terms on which the sitting may start more cases. */
  hear(key: number, sitting: string, reports: readonly CaseReport[]): Terms | Refusal {
    const { settings } = this.contest;
    const problem = settings.problems.find(({ slot }) => slot === slotOf(key));
    const submission = this.store.find(key);
    const isIts =
      submission?.sitting === sitting ||
      submission?.cases.some(({ session }) => session === sitting);
    if (!problem || !submission || !isIts) return { ...NO_PLAYER, cause: "player-removed" };

    const news = newsIn(reports, submission.cases);
    if (news.length > 0) {
      const cases = withNews(storedProblem(problem.id), submission.cases, news);
      this.store.save(problem, { ...submission, cases });
      const shown = news.flatMap(({ case: name, evidence }): [string, Evidence][] =>
        evidence?.input || evidence?.stderr ? [[name, evidence]] : [],
      );
      this.store.addEvidence(key, shown);
    }
    return termsOf(settings, problem);
  }

  detail(player: Player, name: SubmissionAddress, language: Language): Submission | Refusal {
    const problem = contestProblem(this.contest.settings, name.problem);
    if (isRefusal(problem)) return problem;
    const submission = this.#find(problem, player.seat, name.number);
    if (!submission) return NO_SUBMISSION;
    const { key, cases } = submission;
    const kept = { source: this.store.source(key), evidence: this.store.evidence(key), cases };
    const summary = summarise(problem, submission);
    return submissionView(
      { ...kept, player: named(player), problem: problem.id, summary },
      language,
    );
  }

  history(player: Player, language: Language, now: number): History {
    const { settings } = this.contest;
    const problems = settings.problems.map((problem) => {
      const summaries = this.store.summaries(problem, player.seat);
      return problemProgress(problem.id, termsOf(settings, problem), summaries, { language, now });
    });
    return { ...named(player), problems };
  }

  /** Up to `limit` of the jigsaw's finished cases, after the one that `cursor` names. */
  jigsawResults(cursor: number, limit: number): Results {
    const results: Results["results"] = [];
    const problem = contestProblem(this.contest.settings, JIGSAW);
    if (isRefusal(problem)) return { results, cursor: null };
    const places = new Map(storedProblem(JIGSAW).cases.map(({ name }, place) => [name, place]));
    const bySeat = Object.fromEntries(this.contest.players.map((one) => [one.seat, one]));
    const first = keyOf(problem, 0, 0);
    const perPage = Math.ceil(limit / problem.cases.length) + 1;
    let last = cursor;
    for (const submission of this.store.from(
      problem,
      first + Math.floor(cursor / CASES_PER_KEY),
      perPage,
    )) {
      const { id: player, name } = bySeat[seatOf(submission.key)];
      for (const result of submission.cases) {
        const place = (submission.key - first) * CASES_PER_KEY + (places.get(result.case) ?? 0);
        if (place <= cursor || !result.reason) continue;
        if (results.length === limit) return { results, cursor: String(last) };
        results.push({ player, name, submission: submission.number, ...jigsawOutcome(result) });
        last = place;
      }
    }
    return { results, cursor: null };
  }

  /** A number too large to have been given out would reach into the next seat's keys. */
  #find(problem: ProblemSettings, seat: number, number: number): StoredSubmission | undefined {
    const found = this.store.find(keyOf(problem, seat, number));
    return found?.number === number ? found : undefined;
  }
}
