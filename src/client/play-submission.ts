// A whole submission to any problem, for the command and the page alike.
import type { Phrase } from "../core/phrase.ts";
import { TIME_LIMIT_SECONDS } from "../judge/limits.ts";
import { type Case, caseNamed } from "../judge/manifest.ts";
import type { Played } from "../judge/play.ts";
import type { Problem } from "../judge/problem.ts";
import { type BatchInput, type Execution, NotJudgedError } from "../judge/runner.ts";
import { HOPELESS, isHopeless, longestFirst, runSuite, smallestFirst } from "../judge/suite.ts";
import type { Standing } from "../server/grades/schemas.ts";
import type { Source, StartedSubmission, Submission } from "../server/submissions/schemas.ts";
import { Client, type Pass, type SubmissionName } from "./client.ts";
import { Outbox } from "./outbox.ts";
import { isRefused, pause } from "./requester.ts";
import { type OpenSocket, SocketClosed } from "./socket.ts";
import { sentWords } from "./submission-interactor.ts";
import type { Connection } from "./submission-link.ts";
import { batchPlayer, dialoguePlayer } from "./submission-players.ts";

/** Dialogues mostly wait for the network, so this many at once suit any number of cores. */
export const DIALOGUE_JOBS = 8;

/** Long enough, with waits that double, for the alarm that follows a crash to deliver a verdict. */
const VERDICT_POLLS = 10;
const FIRST_VERDICT_POLL_MS = 50;
/** How long a run that was stopped waits for its last results to be posted. */
const LAST_POST_MS = 3000;

const OUT_OF_TIME = {
  reason: "expired",
  phrase: { en: "the submission's own time has ended", ja: "提出の制限時間が過ぎました" },
} as const;

type OfferedCase = StartedSubmission["cases"][number] & { testCase: Case; weight: number };

export interface SubmittedCase {
  testCase: Case;
  /** Its `seconds` are null when an earlier run played it. */
  played: Played;
  /** The link to a dialogue's replay. */
  replay: string | null;
}

export interface SubmissionRun {
  client: Client;
  pass: Pass;
  problem: Problem;
  /**
   * Any `Runner` will do. `seed` is the same whenever this case of this submission is
   * played, so that a program's random numbers can be too.
   */
  start(input: BatchInput | undefined, about: { testCase: Case; seed: string }): Promise<Execution>;
  openSocket: OpenSocket;
  /** Goes on with this submission, which must have begun with `source`. Without it, a new one is made. */
  number?: number;
  /** Exactly what `start` runs. */
  source?: Source;
  /** By default `DIALOGUE_JOBS` dialogues at once, or one batch case. */
  jobs?: number;
  /** The seconds that `start` allows a case, for telling when to give up on a program that hangs. */
  timeLimit?: number;
  /** Stops the programs, posts the results so far, and throws its reason. */
  signal?: AbortSignal;
  /** The submission is spent, and these are its cases, in the contest's order. */
  onBegin?(begun: { number: number; cases: Case[] }): void;
  /** `used` questions are on record from an earlier run. */
  onCaseStart?(testCase: Case, used: number): void;
  /** The server has given its verdict. */
  onCaseEnd?(ended: SubmittedCase): void;
  /** `start` could not judge it, so it stays open for another runner. */
  onNotJudged?(testCase: Case, why: NotJudgedError): void;
  /** The server's score so far. */
  onScore?(score: number): void;
  onConnection?(state: Connection): void;
}

export interface SubmissionResult {
  /** As the server has it: its number, score, verdicts and likely mistakes. */
  submission: Submission;
  /** In the contest's order. */
  cases: SubmittedCase[];
  /** Why some cases were not played: the submission's time ended, or its program kept hanging. */
  stopped: { reason: "expired" | "hopeless"; phrase: Phrase } | null;
  standing: Standing | undefined;
  players: number;
}

