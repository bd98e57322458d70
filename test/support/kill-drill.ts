// Kills the server's whole process group at random moments while sessions and a contest are
// played, then checks that it holds exactly what it acknowledged.

import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { playSubmission } from "../../src/client/play-submission.ts";
import { SessionLink } from "../../src/client/session-link.ts";
import { seededRandom } from "../../src/core/random.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { jigsaw } from "../../src/problems/jigsaw/problems.ts";
import { Solver } from "../../src/problems/jigsaw/solver/solver.ts";
import { clientOf, hostContest, jigsawCases, openSocket, startJigsawCase } from "./remote.ts";
import { batchProgram, jigsawProgram } from "./scripted-programs.ts";
import { TestServer } from "./server.ts";

const CASES = ["21", "23", "25"];
const MAZE = findProblem("maze");

class Drill {
  running = true;
  /** Only what the server has acknowledged. */
  sessions = [];
  players = [];
  deadTokens = [];
  submissions = [];

  constructor(client, hosted, random) {
    Object.assign(this, { client, hosted, random });
  }

  /** Wastes some questions, then solves the puzzle or, now and then, gives up. */
  async play(session) {
    const { client, random } = this;
    const link = random(2) ? new SessionLink(client, session, openSocket) : null;
    const seen = { id: session.id, queries: [], replies: [], reason: null };
    const solver = new Solver(session);
    const wasted = session.budget === 10_000 ? random(30) : 0;
    for (;;) {
      const waste = { kind: "question", query: [1, 1 + random(4), 2, 1 + random(4)] };
      const move = seen.queries.length < wasted ? waste : solver.next();
      if (move.kind === "answer") {
        seen.reason = await this.finish(session.id, link, move);
        this.sessions.push(seen);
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

  async finish(id, link, answer) {
    if (this.random(5) === 0) {
      link?.close();
      return (await this.client.forfeit(id, "signal")).result.reason;
    }
    const finished = link
      ? (await link.play(answer)).finished
      : await this.client.answer(id, answer.layout);
    deepStrictEqual(finished.result.verdict, "AC");
    return finished.result.reason;
  }

  async practise() {
    while (this.running) await this.play(await this.client.createSession({ rows: 3, cols: 3 }));
  }

  async compete(computer) {
    const { client, hosted } = this;
    for (let turn = 0; this.running; turn++) {
      const player = { ...(await hosted.join(`computer ${computer} turn ${turn}`)), outcomes: [] };
      this.players.push(player);
      for (const submission of [1, 2]) {
        for (const name of CASES) {
          const { id, reason, queries } = await this.play(
            await startJigsawCase(client, player, submission, name),
          );
          player.outcomes.push({
            submission,
            case: name,
            session: id,
            reason,
            used: queries.length,
          });
        }
        this.deadTokens.push(player.token);
        player.token = (await client.replaceToken(hosted.owner, player.id)).token;
      }
    }
  }

  /** Whole submissions as today's clients make them, in a contest of their own. */
  async submit(computer, { join }) {
    const { client, random } = this;
    for (let turn = 0; this.running; turn++) {
      const pass = await join(`computer ${computer} turn ${turn}`);
      // Enough questions to cross a checkpoint, and now and then a wrong output.
      const wasted = (budget) => (budget === 10_000 ? random(500) : 0);
      const output = (input) => (random(40) ? MAZE.judge.answer(input) : "wrong");
      const source = { language: "cpp", text: pass.id };
      for (const [problem, runner] of [
        [jigsaw, jigsawProgram({ wasted, stderr: "note" })],
        [MAZE, batchProgram(output, "note")],
      ]) {
        const { results } = await playSubmission({
          client,
          pass,
          problem,
          runner,
          source,
          openSocket,
        });
        this.submissions.push({ pass, problem, source, results });
      }
    }
  }

  async verifySubmissions({ contest }) {
    const { client } = this;
    const { standings } = await client.scoreboard(contest.id);
    for (const { pass, problem, source, results } of this.submissions) {
      const stored = await client.submission(pass, { problem: problem.id, number: 1 });
      deepStrictEqual(
        [stored.source, stored.cases.map((one) => [one.case, one.reason, one.used, one.stderr])],
        [source, results.map((result) => [result.case, result.reason, result.used, "note"])],
      );
      for (const [index, { session }] of stored.cases.entries()) {
        if (!session) continue;
        const asked = (await client.session(session)).queries.map(
          (query) => `? ${query.join(" ")}`,
        );
        deepStrictEqual(asked, results[index].output.split("\n").slice(0, -2));
      }
      const { score, used } = stored;
      deepStrictEqual(standings.find(({ id }) => id === pass.id).problems[problem.id], {
        score,
        used,
        submissions: 1,
      });
    }
  }

  async verify() {
    const { client, hosted } = this;
    for (const seen of this.sessions) {
      const { id, queries, replies, result } = await client.session(seen.id);
      deepStrictEqual({ id, queries, replies, reason: result?.reason }, seen);
    }
    const ids = (players) => players.map(({ id }) => id).sort();
    deepStrictEqual(ids((await client.players(hosted.owner)).players), ids(this.players));
    for (const token of this.deadTokens) {
      const refusal = await client.progress({ ...hosted.owner, token }).catch((error) => error);
      deepStrictEqual(refusal.problem?.code, "unauthorized");
    }

    const results = await this.arrivedResults();
    const { standings } = await client.scoreboard(hosted.contest.id);
    for (const player of this.players) {
      deepStrictEqual((await client.progress(player)).id, player.id);
      const own = results.filter((result) => result.player === player.id);
      deepStrictEqual(
        own.map(({ player, name, verdict, ...outcome }) => outcome),
        player.outcomes,
      );
      const passes = (number) =>
        player.outcomes.filter((one) => one.submission === number && one.reason === "correct")
          .length;
      const { score, submissions } = standings.find(({ id }) => id === player.id);
      deepStrictEqual([score, submissions], [2 * Math.max(passes(1), passes(2)), 2]);
    }
  }

  secrets() {
    const { contest, token } = this.hosted.owner;
    const ids = [...this.sessions, ...this.players].map(({ id }) => id);
    return [contest, token, ...ids, ...this.deadTokens, ...this.players.map((one) => one.token)];
  }

  /** A verdict cut off by a kill comes by its session's alarm, a little later. */
  async arrivedResults() {
    const expected = this.players.flatMap(({ outcomes }) => outcomes).length;
    for (let poll = 0; ; poll++) {
      const results = await this.client.results(this.hosted.owner);
      if (results.length >= expected || poll === 120) return results;
      await sleep(500);
    }
  }
}

/** Throws on the first thing lost or doubled; otherwise says how much was checked. */
export async function killDrill({ kills, seed }) {
  const server = await TestServer.start();
  try {
    const client = clientOf(server);
    const hosted = await hostContest(client, { ...jigsawCases(CASES), maxPlayers: 1000 });
    const drill = new Drill(client, hosted, seededRandom(`${seed} play`));
    const problems = [{ id: "jigsaw", cases: ["a4", "a5", ...CASES] }, { id: "maze" }];
    const unit = await hostContest(client, { problems, maxPlayers: 1000 });
    const playing = Promise.all(
      [0, 1, 2].flatMap((computer) => [
        drill.practise(),
        drill.compete(computer),
        drill.submit(computer, unit),
      ]),
    );
    playing.catch(() => {
      drill.running = false;
    });

    const moments = seededRandom(`${seed} kill`);
    for (let kill = 0; kill < kills && drill.running; kill++) {
      await sleep(200 + moments(2500));
      await server.restart();
    }
    drill.running = false;
    await playing;
    await drill.verify();
    await drill.verifySubmissions(unit);
    return {
      kills,
      sessions: drill.sessions.length,
      questions: drill.sessions.flatMap(({ queries }) => queries).length,
      players: drill.players.length,
      "replaced tokens": drill.deadTokens.length,
      "contest verdicts": drill.players.flatMap(({ outcomes }) => outcomes).length,
      submissions: drill.submissions.length,
      "their questions": drill.submissions
        .flatMap(({ results }) => results)
        .reduce((sum, { used }) => sum + used, 0),
      "secrets in the log": drill.secrets().filter((secret) => server.output.includes(secret))
        .length,
    };
  } finally {
    await server.stop();
  }
}
