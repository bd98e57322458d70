import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { withCheckDigits } from "../../src/server/http/secrets.ts";
import { migrate } from "../../src/server/migrations/tables.ts";
import { api, call } from "../support/api.ts";
import {
  alarmOf,
  DAY,
  rowsCounted,
  skipAhead,
  sql,
  sweepAll,
  tablesIn,
} from "../support/objects.ts";
import {
  closeCode,
  createSession,
  openSocket,
  pathOf,
  readSession,
  sessionStub,
} from "../support/sessions.ts";

test("a batch of questions writes one row and sets no alarm, and its retry writes none", async () => {
  const { id } = await createSession({ rows: 8, cols: 8 });
  const queries = Array(1000).fill([1, 1, 2, 2]);
  const rowsWritten = async () =>
    (await rowsCounted(sessionStub(id), (object) => object.play(id, { queries }, 0))).written;
  expect([await rowsWritten(), await rowsWritten()]).toEqual([1, 0]);
  expect(await alarmOf(sessionStub(id))).toBeNull();
});

test("the alarm expires a session and tells its socket, and 90 days on the sweeper removes it", async () => {
  const { id, expiresAt } = await createSession();
  const socket = await openSocket(`${pathOf(id)}/socket`);
  await socket.next();
  await runDurableObjectAlarm(sessionStub(id));
  expect((await readSession(id)).result, "an early alarm").toBeNull();

  skipAhead(DAY);
  await runDurableObjectAlarm(sessionStub(id));
  expect([await socket.next(), await closeCode(socket)]).toEqual([
    expect.stringMatching(/^TLE expired: /),
    1000,
  ]);
  expect((await readSession(id)).result).toMatchObject({ verdict: "TLE", finishedAt: expiresAt });
  expect(await alarmOf(sessionStub(id))).toBeNull();

  skipAhead(89 * DAY);
  await sweepAll();
  expect((await call("GET", pathOf(id))).status).toBe(404);
  expect([await tablesIn(sessionStub(id)), await alarmOf(sessionStub(id))]).toEqual([[], null]);
});

test("a move after the deadline is refused even if the alarm is late", async () => {
  const { id } = await createSession();
  skipAhead(DAY);
  const { status, body } = await call("POST", `${pathOf(id)}/queries`, {
    json: { queries: [[1, 3, 2, 3]] },
  });
  expect([status, body.code]).toEqual([409, "finished"]);
  expect(await readSession(id)).toMatchObject({ used: 0, result: { reason: "expired" } });
});

test("an unknown id stores nothing, even a well-formed one", async () => {
  const id = await withCheckDigits("0".repeat(32));
  const upgrade = { headers: { upgrade: "websocket" } };
  const responses = [
    await api("GET", pathOf(id)),
    await api("POST", `${pathOf(id)}/lines`, { body: "? 1 1 1 1" }),
    await api("GET", `${pathOf(id)}/socket`, upgrade),
    await api("GET", `/contests/${id}/scoreboard`),
    await api("GET", `/contests/${id}/socket`, upgrade),
    await api("PUT", `/contests/${id}/submissions/1/cases/25`, { token: "t" }),
  ];
  expect(responses.map(({ status }) => status)).toEqual(Array(6).fill(404));
  for (const stub of [sessionStub(id), env.CONTESTS.getByName(id)]) {
    expect([await tablesIn(stub), await alarmOf(stub)]).toEqual([[], null]);
  }
});

test("migrations run once each, in order, and a failing one leaves the object as it was", async () => {
  const stub = sessionStub("migrations");
  const run = (...scripts) =>
    runInDurableObject(stub, (_, { storage }) => {
      try {
        return migrate(storage, scripts);
      } catch ({ message }) {
        return message;
      }
    });
  const [first, second] = [
    "CREATE TABLE t (a); INSERT INTO t VALUES (1)",
    "UPDATE t SET a = a + 1",
  ];
  await run(first);
  expect(await run(first, second, "NOT SQL")).toContain("syntax error");
  await run(first, second);
  await run(first, second);
  expect(await sql(stub, "SELECT a FROM t")).toEqual([{ a: 2 }]);
  expect(await run(first)).toContain("newer release");
});

test("a session remembers its questions with no memory but its storage", async () => {
  const { id } = await createSession();
  await api("POST", `${pathOf(id)}/lines`, { body: "? 1 4 2 2\n? 1 3 2 3" });
  const before = await readSession(id);
  await abortAllDurableObjects();
  expect(await readSession(id)).toEqual(before);
});
