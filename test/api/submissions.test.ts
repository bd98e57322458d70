import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { unpacked } from "../../src/server/migrations/tables.ts";
import { ContestObject, SessionObject } from "../../src/worker.ts";
import { call } from "../support/api.ts";
import { countsCells, inMinutes, outcome, python, TestContest } from "../support/contests.ts";
import {
  breakMethod,
  DAY,
  MINUTE,
  skipAhead,
  sql,
  storedBytes,
  sweepAll,
} from "../support/objects.ts";
import { sessionStub } from "../support/sessions.ts";

const source = { language: "python", text: "print('迷路')\0\ud800" };
const maze = findProblem("maze");

async function begun(settings) {
  const contest = await TestContest.create({ problems: [{ id: "maze" }], ...settings });
  const player = await contest.join("p");
  const { cases } = (await contest.begin(player, "maze", 1, { source })).body;
  const right = cases.map((one) => ({ case: one.case, output: maze.judge.answer(one.input) }));
  const post = (json) => contest.post(player, "maze", 1, json);
  const [{ sitting }] = await sql(contest.stub, "SELECT sitting FROM submissions");
  return { contest, player, cases, right, post, stub: sessionStub(sitting) };
}

test("two calls make a batch submission, and each can be repeated across a restart", async () => {
  const { contest, player, cases, right, post } = await begun();
  await abortAllDurableObjects();
  expect((await contest.begin(player, "maze", 1)).body.cases).toEqual(cases);
  const first = await post({ source, cases: right });
  expect(first.body).toMatchObject({ score: 100, finished: true, source });
  await abortAllDurableObjects();
  expect(await post({ source, cases: right })).toEqual(first);
  const other = (await contest.begin(player, "maze", 2)).body.cases;
  expect(other.at(-1).input).not.toBe(cases.at(-1).input);
});

test("a failed case shows its input, both outputs and the likely mistake, in either language", async () => {
  const { contest, player } = await begun();
  const { cases } = await contest.submit(player, "maze", 1, { source, spoil: countsCells });
  const failed = cases.find(({ verdict }) => verdict === "WA");
  expect(failed).toMatchObject({
    expected: maze.judge.answer(failed.input),
    output: countsCells(failed.expected),
    mistake: { summary: expect.stringContaining("cells") },
  });
  expect(cases.find(({ verdict }) => verdict === "AC").input).toBeUndefined();
  const options = { token: contest.ownerToken, headers: { "accept-language": "ja" } };
  const { body } = await call("GET", contest.submissionPath("maze", 1, player.id), options);
  expect(body.cases.find(({ mistake }) => mistake).mistake.advice).toMatch(/[ぁ-ん]/);
});

test("a case is judged once, a bad post changes nothing, and what is left out stays open", async () => {
  const { contest, player, right, post } = await begun();
  const [one, two] = right;
  await post({ cases: [{ ...one, output: "x" }] });
  const refused = [
    [two, one],
    [two, two],
    [two, { case: "nothing", output: "" }],
    [{ case: two.case }],
  ];
  const outcomes = [];
  for (const cases of refused) outcomes.push(outcome(await post({ cases })));
  expect(outcomes).toEqual(["finished", "bad-request", "bad-request", "bad-request"]);
  const [{ unfinished, submissionsLeft }] = (await contest.progress(player)).problems;
  expect([unfinished.open.length, submissionsLeft]).toEqual([right.length - 1, 9]);
  expect(outcome(await contest.post(player, "maze", 2, { cases: [] }))).toBe("not-found");
});

test("outputs are parsed in the object, and its refusals keep their place and field", async () => {
  const { contest, player } = await begun();
  const path = `${contest.submissionPath("maze", 1)}/outputs`;
  const send = async (body) => (await call("POST", path, { token: player.token, body })).body;
  expect(await send('{"cases": [],\n  oops}')).toMatchObject({ status: 422, line: 2, column: 3 });
  expect(await send('{"cases": [{"case": 1}]}')).toMatchObject({ field: "cases[0].case" });
  expect(await send(`[${"0,".repeat(1_000_000)}0]`)).toMatchObject({ code: "too-large" });
  breakMethod(SessionObject, "judge", "before");
  expect(await send("oops")).toMatchObject({ code: "busy" });
});

