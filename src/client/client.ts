import { randomKey } from "../core/random.ts";
import type { Finding } from "../judge/findings/finding.ts";
import type { ForfeitReason } from "../judge/verdicts.ts";
import type { Layout, Query } from "../problems/jigsaw/puzzle.ts";
import type {
  Backup,
  BackupManifest,
  ContestCopy,
  Parts,
  Restore,
} from "../server/backups/schemas.ts";
import type { Comment } from "../server/comments/schemas.ts";
import type {
  GivenScore,
  History,
  ListedPlayer,
  PlayerChange,
  PlayerPass,
  Players,
} from "../server/contests/player-schemas.ts";
import type {
  Contest,
  ContestChange,
  CreatedContest,
  NewContest,
} from "../server/contests/schemas.ts";
import type { FinalResult, FinalTest } from "../server/final-tests/schemas.ts";
import type { Gradebook, Mistakes, Results, Scoreboard } from "../server/grades/schemas.ts";
import type { Ranking } from "../server/grades/view.ts";
import { CUT_SHORT } from "../server/http/refusals.ts";
import type {
  Draft,
  DraftPublication,
  Drafts,
  NewDraft,
  Package,
  Rejudged,
} from "../server/packages/schemas.ts";
import type { ClassList, Enrolled } from "../server/roster/schemas.ts";
import type { NewSession, Replies, Review, Session, Suite } from "../server/sessions/schemas.ts";
import type { Sources } from "../server/sources/schemas.ts";
import { postedFindings } from "../server/submissions/findings.ts";
import type {
  Outputs,
  Source,
  StartedSubmission,
  Submission,
} from "../server/submissions/schemas.ts";
import { api, encoded, type JsonOf, type RouteInput, type RouteMethod } from "./api.ts";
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

const SESSION = api.jigsaw.sessions[":id"];
const CONTEST = api.contests[":id"];
const PLAYER = CONTEST.players[":player"];
const GRADE = PLAYER.problems[":problem"].grade;
const SUBMISSION = PLAYER.problems[":problem"].submissions[":number"];
const PROBLEM = CONTEST.problems[":problem"];
const PIECE = PROBLEM.pieces[":hash"];
const FINAL_TEST = CONTEST["final-test"];

export function rankingQuery({ problems, live }: Ranking) {
  return {
    problems: problems?.join(),
    live: live === undefined ? undefined : (`${live}` as const),
  };
}

function submissionParam(id: string, { player = "me", problem, number }: SubmissionName) {
  return { id, player, problem, number: String(number) };
}

/**
 * The typed client. Every call is safe to repeat, and is retried until its patience runs out. Return
 * types are written out, so that the package's types need none of Hono's or the Workers runtime's.
 */
export class Client {
  readonly requester: Requester;

  constructor(options: ClientOptions) {
    this.requester = new Requester(options);
  }

