import { DurableObject } from "cloudflare:workers";
import type { Language } from "../../core/phrase.ts";
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import type { Finding } from "../../judge/findings/finding.ts";
import { piecesOf } from "../../problems/package/document.ts";
import { backupJson, partsJson } from "../backups/backup.ts";
import { copyOf, type WantedCopy } from "../backups/copy.ts";
import { ContestRestore } from "../backups/restore.ts";
import { ContestFinalTests } from "../final-tests/contest-final-tests.ts";
import { testsUnder } from "../final-tests/final-test.ts";
import type { FinalResult, Publication } from "../final-tests/schemas.ts";
import { ContestClock } from "../grades/clock.ts";
import { gradebookCsv, resultsCsv } from "../grades/csv.ts";
import { gradebookView } from "../grades/gradebook.ts";
import { PRIVATE_SCOREBOARD, scoreboardsOf, scoreboardTextsOf } from "../grades/privacy.ts";
import { jigsawResults } from "../grades/results.ts";
import { ScoreboardFeed, type Watcher } from "../grades/scoreboard-feed.ts";
import { type ClassRecord, mistakesView, type Ranking, scoreboardView } from "../grades/view.ts";
import { LIMITS } from "../http/limits.ts";
import { KEY_REUSED, NO_CONTEST } from "../http/refusals.ts";
import { answerClose, refusalResponse } from "../http/sockets.ts";
import type { ContestDraft } from "../packages/contest-draft.ts";
import { ContestPackages } from "../packages/contest-packages.ts";
import type { Needs } from "../packages/pieces.ts";
import type { DraftPublication } from "../packages/schemas.ts";
import type { SpaceObject } from "../packages/space-object.ts";
import { enrol, type Newcomer } from "../roster/enrol.ts";
import { objectNameOf } from "../sessions/judging.ts";
import type { VerdictListener } from "../sessions/judging-store.ts";
import type { SessionObject } from "../sessions/session-object.ts";
import type { SweeperObject, Visit } from "../sessions/sweeper-object.ts";
import { sourcesPage, type WantedSources } from "../sources/page.ts";
import {
  ContestSubmissions,
  type SubmissionAddress,
  type WantedSubmission,
} from "../submissions/contest-submissions.ts";
import type { CaseReport } from "../submissions/submission.ts";
import { changeSettings } from "./change.ts";
import { changePlayer, listedPlayer } from "./change-player.ts";
import { overwriteDeleted } from "./overwrite.ts";
import type { GivenScore, PlayerChange } from "./player-schemas.ts";
import {
  joinRefusal,
  NO_PLAYER,
  named,
  ownerRefusal,
  type Player,
  playerForOwner,
  playerWithToken,
  REMOVED_PLAYER,
  RETIRED_TOKENS,
  visiblePlayer,
} from "./players.ts";
import { chosenProblems, contestProblem } from "./problems.ts";
import type { ContestChange } from "./schemas.ts";
import { type ContestState, ContestStore, type NewContestRecord } from "./store.ts";
import { changeIn } from "./view.ts";

export interface ContestEnv {
  SESSIONS: DurableObjectNamespace<SessionObject>;
  SPACE: DurableObjectNamespace<SpaceObject>;
  SWEEPER: DurableObjectNamespace<SweeperObject>;
  /** Set by `masume serve`, which has no Cloudflare in front, and stores in a folder that people can read. */
  SELF_HOSTED?: boolean;
}

/** The hash of the caller's token, if they sent one. */
type Caller = string | null;

/** Few enough calls for the largest export to stay within a Worker's thousand. */
const RESULTS_PER_CSV_PAGE = 10_000;
/** So many sessions go before a removal is answered. The sweeper sees to the rest. */
const SESSIONS_REMOVED_AT_ONCE = 50;
const SWEEP_AFTER_MS = 5000;