test("a fault stands whatever was printed, and only the end of the error output is kept", async () => {
  const { right, post, stub } = await begun();
  const stderr = `${"x".repeat(5000)}RecursionError`;
  const { body } = await post({ cases: [{ ...right[0], fault: { reason: "exit-code" }, stderr }] });
  expect(body.cases[0]).toMatchObject({
    verdict: "RTE",
    stderr: stderr.slice(-2000),
    mistake: { id: "recursion-limit" },
  });
  const journal = await sql(stub, "SELECT entries FROM journal");
  expect(JSON.stringify(journal.map(({ entries }) => unpacked(entries)))).not.toContain("xxx");
});

test("outputs that come after the deadline earn nothing", async () => {
  const { contest, player, right, post, stub } = await begun();
  await runDurableObjectAlarm(stub);
  skipAhead(30 * MINUTE);
  await runDurableObjectAlarm(stub);
  expect((await contest.progress(player)).problems[0]).toMatchObject({
    unfinished: null,
    submissions: [{ finished: true }],
  });
  const { body } = await post({ cases: right });
  expect([body.score, body.cases[0].reason]).toEqual([0, "expired"]);
});

test("a post whose delivery fails says so, and its repeat loses nothing", async () => {
  const { right, post } = await begun();
  const json = { source, cases: right.map((one) => ({ ...one, stderr: "note" })) };
  const broken = breakMethod(ContestObject, "hear", "before");
  expect(outcome(await post(json))).toBe("busy");
  broken.mockRestore();
  const { body } = await post(json);
  expect([body.score, body.source, body.cases[0].stderr]).toEqual([100, source, "note"]);
});

test("a source takes 64 KiB", async () => {
  const { contest, player } = await begun();
  const begin = (bytes) =>
    contest.begin(player, "maze", 2, { source: python(`あ${"x".repeat(bytes - 3)}`) });
  expect([(await begin(65_537)).body.field, outcome(await begin(65_536))]).toEqual([
    "source.text",
    200,
  ]);
});

test("a source is fixed when its submission begins, and so is the lack of one", async () => {
  const { contest, player, right, post } = await begun();
  const other = { source: python("print(0)") };
  await post({ cases: right.slice(0, 10) });
  await contest.begin(player, "maze", 2);
  const refused = [
    await contest.begin(player, "maze", 1, other),
    await post({ ...other, cases: right }),
    await contest.begin(player, "maze", 2, other),
    await contest.post(player, "maze", 2, { ...other, cases: [] }),
  ];
  expect(refused.map(outcome)).toEqual(Array(4).fill("already-started"));
  const { body } = await post({ cases: [] });
  expect([body.source, body.cases.filter(({ verdict }) => verdict).length]).toEqual([source, 10]);
  expect((await contest.submit(player, "maze", 2)).source).toBeNull();
});

test("a batch submission that crosses the closing time keeps every case that passes", async () => {
  const { right, post } = await begun({ closesAt: inMinutes(1) });
  skipAhead(5 * MINUTE);
  expect((await post({ cases: right })).body.score).toBe(100);
});

test("a submission that is stopped for hanging ends there, and its player is stuck at once", async () => {
  const { contest, player, right, post } = await begun();
  const hung = right
    .slice(0, 3)
    .map((one) => ({ case: one.case, fault: { reason: "time-limit" } }));
  await post({ cases: hung, stop: true });
  const { body } = await post({ cases: right.slice(3) });
  expect([body.finished, body.score, body.cases.at(-1).reason]).toEqual([true, 0, "skipped"]);
  expect((await contest.progress(player)).problems[0].unfinished).toBeNull();
  expect((await contest.asOwner("GET", "/gradebook")).body.players[0].problems.maze).toMatchObject({
    state: "stuck",
    failure: { reason: "time-limit" },
  });
});

test("a case that its runner could not judge stays open, and never becomes the program's verdict", async () => {
  const { right, post } = await begun();
  const [late, never, ...rest] = right;
  const notJudged = { message: "Too deep for the browser." };
  const reasonsIn = ({ body }) =>
    body.cases.slice(0, 2).map(({ verdict, message }) => [verdict, message]);
  const declined = await post({
    cases: [late, never].map((one) => ({ case: one.case, notJudged })),
  });
  expect([declined.body.finished, ...reasonsIn(declined)]).toEqual([
    false,
    [null, notJudged.message],
    [null, notJudged.message],
  ]);
  expect(reasonsIn(await post({ cases: [late, ...rest], stop: true }))).toEqual([
    ["AC", "The output is right."],
    ["NJ", notJudged.message],
  ]);
});

