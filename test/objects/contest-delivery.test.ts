import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { ContestObject, SessionObject } from "../../src/worker.ts";
import { answerRightly, TestContest } from "../support/contests.ts";
import {
  alarmOf,
  breakMethod,
  DAY,
  MINUTE,
  skipAhead,
  sweepAll,
  tablesIn,
} from "../support/objects.ts";
import { readSession, sessionStub } from "../support/sessions.ts";

async function contestWithPlayer() {
  const contest = await TestContest.create();
  return { contest, player: await contest.join("p") };
}

describe.each(["before", "after"])("with a failure %s the work is done", (when) => {
  test.each([
    ["recording the start", ContestObject, "begin"],
    ["making the session", SessionObject, "start"],
  ])("at %s, a retry gives one session and one verdict", async (_, objectClass, method) => {
    const { contest, player } = await contestWithPlayer();
    const broken = breakMethod(objectClass, method, when);
    expect(await contest.start(player, 1, "25")).toMatchObject({
      status: 503,
      body: { code: "busy" },
    });
    broken.mockRestore();
    await abortAllDurableObjects();

    const { body: session } = await contest.start(player, 1, "25");
    expect((await contest.start(player, 1, "25")).body).toEqual(session);
    await answerRightly(session.id);
    expect(await contest.results()).toMatchObject([{ session: session.id, verdict: "AC" }]);
    expect(await contest.standings()).toMatchObject([{ score: 2, submissions: 1 }]);
  });

  test("at delivering a verdict, the alarm tries until it has arrived, once", async () => {
    const { contest, player } = await contestWithPlayer();
    const broken = breakMethod(ContestObject, "hear", when);
    const id = await contest.pass(player, 1, "24", 2);
    for (let failure = 0; failure < 8; failure++) {
      expect(await runDurableObjectAlarm(sessionStub(id)), "an alarm was waiting").toBe(true);
    }
    broken.mockRestore();
    await abortAllDurableObjects();

    skipAhead(DAY);
    await runDurableObjectAlarm(sessionStub(id));
    expect(await contest.results()).toMatchObject([{ session: id, verdict: "AC", used: 2 }]);
    expect(await contest.standings()).toMatchObject([{ score: 2, used: 2 }]);
    expect(await alarmOf(sessionStub(id))).toBeNull();
  });
});

test("a start that was cut short can be finished later", async () => {
  const { contest, player } = await contestWithPlayer();
  const broken = breakMethod(SessionObject, "start", "before");
  await contest.start(player, 1, "25");
  broken.mockRestore();
  skipAhead(5 * MINUTE);
  expect((await contest.progress(player)).problems[0].unfinished).toMatchObject({
    number: 1,
    open: [],
    waiting: 2,
  });
  await contest.pass(player, 1, "25");
  expect(await contest.standings()).toMatchObject([{ score: 2, submissions: 1 }]);
});

test("a finished submission leaves no alarm behind", async () => {
  const { contest, player } = await contestWithPlayer();
  await contest.pass(player, 1, "24");
  const id = await contest.pass(player, 1, "25");
  expect([await alarmOf(sessionStub(id)), await alarmOf(contest.stub)]).toEqual([null, null]);
});

test("an abandoned case expires on the scoreboard", async () => {
  const { contest, player } = await contestWithPlayer();
  const { id } = (await contest.start(player, 1, "25")).body;
  skipAhead(11 * MINUTE);
  await runDurableObjectAlarm(sessionStub(id));
  expect(await contest.results()).toMatchObject([{ session: id, reason: "expired" }]);
});

test("a removed player's sessions go with them, and nobody else's", async () => {
  const { contest, player } = await contestWithPlayer();
  const own = [await contest.pass(player, 1, "24"), (await contest.start(player, 2, "25")).body.id];
  const other = await contest.pass(await contest.join("q"), 1, "24");
  await contest.asOwner("DELETE", `/players/${player.id}`);
  for (const id of own)
    expect([await tablesIn(sessionStub(id)), await alarmOf(sessionStub(id))]).toEqual([[], null]);
  expect(await contest.results()).toMatchObject([{ session: other }]);
  expect((await readSession(other)).result.verdict).toBe("AC");
});

test("deleting a contest leaves nothing, also if its sessions cannot be reached at once", async () => {
  const { contest, player } = await contestWithPlayer();
  const ids = [await contest.pass(player, 1, "24"), (await contest.start(player, 2, "25")).body.id];
  const broken = breakMethod(SessionObject, "visit", "before");
  expect((await contest.asOwner("DELETE")).status).toBe(204);
  broken.mockRestore();
  skipAhead(MINUTE);
  await sweepAll();
  for (const stub of [contest.stub, ...ids.map(sessionStub)]) {
    expect([await tablesIn(stub), await alarmOf(stub)]).toEqual([[], null]);
  }
  expect((await contest.asOwner("GET")).status).toBe(404);
});

test("a case whose session has been removed is not dealt again", async () => {
  const { contest, player } = await contestWithPlayer();
  const id = await contest.pass(player, 1, "25");
  skipAhead(91 * DAY);
  await sweepAll();
  expect(await tablesIn(sessionStub(id))).toEqual([]);
  expect((await contest.start(player, 1, "25")).status).toBe(404);
  expect(await contest.standings()).toMatchObject([{ score: 2 }]);
});
