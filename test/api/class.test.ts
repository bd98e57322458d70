import { abortAllDurableObjects } from "cloudflare:test";
import { beforeAll, expect, test } from "vitest";
import { api, call } from "../support/api.ts";
import { countsCells, TestContest } from "../support/contests.ts";
import { rowsCounted, sql } from "../support/objects.ts";
import { openSocket } from "../support/sessions.ts";

let contest = null;
const names = ["007", "1-2", "=1+1", "ます目 2"];

beforeAll(async () => {
  contest = await TestContest.create({
    problems: [{ id: "maze" }, { id: "jigsaw", cases: ["25"] }],
  });
  const players = [];
  for (const name of names) players.push(await contest.join(name));
  const [a, b, c] = players;
  await contest.submit(a, "maze", 1, { spoil: countsCells });
  await contest.submit(a, "maze", 2, { spoil: countsCells });
  await contest.pass(a, 1, "25", 1);
  await contest.submit(b, "maze", 1, { spoil: countsCells });
  await contest.submit(c, "maze", 1, { spoil: countsCells });
  await contest.submit(c, "maze", 2);
});

test("bests add up, and the scoreboard can rank by some of the problems", async () => {
  const ranking = async (query) =>
    (await call("GET", `${contest.path}/scoreboard${query}`)).body.standings?.map(
      ({ name, score }) => `${name}: ${score}`,
    );
  expect(await ranking("")).toEqual(["=1+1: 100", "007: 2", "1-2: 0", "ます目 2: 0"]);
  expect(await ranking("?problems=jigsaw")).toEqual(["007: 2", "1-2: 0", "=1+1: 0", "ます目 2: 0"]);
  expect(await ranking("?problems=castle")).toBeUndefined();
  expect((await contest.standings())[1]).toMatchObject({
    submissions: 3,
    problems: { maze: { score: 0, submissions: 2 }, jigsaw: { score: 2, used: 1, submissions: 1 } },
  });
  expect(await contest.results()).toMatchObject([{ case: "25" }]);
});

test("the gradebook shows who is stuck and who has not started, and mistakes are grouped", async () => {
  const { players } = (await contest.asOwner("GET", "/gradebook")).body;
  expect(players.map(({ problems }) => problems.maze.state)).toEqual([
    "stuck",
    "working",
    "solved",
    "not-started",
  ]);
  expect((await contest.asOwner("GET", "/mistakes")).body.mistakes).toMatchObject([
    {
      problem: "maze",
      mistake: players[0].problems.maze.failure.mistake,
      players: [
        { name: "007", submission: 2 },
        { name: "1-2", submission: 1 },
      ],
    },
  ]);
  const { problems } = (await contest.asOwner("GET", `/players/${players[2].id}/problems`)).body;
  expect(problems[0].submissions).toMatchObject([
    { score: 0, language: null, mistake: { summary: expect.stringContaining("cells") } },
    { score: 100, mistake: null },
  ]);
});

test("the gradebook's CSV keeps every name as text", async () => {
  const response = await api("GET", `${contest.path}/gradebook?format=csv&problems=maze`, {
    token: contest.ownerToken,
  });
  const rows = (await response.text())
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(","));
  expect(rows[0].slice(2)).toEqual([
    "name",
    "studentId",
    "score",
    "lateScore",
    "percent",
    "latePercent",
    "maze",
    "maze lateScore",
    "maze state",
    "maze submissions",
    "maze bestAt",
    "maze lastAt",
    "maze lateBasis",
    "maze basis",
    "maze note",
  ]);
  expect(rows.slice(1).map((row) => row[2])).toEqual([
    '"=""007"""',
    '"=""1-2"""',
    "'=1+1",
    "ます目 2",
  ]);
  expect(rows[3].slice(8, 13)).toEqual(["100", "100", "solved", "2", expect.stringMatching(/Z$/)]);
});

test("a cold scoreboard, gradebook or list of mistakes reads two rows for each player", async () => {
  for (const read of [
    (object) => object.scoreboard({}),
    (object, owner) => object.gradebook(owner, {}, "en"),
    (object, owner) => object.mistakes(owner, "en"),
  ]) {
    const [{ owner_hash }] = await sql(contest.stub, "SELECT owner_hash FROM contest");
    await abortAllDurableObjects();
    const { read: rows } = await rowsCounted(contest.stub, (object) => read(object, owner_hash));
    expect(rows).toBeLessThanOrEqual(2 * names.length + 15);
  }
});

test("golf that passes every case is solved only with all its points", async () => {
  const golf = await TestContest.create({ problems: [{ id: "jigsaw-golf", cases: ["4x4-1"] }] });
  const player = await golf.join("p");
  await golf.pass(player, 1, "4x4-1", 60, "jigsaw-golf");
  const [{ score, state, submissions }] = (await golf.progress(player)).problems;
  expect([score < golf.problems[0].points, submissions[0].passed, state]).toEqual([
    true,
    1,
    "working",
  ]);
});

test("the grades can be rebuilt from the verdicts", async () => {
  const before = (await contest.asOwner("GET", "/gradebook")).body;
  await sql(contest.stub, "DELETE FROM attempts; UPDATE submissions SET summary = ''");
  await contest.asOwner("POST", "/scoreboard/rebuild");
  expect((await contest.asOwner("GET", "/gradebook")).body).toEqual(before);
});

test("a watcher hears of changed settings in a whole scoreboard, and its ping is answered", async () => {
  const socket = await openSocket(`${contest.path}/socket?problems=jigsaw`);
  const first = JSON.parse(await socket.next());
  socket.send("ping");
  expect(await socket.next()).toBe("pong");
  await contest.asOwner("PATCH", "", { joinCode: "another" });
  const text = await socket.next();
  expect(JSON.parse(text)).toEqual({ ...first, contest: { ...first.contest, revision: 2 } });
  expect([first.standings[0].name, text.includes("another")]).toEqual(["007", false]);
  socket.close();
});
