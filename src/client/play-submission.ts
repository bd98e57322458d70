import { type Case, caseNamed } from "../judge/manifest.ts";
import type { Problem } from "../judge/problem.ts";
import type { Standing } from "../server/grades/schemas.ts";
import type { StartedSubmission, Submission } from "../server/submissions/schemas.ts";
import { Client, type Pass, type SubmissionName } from "./client.ts";
import { isRefused, pause } from "./requester.ts";
import { SocketClosed } from "./socket.ts";
import {
  type CasesOutcome,
  type OfferedCase,
  type PlayOptions,
  playCases,
} from "./submission-cases.ts";
import type { Connection } from "./submission-link.ts";

/** Long enough, with waits that double, for the alarm that follows a crash to deliver a verdict. */
const VERDICT_POLLS = 10;
const FIRST_VERDICT_POLL_MS = 50;

export interface SubmissionOptions extends PlayOptions {
  /** Goes on with this submission, which must have begun with `source`. Without it, a new one is made. */
  number?: number;
  /** The submission is spent, and these are its cases, in the contest's order. */
  onBegin?(begun: { number: number; cases: Case[] }): void;
}

export interface SubmissionOutcome extends CasesOutcome {
  /** As the server has it: its number, score, verdicts and likely mistakes. */
  submission: Submission;
  /** All its cases, played or not. */
  cases: Case[];
  standing: Standing | undefined;
  /** Null where the owner hides the other players. */
  players: number | null;
}

/**
 * Plays a submission to its end. Throws `TakenOverError` when another run takes it over, `ApiError`
 * when the server refuses (in an outage, with the cause `allowance-spent` or `storage-full`), and
 * `UnreachableError`. Whatever was played is kept, and a later call goes on from there.
 */
export async function playSubmission(options: SubmissionOptions): Promise<SubmissionOutcome> {
  const { pass, signal } = options;
  const { client, onConnection } = watchedClient(options);
  const { name, planned } = await begin(client, options);
  const cases = planned.map(({ testCase }) => testCase);
  options.onBegin?.({ number: name.number, cases });

  const watched = { ...options, client, onConnection };
  const { results, stopped } = await playCases(watched, name, planned).catch(async (error) => {
    // A close has no room to say why, as for a replaced token, but a request has.
    if (error instanceof SocketClosed) await client.submission(pass, name);
    throw error;
  });
  if (stopped?.reason === "hopeless")
    await client.postOutputs(pass, name, { cases: [], stop: true });

  const submission = await withVerdicts(client, pass, name, results.length);
  const { standings, hidden } = await client.scoreboard(pass.contest, {}, pass.token);
  signal?.throwIfAborted();
  options.onScore?.(submission.score);
  const standing = standings.find(({ id }) => id === submission.player.id);
  return {
    submission,
    cases,
    results,
    stopped,
    standing,
    players: hidden ? null : standings.length,
  };
}

/** A client that stops with the run, and whose requests tell of the connection as the socket does. */
function watchedClient(options: SubmissionOptions) {
  const given = options.client.requester.options;
  let state: Connection = "online";
  function onConnection(next: Connection): void {
    if (next !== state) options.onConnection?.(next);
    state = next;
  }
  const client = new Client({
    ...given,
    signal: options.signal,
    onReply: () => onConnection("online"),
    onRetry(cause) {
      onConnection("offline");
      given.onRetry?.(cause);
    },
  });
  return { client, onConnection };
}

async function begin(
  client: Client,
  options: SubmissionOptions,
): Promise<{ name: SubmissionName; planned: OfferedCase[] }> {
  const { pass, problem, source } = options;
  const name = {
    problem: problem.id,
    number: options.number ?? (await nextNumber(client, options)),
  };
  try {
    const { cases } = await client.startSubmission(pass, name, source, problem.version);
    return { name, planned: cases.map((one) => offered(problem, one)) };
  } catch (error) {
    // Another run of this player's has just taken the number.
    if (options.number === undefined && isRefused(error, "already-started"))
      return begin(client, options);
    throw error;
  }
}

async function nextNumber(client: Client, { pass, problem }: SubmissionOptions): Promise<number> {
  const progress = (await client.history(pass)).problems.find(({ id }) => id === problem.id);
  return (progress?.submissions.length ?? 0) + 1;
}

function offered(problem: Problem, started: StartedSubmission["cases"][number]): OfferedCase {
  const testCase = caseNamed(problem, started.case);
  if (testCase) return { ...started, testCase };
  throw new Error(`The server has a case ${started.case}, which needs a newer Masume.`);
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
