// One problem's draft: what it would do to the submissions, and publishing it.

import { strToU8 } from "fflate";
import { isRefusal, outcomeOf, type Refusal, refuse } from "../../core/refusal.ts";
import { fullScoreOf, scoreOf } from "../../judge/score.ts";
import {
  type Hashed,
  hashOfBytes,
  isJudgedAlike,
  piecesOf,
  shownTests,
} from "../../problems/package/document.ts";
import { withPackage } from "../contests/change.ts";
import { named } from "../contests/players.ts";
import { type ChosenCases, casesRefusal } from "../contests/problems.ts";
import { type ProblemSettings, termsOf } from "../contests/settings.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { withOwnDue } from "../contests/terms.ts";
import { timesIn } from "../contests/view.ts";
import { ContestFinalTests } from "../final-tests/contest-final-tests.ts";
import { publishedRefusal, testsUnder } from "../final-tests/final-test.ts";
import { isLate } from "../grades/attempts.ts";
import { validatedBody } from "../http/validate.ts";
import { withExpired } from "../submissions/posted-verdicts.ts";
import { seatOf } from "../submissions/store.ts";
import { type CaseResult, outcomeOf as caseOutcomeOf } from "../submissions/submission.ts";
import { idTaken } from "./ids.ts";
import {
  evidenceAfter,
  type Lineage,
  lineageOf,
  outcomeOfRejudging,
  withPosted,
} from "./rejudge.ts";
import { type Draft, type DraftPublication, rejudgedSchema } from "./schemas.ts";
import { casesIn, type StoredDraft } from "./store.ts";

type Preview = Pick<Draft, "waiting" | "unrunnable" | "changes" | "changesHash">;

export const CHANGED_MEANWHILE = refuse(
  "out-of-step",
  "The problem has been changed meanwhile, perhaps in another tab. Open it again.",
  "この問題は、別のタブなどで変更されています。開き直してください。",
);

export const hashOfJson = (value: unknown) => hashOfBytes(strToU8(JSON.stringify(value)));

const UNSEEN_CHANGES = refuse(
  "out-of-step",
  "These tests would change scores, or leave some as they were, in a way that you have not seen. Look at that in the owner's page first.",
  "このテストによる得点の変化に、未確認のものがあります。先に主催者のページで確認してください。",
);

const NO_SOURCE = refuse(
  "not-found",
  "No submission to this problem has that source. Its player may have been removed.",
  "この問題に、そのソースの提出はありません。参加者が削除された可能性があります。",
);

function stillWaiting(count: number): Refusal {
  return refuse(
    "still-open",
    `${count} of the submitted sources must first be judged on the new tests. The owner's page does that.`,
    `提出済みのソース${count}件を、先に新しいテストで判定する必要があります。主催者のページで実行できます。`,
  );
}

const scoreOn = ({ manifest }: ChosenCases, cases: readonly CaseResult[]) =>
  scoreOf(manifest, cases.map(caseOutcomeOf)).score;

const NO_SCORES = { before: 0, after: 0 };
type Scores = typeof NO_SCORES;

export class ContestDraft {
  /** Missing while the problem is new. */
  readonly #problem?: ProblemSettings;
  readonly #cases: ChosenCases;

  constructor(
    private readonly store: ContestStore,
    private readonly contest: ContestState,
    private readonly draft: StoredDraft,
  ) {
    const { problem: id, document } = draft;
    this.#problem = contest.settings.problems.find((one) => one.id === id);
    this.#cases = casesIn(id, document, shownTests(document.tests));
  }

  get pieces(): Hashed[] {
    return piecesOf(this.draft.document);
  }