/** One contest: its storage and its scoreboard sockets. No change spans an `await`. */
export class ContestObject extends DurableObject<ContestEnv> implements VerdictListener {
  readonly #store = new ContestStore(this.ctx.storage);
  readonly #restore = new ContestRestore(this.ctx.storage, this.#store, () =>
    this.env.SPACE.getByName("space"),
  );
  readonly #clock = new ContestClock(this.ctx.storage);
  readonly #feed = new ScoreboardFeed(this.ctx, (ranking) => {
    const texts = this.#asAnyone((contest) => {
      const record = this.#store.classRecord(contest);
      this.#clock.watch(record);
      return scoreboardTextsOf(contest, scoreboardView(record, ranking));
    });
    return typeof texts === "function" ? texts : () => JSON.stringify(texts);
  });

  create(fresh: NewContestRecord) {
    if (this.#restore.isPending) return KEY_REUSED;
    const contest = this.#store.read() ?? this.#store.atomically(() => this.#store.create(fresh));
    return contest.fingerprint === fresh.fingerprint ? this.#store.record(contest) : KEY_REUSED;
  }

  describe(caller: Caller) {
    return this.#asAnyone((contest) => ({
      ...this.#store.record(contest),
      isOwner: !ownerRefusal(contest, caller),
    }));
  }

  change(caller: Caller, wanted: ContestChange) {
    return this.#changeAsOwner(caller, (contest) => {
      const { started } = this.#store.record(contest);
      const now = Date.now();
      const change = changeIn(wanted, now);
      const settings = changeSettings(contest.settings, change, (id) => started.includes(id));
      if (isRefusal(settings)) return settings;
      const hasEndedTime = this.#store.fitDetails(settings, change.closeAt);
      if (settings === contest.settings && !hasEndedTime) return this.#store.record(contest);
      this.#packages(contest).dropAllBut(settings);
      const finalTests = testsUnder(settings, contest.finalTests, now);
      return this.#store.record(this.#store.revise({ ...contest, settings, finalTests }));
    });
  }

  async remove(caller: Caller): Promise<null | Refusal> {
    return this.#asOwner(caller, (contest) =>
      this.#withTheirSessions(this.#submissions(contest).sessions(), async () => {
        await this.#restore.freeRoom();
        this.#feed.end();
        await this.#store.remove();
      }),
    );
  }

  join(joiner: Omit<Player, "seat"> & { joinCode: string }) {
    return this.#asAnyone((contest) => {
      const earlier = contest.players.find(({ id }) => id === joiner.id);
      if (earlier) return earlier.name === joiner.name ? named(earlier) : KEY_REUSED;
      const refusal = joinRefusal(contest.settings, contest.players, joiner);
      if (refusal) return refusal;
      if (this.#store.removedIds().has(joiner.id)) return REMOVED_PLAYER;
      this.#changing(() => this.#store.addPlayer(contest, joiner));
      return named(joiner);
    });
  }

  enrol(caller: Caller, list: Newcomer[]) {
    return this.#changeAsOwner(caller, (contest) => enrol(this.#store, contest, list));
  }

  sources(caller: Caller, wanted: WantedSources) {
    return this.#asOwner(caller, (contest) => sourcesPage(this.#store, contest, wanted));
  }

  players(caller: Caller) {
    return this.#asOwner(caller, ({ players }) => ({
      players: players.map((one) => listedPlayer(this.#store, one)),
    }));
  }

  changePlayer(caller: Caller, id: string, change: PlayerChange) {
    return this.#changeAsOwner(caller, (contest) => changePlayer(this.#store, contest, id, change));
  }

  async removePlayer(caller: Caller, id: string): Promise<null | Refusal> {
    return this.#asOwner(caller, async (contest) => {
      const player = contest.players.find((one) => one.id === id);
      if (!player && !this.#store.removedIds().has(id)) return NO_PLAYER;
      const sessions = player ? this.#submissions(contest).sessions(player) : [];
      await this.#withTheirSessions(sessions, () => {
        // Read again, since other calls have run meanwhile.
        const current = this.#store.read();
        const same = current?.players.find((one) => one.id === id);
        if (current && same) this.#changing(() => this.#store.removePlayer(current, same));
      });
      // Also for a repeat, since a crash may have cut the first call short.
      if (this.env.SELF_HOSTED) await overwriteDeleted(this.ctx.storage);
      return null;
    });
  }

  /** A submission's socket asks for no token, so those under way get new secrets too. */
  async replaceToken(caller: Caller, id: string, tokenHash: string) {
    const replaced = this.#changeAsOwner(caller, (contest) => {
      const player = contest.players.find((one) => one.id === id);
      if (!player) return NO_PLAYER;
      const submissions = this.#submissions(contest);
      if (this.#store.replaceToken(player, tokenHash)) {
        submissions.rekey(player);
        this.#store.revise(contest);
      }
      return { player, heads: submissions.headsUnderWay(player) };
    });
    if (isRefusal(replaced)) return replaced;
    const { SESSIONS } = this.env;
    await Promise.all(
      replaced.heads.map((head) => SESSIONS.getByName(objectNameOf(head.id)).rekey(head)),
    );
    return named(replaced.player);
  }

  /** Null takes the owner's score back. */
  setGrade(
    caller: Caller,
    cell: Omit<SubmissionAddress, "number">,
    given: GivenScore | null,
    language: Language,
  ) {
    return this.#changeAsOwner(caller, (contest) => {
      const player = contest.players.find(({ id }) => id === cell.player);
      const problem = contestProblem(contest.settings, cell.problem);
      if (!player) return NO_PLAYER;
      if (isRefusal(problem)) return problem;
      const { ownerScores } = this.#store;
      const score = given ? { score: given.score, note: given.note ?? "" } : undefined;
      ownerScores.set(player.seat, { ...ownerScores.get(player.seat), [problem.id]: score });
      return this.#submissions(this.#store.revise(contest)).history(player, language);
    });
  }

  history(caller: Caller, id: string, language: Language) {
    return this.#withPlayer(caller, visiblePlayer, id, (submissions, player) =>
      submissions.history(player, language),
    );
  }

  submission(caller: Caller, name: SubmissionAddress, language: Language) {
    return this.#withPlayer(caller, visiblePlayer, name.player, (submissions, player) =>
      submissions.detail(player, name, language, player.tokenHash !== caller),
    );
  }

  begin(caller: Caller, wanted: WantedSubmission, judgingId: string) {
    return this.#withPlayer(caller, playerWithToken, wanted.player, (submissions, player) =>
      this.#changing(() => submissions.begin(player, wanted, judgingId)),
    );
  }

  judging(caller: Caller, name: SubmissionAddress) {
    return this.#withPlayer(caller, playerWithToken, name.player, (submissions, player) =>
      submissions.judging(player, name),
    );
  }

  /** For a submission to an uploaded problem, whose verdicts its player posts. */
  postVerdicts(caller: Caller, name: SubmissionAddress, body: Uint8Array) {
    return this.#withPlayer(caller, playerWithToken, name.player, (submissions, player) =>
      this.#changing(() => submissions.postVerdicts(player, name, body)),
    );
  }

  /** The scoreboard is not told, since no grade changes. */
  putFindings(caller: Caller, name: SubmissionAddress, findings: Finding[]) {
    return this.#withPlayer(caller, playerWithToken, name.player, (submissions, player) =>
      submissions.putFindings(player, name, findings),
    );
  }

  /** Nor is it told of comments, or every open page would read its history again for each. */
  putComment(caller: Caller, name: SubmissionAddress, text: string) {
    return this.#withPlayer(caller, playerForOwner, name.player, (submissions, player) =>
      submissions.withComment(player, name, (all, key) => all.write(key, text, Date.now())),
    );
  }

  deleteComment(caller: Caller, name: SubmissionAddress) {
    return this.#withPlayer(caller, playerForOwner, name.player, (submissions, player) =>
      submissions.withComment(player, name, (all, key) => all.delete([key])),
    );
  }

  markCommentRead(caller: Caller, name: SubmissionAddress, writtenAt: number) {
    return this.#withPlayer(caller, playerWithToken, name.player, (submissions, player) =>
      submissions.withComment(player, name, (all, key) => all.markRead(key, writtenAt)),
    );
  }

  /** News for a deleted contest or a removed player is refused, and its session then removes itself. */
  hear(key: number, judgingId: string, reports: CaseReport[]) {
    // An expiry takes its time off the clock, perhaps just before the alarm.
    if (reports.some(({ reason }) => reason === "expired")) this.#ringClock();
    return this.#asAnyone((contest) =>
      this.#changing(() => this.#submissions(contest).hear(key, judgingId, reports)),
    );
  }

  scoreboard(ranking: Ranking, caller: Caller = null) {
    return this.#asAnyone((contest) => {
      const whole = this.#ranked(contest, ranking, scoreboardView);
      if (isRefusal(whole)) return whole;
      const seen = scoreboardsOf(contest, whole)(caller);
      return seen.hidden === "everyone" ? this.#explained(PRIVATE_SCOREBOARD, caller) : seen;
    });
  }

  gradebook(caller: Caller, ranking: Ranking, language: Language) {
    return this.#asOwner(caller, (contest) =>
      this.#ranked(contest, ranking, (record) => gradebookView(record, ranking, language)),
    );
  }

  gradebookCsv(caller: Caller, ranking: Ranking, timeZone?: string) {
    return this.#asOwner(caller, (contest) =>
      this.#ranked(contest, ranking, (record) => ({
        title: contest.settings.title,
        text: gradebookCsv(gradebookView(record, ranking, "en"), timeZone),
      })),
    );
  }

  mistakes(caller: Caller, language: Language) {
    return this.#asOwner(caller, (contest) =>
      mistakesView(this.#store.classRecord(contest), language),
    );
  }

  rebuild(caller: Caller) {
    return this.#changeAsOwner(caller, ({ settings }) => {
      this.#store.submissions.rebuild(settings.problems);
      return this.scoreboard({}, caller);
    });
  }

  results(caller: Caller, cursor = 0) {
    return this.#asOwner(caller, (contest) =>
      jigsawResults(this.#store.submissions, contest, cursor, LIMITS.resultsPerPage),
    );
  }

  resultsCsv(caller: Caller, cursor: number, isStart: boolean) {
    return this.#asOwner(caller, (contest) => {
      const page = jigsawResults(this.#store.submissions, contest, cursor, RESULTS_PER_CSV_PAGE);
      return { text: resultsCsv(page, isStart), cursor: page.cursor };
    });
  }

  finalTest(caller: Caller, problems?: string[]) {
    return this.#asOwner(caller, (contest) =>
      new ContestFinalTests(this.#store, contest).view(problems),
    );
  }

  startFinalTest(caller: Caller, seed: string, problems?: string[]) {
    return this.#changeFinalTests(caller, (tests) => tests.start(seed, problems));
  }

  postFinalResult(caller: Caller, problem: string, hash: string, result: FinalResult) {
    return this.#changeFinalTests(caller, (tests) => tests.post(problem, hash, result));
  }

  acceptLiveScore(caller: Caller, problem: string, player: string, accepts: boolean) {
    return this.#changeFinalTests(caller, (tests) => tests.acceptLive(problem, player, accepts));
  }

  publishFinalTest(caller: Caller, change: Publication, problems?: string[]) {
    return this.#changeFinalTests(caller, (tests) => tests.change(change, problems));
  }

  deleteFinalTest(caller: Caller, problems?: string[]) {
    return this.#changeFinalTests(caller, (tests) => tests.discard(problems));
  }

  package(caller: Caller, problem: string) {
    return this.#asMember(caller, (packages, isOwner) => packages.view(problem, isOwner));
  }

  piece(caller: Caller, problem: string, hash: string) {
    return this.#asMember(caller, (packages, isOwner) => packages.piece(problem, hash, isOwner));
  }

  /** The ids of the problems that have pieces. */
  uploaded(caller: Caller) {
    return this.#asOwner(caller, (contest) => this.#packages(contest).ids());
  }

  /** A problem's object asks this. A contest that is gone needs nothing, unless it is being restored. */
  needs(problem: string): Needs {
    const contest = this.#store.read();
    return contest ? this.#packages(contest).needs(problem) : this.#restore.needs(problem);
  }

  drafts(caller: Caller) {
    return this.#asOwner(caller, () => ({ drafts: this.#store.packages.drafts() }));
  }

  /** The pieces that this draft would need, if it may be made. */
  checkDraft(caller: Caller, problem: string, body: Uint8Array) {
    return this.#asOwner(caller, (contest) => {
      const draft = this.#packages(contest).wantedDraft(problem, body);
      return isRefusal(draft) ? draft : piecesOf(draft.document);
    });
  }

  saveDraft(caller: Caller, problem: string, body: Uint8Array) {
    return this.#changeAsOwner(caller, (contest) =>
      this.#packages(contest).saveDraft(problem, body),
    );
  }

  draftPiece(caller: Caller, problem: string, hash: string) {
    if (this.#restore.isPending) return this.#restore.piece(caller, problem, hash);
    return this.#asOwner(caller, (contest) => this.#packages(contest).draftPiece(problem, hash));
  }

  draft(caller: Caller, problem: string) {
    return this.#withDraft(caller, problem, (draft) => ({
      view: draft.view(),
      pieces: draft.pieces,
    }));
  }

  postRejudged(caller: Caller, problem: string, source: string, body: Uint8Array) {
    return this.#withDraft(caller, problem, (draft) => draft.postRejudged(source, body));
  }

  /** None if that draft is published already, as when the call is a repeat. */
  piecesToPublish(caller: Caller, problem: string, hash: string) {
    return this.#asOwner(caller, (contest) =>
      this.#packages(contest).piecesToPublish(problem, hash),
    );
  }

  publishDraft(caller: Caller, problem: string, wanted: DraftPublication) {
    return this.#changeAsOwner(caller, (contest) => {
      const changed = this.#packages(contest).publish(problem, wanted);
      return isRefusal(changed) ? changed : this.#store.record(changed);
    });
  }

  deleteDraft(caller: Caller, problem: string) {
    return this.#changeAsOwner(caller, () => {
      this.#store.packages.deleteDraft(problem);
      return null;
    });
  }

  backup(caller: Caller, body: Uint8Array) {
    const { sql } = this.ctx.storage;
    return this.ctx.blockConcurrencyWhile(async () =>
      this.#asOwner(caller, (contest) => backupJson(sql, this.#store, contest, body)),
    );
  }

  backupParts(caller: Caller, cursor: string) {
    return this.#asOwner(caller, () => partsJson(this.ctx.storage.sql, cursor));
  }

  copy(caller: Caller, wanted: WantedCopy) {
    const { sql } = this.ctx.storage;
    return this.#asOwner(caller, (contest) => copyOf(sql, this.#store, contest, wanted));
  }

  /** The contest, if this request has made it already. */
  madeBy(fingerprint: string) {
    const contest = this.#store.read();
    return (
      contest && (contest.fingerprint === fingerprint ? this.#store.record(contest) : KEY_REUSED)
    );
  }

  beginRestore(caller: Caller, id: string, body: Uint8Array) {
    return this.ctx.blockConcurrencyWhile(() => this.#restore.beginWithinRoom(caller, id, body));
  }

  /** A copy's tables are no larger than a new contest's, and take no room either. */
  beginCopy(caller: Caller, id: string, body: Uint8Array) {
    return this.#restore.begin(caller, id, body);
  }

  outstanding(caller: Caller) {
    return this.#restore.outstanding(caller);
  }

  restoreParts(caller: Caller, body: Uint8Array) {
    return this.#restore.addParts(caller, body);
  }

  finishRestore(caller: Caller, takenAt?: string) {
    const refusal = this.#restore.finish(caller, takenAt);
    return refusal ?? this.#changeAsOwner(caller, (contest) => this.#store.record(contest));
  }

  discardRestore(caller: Caller) {
    return this.ctx.blockConcurrencyWhile(() => this.#restore.discard(caller));
  }

  override fetch(request: Request): Response {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const { ranking, ...watcher }: Watcher = JSON.parse(query.watcher);
    const chosen = this.#asAnyone(({ settings }) => chosenProblems(settings, ranking.problems));
    if (isRefusal(chosen)) return refusalResponse(chosen);
    // Watchers that ask for the same ranking in other words share one rendering of it.
    const problems = ranking.problems && chosen.map(({ id }) => id);
    return this.#feed.watch(query.client, { ...watcher, ranking: { ...ranking, problems } });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    return this.#feed.hear(socket, message);
  }

  override webSocketClose(socket: WebSocket): void {
    answerClose(socket);
  }

  override async alarm(): Promise<void> {
    await this.ctx.blockConcurrencyWhile(() => this.#restore.dropIfAbandoned());
    this.#ringClock();
  }

  /** A new revision makes open pages read again, and the broadcast sets the next alarm. */
  #ringClock(): void {
    this.#asAnyone((contest) =>
      this.#changing(() => {
        if (this.#clock.ring(this.#store.classRecord(contest))) this.#store.revise(contest);
      }),
    );
  }

  #packages(contest: ContestState): ContestPackages {
    return new ContestPackages(this.#store, contest);
  }

  #withDraft<T>(caller: Caller, problem: string, act: (draft: ContestDraft) => T): T | Refusal {
    return this.#asOwner(caller, (contest) => {
      const draft = this.#packages(contest).draft(problem);
      return isRefusal(draft) ? draft : act(draft);
    });
  }

  /** For the owner or any player. */
  #asMember<T>(
    caller: Caller,
    act: (packages: ContestPackages, isOwner: boolean) => T,
  ): T | Refusal {
    return this.#asAnyone((contest) => {
      const isOwner = !ownerRefusal(contest, caller);
      const player = isOwner ? null : playerWithToken(contest, caller, "me");
      return isRefusal(player)
        ? this.#explained(player, caller)
        : act(this.#packages(contest), isOwner);
    });
  }

  #submissions(contest: ContestState): ContestSubmissions {
    return new ContestSubmissions(this.#store, contest);
  }

  /**
   * A visited session that its contest no longer knows removes itself. The sweeper is told first,
   * so that a crash at any point leaves none behind, and removes none too soon.
   */
  async #withTheirSessions(visits: Visit[], remove: () => void | Promise<void>): Promise<null> {
    const { SWEEPER, SESSIONS } = this.env;
    await SWEEPER.getByName("sweeper").note(visits, Date.now() + SWEEP_AFTER_MS);
    await remove();
    const first = visits.slice(0, SESSIONS_REMOVED_AT_ONCE);
    await Promise.allSettled(
      first.map(({ session, owner }) => SESSIONS.getByName(session).visit(owner)),
    );
    return null;
  }

  #ranked<T>(
    contest: ContestState,
    ranking: Ranking,
    view: (record: ClassRecord, ranking: Ranking) => T,
  ): T | Refusal {
    const chosen = chosenProblems(contest.settings, ranking.problems);
    return isRefusal(chosen) ? chosen : view(this.#store.classRecord(contest), ranking);
  }

  #changing<T>(act: () => T): T {
    const outcome = this.#store.atomically(act);
    if (!isRefusal(outcome)) this.#feed.changed();
    return outcome;
  }

  #asAnyone<T>(act: (contest: ContestState) => T): T | Refusal {
    const contest = this.#store.read();
    return contest ? act(contest) : NO_CONTEST;
  }

  #asOwner<T>(caller: Caller, act: (contest: ContestState) => T): T | Refusal {
    return this.#asAnyone((contest) => {
      const refusal = ownerRefusal(contest, caller);
      return refusal ? this.#explained(refusal, caller) : act(contest);
    });
  }

  #changeAsOwner<T>(caller: Caller, act: (contest: ContestState) => T): T | Refusal {
    return this.#asOwner(caller, (contest) => this.#changing(() => act(contest)));
  }

  #changeFinalTests<T>(caller: Caller, act: (tests: ContestFinalTests) => T): T | Refusal {
    return this.#changeAsOwner(caller, (contest) =>
      act(new ContestFinalTests(this.#store, contest)),
    );
  }

  #withPlayer<T>(
    caller: Caller,
    find: typeof visiblePlayer,
    id: string,
    act: (submissions: ContestSubmissions, player: Player) => T,
  ): T | Refusal {
    return this.#asAnyone((contest) => {
      const player = find(contest, caller, id);
      return isRefusal(player)
        ? this.#explained(player, caller)
        : act(this.#submissions(contest), player);
    });
  }

  /** Someone whose token once worked is told why it no longer does. */
  #explained(refusal: Refusal, caller: Caller): Refusal {
    const fate = refusal.refused === "unauthorized" && this.#store.fateOf(caller);
    return fate ? RETIRED_TOKENS[fate] : refusal;
  }
}
