// A contest's submissions: beginning them, hearing their verdicts and showing them.
import type { Language } from "../../core/phrase.ts";
import { randomKey } from "../../core/random.ts";
import { isRefusal, outcomeOf, type Refusal, refuse } from "../../core/refusal.ts";
import type { Finding } from "../../judge/findings/finding.ts";
import { passed } from "../../judge/verdicts.ts";
import type { CommentStore } from "../comments/store.ts";
import type { History } from "../contests/player-schemas.ts";
import { named, type Player, REMOVED_PLAYER } from "../contests/players.ts";
import { contestProblem, storedProblem } from "../contests/problems.ts";
import { type ProblemSettings, showsEdits, termsOf } from "../contests/settings.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { ENDED, submissionRefusal, timingOf, withOwnDue } from "../contests/terms.ts";
import { testsAfterSubmission } from "../final-tests/final-test.ts";
import { countedEntry } from "../grades/grade.ts";
import { gradingTermsOf } from "../grades/view.ts";
import { validatedBody } from "../http/validate.ts";
import { type JudgingHead, objectNameOf } from "../sessions/judging.ts";
import type { Visit } from "../sessions/sweeper-object.ts";
import { type Evidence, keptFailures } from "./evidence.ts";
import { linesRefusal } from "./findings.ts";
import {
  unjudged,
  validatorRefusal,
  versionRefusal,
  withExpired,
  withVerdicts,
} from "./posted-verdicts.ts";
import { runsIn } from "./runs.ts";
import { outputsSchema, type Source, type Submission } from "./schemas.ts";
import { keyOf, slotOf } from "./store.ts";
import {
  type CaseReport,
  type CaseResult,
  isUnderWay,
  newsIn,
  type StoredSubmission,
  sourceRefusal,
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
  version?: number;
}

