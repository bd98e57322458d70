// Plays the cases of a submission that has begun, as a suite whose judge is the server.
import type { Phrase } from "../core/phrase.ts";
import { TIME_LIMIT_SECONDS } from "../judge/limits.ts";
import type { Case } from "../judge/manifest.ts";
import { longestFirst, smallestFirst } from "../judge/plan.ts";
import type { Problem } from "../judge/problem.ts";
import type { Result } from "../judge/result.ts";
import { type Execution, NotJudgedError, type Runner } from "../judge/runner.ts";
import { runSuite } from "../judge/suite.ts";
import { HOPELESS } from "../judge/time-limit.ts";
import { ValidatorError } from "../problems/package/validator.ts";
import type { Source, StartedSubmission, Submission } from "../server/submissions/schemas.ts";
import { Client, type Pass, type SubmissionName } from "./client.ts";
import { Outbox } from "./outbox.ts";
import { isRefused, pause } from "./requester.ts";
import type { OpenSocket } from "./socket.ts";
import { sentWords } from "./submission-interactor.ts";
import type { Connection } from "./submission-link.ts";
import { batchPlayer, dialoguePlayer } from "./submission-players.ts";

/** Dialogues mostly wait for the network, so this many at once suit any number of cores. */
export const DIALOGUE_JOBS = 8;

/** How long a run that was stopped waits for its last results to be posted. */
const LAST_POST_MS = 3000;

const GIVEN_UP = { reason: "hopeless", phrase: HOPELESS } as const;
const EXPIRED = {
  reason: "expired",
  phrase: { en: "the submission's own time has ended", ja: "提出の制限時間が過ぎました" },
} as const;

export type OfferedCase = StartedSubmission["cases"][number] & { testCase: Case };

export interface PlayOptions {
  client: Client;
  pass: Pass;
  problem: Problem;
  runner: Runner;
  openSocket: OpenSocket;
  /** Exactly what `runner` runs. */
  source?: Source;
  /** By default `DIALOGUE_JOBS` dialogues at once, or one batch case. */
  jobs?: number;
  /** The seconds that `runner` allows a case, for telling when to give up on a program that hangs. */
  timeLimit?: number;
  /** Stops the programs, posts the results so far, and throws its reason. */
  signal?: AbortSignal;
  /** `used` questions are on record from an earlier run. */
  onCaseStart?(testCase: Case, used: number): void;
  /** The server has given its verdict. */
  onResult?(result: Result): void;
  /** `runner` could not judge it, so it stays open for another runner. */
  onNotJudged?(testCase: Case, why: NotJudgedError): void;
  /** The server's score so far. */
  onScore?(score: number): void;
  onConnection?(state: Connection): void;
}

export interface CasesOutcome {
  /** In the contest's order. */
  results: Result[];
  /** Why some cases were not played: the submission's time ended, or its program kept hanging. */
  stopped: { reason: "expired" | "hopeless"; phrase: Phrase } | null;
}

/** The server's verdict stands. It differs from ours when an output came too late. */
function asJudged(ours: Result, { reason, message }: Submission["cases"][number]): Result {
  if (!reason || !message || reason === ours.reason) return ours;
  return { ...ours, reason, phrase: { en: message, ja: message } };
}

export async function playCases(
  options: PlayOptions,
  name: SubmissionName,
  planned: readonly OfferedCase[],
): Promise<CasesOutcome> {
  const { client, pass, problem } = options;
  const { judge } = problem;
  const isDialogue = judge.kind === "interactive";
  const { jobs = isDialogue ? DIALOGUE_JOBS : 1, timeLimit = TIME_LIMIT_SECONDS } = options;
  const attempt = {
    problem,
    runner: options.runner,
    timeLimit,
    sourceText: options.source?.text ?? "",
  };
  /** By the case's name: our own results, and those that the server has given its verdict on. */
  const played = new Map<string, Result>();
  const judged = new Map<string, Result>();
  const running = new Set<Execution>();
  let hasExpired = false;

  function show(caseName: string, result: Result): void {
    if (!judged.has(caseName)) options.onResult?.(result);
    judged.set(caseName, result);
  }

  function onReply({ cases, score }: Submission): void {
    for (const [caseName, ours] of played) {
      const theirs = cases.find((one) => one.case === caseName);
      if (theirs?.reason) show(caseName, asJudged(ours, theirs));
    }
    hasExpired ||= cases.some(({ reason }) => reason === "expired");
    options.onScore?.(score);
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
    post: (outputs) => poster.postOutputs(pass, name, { ...outputs, version: problem.version }),
    onReply,
    onError: fail,
  });
  const player = isDialogue
    ? dialoguePlayer(judge, outbox, { ...options, requester: client.requester })
    : batchPlayer({ ...problem, judge }, outbox, () => client.submission(pass, name));

  async function play(one: OfferedCase, runner: Runner): Promise<Result | null> {
    let execution: Execution | undefined;
    const stoppable: Runner = async (input) => {
      execution = await runner(input);
      running.add(execution);
      if (failure.signal.aborted) await execution.stop();
      failure.signal.throwIfAborted();
      return execution;
    };
    try {
      const onStart = (used: number) => options.onCaseStart?.(one.testCase, used);
      const result = await player.play(one, stoppable, onStart);
      failure.signal.throwIfAborted();
      return result;
    } catch (error) {
      if (error instanceof NotJudgedError) throw error;
      if (!isRefused(error, "finished")) fail(error);
      failure.signal.throwIfAborted();
      hasExpired = true;
      return null;
    } finally {
      if (execution) running.delete(execution);
    }
  }

  const onAbort = () => fail(options.signal?.reason);
  options.signal?.throwIfAborted();
  options.signal?.addEventListener("abort", onAbort);
  const { wasHopeless } = await runSuite(attempt, {
    cases: planned.map((one) => ({
      ...one.testCase,
      wasFinished: one.finished,
      play: (runner: Runner) => play(one, runner),
    })),
    order: isDialogue && jobs > 1 ? longestFirst : smallestFirst,
    jobs,
    isCalledOff: () => hasExpired,
    onResult(result, hosted) {
      played.set(hosted.name, result);
      // A new output waits for the server's verdict, which comes in the reply to its post.
      if (isDialogue || hosted.wasFinished) show(hosted.name, result);
    },
    onNotJudged(hosted, why) {
      outbox.add({
        case: hosted.name,
        notJudged: {
          ...sentWords(why.phrase),
          ...(why instanceof ValidatorError && { byValidator: true }),
        },
      });
      options.onNotJudged?.(hosted, why);
    },
  }).finally(async () => {
    await outbox.flush();
    options.signal?.removeEventListener("abort", onAbort);
    player.close();
  });
  failure.signal.throwIfAborted();

  const results = planned.flatMap((one) => judged.get(one.case) ?? []);
  if (wasHopeless) return { results, stopped: GIVEN_UP };
  return { results, stopped: hasExpired && results.length < planned.length ? EXPIRED : null };
}
