// Only types come from the schemas, so that the page does not load the validator.

import type { z } from "zod";
import { randomKey } from "../core/random.ts";
import type { ForfeitReason } from "../judge/verdicts.ts";
import type { Layout, Query } from "../problems/jigsaw/puzzle.ts";
import type { GivenScore } from "../server/contests/player-schemas.ts";
import type { ContestChange, NewContest } from "../server/contests/schemas.ts";
import type { FinalResult } from "../server/final-tests/schemas.ts";
import type { Results } from "../server/grades/schemas.ts";
import type { Ranking } from "../server/grades/view.ts";
import type * as endpoints from "../server/http/endpoints.ts";
import { type ParamsOf, pathOf, ROUTES, type RouteName } from "../server/http/paths.ts";
import { CUT_SHORT } from "../server/http/refusals.ts";
import type { NewSession } from "../server/sessions/schemas.ts";
import type { Outputs, Source } from "../server/submissions/schemas.ts";
import {
  type ClientOptions,
  Requester,
  type RequestOptions,
  UnreachableError,
} from "./requester.ts";

/** A contest and a token of its owner or of one of its players. */
export interface Pass {
  contest: string;
  token: string;
}

/** Names a submission. Without `player`, it is the caller's own. */
export interface SubmissionName {
  player?: string;
  problem: string;
  number: number;
}

export type { Ranking };

type Described<Name extends RouteName> = (typeof endpoints)[Name];
export type ReplyTo<Name extends RouteName> =
  Described<Name> extends { reply: { json: infer S } } ? z.output<S> : undefined;
type RequestTo<Name extends RouteName> = Omit<RequestOptions, "json"> & {
  json?: Described<Name> extends { body: { json: infer S } } ? z.input<S> : never;
};

export const rankingQuery = ({ problems, live }: Ranking) => ({ problems: problems?.join(), live });

const CSV_ROUTES = {
  scoreboard: "getScoreboard",
  results: "listResults",
  gradebook: "getGradebook",
} as const;

/** The typed client. Every call is safe to repeat, and is retried until its patience runs out. */
export class Client {
  readonly requester: Requester;

  constructor(options: ClientOptions) {
    this.requester = new Requester(options);
  }

  /** Any route, by its name in the OpenAPI document. */
  call<Name extends RouteName>(
    name: Name,
    params: ParamsOf<Name>,
    request: RequestTo<Name> = {},
  ): Promise<ReplyTo<Name>> {
    return this.requester.json(ROUTES[name][0], pathOf(name, params), request);
  }

  suite() {
    return this.call("getSuite", {});
  }

  createSession(json: NewSession) {
    return this.call("createSession", {}, { json, idempotencyKey: randomKey() });
  }

  session(id: string) {
    return this.call("getSession", { id });
  }

  ask(id: string, at: number, queries: Query[]) {
    return this.call("askQuestions", { id }, { json: { at, queries } });
  }

  answer(id: string, layout: Layout) {
    return this.call("giveAnswer", { id }, { json: { layout } });
  }

  forfeit(id: string, reason: ForfeitReason, message?: string) {
    return this.call("forfeitSession", { id }, { json: { reason, message } });
  }

  review(id: string) {
    return this.call("getReview", { id });
  }

  createContest(json: NewContest) {
    return this.call("createContest", {}, { json, idempotencyKey: randomKey() });
  }

  contest(id: string, ownerToken?: string) {
    return this.call("getContest", { id }, { token: ownerToken });
  }

  changeContest({ contest: id, token }: Pass, json: ContestChange) {
    return this.call("changeContest", { id }, { json, token });
  }

  deleteContest({ contest: id, token }: Pass) {
    return this.call("deleteContest", { id }, { token });
  }

  /** Pass a key that you have saved, and a join that was cut short can be finished by a later run. */
  join(id: string, json: { name: string; joinCode: string }, idempotencyKey = randomKey()) {
    return this.call("joinContest", { id }, { json, idempotencyKey });
  }

  players({ contest: id, token }: Pass) {
    return this.call("listPlayers", { id }, { token });
  }

  progress({ contest: id, token }: Pass) {
    return this.call("getProgress", { id }, { token });
  }

  /** A player's submissions to each problem: the caller's own, or anyone's for the owner. */
  history({ contest: id, token }: Pass, player = "me") {
    return this.call("getHistory", { id, player }, { token });
  }

