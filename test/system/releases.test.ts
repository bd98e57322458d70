// What each release in test/releases stored must open whole, and go on.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findProblem } from "../../src/problems/catalogue.ts";
import { SAMPLE } from "../support/dialogues.ts";
import { masume, scratchFolder } from "../support/masume.ts";
import {
  ANY_WORDING,
  ASKED_BEFORE_THE_BREAK,
  steadyProgram,
  submit,
} from "../support/released-course.ts";
import { clientOf } from "../support/remote.ts";
import { batchProgram } from "../support/scripted-programs.ts";
import { TestServer } from "../support/server.ts";
import { upgraded } from "../support/upgraded-replies.ts";
import { startWrappedWorker } from "../support/wrapped-worker.ts";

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

/** Makes the recorded final test the default one of release 1.1.0, which took every problem. */
const TEST_EVERY_PROBLEM = `import pathlib, sqlite3, sys
for file in pathlib.Path(sys.argv[1]).glob("do/*ContestObject/????????????*.sqlite"):
    database = sqlite3.connect(file)
    database.execute("UPDATE contest SET final_test = json_set(final_test, '$.problems', settings -> 'problems')")
    database.commit()`;

describe.each(readdirSync("test/releases"))("release %s", (version) => {
  const folder = `test/releases/${version}`;
  const { sessions, contest, course, reads } = readJson(`${folder}/contents.json`);
  const server = new TestServer();
  beforeAll(async () => {
    cpSync(`${folder}/data`, server.data, { recursive: true });
    await server.start();
  });
  afterAll(() => server.stop());

  test("has data that opens whole", async () => {
    for (const { path, token, reply } of upgraded(version, { contest, course, reads })) {
      expect(await clientOf(server).requester.json("get", path, { token }), path).toMatchObject(
        reply,
      );
    }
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
    const { path: cwd, remove } = scratchFolder();
    onTestFinished(remove);
    // As `masume join` has written it since 1.0.0.
    const { contest: id, name, id: playerId, token } = contest.leader;
    const player = { server: server.url, contest: id, name, id: playerId, token };
    writeFileSync(`${cwd}/.masume-player.json`, JSON.stringify({ version: 1, player }));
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
    const client = clientOf(server);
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

  test("has a published test that no longer covers what had not opened when it began", async () => {
    const older = new TestServer();
    onTestFinished(() => older.stop());
    cpSync(`${folder}/data`, older.data, { recursive: true });
    await execa("python3", ["-c", TEST_EVERY_PROBLEM, older.data]);
    await older.start();
    const { problems } = await clientOf(older).contest(owner.contest);
    expect(problems.filter(({ final }) => !final).map(({ id }) => id)).toEqual(["diagonals"]);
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
});
