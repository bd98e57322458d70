import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { caseSeed } from "../../src/judge/problem.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { api, call } from "../support/api.ts";
import { countsCells, inMinutes, outcome, python, TestContest } from "../support/contests.ts";
import { MINUTE, skipAhead } from "../support/objects.ts";

const JAVA = { language: "java", text: "class Main {}" };
const ranks = (standings) => standings.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
const statesOf = ({ entries }) => entries.map(({ state }) => state);

/** A contest, its players, and the owner's calls. In a test, every source passes only `basic`. */
async function course(problems, ...names) {
  const contest = await TestContest.create({ problems });
  const players = [];
  for (const name of names) players.push(await contest.join(name));
  const start = (json, key = crypto.randomUUID()) =>
    call("POST", `${contest.path}/final-test`, {
      token: contest.ownerToken,
      json,
      headers: { "idempotency-key": key },
    });
  const read = async (query = "") => (await contest.asOwner("GET", `/final-test${query}`)).body;
  const change = (json, query = "") => contest.asOwner("PATCH", `/final-test${query}`, json);
  function post({ seed }, { problem, source }, json) {
    const cases = findProblem(problem).cases.map(({ name, group }) => ({
      case: name,
      reason: group === "basic" ? "correct" : "wrong-output",
      used: 0,
    }));
    const path = `/final-test/problems/${problem}/sources/${source.hash}`;
    return contest.asOwner("PUT", path, { seed, cases, ...json });
  }
  async function runAndPublish() {
    const test = await read();
    for (const entry of test.entries) if (entry.state === "waiting") await post(test, entry);
    return change({ published: true });
  }
  const choose = ({ id }, acceptLive) =>
    contest.asOwner("PUT", `/final-test/problems/maze/players/${id}`, { acceptLive });
  const board = async (query = "") =>
    (await call("GET", `${contest.path}/scoreboard${query}`)).body;
  return { contest, players, start, read, change, post, runAndPublish, choose, board };
}

const MAZE = { problems: ["maze"] };

test("identical sources share a result and a rank, once the owner publishes", async () => {
  const { contest, players, start, change, post, board } = await course(
    [{ id: "maze" }],
    "lucky",
    "unlucky",
    "idle",
  );
  await contest.submit(players[0], "maze", 1, { source: python("same") });
  await contest.submit(players[1], "maze", 1, { source: python("same"), spoil: countsCells });
  const live = await contest.standings();
  const test = (await start(MAZE, "a".repeat(22))).body;
  expect(outcome(await change({ published: true }))).toBe("still-open");

  expect(outcome(await post(test, test.entries[0]))).toBe(204);
  await abortAllDurableObjects();
  const again = (await start(MAZE, "a".repeat(22))).body;
  expect(again.entries[0]).toMatchObject({ state: "tested", score: 30, live: { score: 100 } });
  expect(await contest.standings()).toEqual(live);

  await change({ published: true });
  const published = await board();
  expect([published.final, ranks(published.standings)]).toEqual([
    true,
    ["1 lucky 30", "1 unlucky 30", "3 idle 0"],
  ]);
  expect(published.standings).toEqual(again.standings);
  expect(JSON.stringify(published)).not.toContain(test.seed);
  expect((await board("?live=true")).standings).toEqual(live);

  expect([outcome(await post(test, test.entries[0])), outcome(await start(MAZE))]).toEqual([
    "finished",
    "finished",
  ]);
  await change({ published: false });
  expect(await contest.standings()).toEqual(live);
  await start(MAZE);
  expect(outcome(await post(test, test.entries[0]))).toBe("out-of-step");
});

