// What only a real connection shows. Each limit's exact edge is tested beside its route.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { SAMPLE } from "../support/dialogues.ts";
import { clientOf, socketTo } from "../support/remote.ts";
import { TestServer } from "../support/server.ts";

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.stop());

const MIB = 1024 * 1024;

test.each([
  ["/castle", { "content-length": 1024 * MIB }, 1],
  ["/castle", {}, 8 * MIB + 1],
  ["/jigsaw/sessions", { "content-length": 1024 * MIB }, 1],
  ["/jigsaw/sessions", {}, 64 * 1024 + 1],
])("%s with headers %j refuses a body that is still arriving", async (path, headers, sent) => {
  const upload = request(server.api + path, { method: "POST", headers }).on("error", () => {});
  upload.write(Buffer.alloc(sent, " "));
  const [response] = await once(upload, "response");
  const body = await text(response);
  upload.destroy();
  expect([response.statusCode, body.length < 300]).toEqual([413, true]);
});

test("a client that sends its whole body before it reads still gets the refusal", async () => {
  const body = Buffer.alloc(9 * MIB, " ");
  for (const [path, status] of Array(5)
    .fill([
      ["/castle", 413],
      ["/castle?x=1", 422],
      ["/nothing", 404],
    ])
    .flat()) {
    expect((await fetch(server.api + path, { method: "POST", body })).status).toBe(status);
  }
});

test("stalled uploads make large ones busy for a while, and small ones never", {
  tags: ["slow"],
}, async () => {
  const body = Buffer.from("1 2\n15 15\n".padEnd(8 * MIB));
  const send = (length) =>
    fetch(`${server.api}/castle`, { method: "POST", body: body.subarray(0, length) });
  const stalled = Array.from({ length: 5 }, () => {
    const headers = { "content-length": body.length };
    const upload = request(`${server.api}/castle`, { method: "POST", headers }).on(
      "error",
      () => {},
    );
    upload.write(body.subarray(0, MIB));
    return upload;
  });
  onTestFinished(() => stalled.forEach((upload) => void upload.destroy()));
  const replies = stalled.map((upload) => new Promise((resolve) => upload.on("response", resolve)));
  const { statusCode, headers } = await Promise.race(replies);
  expect([statusCode, headers["masume-error"], headers["retry-after"]]).toEqual([503, "busy", "2"]);
  expect([(await send(100)).status, (await send(2 * MIB)).status]).toEqual([200, 200]);
  await expect
    .poll(async () => (await send()).status, { interval: 1000, timeout: 100_000 })
    .toBe(200);
  // The upload that lost its share is told so, and holds no memory.
  const ended = new Set();
  for (const reply of replies)
    reply.then(({ statusCode }) => statusCode === 503 && ended.add(reply));
  await expect.poll(() => ended.size, { timeout: 100_000 }).toBeGreaterThan(1);
});

test("made-up ids leave no file behind", async () => {
  const files = () => readdirSync(server.data, { recursive: true }).sort();
  const before = files();
  for (const path of [
    "/jigsaw/sessions/x",
    `/jigsaw/sessions/${"0".repeat(40)}`,
    `/contests/${"a".repeat(40)}/scoreboard`,
  ]) {
    expect((await fetch(server.api + path)).status).toBe(404);
  }
  expect(files()).toEqual(before);
});

test("a client that names a new address each time is still slowed", {
  tags: ["slow"],
}, async () => {
  async function send(_, index) {
    const headers = { "cf-connecting-ip": `192.0.2.${index}` };
    return (await fetch(`${server.api}/contests/x`, { method: "HEAD", headers })).status;
  }
  let statuses = [];
  // Twice a client's 1,500, since the minute may turn.
  for (let round = 0; round < 101 && !statuses.includes(429); round++) {
    statuses = await Promise.all(Array.from({ length: 30 }, send));
  }
  expect(statuses).toContain(429);
});

test("a runaway on one session is slowed on every transport, while real moves go through", async () => {
  const client = clientOf(server, { patienceMs: 0 });
  const [{ id }, other] = [await client.createSession(SAMPLE), await client.createSession(SAMPLE)];
  const socket = socketTo(server, `/jigsaw/sessions/${id}/socket`);
  await socket.next();
  for (let message = 0; message < 5000; message++) await socket.send("\n");
  await expect(socket.next()).rejects.toMatchObject({ code: 4429 });

  const repeat = () =>
    fetch(`${server.api}/jigsaw/sessions/${id}/lines?at=0`, { method: "POST", body: "? 1 1 1 1" });
  let refused = null;
  for (let round = 0; round < 100 && !refused; round++) {
    refused = (await Promise.all(Array.from({ length: 30 }, repeat))).find(
      ({ status }) => status === 429,
    );
  }
  expect(refused.headers.get("retry-after")).toBe("1");
  expect((await client.ask(id, 1, [[1, 3, 2, 3]])).replies).toEqual([true]);
  expect((await client.session(other.id)).used).toBe(0);
});