/** A built-in problem's submission is judged by a session object, and an uploaded one's by its player. */
export type Begun = { head: JudgingHead } | { cases: CaseResult[] };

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
  begin({ seat }: Player, wanted: WantedSubmission, judgingId: string): Begun | Refusal {
    const { submissions } = this.store;
    const problem = contestProblem(this.contest.settings, wanted.problem);
    if (isRefusal(problem)) return problem;
    const { number, source, version } = wanted;
    const earlier = this.#find(problem, seat, number);
    if (earlier) {
      const refusal = sourceRefusal(number, submissions.source(earlier.key), source);
      return refusal ?? versionRefusal(earlier, version) ?? this.#begun(problem, earlier);
    }

    const submittedAt = Date.now();
    const { attempts, ownDue } = this.store.recordsOf(seat)(problem.id);
    const { count = 0, free } = attempts ?? {};
    const terms = termsOf(this.contest.settings, problem);
    const refusal =
      submissionRefusal(withOwnDue(terms, ownDue), { number, count, free }, submittedAt) ??
      versionRefusal(problem, version);
    if (refusal) return refusal;

    const key = keyOf(problem, seat, number);
    const mark = source ? { language: source.language, hash: source.hash } : null;
    const judged = problem.package
      ? unjudged(this.store.packages.liveCases(problem), problem.package.version, submittedAt)
      : { judgingId, cases: [] };
    const submission = {
      key,
      number,
      submittedAt,
      timing: timingOf(terms, ownDue, submittedAt),
      source: mark,
      ...judged,
    };
    submissions.save(problem, submission);
    if (source) submissions.saveSource(key, { language: source.language, text: source.text });
    const finalTests = testsAfterSubmission(this.contest.finalTests, problem.id);
    if (!submission.timing && finalTests !== this.contest.finalTests)
      this.store.revise({ ...this.contest, finalTests });
    return this.#begun(problem, submission);
  }

  /** What it takes to judge a submission's outputs. Null if its player does that. */
  judging(
    { seat }: Player,
    name: SubmissionAddress,
  ): { head: JudgingHead; source: Source | null } | null | Refusal {
    const found = this.#named(seat, name);
    if (isRefusal(found)) return found;
    const { problem, submission } = found;
    if (submission.package) return null;
    const head = this.#headOf(problem, submission);
    if (isRefusal(head)) return head;
    return { head, source: this.store.submissions.source(submission.key) };
  }

  postVerdicts({ seat }: Player, name: SubmissionAddress, body: Uint8Array): null | Refusal {
    const { submissions } = this.store;
    const found = this.#named(seat, name);
    const posted = outcomeOf(() => validatedBody(outputsSchema, body));
    if (isRefusal(found)) return found;
    if (isRefusal(posted)) return posted;
    const { problem, submission } = found;
    const runs = runsIn(posted);
    const source = posted.source ? submissions.source(submission.key) : null;
    const document = this.store.packages.document(problem, submission.package?.version ?? 0);
    const refusal =
      sourceRefusal(name.number, source, posted.source) ??
      (runs.length > 0 ? versionRefusal(submission, posted.version) : null) ??
      validatorRefusal(document, runs);
    const judged = refusal ?? withVerdicts(submission, runs, posted.stop);
    if (isRefusal(judged)) return judged;
    submissions.save(problem, judged);

    const failures = runs
      .filter(({ verdict, notJudged }) => !notJudged && !(verdict && passed(verdict)))
      .map((run) => ({ ...run, case: run.name }));
    if (failures.length === 0) return null;
    const kept = submissions.evidence(submission.key).size;
    submissions.addEvidence(submission.key, keptFailures(failures, kept));
    return null;
  }

  putFindings({ seat }: Player, name: SubmissionAddress, findings: Finding[]): null | Refusal {
    const { submissions } = this.store;
    const found = this.#named(seat, name);
    if (isRefusal(found)) return found;
    const { key } = found.submission;
    const refusal = linesRefusal(findings, submissions.source(key));
    if (!refusal) submissions.setFindings(key, findings);
    return refusal;
  }

  /** Acts on the comment of a submission that exists. */
  withComment<T>(
    { seat }: Player,
    name: SubmissionAddress,
    act: (comments: CommentStore, key: number) => T,
  ): T | Refusal {
    const found = this.#named(seat, name);
    return isRefusal(found) ? found : act(this.store.submissions.comments, found.submission.key);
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
      evidence?.input || evidence?.seed || evidence?.stderr || evidence?.fits
        ? [[name, evidence]]
        : [],
    );
    const evidence = submissions.addEvidence(key, shown);
    const cases = withNews(storedProblem(problem.id), submission.cases, news, evidence);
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
    const builtIn = this.contest.settings.problems.filter((one) => !one.package);
    return builtIn.flatMap((problem) => {
      const some = player
        ? submissions.ofPlayer(problem, player.seat)
        : submissions.ofProblem(problem);
      return Array.from(some, visitsFor).flat();
    });
  }

  detail(
    player: Player,
    name: SubmissionAddress,
    language: Language,
    isOwner: boolean,
  ): Submission | Refusal {
    const found = this.#named(player.seat, name);
    if (isRefusal(found)) return found;
    const { problem, submission } = found;
    const test = this.contest.finalTests.byProblem[problem.id];
    const record = this.store.recordsOf(player.seat)(problem.id);
    const terms = gradingTermsOf({ ...this.contest, now: Date.now() }, problem);
    const summary = this.store.submissions.summary(problem, submission);
    const entry = countedEntry(record, terms, summary);
    const kept = {
      player: named(player),
      problem: problem.id,
      source: this.store.submissions.source(submission.key),
      version: submission.package?.version,
      summary,
      closesAt: withOwnDue(terms, record.ownDue).closesAt,
      cases: submission.cases,
      evidence: this.store.submissions.evidence(submission.key),
      findings: this.store.submissions.findings(submission.key),
      comment: this.store.submissions.comments.find(submission.key),
      showsEdits: isOwner || showsEdits(this.contest.settings),
      tested: test && entry ? { seed: test.seed, entry } : undefined,
      // What a program printed on a test that was held back could spell that test out.
      unshown: isOwner ? [] : this.store.packages.heldBack(problem).map((one) => one.name),
    };
    return submissionView(kept, language, Date.now());
  }

  history(player: Player, language: Language): History {
    const contest = { ...this.contest, now: Date.now() };
    const recordOn = this.store.recordsOf(player.seat);
    const problems = contest.settings.problems.map((problem) => {
      const summaries = this.store.submissions.summaries(problem, player.seat);
      const comments =
        summaries.length > 0 ? this.store.submissions.commentMarks(problem, player.seat) : null;
      const record = { ...recordOn(problem.id), summaries, comments };
      return problemProgress(problem.id, record, gradingTermsOf(contest, problem), language);
    });
    return { ...named(player), problems };
  }

  #underWay({ seat }: Player) {
    return this.contest.settings.problems.flatMap((problem) =>
      this.store.submissions
        .ofPlayer(problem, seat)
        .filter(
          (one) =>
            one.judgingId && isUnderWay(this.store.submissions.summary(problem, one), Date.now()),
        )
        .map((submission) => ({ problem, submission })),
    );
  }

  #begun(problem: ProblemSettings, submission: StoredSubmission): Begun | Refusal {
    if (submission.package) return { cases: submission.cases };
    const head = this.#headOf(problem, submission);
    return isRefusal(head) ? head : { head };
  }

  #named(
    seat: number,
    name: SubmissionAddress,
  ): { problem: ProblemSettings; submission: StoredSubmission } | Refusal {
    const problem = contestProblem(this.contest.settings, name.problem);
    if (isRefusal(problem)) return problem;
    const submission = this.#find(problem, seat, name.number);
    return submission ? { problem, submission } : NO_SUBMISSION;
  }

  #headOf(problem: ProblemSettings, submission: StoredSubmission): JudgingHead | Refusal {
    const { key, judgingId, submittedAt } = submission;
    if (!judgingId) return ENDED;
    return {
      id: judgingId,
      problem: problem.id,
      cases: problem.cases,
      timeLimit: problem.timeLimit,
      createdAt: submittedAt,
      fingerprint: "",
      reportsTo: { contest: this.contest.id, key },
    };
  }

  /** A number too large to have been given out would reach into the next seat's keys. */
  #find(problem: ProblemSettings, seat: number, number: number): StoredSubmission | undefined {
    const found = this.store.submissions.find(keyOf(problem, seat, number));
    return found?.number === number ? withExpired(found, Date.now()) : undefined;
  }
}