test("tests add up week by week, take only closed problems by default, and are final only together", async () => {
  const { contest, players, start, read, change, runAndPublish, board } = await course(
    [
      { id: "maze", closesAt: inMinutes(60) },
      { id: "castle", opensAt: inMinutes(90), closesAt: inMinutes(120) },
    ],
    "p",
  );
  const scores = async () =>
    Object.values((await contest.standings())[0].problems).map(({ score }) => score);
  await contest.submit(players[0], "maze", 1, { source: python("maze") });
  expect([outcome(await start({})), outcome(await start({ problems: ["castle"] }))]).toEqual([
    "still-open",
    "not-open",
  ]);
  skipAhead(70 * MINUTE);
  expect((await start({})).body.problems).toMatchObject([{ id: "maze" }]);
  await runAndPublish();
  skipAhead(30 * MINUTE);
  await contest.submit(players[0], "castle", 1, { source: python("castle") });
  expect([await scores(), (await board()).final, (await board("?problems=maze")).final]).toEqual([
    [30, 100],
    false,
    true,
  ]);

  skipAhead(30 * MINUTE);
  expect((await start({})).body.problems).toMatchObject([{ id: "castle" }]);
  await runAndPublish();
  expect([await scores(), (await board()).final]).toEqual([[30, 30], true]);
  await change({ published: false }, "?problems=maze");
  expect(await scores()).toEqual([100, 30]);
  await change({ published: true }, "?problems=maze");

  // A repeat does not go on to the week before.
  for (const _ of [1, 2]) expect(outcome(await contest.asOwner("DELETE", "/final-test"))).toBe(204);
  expect([await scores(), (await read("?problems=maze,castle")).problems.length]).toEqual([
    [30, 100],
    1,
  ]);
});

test("publishing closes an open problem, and reopening withdraws its test alone", async () => {
  const { contest, players, start, read, runAndPublish, board } = await course(
    [{ id: "maze" }, { id: "castle" }],
    "p",
  );
  const [player] = players;
  for (const id of ["maze", "castle"]) await contest.submit(player, id, 1, { source: python(id) });
  await start({ problems: ["maze", "castle"] });
  await runAndPublish();
  expect(outcome(await contest.begin(player, "maze", 2))).toBe("closed");

  await contest.asOwner("PATCH", "", { problems: [{ id: "maze", closesAt: inMinutes(5) }] });
  const { contest: settings, standings } = await board();
  expect([settings.problems.map(({ final }) => final), standings[0].score]).toEqual([
    [false, true],
    130,
  ]);
  await contest.submit(player, "maze", 2, { source: python("better") });
  expect(statesOf(await read())).toEqual(["waiting", "tested"]);
});

test("a test waits for a submission that began in time, and then takes the best", async () => {
  const { contest, players, start, read, runAndPublish } = await course(
    [{ id: "maze", closesAt: inMinutes(1) }],
    "p",
    "gone",
  );
  const [player, gone] = players;
  await contest.submit(player, "maze", 1, { source: python("first") });
  await contest.begin(player, "maze", 2, { source: python("second") });
  await contest.begin(gone, "maze", 1, { source: python("abandoned") });
  skipAhead(2 * MINUTE);
  expect(statesOf((await start({})).body)).toEqual(["under-way", "under-way"]);
  await contest.submit(player, "maze", 2);
  expect((await read()).entries[0]).toMatchObject({ state: "waiting", source: { submission: 2 } });
  expect(outcome(await runAndPublish())).toBe("still-open");
  skipAhead(20 * MINUTE);
  expect(outcome(await runAndPublish())).toBe(200);
});

test("a best submission that cannot be run waits for the owner's choice, for one player or for all", async () => {
  const { contest, players, start, read, change, post, choose } = await course(
    [{ id: "maze" }],
    "java",
    "curl",
    "headers",
    "py",
  );
  const [java, curl, headers, py] = players;
  await contest.submit(java, "maze", 1, { source: python("older"), spoil: countsCells });
  await contest.submit(java, "maze", 2, { source: JAVA });
  await contest.submit(curl, "maze", 1);
  await contest.submit(headers, "maze", 1, { source: { language: "cpp", text: '#include "a.h"' } });
  await contest.submit(py, "maze", 1, { source: python("runs") });
  const test = (await start(MAZE)).body;
  await post(test, test.entries[2], { cases: null });
  await post(test, test.entries[3]);
  expect(statesOf(await read())).toEqual(["unrunnable", "unrunnable", "unrunnable", "tested"]);
  expect((await change({ published: true })).body.detail).toContain(
    "3 of its entries wait for your choice",
  );

  expect([outcome(await choose(py, true)), outcome(await choose(curl, false))]).toEqual([
    "bad-request",
    200,
  ]);
  await change({ acceptLive: true, published: true });
  expect(ranks(await contest.standings())).toEqual([
    "1 java 100",
    "1 headers 100",
    "3 py 30",
    "4 curl 0",
  ]);
  expect(outcome(await choose(curl, true))).toBe("finished");
});