/**
 * Plays a submission to its end. Throws `TakenOverError` when another run takes it over, `ApiError`
 * when the server refuses (in an outage, with the cause `allowance-spent` or `storage-full`), and
 * `UnreachableError`. Whatever was played is kept, and a later call goes on from there.
 */
export async function playSubmission(run: SubmissionRun): Promise<SubmissionResult> {
  const { pass, signal } = run;
  const { client, onConnection } = watchedClient(run);
  const { name, planned } = await begin(client, run);
  run.onBegin?.({ number: name.number, cases: planned.map(({ testCase }) => testCase) });

  const { cases, stopped } = await playCases({ ...run, client, onConnection }, name, planned).catch(
    async (error) => {
      // A close has no room to say why, as for a replaced token, but a request has.
      if (error instanceof SocketClosed) await client.submission(pass, name);
      throw error;
    },
  );
  if (stopped?.reason === "hopeless")
    await client.postOutputs(pass, name, { cases: [], stop: true });

  const submission = await withVerdicts(client, pass, name, cases.length);
  const { standings } = await client.scoreboard(pass.contest);
  signal?.throwIfAborted();
  run.onScore?.(submission.score);
  const standing = standings.find(({ id }) => id === submission.player.id);
  return { submission, cases, stopped, standing, players: standings.length };
}

/** A client that stops with the run, and whose requests tell of the connection as the socket does. */
function watchedClient(run: SubmissionRun) {
  const { options } = run.client.requester;
  let state: Connection = "online";
  function onConnection(next: Connection): void {
    if (next !== state) run.onConnection?.(next);
    state = next;
  }
  const client = new Client({
    ...options,
    signal: run.signal,
    onReply: () => onConnection("online"),
    onRetry(cause) {
      onConnection("offline");
      options.onRetry?.(cause);
    },
  });
  return { client, onConnection };
}

async function begin(
  client: Client,
  run: SubmissionRun,
): Promise<{ name: SubmissionName; planned: OfferedCase[] }> {
  const { pass, problem, source } = run;
  const name = { problem: problem.id, number: run.number ?? (await nextNumber(client, run)) };
  try {
    const { cases } = await client.startSubmission(pass, name, source);
    return { name, planned: cases.map((one) => offered(problem, one)) };
  } catch (error) {
    // Another run of this player's has just taken the number.
    if (run.number === undefined && isRefused(error, "already-started")) return begin(client, run);
    throw error;
  }
}

async function nextNumber(client: Client, { pass, problem }: SubmissionRun): Promise<number> {
  const progress = (await client.history(pass)).problems.find(({ id }) => id === problem.id);
  return (progress?.submissions.length ?? 0) + 1;
}

function offered(problem: Problem, started: StartedSubmission["cases"][number]): OfferedCase {
  const testCase = caseNamed(problem, started.case);
  if (testCase) return { ...started, testCase, weight: testCase.weight };
  throw new Error(`The server has a case ${started.case}, which needs a newer Masume.`);
}

/** The server's verdict stands. It differs from ours when an output came too late. */
function asJudged(ended: SubmittedCase, { reason, message }: Submission["cases"][number]) {
  if (!reason || !message || reason === ended.played.reason) return ended;
  return { ...ended, played: { ...ended.played, reason, phrase: { en: message, ja: message } } };
}