test("passes that come after the failures still refute a mistake", async () => {
  const { right, post } = await begun();
  const named = ({ body }) => body.cases.some(({ mistake }) => mistake);
  const wrong = right.slice(0, 12).map((one) => ({ ...one, output: countsCells(one.output) }));
  expect(named(await post({ cases: wrong }))).toBe(true);
  expect(named(await post({ cases: right.slice(12) }))).toBe(false);
});

test("the likely mistakes are the same whether the outputs come together or one by one", {
  tags: ["slow"],
}, async () => {
  const { right, post } = await begun();
  const cases = right.map((one) => ({ ...one, output: countsCells(one.output) }));
  for (const one of cases.toReversed()) await post({ cases: [one] });
  const singly = (await post({ cases: [] })).body.cases;
  expect(new Set(singly.flatMap(({ mistake }) => mistake?.id ?? []))).toEqual(
    new Set(["cells-for-moves"]),
  );
  expect((await post({ cases })).body.cases).toEqual(singly);
});

test("a post takes 2 MiB, and an output is kept as far as its first difference", async () => {
  const contest = await TestContest.create({ problems: [{ id: "diagonals" }] });
  const player = await contest.join("p");
  const spoil = (output) => output + "7".repeat(50_000);
  for (const { output, expected } of (await contest.submit(player, "diagonals", 1, { spoil }))
    .cases) {
    expect(output).toBe(`${expected}${"7".repeat(1000)}…`);
  }
  const cases = [{ case: "2x2", output: "7".repeat(2 ** 21) }];
  expect(outcome(await contest.post(player, "diagonals", 1, { cases }))).toBe("too-large");
});

const random = seededRandom("noise");

/** Text that does not compress. */
const noise = (length) =>
  String.fromCharCode(...Array.from({ length }, () => 0x800 + random(0xd000)));

async function expectSmallAfterFlood(output, words) {
  for (const problem of ["diagonals", "castle"]) {
    const contest = await TestContest.create({ problems: [{ id: problem }] });
    const player = await contest.join("p");
    const before = await storedBytes(contest.stub);
    const { cases } = (await contest.begin(player, problem, 1, { source: python(words()) })).body;
    for (const { case: name } of cases) {
      const fault = { reason: "output-limit", message: words(), japanese: words() };
      const posted = { case: name, output: output(), stderr: words(), fault };
      expect(outcome(await contest.post(player, problem, 1, { cases: [posted] }))).toBe(200);
    }
    const [{ sitting }] = await sql(contest.stub, "SELECT sitting FROM submissions");
    const stored = (await storedBytes(contest.stub)) + (await storedBytes(sessionStub(sitting)));
    expect(stored - before, problem).toBeLessThanOrEqual(256_000);
  }
}

test("a flood of noise stores at most 256 KB", () =>
  expectSmallAfterFlood(
    () => noise(30_000),
    () => noise(2000),
  ));

test.for([
  ["ones", () => "1\n".repeat(32_768), () => ""],
  ["NULs", () => "\0".repeat(65_536), () => "\0".repeat(2000)],
])("a flood of %s stores at most 256 KB", { tags: ["slow"] }, ([, output, words]) =>
  expectSmallAfterFlood(output, words),
);

test("a source is for its player and the owner, outlives the replays, and goes with the player", async () => {
  const { contest, player } = await begun();
  await contest.submit(player, "maze", 1, { source, spoil: countsCells });
  const [rival, path] = [await contest.join("q"), contest.submissionPath("maze", 1, player.id)];
  expect(outcome(await call("GET", path, rival))).toBe("forbidden");
  expect(outcome(await contest.begin(rival, "maze", 1))).toBe(200);
  expect(outcome(await call("GET", contest.submissionPath("maze", 1001), player))).toBe(
    "not-found",
  );
  const before = await call("GET", path, player);
  skipAhead(91 * DAY);
  await sweepAll();
  expect(await call("GET", path, { token: contest.ownerToken })).toEqual(before);
  await contest.asOwner("DELETE", `/players/${player.id}`);
  expect(await sql(contest.stub, "SELECT * FROM attachments")).toEqual([]);
});