test("a source cannot be swapped under another player's entry", async () => {
  const { contest, players, start, read } = await course([{ id: "maze" }], "a", "b");
  await contest.submit(players[0], "maze", 1, { source: python("same") });
  await contest.begin(players[1], "maze", 1, { source: python("same") });
  await start(MAZE);
  await contest.begin(players[1], "maze", 1, { source: python("print(0)") });
  for (const { player, source } of (await read()).entries) {
    const path = contest.submissionPath("maze", source.submission, player.id);
    expect((await call("GET", path, { token: contest.ownerToken })).body.source).toEqual(
      python("same"),
    );
  }
});

test("a player sees their final score and its failing case, and nothing before it is published", async () => {
  const { contest, players, start, post, change } = await course([{ id: "maze" }], "p");
  const [player] = players;
  await contest.submit(player, "maze", 1, { source: python("lucky") });
  const submission = async () =>
    (await call("GET", contest.submissionPath("maze", 1), player)).body;
  const test = (await start(MAZE)).body;
  await post(test, test.entries[0]);
  expect([
    (await contest.progress(player)).problems[0].finalFailure,
    (await submission()).finalTest,
  ]).toEqual([null, undefined]);

  await change({ published: true });
  const [progress] = (await contest.progress(player)).problems;
  expect(progress).toMatchObject({
    score: 30,
    liveScore: 100,
    basis: "final-test",
    state: "working",
  });
  const maze = findProblem("maze");
  const input = maze.generate(
    progress.finalFailure.case,
    `${test.seed}-${progress.finalFailure.case}`,
  );
  expect((await submission()).finalTest.failed[0]).toEqual({
    ...progress.finalFailure,
    input,
    expected: maze.judge.answer(input),
  });
});

test("the owner's score stands over a test, and its note is in nothing public", async () => {
  const { contest, players, start, runAndPublish, board } = await course(
    [{ id: "maze" }],
    "p",
    "ill",
  );
  const [player, ill] = players;
  const grade = (method, { id }, json, problem = "maze") =>
    contest.asOwner(method, `/players/${id}/problems/${problem}/grade`, json);
  await contest.submit(player, "maze", 1, { source: python("p") });
  await grade("PUT", player, { score: 85, note: "=shown in class" });
  await grade("PUT", ill, { score: null, note: "in hospital" });
  await start(MAZE);
  await runAndPublish();
  expect((await contest.progress(player)).problems[0]).toMatchObject({
    score: 85,
    basis: "owner",
    note: "=shown in class",
  });
  expect(JSON.stringify(await board())).not.toMatch(/hospital|shown/);
  const csv = await api("GET", `${contest.path}/gradebook?format=csv`, {
    token: contest.ownerToken,
  });
  expect(await csv.text()).toMatch(
    /,p,,85,85,.*,owner,'=shown in class\r\n.*,ill,,0,0,,,,,excused,0,,,owner,owner,in hospital/,
  );

  const refused = [{}, { score: -1 }, { score: "85" }, { score: 1, note: "\u001b[2J" }];
  for (const json of refused) expect(outcome(await grade("PUT", player, json))).toBe("bad-request");
  expect(outcome(await grade("PUT", player, { score: 1 }, "castle"))).toBe("not-found");
  expect(outcome(await grade("DELETE", player))).toBe(204);
  expect((await contest.standings())[0].score).toBe(30);
});

test("a failing case keeps a long output up to its first difference", async () => {
  const { contest, players, start, read, post } = await course(
    [{ id: "diagonals", cases: ["large-square"] }],
    "Aoi",
  );
  await contest.submit(players[0], "diagonals", 1, { source: python("same") });
  const test = (await start({ problems: ["diagonals"] })).body;
  const problem = findProblem("diagonals");
  const answer = problem.judge.answer(
    problem.generate("large-square", caseSeed(test.seed, "large-square")),
  );
  const output = `${answer}one line too many\n`;
  expect(answer.length).toBeGreaterThan(1000);
  await post(test, test.entries[0], {
    cases: [{ case: "large-square", reason: "wrong-output", used: 0, output }],
  });
  expect((await read()).entries[0].failed[0].output).toBe(output);
});
