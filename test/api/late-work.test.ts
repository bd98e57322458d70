import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { objectNameOf } from "../../src/server/sessions/judging.ts";
import { api } from "../support/api.ts";
import { outcome, python, TestContest } from "../support/contests.ts";
import { alarmOf, DAY, sql } from "../support/objects.ts";
import { openSocket } from "../support/sessions.ts";

const START = Date.UTC(2101, 0, 10);
const day = (count) => new Date(START + count * DAY).toISOString();
const goTo = (count) => vi.setSystemTime(START + count * DAY);
const WRONG = { spoil: () => "x" };

afterEach(() => vi.useRealTimers());

async function term(settings = {}) {
  goTo(0);
  const problems = [
    { id: "maze", closesAt: day(1) },
    { id: "castle", opensAt: day(7), closesAt: day(8) },
  ];
  const contest = await TestContest.create({ problems, lateUntil: day(10), ...settings });
  const [aoi, ren] = [await contest.join("Aoi"), await contest.join("Ren")];
  const change = (player, json) => contest.asOwner("PATCH", `/players/${player.id}`, json);
  const grade = async (player) => (await contest.progress(player)).problems[0];
  return { contest, aoi, ren, change, grade };
}

/** Runs what waits, where only the source "right" passes. */
async function runTest(contest) {
  const { seed, entries, problems } = (await contest.asOwner("POST", "/final-test", {})).body;
  const waiting = entries.filter(({ state }) => state === "waiting");
  for (const { player, submission, source } of waiting) {
    const { body } = await contest.asOwner(
      "GET",
      `/players/${player.id}/problems/maze/submissions/${submission}`,
    );
    const reason = body.source.text === "right" ? "correct" : "wrong-output";
    const cases = problems[0].cases.map((name) => ({ case: name, reason, used: 0 }));
    await contest.asOwner("PUT", `/final-test/problems/maze/sources/${source.hash}`, {
      seed,
      cases,
    });
  }
  expect(outcome(await contest.asOwner("PATCH", "/final-test", { published: true }))).toBe(200);
  return waiting.map(({ player, late }) => [player.name, late]);
}

test("late work is taken and marked, counts only for the eventual score, and is forgiven by more time", async () => {
  const { contest, aoi, change, grade } = await term();
  await contest.submit(aoi, "maze", 1, WRONG);
  goTo(2);
  expect(await contest.submit(aoi, "maze", 2)).toMatchObject({ late: true, score: 100 });
  expect(await grade(aoi)).toMatchObject({ score: 0, lateScore: 100, state: "solved" });
  await change(aoi, { closesAt: { maze: day(3) } });
  expect(await grade(aoi)).toMatchObject({
    score: 100,
    closesAt: day(3),
    submissions: [{ late: false }, { late: false }],
  });
  goTo(10);
  expect(outcome(await contest.begin(aoi, "maze", 3))).toBe("closed");
});

test("an earlier due time makes nothing late that began in time", async () => {
  const { contest, aoi, grade } = await term();
  goTo(0.5);
  await contest.submit(aoi, "maze", 1);
  await contest.asOwner("PATCH", "", { problems: [{ id: "maze", closesAt: day(0.25) }] });
  expect(await grade(aoi)).toMatchObject({ score: 100, submissions: [{ late: false }] });
});

test("a final test waits only for a player with more time, and a later run checks them and late work", async () => {
  const { contest, aoi, ren, change, grade } = await term();
  await contest.submit(aoi, "maze", 1, { source: python("lucky") });
  await contest.submit(ren, "maze", 1, { source: python("lucky too") });
  await change(ren, { closesAt: { maze: day(4) } });
  goTo(2);
  expect(await runTest(contest)).toEqual([["Aoi", false]]);
  expect(await grade(aoi)).toMatchObject({ score: 0, basis: "final-test" });
  expect(await grade(ren)).toMatchObject({ score: 100, basis: "submission", finalFailure: null });

  // The same source again is no new work.
  await contest.submit(aoi, "maze", 2, { source: python("lucky") });
  expect(await grade(aoi)).toMatchObject({ score: 0, lateScore: 0 });
  await contest.submit(aoi, "maze", 3, { source: python("right") });
  goTo(5);
  expect(await runTest(contest)).toEqual([
    ["Aoi", true],
    ["Ren", false],
  ]);
  expect(await grade(aoi)).toMatchObject({ score: 0, lateScore: 100 });
  expect(await grade(ren)).toMatchObject({ score: 0, basis: "final-test" });
  expect(outcome(await contest.asOwner("POST", "/final-test", {}))).toBe("still-open");
});