  view(): Omit<Draft, "missing"> {
    return { hash: this.draft.hash, document: this.draft.document, ...this.#preview() };
  }

  postRejudged(source: string, body: Uint8Array): null | Refusal {
    const posted = outcomeOf(() => validatedBody(rejudgedSchema, body));
    if (isRefusal(posted)) return posted;
    if (posted.draft !== this.draft.hash) return CHANGED_MEANWHILE;
    const refusal = casesRefusal(posted.cases?.map((one) => one.case) ?? [], this.#cases.cases);
    if (refusal) return refusal;
    const { packages, submissions } = this.store;
    // What a removed player's program wrote must not come back.
    if (!this.#problem || !submissions.hasSource(this.#problem, source)) return NO_SOURCE;
    const { problem } = this.draft;
    const results = withPosted(packages.rejudged(problem, source), posted.cases);
    packages.saveRejudged(problem, source, results);
    return null;
  }

  publish({ draft: hash, changesHash, ...times }: DraftPublication): ContestState | Refusal {
    const { problem: id, document, replaces } = this.draft;
    const current = this.#problem?.package;
    if (hash !== this.draft.hash || replaces !== (current?.hash ?? null)) return CHANGED_MEANWHILE;
    // A built-in problem may have come to have the draft's id.
    if (this.#problem && !current) return idTaken(id);
    const isNewVersion = this.#isNewVersion();
    if (isNewVersion && this.contest.finalTests.byProblem[id]?.published)
      return publishedRefusal(id);
    const { waiting, unrunnable, changes, ...preview } = this.#preview();
    if (waiting.length > 0) return stillWaiting(waiting.length);
    if (unrunnable.length + changes.length > 0 && changesHash !== preview.changesHash)
      return UNSEEN_CHANGES;

    const latest = current?.version ?? this.contest.settings.retiredVersion ?? 0;
    const version = latest + (isNewVersion ? 1 : 0);
    const listing = {
      version,
      hash,
      title: document.title,
      points: fullScoreOf(this.#cases.manifest),
      tests: this.#cases.cases.length,
    };
    const settings = withPackage(this.contest.settings, id, listing, timesIn(times));
    if (isRefusal(settings)) return settings;
    for (const problem of settings.problems.filter((one) => one.id === id)) {
      this.store.packages.save(problem, version, document);
      if (isNewVersion) this.#moveSubmissions(problem, version);
    }
    this.store.packages.deleteDraft(id);
    const finalTests = testsUnder(settings, this.contest.finalTests, Date.now());
    const revised = this.store.revise({ ...this.contest, settings, finalTests });
    if (isNewVersion) new ContestFinalTests(this.store, revised).discard([id]);
    return this.store.read() ?? revised;
  }

  #isNewVersion(): boolean {
    const problem = this.#problem;
    if (!problem?.package) return true;
    const published = this.store.packages.document(problem, problem.package.version);
    return !isJudgedAlike(published, this.draft.document);
  }

  /** Each submission to the problem, and what the draft makes of it. */
  *#rejudged(problem: ProblemSettings) {
    const { packages, submissions } = this.store;
    const earlier = new Map<number, { lineage: Lineage; cases: ChosenCases }>();
    for (const stored of submissions.ofProblem(problem)) {
      const version = stored.package?.version ?? 0;
      const known = earlier.get(version) ?? {
        lineage: lineageOf(packages.document(problem, version), this.draft.document),
        cases: packages.liveCases(problem, version),
      };
      earlier.set(version, known);
      const submission = withExpired(stored, Date.now());
      const posted = stored.source ? packages.rejudged(problem.id, stored.source.hash) : [];
      const outcome = outcomeOfRejudging(submission, known.lineage, posted);
      const before = scoreOn(known.cases, submission.cases);
      yield { submission, lineage: known.lineage, posted, outcome, before };
    }
  }

  /** O(submissions × tests). */
  #preview(): Preview {
    const problem = this.#isNewVersion() ? this.#problem : undefined;
    const players = new Map(this.contest.players.map((one) => [one.seat, named(one)]));
    const { recordOf } = this.store.classRecord(this.contest);
    const closesAt = problem ? termsOf(this.contest.settings, problem).closesAt : null;
    const waiting = new Map<string, Preview["waiting"][number]>();
    const unrunnable: Preview["unrunnable"] = [];
    const best = new Map<number, Preview["changes"][number]>();
    for (const { submission, outcome, before } of problem ? this.#rejudged(problem) : []) {
      const seat = seatOf(submission.key);
      const player = players.get(seat);
      if (!player) continue;
      const name = { player, submission: submission.number };
      if (outcome.state === "unrunnable") unrunnable.push({ ...name, score: before });
      if (outcome.state === "waiting") {
        const { hash, language } = outcome;
        const cases = [...new Set([...(waiting.get(hash)?.cases ?? []), ...outcome.cases])];
        waiting.set(hash, { ...name, hash, language, cases });
      }
      const after = outcome.state === "judged" ? scoreOn(this.#cases, outcome.cases) : before;
      const { ownDue, ownerScore } = recordOf(seat, this.draft.problem);
      const late = isLate(submission, withOwnDue({ closesAt }, ownDue).closesAt);
      const soFar = best.get(seat) ?? { player, ...NO_SCORES, overruled: ownerScore !== undefined };
      const raised = (scores: Scores) => ({
        before: Math.max(before, scores.before),
        after: Math.max(after, scores.after),
      });
      const eventual = (late || soFar.late) && raised(soFar.late ?? soFar);
      best.set(seat, {
        ...soFar,
        ...(!late && raised(soFar)),
        ...(eventual && { late: eventual }),
      });
    }
    const differ = (scores?: Scores) => scores?.before !== scores?.after;
    const changes = [...best.values()].filter((one) => differ(one) || differ(one.late));
    const changesHash = hashOfJson([changes, unrunnable]);
    return { waiting: [...waiting.values()], unrunnable, changes, changesHash };
  }

  /** One that cannot be run again stays with its own version, which is kept for it. */
  #moveSubmissions(problem: ProblemSettings, version: number): void {
    const { packages, submissions } = this.store;
    const versions = new Set([version]);
    for (const { submission, lineage, posted, outcome } of this.#rejudged(problem)) {
      if (outcome.state !== "judged") {
        versions.add(submission.package?.version ?? version);
        continue;
      }
      const { key } = submission;
      submissions.setEvidence(
        key,
        evidenceAfter(submission, lineage, posted, submissions.evidence(key)),
      );
      submissions.save(problem, { ...submission, package: { version }, cases: outcome.cases });
    }
    packages.keepOnly(problem, [...versions]);
  }
}
