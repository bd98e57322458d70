// What each release in test/releases stored must open whole, and go on.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { strFromU8 } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { downloadPackage } from "../../src/client/packages.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { SAMPLE } from "../support/dialogues.ts";
import { masume, scratchFolder } from "../support/masume.ts";
import {
  ANY_WORDING,
  ASKED_BEFORE_THE_BREAK,
  RECORDED_AT,
  steadyProgram,
  submit,
} from "../support/released-course.ts";
import { commandIn, DOUBLING, ownerLink, submitPython } from "../support/released-term.ts";
import { clientOf } from "../support/remote.ts";
import { batchProgram } from "../support/scripted-programs.ts";
import { TestServer } from "../support/server.ts";
import { upgraded } from "../support/upgraded-replies.ts";
import { startWorkerAt, startWrappedWorker } from "../support/wrapped-worker.ts";

const readJson = (path) =>
  JSON.parse(readFileSync(path, "utf8"), (_, value) =>
    value === ANY_WORDING ? expect.stringMatching(/\S/) : value,
  );

/** At /sweep, the sweeper works as it would in a later year. Then the clock is put back. */
const WITH_SWEEP = `import worker, { SweeperObject as Sweeper } from "./worker.js";
export * from "./worker.js";
export class SweeperObject extends Sweeper {
  async sweep() {
    const { now } = Date;
    Date.now = () => Date.UTC(2101, 0, 1);
    for (let round = 0; round < 10; round++) await this.alarm();
    Date.now = now;
  }
}
export default {
  async fetch(request, env, context) {
    if (!request.url.endsWith("/sweep")) return worker.fetch(request, env, context);
    await env.SWEEPER.getByName("sweeper").sweep();
    return new Response();
  },
};`;

/** A Worker whose clock stands at `time`, for one test. It has a copy of `data`, or nothing. */
async function workerAt(time, data) {
  const copy = scratchFolder();
  if (data) cpSync(data, copy.path, { recursive: true });
  const server = await startWorkerAt(time, copy.path);
  onTestFinished(() => server.stop().finally(copy.remove));
  return server;
}

function folderForTest() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

async function expectReplies(server, reads) {
  for (const { path, token, reply } of reads) {
    const given = await clientOf(server).requester.json("get", path, { token });
    expect(given, path).toMatchObject(reply);
  }
}