  /** `hono/client` writes the request, and the requester sends it. */
  #call<Input extends RouteInput, Reply>(
    method: RouteMethod<Input, Reply>,
    input: NoInfer<Input>,
    options: RequestOptions = {},
  ): Promise<JsonOf<Reply>> {
    const send = (path: string, init: { method: string; body?: string }) =>
      this.requester.json(init.method.toLowerCase(), path, { ...options, json: init.body });
    const param = encoded(input.param ?? {});
    // A method returns whatever its `fetch` does, which here is the parsed reply.
    return method({ ...input, param }, { fetch: send as typeof fetch }) as Promise<JsonOf<Reply>>;
  }

  /** The jigsaw's cases and their points. */
  suite(): Promise<Suite> {
    return this.#call(api.jigsaw.suite.$get, {});
  }

  createSession(json: NewSession): Promise<Session> {
    return this.#call(api.jigsaw.sessions.$post, { json }, { idempotencyKey: randomKey() });
  }

  session(id: string): Promise<Session> {
    return this.#call(SESSION.$get, { param: { id } });
  }

  ask(id: string, at: number, queries: Query[]): Promise<Replies> {
    return this.#call(SESSION.queries.$post, { param: { id }, json: { at, queries } });
  }

  answer(id: string, layout: Layout): Promise<Session> {
    return this.#call(SESSION.answer.$post, { param: { id }, json: { layout } });
  }

  forfeit(id: string, reason: ForfeitReason, message?: string): Promise<Session> {
    return this.#call(SESSION.forfeit.$post, { param: { id }, json: { reason, message } });
  }

  review(id: string): Promise<Review> {
    return this.#call(SESSION.review.$get, { param: { id } });
  }

  createContest(json: NewContest): Promise<CreatedContest> {
    return this.#call(api.contests.$post, { json }, { idempotencyKey: randomKey() });
  }

  contest(id: string, ownerToken?: string): Promise<Contest> {
    return this.#call(CONTEST.$get, { param: { id } }, { token: ownerToken });
  }

  changeContest({ contest: id, token }: Pass, json: ContestChange): Promise<Contest> {
    return this.#call(CONTEST.$patch, { param: { id }, json }, { token });
  }

  deleteContest({ contest: id, token }: Pass): Promise<undefined> {
    return this.#call(CONTEST.$delete, { param: { id } }, { token });
  }

  /** Pass a key that you have saved, and a join that was cut short can be finished by a later run. */
  join(
    id: string,
    json: { name: string; joinCode: string },
    idempotencyKey = randomKey(),
  ): Promise<PlayerPass> {
    return this.#call(CONTEST.players.$post, { param: { id }, json }, { idempotencyKey });
  }

  /** Adds a whole class or nobody. Pass a key that you have saved, to get the same tokens again. */
  enrol(
    { contest: id, token }: Pass,
    json: ClassList,
    idempotencyKey = randomKey(),
  ): Promise<Enrolled> {
    return this.#call(CONTEST.roster.$post, { param: { id }, json }, { token, idempotencyKey });
  }

  players({ contest: id, token }: Pass): Promise<Players> {
    return this.#call(CONTEST.players.$get, { param: { id } }, { token });
  }

  progress({ contest: id, token }: Pass): Promise<History> {
    return this.#call(CONTEST.players.me.$get, { param: { id } }, { token });
  }

  /** A player's submissions to each problem: the caller's own, or anyone's for the owner. */
  history({ contest: id, token }: Pass, player = "me"): Promise<History> {
    return this.#call(PLAYER.problems.$get, { param: { id, player } }, { token });
  }

  removePlayer({ contest: id, token }: Pass, player: string): Promise<undefined> {
    return this.#call(PLAYER.$delete, { param: { id, player } }, { token });
  }

  replaceToken({ contest: id, token }: Pass, player: string): Promise<PlayerPass> {
    const options = { token, idempotencyKey: randomKey() };
    return this.#call(PLAYER.token.$post, { param: { id, player } }, options);
  }

  /** A name, a student number, or more time on some problems. */
  changePlayer(
    { contest: id, token }: Pass,
    player: string,
    json: PlayerChange,
  ): Promise<ListedPlayer> {
    return this.#call(
      CONTEST.players[":player"].$patch,
      { param: { id, player }, json },
      { token },
    );
  }

  /** The owner's own score, which stands over all else. A null score excuses the player. */
  setGrade(
    { contest: id, token }: Pass,
    player: string,
    problem: string,
    json: GivenScore,
  ): Promise<History> {
    return this.#call(GRADE.$put, { param: { id, player, problem }, json }, { token });
  }

  clearGrade({ contest: id, token }: Pass, player: string, problem: string): Promise<undefined> {
    return this.#call(GRADE.$delete, { param: { id, player, problem } }, { token });
  }

  startSubmission(
    { contest, token }: Pass,
    name: SubmissionName,
    source?: Source,
    version?: number,
  ): Promise<StartedSubmission> {
    const param = submissionParam(contest, name);
    return this.#call(SUBMISSION.$put, { param, json: { source, version } }, { token });
  }

  postOutputs({ contest, token }: Pass, name: SubmissionName, json: Outputs): Promise<Submission> {
    const param = submissionParam(contest, name);
    return this.#call(SUBMISSION.outputs.$post, { param, json }, { token, outlivesPage: true });
  }

  /** Replaces the submission's findings. What is too long for the server is cut. */
  putFindings(
    { contest, token }: Pass,
    name: SubmissionName,
    findings: readonly Finding[],
  ): Promise<undefined> {
    const input = { param: submissionParam(contest, name), json: postedFindings(findings) };
    return this.#call(SUBMISSION.findings.$put, input, { token });
  }

  submission({ contest, token }: Pass, name: SubmissionName): Promise<Submission> {
    return this.#call(SUBMISSION.$get, { param: submissionParam(contest, name) }, { token });
  }

  putComment({ contest, token }: Pass, name: SubmissionName, text: string): Promise<Comment> {
    const param = submissionParam(contest, name);
    return this.#call(SUBMISSION.comment.$put, { param, json: { text } }, { token });
  }

  deleteComment({ contest, token }: Pass, name: SubmissionName): Promise<undefined> {
    const param = submissionParam(contest, name);
    return this.#call(SUBMISSION.comment.$delete, { param }, { token });
  }

  markCommentRead(
    { contest, token }: Pass,
    name: SubmissionName,
    { writtenAt }: Comment,
  ): Promise<undefined> {
    const param = submissionParam(contest, name);
    return this.#call(SUBMISSION.comment.read.$put, { param, json: { writtenAt } }, { token });
  }

  /** A private scoreboard needs a player's or the owner's token. */
  scoreboard(id: string, ranking: Ranking = {}, token?: string): Promise<Scoreboard> {
    const query = rankingQuery(ranking);
    return this.#call(CONTEST.scoreboard.$get, { param: { id }, query }, { token });
  }

  /** The grid of players by problems. */
  gradebook({ contest: id, token }: Pass, ranking: Ranking = {}): Promise<Gradebook> {
    const query = rankingQuery(ranking);
    return this.#call(CONTEST.gradebook.$get, { param: { id }, query }, { token });
  }

  mistakes({ contest: id, token }: Pass): Promise<Mistakes> {
    return this.#call(CONTEST.mistakes.$get, { param: { id } }, { token });
  }

  /** Each player's graded, best late and latest source for a problem, or `all`, from page after page. */
  async *sources(
    { contest: id, token }: Pass,
    problem: string,
    all = false,
  ): AsyncGenerator<Sources["submissions"][number]> {
    let cursor: string | undefined;
    do {
      const input = { param: { id, problem }, query: { all: `${all}` as const, cursor } };
      const page: Sources = await this.#call(PROBLEM.sources.$get, input, { token });
      yield* page.submissions;
      cursor = page.cursor ?? undefined;
    } while (cursor);
  }

  /** Every finished jigsaw case, gathered from all pages. */
  async results({ contest: id, token }: Pass): Promise<Results["results"]> {
    const all: Results["results"] = [];
    let cursor: string | undefined;
    do {
      const input = { param: { id }, query: { cursor } };
      const page: Results = await this.#call(CONTEST.results.$get, input, { token });
      all.push(...page.results);
      cursor = page.cursor ?? undefined;
    } while (cursor);
    return all;
  }

  /** The whole table, or an error. Decoding drops the mark that Excel needs, so it is put back. */
  async csv(
    { contest: id, token }: Pass,
    table: "scoreboard" | "results" | "gradebook",
    { timeZone, ...ranking }: Ranking & { timeZone?: string } = {},
  ): Promise<string> {
    const input = { param: encoded({ id }), query: {} };
    const paths = {
      scoreboard: CONTEST.scoreboard.$path(input),
      results: CONTEST.results.$path(input),
      gradebook: CONTEST.gradebook.$path(input),
    };
    const query = {
      ...rankingQuery(ranking),
      ...(timeZone && table === "gradebook" && { timeZone }),
      format: "csv",
    };
    const text = await this.requester.text("get", paths[table], { token, query });
    if (!text.endsWith(CUT_SHORT)) return `\ufeff${text}`;
    throw new UnreachableError(this.requester.options.server, new Error(CUT_SHORT.trim()));
  }

  /** A problem that the owner has uploaded. A player gets no held-back test and no example program. */
  package({ contest: id, token }: Pass, problem: string): Promise<Package> {
    return this.#call(PROBLEM.package.$get, { param: { id, problem } }, { token });
  }

  async piece({ contest: id, token }: Pass, problem: string, hash: string): Promise<Uint8Array> {
    const path = PIECE.$path({ param: encoded({ id, problem, hash }) });
    return new Uint8Array(await (await this.requester.blob("get", path, { token })).arrayBuffer());
  }

  putDraft(
    { contest: id, token }: Pass,
    problem: string,
    json: NewDraft,
    uploadKey?: string,
  ): Promise<Draft> {
    return this.#call(PROBLEM.draft.$put, { param: { id, problem }, json }, { token, uploadKey });
  }

  async putPiece(
    { contest: id, token }: Pass,
    problem: string,
    hash: string,
    bytes: Uint8Array,
  ): Promise<void> {
    const path = PIECE.$path({ param: encoded({ id, problem, hash }) });
    await this.requester.blob("put", path, { token, bytes });
  }

  drafts({ contest: id, token }: Pass): Promise<Drafts> {
    return this.#call(CONTEST.drafts.$get, { param: { id } }, { token });
  }

  draft({ contest: id, token }: Pass, problem: string): Promise<Draft> {
    return this.#call(PROBLEM.draft.$get, { param: { id, problem } }, { token });
  }

  postRejudged(
    { contest: id, token }: Pass,
    problem: string,
    hash: string,
    json: Rejudged,
  ): Promise<undefined> {
    const source = PROBLEM.draft.sources[":hash"];
    return this.#call(source.$put, { param: { id, problem, hash }, json }, { token });
  }

  publishDraft(
    { contest: id, token }: Pass,
    problem: string,
    json: DraftPublication,
  ): Promise<Contest> {
    return this.#call(PROBLEM.package.$post, { param: { id, problem }, json }, { token });
  }

  deleteDraft({ contest: id, token }: Pass, problem: string): Promise<undefined> {
    return this.#call(PROBLEM.draft.$delete, { param: { id, problem } }, { token });
  }

  takeBackup({ contest: id, token }: Pass, held: string[]): Promise<Backup> {
    return this.#call(CONTEST.backup.$post, { param: { id }, json: { held } }, { token });
  }

  backupParts({ contest: id, token }: Pass, cursor: string): Promise<Parts> {
    return this.#call(CONTEST.backup.parts.$get, { param: { id }, query: { cursor } }, { token });
  }

  beginRestore(
    { contest: id, token }: Pass,
    json: BackupManifest,
    uploadKey?: string,
  ): Promise<Restore> {
    return this.#call(CONTEST.restore.$put, { param: { id }, json }, { token, uploadKey });
  }

  async postRestoreParts({ contest: id, token }: Pass, bytes: Uint8Array): Promise<void> {
    const path = CONTEST.restore.parts.$path({ param: encoded({ id }) });
    await this.requester.blob("post", path, { token, bytes });
  }

  finishRestore({ contest: id, token }: Pass, takenAt: string): Promise<Contest> {
    return this.#call(CONTEST.restore.$post, { param: { id }, query: { takenAt } }, { token });
  }

  /** Pass the same `idempotencyKey` again, and a copy that was cut short goes on. */
  copyContest(
    { contest: id, token }: Pass,
    json: ContestCopy,
    {
      uploadKey,
      idempotencyKey = randomKey(),
    }: Pick<RequestOptions, "uploadKey" | "idempotencyKey"> = {},
  ): Promise<CreatedContest> {
    const options = { token, uploadKey, idempotencyKey };
    return this.#call(CONTEST.copy.$post, { param: { id }, json }, options);
  }

  startFinalTest({ contest: id, token }: Pass, problems?: string[]): Promise<FinalTest> {
    const options = { token, idempotencyKey: randomKey() };
    return this.#call(FINAL_TEST.$post, { param: { id }, json: { problems } }, options);
  }

  /**
   * Refused with `not-found` while there is none. Here and below, leaving out `problems` means those
   * whose test was started last.
   */
  finalTest({ contest: id, token }: Pass, problems?: readonly string[]): Promise<FinalTest> {
    const query = rankingQuery({ problems });
    return this.#call(FINAL_TEST.$get, { param: { id }, query }, { token });
  }

  /** A case's input is `problem.generate(name, caseSeed(seed, name))`, with that problem's seed. */
  postFinalResult(
    { contest: id, token }: Pass,
    problem: string,
    hash: string,
    json: FinalResult,
  ): Promise<undefined> {
    const source = FINAL_TEST.problems[":problem"].sources[":hash"];
    return this.#call(source.$put, { param: { id, problem, hash }, json }, { token });
  }

  acceptLiveScore(
    { contest: id, token }: Pass,
    problem: string,
    player: string,
    accept = true,
  ): Promise<FinalTest> {
    const entry = FINAL_TEST.problems[":problem"].players[":player"];
    const json = { acceptLive: accept };
    return this.#call(entry.$put, { param: { id, problem, player }, json }, { token });
  }

  /** The same choice for every entry that waits for one. */
  acceptLiveScores(
    { contest: id, token }: Pass,
    accept = true,
    problems?: readonly string[],
  ): Promise<FinalTest> {
    const query = rankingQuery({ problems });
    const json = { acceptLive: accept };
    return this.#call(FINAL_TEST.$patch, { param: { id }, query, json }, { token });
  }

  publishFinalTest(
    { contest: id, token }: Pass,
    published = true,
    problems?: readonly string[],
  ): Promise<FinalTest> {
    const query = rankingQuery({ problems });
    return this.#call(FINAL_TEST.$patch, { param: { id }, query, json: { published } }, { token });
  }

  deleteFinalTest({ contest: id, token }: Pass, problems?: readonly string[]): Promise<undefined> {
    const query = rankingQuery({ problems });
    return this.#call(FINAL_TEST.$delete, { param: { id }, query }, { token });
  }
}
