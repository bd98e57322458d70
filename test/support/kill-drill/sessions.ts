// Jigsaw sessions, move by move: for practice, and as the cases of a contest.
import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { SessionLink } from "../../../src/client/session-link.ts";
import { Solver } from "../../../src/problems/jigsaw/solver/solver.ts";
import { hostContest, jigsawCases, openSocket, startJigsawCase } from "../remote.ts";

export const CASES = ["21", "23", "25"];
const KIND = "jigsaw sessions";

/** Wastes some questions, then solves the puzzle or, now and then, gives up. */
async function play(drill, client, session) {
  const { random } = drill;
  const link = random(2) ? new SessionLink(client, session, openSocket) : null;
  const seen = { id: session.id, queries: [], replies: [], reason: null };
  const solver = new Solver(session);
  const wasted = session.budget === 10_000 ? random(30) : 0;
  for (;;) {
    const waste = { kind: "question", query: [1, 1 + random(4), 2, 1 + random(4)] };
    const move = seen.queries.length < wasted ? waste : solver.next();
    if (move.kind === "answer") {
      seen.reason = await finish(client, session.id, link, random(5) > 0 && move);
      drill.secrets.push(session.id);
      drill.count("sessions");
      drill.count("sessions' questions", seen.queries.length);
      return seen;
    }
    const joined = link
      ? (await link.play(move)).joined
      : (await client.ask(session.id, seen.queries.length, [move.query])).replies[0];
    solver.learn(move.query, joined);
    seen.queries.push(move.query);
    seen.replies.push(joined);
  }
}

async function finish(client, id, link, answer) {
  if (!answer) {
    link?.close();
    return (await client.forfeit(id, "signal")).result.reason;
  }
  const finished = link
    ? (await link.play(answer)).finished
    : await client.answer(id, answer.layout);
  deepStrictEqual(finished.result.verdict, "AC");
  return finished.result.reason;
}

async function checkSessions(client, sessions) {
  for (const seen of sessions) {
    const { id, queries, replies, result } = await client.session(seen.id);
    deepStrictEqual({ id, queries, replies, reason: result?.reason }, seen);
  }
}

export async function practise(drill) {
  const client = drill.killer.clientFor(KIND);
  const sessions = [];
  await drill.onComputers(Infinity, async () => {
    sessions.push(await play(drill, client, await client.createSession({ rows: 3, cols: 3 })));
  });
  return () => checkSessions(client, sessions);
}

export async function compete(drill) {
  const client = drill.killer.clientFor(KIND);
  const { owner, join } = await hostContest(client, jigsawCases(CASES));
  const ledger = { owner, sessions: [], players: [], deadTokens: [] };
  drill.secrets.push(owner.contest, owner.token);
  await drill.onComputers(50, async (name) => {
    const player = { ...(await join(name)), outcomes: [] };
    ledger.players.push(player);
    drill.secrets.push(player.id, player.token);
    for (const submission of [1, 2]) {
      for (const name of CASES) {
        const session = await startJigsawCase(client, player, submission, name);
        const seen = await play(drill, client, session);
        const { id, reason, queries } = seen;
        ledger.sessions.push(seen);
        player.outcomes.push({ submission, case: name, session: id, reason, used: queries.length });
        drill.count("contest verdicts");
      }
      ledger.deadTokens.push(player.token);
      player.token = (await client.replaceToken(owner, player.id)).token;
      drill.secrets.push(player.token);
      drill.count("replaced tokens");
    }
  });
  return () => checkContest(client, ledger);
}

async function checkContest(client, { owner, sessions, players, deadTokens }) {
  await checkSessions(client, sessions);
  const ids = (some) => some.map(({ id }) => id).sort();
  deepStrictEqual(ids((await client.players(owner)).players), ids(players));
  for (const token of deadTokens) {
    const refusal = await client.progress({ ...owner, token }).catch((error) => error);
    deepStrictEqual(refusal.problem?.code, "unauthorized");
  }

  const results = await arrivedResults(client, owner, sessions.length);
  const { standings } = await client.scoreboard(owner.contest);
  for (const player of players) {
    deepStrictEqual((await client.progress(player)).id, player.id);
    const own = results.filter((result) => result.player === player.id);
    deepStrictEqual(
      own.map(({ player, name, verdict, ...outcome }) => outcome),
      player.outcomes,
    );
    const passes = (number) =>
      player.outcomes.filter((one) => one.submission === number && one.reason === "correct").length;
    const { score, submissions } = standings.find(({ id }) => id === player.id);
    deepStrictEqual([score, submissions], [2 * Math.max(passes(1), passes(2)), 2]);
  }
}

/** A verdict cut off by a kill comes by its session's alarm, a little later. */
async function arrivedResults(client, owner, expected) {
  for (let poll = 0; ; poll++) {
    const results = await client.results(owner);
    if (results.length >= expected || poll === 120) return results;
    await sleep(500);
  }
}