async function playCases(
  run: SubmissionRun,
  name: SubmissionName,
  planned: readonly OfferedCase[],
): Promise<Pick<SubmissionResult, "cases" | "stopped">> {
  const { client, pass, problem } = run;
  const { judge } = problem;
  const isDialogue = judge.kind === "interactive";
  const { jobs = isDialogue ? DIALOGUE_JOBS : 1, timeLimit = TIME_LIMIT_SECONDS } = run;
  const ended = new Map<OfferedCase, SubmittedCase>();
  const judged = new Map<OfferedCase, SubmittedCase>();
  const running = new Set<Execution>();
  let stopped: SubmissionResult["stopped"] = null;

  function show(one: OfferedCase, outcome: SubmittedCase): void {
    if (!judged.has(one)) run.onCaseEnd?.(outcome);
    judged.set(one, outcome);
  }

  function onReply({ cases, score }: Submission): void {
    for (const [one, outcome] of ended) {
      const theirs = cases.find((other) => other.case === one.case);
      if (theirs?.reason) show(one, asJudged(outcome, theirs));
    }
    if (cases.some(({ reason }) => reason === "expired")) stopped ??= OUT_OF_TIME;
    run.onScore?.(score);
  }

  // One case's error ends them all. The player closes first, so that no stopped program is blamed.
  const failure = new AbortController();
  const lastPost = new AbortController();
  function fail(reason: unknown): void {
    failure.abort(reason);
    player.close(failure.signal.reason);
    void Promise.race([outbox.flush(), pause(LAST_POST_MS, lastPost.signal)]).then(() =>
      lastPost.abort(),
    );
    for (const execution of running) void execution.stop();
  }

  const poster = new Client({ ...client.requester.options, signal: lastPost.signal });
  const outbox = new Outbox({
    post: (outputs) => poster.postOutputs(pass, name, outputs),
    onReply,
    onError: fail,
  });
  const player = isDialogue
    ? dialoguePlayer(judge, outbox, { ...run, requester: client.requester })
    : batchPlayer(judge, outbox, () => client.submission(pass, name));

  async function play(one: OfferedCase): Promise<Played | null> {
    const { testCase } = one;
    const seed = [pass.contest, name.problem, name.number, one.case].join("-");
    let execution: Execution | undefined;
    async function start(input?: BatchInput): Promise<Execution> {
      execution = await run.start(input, { testCase, seed });
      running.add(execution);
      if (failure.signal.aborted) await execution.stop();
      failure.signal.throwIfAborted();
      return execution;
    }
    try {
      const outcome = await player.play(one, start, (used) => run.onCaseStart?.(testCase, used));
      failure.signal.throwIfAborted();
      ended.set(one, { testCase, ...outcome });
      if (isDialogue || one.finished) show(one, { testCase, ...outcome });
      return outcome.played;
    } catch (error) {
      if (error instanceof NotJudgedError) {
        outbox.add({ case: one.case, notJudged: sentWords(error.phrase) });
        run.onNotJudged?.(testCase, error);
        return null;
      }
      if (!isRefused(error, "finished")) fail(error);
      failure.signal.throwIfAborted();
      stopped = OUT_OF_TIME;
      return null;
    } finally {
      if (execution) running.delete(execution);
    }
  }

  const onAbort = () => fail(run.signal?.reason);
  run.signal?.throwIfAborted();
  run.signal?.addEventListener("abort", onAbort);
  try {
    await runSuite({
      cases: (isDialogue && jobs > 1 ? longestFirst : smallestFirst)(planned),
      jobs,
      play,
      stopsAfter() {
        const done = Array.from(ended, ([one, { played }]) => ({ planned: one, result: played }));
        if (isHopeless(planned, done, timeLimit))
          stopped ??= { reason: "hopeless", phrase: HOPELESS };
        return stopped !== null;
      },
    });
  } finally {
    await outbox.flush();
    run.signal?.removeEventListener("abort", onAbort);
    player.close();
  }
  failure.signal.throwIfAborted();
  const cases = planned.flatMap((one) => judged.get(one) ?? []);
  return { cases, stopped: cases.length < planned.length ? stopped : null };
}

/** The submission, once the verdicts on their way to the contest have arrived. */
async function withVerdicts(client: Client, pass: Pass, name: SubmissionName, count: number) {
  for (let poll = 1; ; poll++) {
    const submission = await client.submission(pass, name);
    const arrived = submission.cases.filter(({ verdict }) => verdict).length;
    if (arrived >= count || poll === VERDICT_POLLS) return submission;
    await pause(FIRST_VERDICT_POLL_MS * 2 ** (poll - 1), client.requester.options.signal);
  }
}
