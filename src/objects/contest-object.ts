import { DurableObject } from "cloudflare:workers";
import type { Language } from "../base/phrase.ts";
import { isRefusal, type Refusal } from "../base/refusal.ts";
import { changeSettings } from "../contest/change.ts";
import {
  joinRefusal,
  NO_PLAYER,
  named,
  ownerRefusal,
  type Player,
  playerWithToken,
  REMOVED_PLAYER,
  RETIRED_TOKENS,
  visiblePlayer,
} from "../contest/players.ts";
import { chosenProblems } from "../contest/problems.ts";
import type { CaseReport } from "../contest/submissions.ts";
import {
  type ClassRecord,
  gradebookView,
  mistakesView,
  type Ranking,
  scoreboardView,
} from "../contract/class-view.ts";
import type { ContestChange } from "../contract/contest-schemas.ts";
import { changeIn } from "../contract/contest-view.ts";
import { resultsCsv } from "../contract/csv.ts";
import type { FinalResult } from "../contract/final-test-schemas.ts";
import { LIMITS } from "../contract/limits.ts";
import { KEY_REUSED, NO_CONTEST } from "../contract/refusals.ts";
import { type ContestState, ContestStore, type NewContestRecord } from "./contest-store.ts";
import type { Env } from "./env.ts";
import { FinalTestDesk } from "./final-test-desk.ts";
import { ScoreboardFeed } from "./scoreboard-feed.ts";
import { answerClose, refusalResponse } from "./sockets.ts";
import {
  type SubmissionAddress,
  SubmissionDesk,
  type WantedSubmission,
} from "./submission-desk.ts";

/** The hash of the caller's token, if they sent one. */
type Caller = string | null;

/** Few enough calls for the largest export to stay within a Worker's thousand. */
const RESULTS_PER_CSV_PAGE = 10_000;