  removePlayer({ contest: id, token }: Pass, player: string) {
    return this.call("removePlayer", { id, player }, { token });
  }

  replaceToken({ contest: id, token }: Pass, player: string) {
    return this.call("replaceToken", { id, player }, { token, idempotencyKey: randomKey() });
  }

  /** The owner's own score, which stands over all else. A null score excuses the player. */
  setGrade({ contest: id, token }: Pass, player: string, problem: string, json: GivenScore) {
    return this.call("setGrade", { id, player, problem }, { token, json });
  }

  clearGrade({ contest: id, token }: Pass, player: string, problem: string) {
    return this.call("clearGrade", { id, player, problem }, { token });
  }

  startSubmission({ contest: id, token }: Pass, name: SubmissionName, source?: Source) {
    return this.call("startSubmission", { id, player: "me", ...name }, { token, json: { source } });
  }

  postOutputs({ contest: id, token }: Pass, name: SubmissionName, json: Outputs) {
    return this.call(
      "postOutputs",
      { id, player: "me", ...name },
      { token, json, outlivesPage: true },
    );
  }

  submission({ contest: id, token }: Pass, { player = "me", problem, number }: SubmissionName) {
    return this.call("getSubmission", { id, player, problem, number }, { token });
  }

  scoreboard(id: string, ranking: Ranking = {}) {
    return this.call("getScoreboard", { id }, { query: rankingQuery(ranking) });
  }

  /** The grid of players by problems. */
  gradebook({ contest: id, token }: Pass, ranking: Ranking = {}) {
    return this.call("getGradebook", { id }, { token, query: rankingQuery(ranking) });
  }

  mistakes({ contest: id, token }: Pass) {
    return this.call("listMistakes", { id }, { token });
  }

  /** Every finished jigsaw case, gathered from all pages. */
  async results({ contest: id, token }: Pass): Promise<Results["results"]> {
    const all: Results["results"] = [];
    let cursor: string | undefined;
    do {
      const page: Results = await this.call("listResults", { id }, { token, query: { cursor } });
      all.push(...page.results);
      cursor = page.cursor ?? undefined;
    } while (cursor);
    return all;
  }

  /** The whole table, or an error. Decoding drops the mark that Excel needs, so it is put back. */
  async csv({ contest: id, token }: Pass, table: keyof typeof CSV_ROUTES, ranking: Ranking = {}) {
    const query = { ...rankingQuery(ranking), format: "csv" };
    const path = pathOf(CSV_ROUTES[table], { id });
    const text = await this.requester.text("get", path, { token, query });
    if (!text.endsWith(CUT_SHORT)) return `\ufeff${text}`;
    throw new UnreachableError(this.requester.options.server, new Error(CUT_SHORT.trim()));
  }

  startFinalTest({ contest: id, token }: Pass, problems?: string[]) {
    const request = { token, json: { problems }, idempotencyKey: randomKey() };
    return this.call("startFinalTest", { id }, request);
  }

  /**
   * Refused with `not-found` while there is none. Here and below, leaving out `problems` means those
   * whose test was started last.
   */
  finalTest({ contest: id, token }: Pass, problems?: readonly string[]) {
    return this.call("getFinalTest", { id }, { token, query: rankingQuery({ problems }) });
  }

  /** A case's input is `problem.generate(name, caseSeed(seed, name))`, with that problem's seed. */
  postFinalResult({ contest: id, token }: Pass, problem: string, hash: string, json: FinalResult) {
    return this.call("postFinalResult", { id, problem, hash }, { token, json });
  }

  acceptLiveScore({ contest: id, token }: Pass, problem: string, player: string, accept = true) {
    const request = { token, json: { acceptLive: accept } };
    return this.call("acceptLiveScore", { id, problem, player }, request);
  }

  /** The same choice for every entry that waits for one. */
  acceptLiveScores({ contest: id, token }: Pass, accept = true, problems?: readonly string[]) {
    const request = { token, json: { acceptLive: accept }, query: rankingQuery({ problems }) };
    return this.call("publishFinalTest", { id }, request);
  }

  publishFinalTest({ contest: id, token }: Pass, published = true, problems?: readonly string[]) {
    const request = { token, json: { published }, query: rankingQuery({ problems }) };
    return this.call("publishFinalTest", { id }, request);
  }

  deleteFinalTest({ contest: id, token }: Pass, problems?: readonly string[]) {
    return this.call("deleteFinalTest", { id }, { token, query: rankingQuery({ problems }) });
  }
}