test("a problem with no late work has none after its due time has moved", async () => {
  const { contest, aoi } = await term();
  await contest.asOwner("PATCH", "", { problems: [{ id: "maze", lateUntil: day(1) }] });
  await contest.asOwner("PATCH", "", { problems: [{ id: "maze", closesAt: day(0.25) }] });
  goTo(0.5);
  expect(outcome(await contest.begin(aoi, "maze", 1))).toBe("closed");
});

test("more time that is taken back makes its work late", async () => {
  const { contest, aoi, change, grade } = await term();
  await change(aoi, { closesAt: { maze: day(5) } });
  goTo(2);
  await contest.submit(aoi, "maze", 1);
  await change(aoi, { closesAt: { maze: null } });
  expect(await grade(aoi)).toMatchObject({ score: 0, lateScore: 100 });
});

test("late work that is worse than a live score counts once the test has taken that away, and stays", async () => {
  const { contest, aoi, grade } = await term();
  await contest.submit(aoi, "maze", 1, { source: python("lucky") });
  goTo(2);
  await runTest(contest);
  const spoil = (output, name) => (name === "corridor" ? "x" : output);
  const { score } = await contest.submit(aoi, "maze", 2, { source: python("right"), spoil });
  expect([score < 100, await grade(aoi)]).toMatchObject([
    true,
    { lateScore: score, lateBasis: "submission" },
  ]);
  await runTest(contest);
  expect(await grade(aoi)).toMatchObject({ score: 0, lateScore: 100, lateBasis: "final-test" });
  await contest.submit(aoi, "maze", 3, { source: python("lucky again") });
  await runTest(contest);
  expect(await grade(aoi)).toMatchObject({ score: 0, lateScore: 100, lateBasis: "final-test" });
});

test("a problem that was closed before it opened is never due", async () => {
  const { contest, aoi } = await term();
  await contest.submit(aoi, "maze", 1);
  goTo(2);
  await contest.asOwner("PATCH", "", { close: true });
  const [row] = (await contest.asOwner("GET", "/gradebook")).body.players;
  expect(row).toMatchObject({ percent: 100, problems: { castle: { opened: false, due: false } } });
});

test("closing everything ends late work and more time", async () => {
  const { contest, aoi, ren, change } = await term();
  await change(ren, { closesAt: { maze: day(4) } });
  goTo(2);
  await contest.asOwner("PATCH", "", { close: true });
  for (const player of [aoi, ren])
    expect(outcome(await contest.begin(player, "maze", 1))).toBe("closed");
});

test("a change that cannot be meant is refused whole, with its cause", async () => {
  const { contest, aoi, ren, change } = await term();
  await change(ren, { studentId: "2" });
  const detailOf = async (json) => (await change(aoi, { studentId: "1", ...json })).body.detail;
  expect(await detailOf({ name: "ＲＥＮ" })).toContain("Another player has the name");
  expect(await detailOf({ studentId: "２" })).toContain('belongs to "Ren"');
  expect(await detailOf({ closesAt: { maze: day(0.5) } })).toContain("cannot be earlier");
  expect(await detailOf({ closesAt: { nothing: day(3) } })).toContain("nothing");
  expect((await contest.asOwner("GET", "/players")).body.players[0]).toMatchObject({
    name: "Aoi",
    studentId: null,
  });
  const early = await contest.asOwner("PATCH", "", {
    problems: [{ id: "maze", lateUntil: day(0.5) }],
  });
  expect(early.body.detail).toContain("cannot end before the due time");
});

test("the gradebook's file has the title, the owner's times, and nothing for what has not opened", async () => {
  const { contest, aoi, change } = await term({ title: "2年/B組" });
  await change(aoi, { studentId: "007" });
  await contest.submit(aoi, "maze", 1);
  goTo(1.75);
  const csv = (query) =>
    api("GET", `${contest.path}/gradebook?format=csv&${query}`, { token: contest.ownerToken });
  const reply = await csv("timeZone=Asia/Tokyo");
  expect(decodeURIComponent(reply.headers.get("content-disposition"))).toContain(
    "2年 B組 gradebook 2101-01-12.csv",
  );
  expect(await reply.text()).toContain(
    ',Aoi,"=""007""",100,100,100,100,100,100,,,solved,1,2101-01-10 09:00:00,',
  );
  expect((await csv("timeZone=Mars")).status).toBe(422);
  expect(JSON.stringify([await contest.standings(), await contest.progress(aoi)])).not.toContain(
    '"007"',
  );
});