/** One contest: its storage and its scoreboard sockets. No change spans an `await`. */
export class ContestObject extends DurableObject<Env> {
  readonly #store = new ContestStore(this.ctx.storage);
  readonly #feed = new ScoreboardFeed(this.ctx, (ranking) =>
    JSON.stringify(
      this.#asAnyone((contest) =>
        scoreboardView(this.#store.classRecord(contest, ranking.live), ranking),
      ),
    ),
  );

  create(fresh: NewContestRecord) {
    const stored = this.#store.read();
    if (!stored) this.#store.atomically(() => this.#store.create(fresh));
    if (stored && stored.fingerprint !== fresh.fingerprint) return KEY_REUSED;
    return this.#store.record(stored ?? fresh);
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
      const change = changeIn(wanted);
      const settings = changeSettings(contest.settings, change, (id) => started.includes(id));
      if (isRefusal(settings)) return settings;
      this.#store.saveSettings(settings);
      return this.#store.record({ ...contest, settings });
    });
  }

  async remove(caller: Caller): Promise<null | Refusal> {
    return this.#asOwner(caller, async () => {
      this.#feed.end();
      await this.#store.remove();
      return null;
    });
  }

  join(joiner: Omit<Player, "seat"> & { joinCode: string }) {
    return this.#asAnyone((contest) => {
      const earlier = contest.players.find(({ id }) => id === joiner.id);
      if (earlier) return earlier.name === joiner.name ? named(earlier) : KEY_REUSED;
      const refusal = joinRefusal(contest.settings, contest.players, joiner);
      if (refusal) return refusal;
      if (this.#store.wasRemoved(joiner.id)) return REMOVED_PLAYER;
      this.#changing(() => this.#store.addPlayer(contest, joiner));
      return named(joiner);
    });
  }

  players(caller: Caller) {
    return this.#asOwner(caller, ({ players }) => ({ players: players.map(named) }));
  }

  removePlayer(caller: Caller, id: string) {
    return this.#changeAsOwner(caller, (contest) => {
      const player = contest.players.find((one) => one.id === id);
      if (player) this.#store.removePlayer(contest, player);
      return player || this.#store.wasRemoved(id) ? null : NO_PLAYER;
    });
  }

  replaceToken(caller: Caller, id: string, tokenHash: string) {
    return this.#changeAsOwner(caller, ({ players }) => {
      const player = players.find((one) => one.id === id);
      if (player) this.#store.replaceToken(player, tokenHash);
      return player ? named(player) : NO_PLAYER;
    });
  }

  history(caller: Caller, id: string, language: Language) {
    return this.#withPlayer(caller, visiblePlayer, id, (desk, player) =>
      desk.history(player, language, Date.now()),
    );
  }

  submission(caller: Caller, name: SubmissionAddress, language: Language) {
    return this.#withPlayer(caller, visiblePlayer, name.player, (desk, player) =>
      desk.detail(player, name, language),
    );
  }

  ticket(caller: Caller, wanted: WantedSubmission) {
    return this.#withPlayer(caller, playerWithToken, wanted.player, (desk, player) =>
      this.#changing(() => desk.ticket(player, wanted, Date.now())),
    );
  }

  /** News for a deleted contest or a removed player is refused, which counts as delivered. */
  hear(key: number, sitting: string, reports: CaseReport[]) {
    return this.#asAnyone((contest) =>
      this.#changing(() => this.#desk(contest).hear(key, sitting, reports)),
    );
  }

  scoreboard(ranking: Ranking) {
    return this.#asAnyone((contest) => this.#ranked(contest, ranking, scoreboardView));
  }

  gradebook(caller: Caller, ranking: Ranking, language: Language) {
    return this.#asOwner(caller, (contest) =>
      this.#ranked(contest, ranking, (record) => gradebookView(record, ranking, language)),
    );
  }

  mistakes(caller: Caller, language: Language) {
    return this.#asOwner(caller, (contest) =>
      mistakesView(this.#store.classRecord(contest, true), language),
    );
  }

  rebuild(caller: Caller) {
    return this.#changeAsOwner(caller, ({ settings, players }) => {
      this.#store.submissions.grades.forget();
      this.#store.submissions.rebuild(
        settings.problems,
        players.map(({ seat }) => seat),
      );
      return this.scoreboard({});
    });
  }

  results(caller: Caller, cursor = 0) {
    return this.#asOwner(caller, (contest) =>
      this.#desk(contest).jigsawResults(cursor, LIMITS.resultsPerPage),
    );
  }

  resultsCsv(caller: Caller, cursor: number, isStart: boolean) {
    return this.#asOwner(caller, (contest) => {
      const page = this.#desk(contest).jigsawResults(cursor, RESULTS_PER_CSV_PAGE);
      return { text: resultsCsv(page, isStart), cursor: page.cursor };
    });
  }

  finalTest(caller: Caller) {
    return this.#asOwner(caller, (contest) => new FinalTestDesk(this.#store, contest).view());
  }

  startFinalTest(caller: Caller, seed: string, problems?: string[]) {
    return this.#changeFinalTest(caller, (desk) => desk.start(seed, problems, Date.now()));
  }

  postFinalResult(caller: Caller, problem: string, hash: string, result: FinalResult) {
    return this.#changeFinalTest(caller, (desk) => desk.post(problem, hash, result));
  }

  acceptLiveScore(caller: Caller, problem: string, player: string, accepts: boolean) {
    return this.#changeFinalTest(caller, (desk) => desk.acceptLive(problem, player, accepts));
  }

  publishFinalTest(caller: Caller, published: boolean) {
    return this.#changeFinalTest(caller, (desk) => desk.publish(published));
  }

  deleteFinalTest(caller: Caller) {
    return this.#changeFinalTest(caller, (desk) => desk.discard());
  }

  override fetch(request: Request): Response {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const ranking: Ranking = JSON.parse(query.ranking);
    const chosen = this.#asAnyone(({ settings }) => chosenProblems(settings, ranking.problems));
    if (isRefusal(chosen)) return refusalResponse(chosen);
    // Watchers that ask for the same ranking in other words share one rendering of it.
    const problems = ranking.problems && chosen.map(({ id }) => id);
    return this.#feed.watch(query.client, { ...ranking, problems });
  }

  override webSocketMessage(socket: WebSocket): void {
    // Listening would let one client keep the object awake, and billed.
    socket.close(1008, "the scoreboard socket takes only ping");
  }

  override webSocketClose(socket: WebSocket): void {
    answerClose(socket);
  }

  /** A contest needs no alarm, but release 1.0.0 may have left one set. */
  override alarm(): void {}

  #desk(contest: ContestState): SubmissionDesk {
    return new SubmissionDesk(this.#store.submissions, contest);
  }

  #ranked<T>(
    contest: ContestState,
    ranking: Ranking,
    view: (record: ClassRecord, ranking: Ranking) => T,
  ): T | Refusal {
    const chosen = chosenProblems(contest.settings, ranking.problems);
    return isRefusal(chosen)
      ? chosen
      : view(this.#store.classRecord(contest, ranking.live), ranking);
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

  #changeFinalTest<T>(caller: Caller, act: (desk: FinalTestDesk) => T): T | Refusal {
    return this.#changeAsOwner(caller, (contest) => act(new FinalTestDesk(this.#store, contest)));
  }

  #withPlayer<T>(
    caller: Caller,
    find: typeof visiblePlayer,
    id: string,
    act: (desk: SubmissionDesk, player: Player) => T,
  ): T | Refusal {
    return this.#asAnyone((contest) => {
      const player = find(contest, caller, id);
      return isRefusal(player) ? this.#explained(player, caller) : act(this.#desk(contest), player);
    });
  }

  /** Someone whose token once worked is told why it no longer does. */
  #explained(refusal: Refusal, caller: Caller): Refusal {
    const fate = refusal.refused === "unauthorized" && this.#store.fateOf(caller);
    return fate ? RETIRED_TOKENS[fate] : refusal;
  }
}
