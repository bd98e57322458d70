import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { clientOf } from "../../src/server/http/rate-limit.ts";
import { api, call, streamOf } from "../support/api.ts";
import { closeCode, createSession, openSocket, pathOf, readSession } from "../support/sessions.ts";

const KIB_64 = 65_536;
const bigSession = () => createSession({ rows: 2, cols: 2 });

describe.each([
  ["with", (bytes) => bytes],
  ["without", streamOf],
])("%s a Content-Length", (_, asBody) => {
  test.each([
    ["/jigsaw/sessions", '{"case":"25"}', 201],
    ["/contests", '{"title":"t"}', 201],
    ["SESSION/queries", '{"queries":[]}', 200],
    ["SESSION/lines", "? 1 1 1 1\n", 200],
  ])("%s takes 64 KiB and not a byte more", async (path, text, ok) => {
    const filled = path.replace("SESSION", pathOf((await createSession()).id));
    const send = async (size) =>
      (await api("POST", filled, { body: asBody(new TextEncoder().encode(text.padEnd(size))) }))
        .status;
    expect([await send(KIB_64), await send(KIB_64 + 1)]).toEqual([ok, 413]);
  });
});

test("an endless body is refused without being read to its end", async () => {
  const body = new ReadableStream({
    pull: (controller) => controller.enqueue(new Uint8Array(4096)),
  });
  expect((await call("POST", "/jigsaw/sessions", { body })).body.code).toBe("too-large");
});

test("a batch takes 1,000 questions and not one more, on every transport", async () => {
  const { id } = await bigSession();
  const asJson = (count) =>
    api("POST", `${pathOf(id)}/queries`, { json: { queries: Array(count).fill([1, 1, 1, 1]) } });
  const asLines = (count) =>
    api("POST", `${pathOf(id)}/lines`, { body: "? 1 1 1 1\n".repeat(count) });
  const replies = [
    await asJson(1000),
    await asJson(1001),
    await asLines(1000),
    await asLines(1001),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 413, 200, 413]);
  const socket = await openSocket(`${pathOf(id)}/socket?at=2000`);
  await socket.send("? 1 1 1 1\n".repeat(1000));
  expect(await socket.next()).toBe("no\n".repeat(1000));
  await socket.send("? 1 1 1 1\n".repeat(1001));
  expect(await closeCode(socket)).toBe(4413);
  expect(await readSession(id)).toMatchObject({ used: 3000, result: null });
});

test("a socket message takes 64 KiB, counted in bytes", async () => {
  const { id } = await bigSession();
  const socket = await openSocket(`${pathOf(id)}/socket`);
  await socket.next();
  await socket.send("? 1 1 1 1".padEnd(KIB_64));
  expect(await socket.next()).toBe("no\n");
  await socket.send(`${"? 1 1 1 1".padEnd(KIB_64 - 1)}\u00a0`);
  expect(await closeCode(socket)).toBe(4413);
});

describe("a runaway client", () => {
  test.each([
    ["create-session", "POST", "/jigsaw/sessions", { case: "25" }, 201],
    ["enrol", "POST", "/contests", { title: "t" }, 201],
    ["contest", "GET", "/contests/x", undefined, 404],
    ["contest", "DELETE", "/contests/x", undefined, 404],
    ["contest", "GET", "/contests/x/problems/y/draft", undefined, 404],
    ["contest", "DELETE", "/contests/x/problems/y/draft", undefined, 404],
  ])("at %s is slowed, and its classmate is not", async (work, method, path, json, ok) => {
    const from = (client) => ({ "cf-connecting-ip": "192.0.2.1", "masume-client": client });
    const request = new Request("https://masume.test", { headers: from("runaway") });
    const key = `${work} ${await clientOf({ env, request })}`;
    let response = null;
    // The binding counts by the minute, which may turn between using it up and the request.
    for (let tries = 0; tries < 3 && response?.status !== 429; tries++) {
      while ((await env.CLIENT_LIMIT.limit({ key })).success);
      response = await api(method, path, { json, headers: from("runaway") });
    }
    expect([response.status, response.headers.get("retry-after")]).toEqual([429, "10"]);
    expect((await api(method, path, { json, headers: from("classmate") })).status).toBe(ok);
  });
});