test("a test that players have seen never grades what they wrote after a reopening", async () => {
  const { contest, aoi, grade } = await term();
  const publish = async () =>
    outcome(await contest.asOwner("PATCH", "/final-test", { published: true }));
  const reopen = () =>
    contest.asOwner("PATCH", "", { problems: [{ id: "maze", closesAt: day(3) }] });
  await contest.submit(aoi, "maze", 1, { source: python("lucky") });
  goTo(2);
  await runTest(contest);
  await reopen();
  expect(await publish()).toBe(200);

  await reopen();
  await contest.submit(aoi, "maze", 2, { source: python("right") });
  expect((await contest.asOwner("GET", "/final-test")).body.problems[0].outdated).toBe(true);
  expect(await publish()).toBe("out-of-step");
  goTo(4);
  await runTest(contest);
  expect(await grade(aoi)).toMatchObject({ score: 100, basis: "final-test" });
});

test("an open socket hears of each thing that changes with the clock, and of nothing else", async () => {
  const { contest, aoi, ren, change } = await term({ lateUntil: null });
  await contest.submit(aoi, "maze", 1, { source: python("lucky") });
  goTo(2);
  await runTest(contest);
  await change(aoi, { closesAt: { maze: day(4) } });
  await change(ren, { closesAt: { maze: day(3) } });
  expect(await alarmOf(contest.stub)).toBe(null);
  const socket = await openSocket(`${contest.path}/socket`);
  const heard = async () => JSON.parse(await socket.next());
  async function ringAt(count) {
    await expect.poll(() => alarmOf(contest.stub)).toBe(Date.parse(day(count)));
    goTo(count);
    await runDurableObjectAlarm(contest.stub);
  }
  expect((await heard()).standings[0]).toMatchObject({ name: "Aoi", score: 100 });
  goTo(2.5);
  await change(ren, { closesAt: { maze: null } });
  const { revision } = (await heard()).contest;

  await ringAt(3);
  await ringAt(4);
  expect(await heard()).toMatchObject({
    standings: [{ score: 0 }, { score: 0 }],
    contest: { revision: revision + 1 },
  });
  await ringAt(7);
  expect((await heard()).contest.revision).toBe(revision + 2);
  await contest.asOwner("DELETE");
  expect(await alarmOf(contest.stub)).toBe(null);
});

test("the clock goes on after the platform has given up its alarm", async () => {
  const { contest } = await term();
  await openSocket(`${contest.path}/socket`);
  await runInDurableObject(contest.stub, (_, { storage }) => storage.deleteAlarm());
  goTo(2);
  const socket = await openSocket(`${contest.path}/socket`);
  const { revision } = JSON.parse(await socket.next()).contest;
  expect(await runDurableObjectAlarm(contest.stub)).toBe(true);
  expect((await contest.asOwner("GET")).body.revision).toBe(revision + 1);
  await expect.poll(() => alarmOf(contest.stub)).toBe(Date.parse(day(7)));
});

test.each(["contest", "judging"])(
  "an abandoned submission makes pages read again once, if the %s wakes first",
  async (first) => {
    const { contest, aoi } = await term();
    await contest.begin(aoi, "maze", 1);
    const socket = await openSocket(`${contest.path}/socket`);
    const { revision } = JSON.parse(await socket.next()).contest;
    const [{ sitting }] = await sql(contest.stub, "SELECT sitting FROM submissions");
    const stubs = [contest.stub, env.SESSIONS.getByName(objectNameOf(sitting))];
    goTo(0.5);
    for (const stub of first === "contest" ? stubs : stubs.reverse())
      await runDurableObjectAlarm(stub);
    const [{ cases }] = await sql(contest.stub, "SELECT cases FROM submissions");
    expect(JSON.parse(cases)[0].reason).toBe("expired");
    expect((await contest.asOwner("GET")).body.revision).toBe(revision + 1);
  },
);