describe.each(readdirSync("test/releases"))("release %s", (version) => {
  const folder = `test/releases/${version}`;
  const { sessions, contest, course, term, reads } = readJson(`${folder}/contents.json`);
  let server: TestServer;
  beforeAll(async () => {
    server = await TestServer.start(`${folder}/data`);
  });
  afterAll(() => server.stop());

  test("has data that opens whole", async () => {
    // After 1.1.0, replies say what is due, so they are read at the time of their recording.
    const reader = term ? await workerAt(RECORDED_AT, `${folder}/data`) : server;
    await expectReplies(reader, upgraded(version, { contest, course, reads }));
  });

  test("has sessions that can be played on, and whose final moves are still recognised", async () => {
    const client = clientOf(server);
    expect(
      await client.ask(sessions.open, 0, [
        [1, 4, 2, 2],
        [1, 3, 2, 3],
      ]),
    ).toMatchObject({ replies: [false, true], used: 2 });
    expect((await client.answer(sessions.open, SAMPLE.solution)).result.verdict).toBe("AC");
    expect((await client.forfeit(sessions.forfeited, "signal")).result.message).toBe("落ちた");
    expect((await client.review(sessions.correct)).proof).toBe("proved");
  });

  test("has a contest that goes on", async () => {
    const client = clientOf(server);
    await submit(client, contest.player, "jigsaw", steadyProgram(), { number: 2 });
    const { standings } = await client.scoreboard(contest.owner.contest);
    expect(standings.map(({ name, score }) => [name, score])).toEqual([
      ["team-2", 4],
      ["ます目", 2],
    ]);
  });

  test("has a player file from which today's command goes on", async () => {
    const cwd = folderForTest();
    const saved = readFileSync(`${folder}/player.json`, "utf8");
    writeFileSync(`${cwd}/.masume-player.json`, saved.replace(/http:[^"]+/, server.url));
    const run = await masume(["submit", "--json", "--", "masume", "solve"], { cwd });
    expect(run.exitCode, run.stderr).toBe(0);
    expect(JSON.parse(run.stdout)).toMatchObject({ submission: 2, score: 4 });
  });

  test("has replays that go with their player", async () => {
    const client = clientOf(server);
    await client.removePlayer(contest.owner, contest.leader.id);
    await expect(client.session(contest.sessions[0])).rejects.toMatchObject({
      problem: { code: "not-found" },
    });
    expect((await client.session(contest.sessions[1])).id).toBe(contest.sessions[1]);
  });

  // Release 1.0.0 had none of this.
  if (!course) return;
  const { owner, joinCode, players, formerPasses } = course;

  test("has tokens that stay void, and a join code that works once joining is allowed", async () => {
    const client = clientOf(server);
    for (const [cause, pass] of Object.entries(formerPasses))
      await expect(client.progress(pass)).rejects.toMatchObject({ problem: { cause } });
    const join = () => client.join(owner.contest, { name: "late", joinCode });
    await expect(join()).rejects.toMatchObject({ problem: { cause: "joining-stopped" } });
    await client.changeContest(owner, { joining: true });
    expect((await join()).name).toBe("late");
  });

  test("has a published final test that can be withdrawn and published again", async () => {
    const client = clientOf(await workerAt(RECORDED_AT, `${folder}/data`));
    const standings = async (ranking) =>
      (await client.scoreboard(owner.contest, ranking)).standings;
    const [published, live] = [await standings(), await standings({ live: true })];
    expect(published).not.toEqual(live);
    await client.publishFinalTest(owner, false, ["maze"]);
    expect(await standings({ problems: ["maze"] })).toEqual(
      await standings({ problems: ["maze"], live: true }),
    );
    await client.publishFinalTest(owner, true, ["maze"]);
    expect(await standings()).toEqual(published);
  });

  test.for([
    ["castle", batchProgram(findProblem("castle").judge.answer), 0],
    ["jigsaw", steadyProgram(), ASKED_BEFORE_THE_BREAK],
    ["jigsaw-golf", steadyProgram(), ASKED_BEFORE_THE_BREAK],
  ])("has a %s submission that goes on from its second case", async ([id, program, asked]) => {
    const onRecord = [];
    const { submission } = await submit(clientOf(server), players.halfway, id, program, {
      number: 1,
      onCaseStart: (_, used) => onRecord.push(used),
    });
    expect(onRecord).toEqual([asked]);
    expect(submission).toMatchObject({ number: 1, cases: [{ verdict: "AC" }, { verdict: "AC" }] });
  });

  test("has a list from which the sweeper removes every session in time", async () => {
    const data = scratchFolder();
    cpSync(`${folder}/data`, data.path, { recursive: true });
    const later = await startWrappedWorker(WITH_SWEEP, data.path);
    onTestFinished(() => later.stop().finally(data.remove));
    const paths = reads.map(({ path }) => path).filter((path) => path.includes("/sessions/"));
    async function statuses() {
      const replies = await Promise.all(paths.map((path) => fetch(`${later.url}/api/v1${path}`)));
      return [...new Set(replies.map(({ status }) => status))];
    }
    expect(await statuses()).toEqual([200]);
    await fetch(`${later.url}/sweep`);
    expect(await statuses()).toEqual([404]);
  });

  // Nor had release 1.1.0 any of this.
  if (!term) return;

  async function expectWholeTerm(server) {
    await expectReplies(server, term.reads);
    const client = clientOf(server);
    const { document } = await client.package(term.owner, "doubles");
    const problem = await downloadPackage({ client, pass: term.owner, id: "doubles" }, document);
    await problem.loadRest();
    expect(problem.contents.tests.map(({ answer }) => strFromU8(answer.bytes()))).toEqual(
      [2, 4, 6, 8, 10, 12].map((answer) => `${answer}\n`),
    );
    const { extended } = term.players;
    await submitPython(server, folderForTest(), extended, "doubles", DOUBLING);
    const { problems } = await client.progress(extended);
    expect(problems.at(-1)).toMatchObject({ score: 100, submissions: [{ late: false }] });
  }

  test("has a term that opens whole, and goes on", { tags: ["slow"] }, async () => {
    await expectWholeTerm(await workerAt(term.time, `${folder}/data`));
  });

  test("has a backup file from which that term is restored", async () => {
    const empty = await workerAt(term.time);
    const file = resolve(folder, "backup.zip");
    await commandIn(folderForTest(), "restore", file, "--owner", ownerLink(empty, term.owner));
    await expectWholeTerm(empty);
  });
});

// Its page ran this one, and tested every problem, as it did by default.
test("release 1.1.0's published test keeps its scores, and leaves what had not opened", async () => {
  const folder = "test/releases/1.1.0/tested";
  const { owner, standings, submissions } = readJson(`${folder}/contents.json`);
  const server = await workerAt(RECORDED_AT, `${folder}/data`);
  const board = await clientOf(server).scoreboard(owner.contest);
  expect(board.standings).toMatchObject(standings);
  expect(board.contest.problems).toMatchObject([
    { id: "maze", final: true },
    { id: "diagonals", final: false },
  ]);
  await expectReplies(server, submissions);
});
