import { describe, expect, test, vi } from "vitest";
import { ROUTES } from "../../src/server/app.ts";
import { SessionObject } from "../../src/worker.ts";
import { api, call } from "../support/api.ts";
import { breakMethod } from "../support/objects.ts";
import { createSession, pathOf } from "../support/sessions.ts";

const typeOf = (response) => response.headers.get("content-type").split(";")[0];

test.each([
  ["", undefined, "application/json"],
  ["", "*/*", "application/json"],
  ["", "text/plain", "text/plain"],
  ["", "image/svg+xml;q=0.9", "image/svg+xml"],
  ["", "text/plain, */*", "application/json"],
  ["?format=svg", "text/plain", "image/svg+xml"],
])("a session%s with Accept %s is %s, uncached and inert", async (query, accept, type) => {
  const response = await api("GET", pathOf((await createSession()).id) + query, {
    headers: accept && { accept },
  });
  expect(typeOf(response)).toBe(type);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "cache-control": "no-store",
    "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox/),
    "x-content-type-options": "nosniff",
  });
});

test("a route that takes only JSON parses it whatever its type or encoding", async () => {
  const utf16 = new Uint16Array([0xfeff, ...Array.from('{"case":"25"}', (c) => c.charCodeAt(0))]);
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  expect((await call("POST", "/jigsaw/sessions", { body: utf16, headers })).status).toBe(201);
});

test.each(ROUTES.filter(({ request }) => request?.body?.content["application/json"]))(
  "$operationId checks its query, then its body's size, then its fields, whatever the body's type",
  async ({ method, path, request }) => {
    const filled = path.replace(/\{\w+\}/g, "1");
    const bytes = (text) => new TextEncoder().encode(text);
    const detailOf = async (query, body, headers) =>
      (await call(method.toUpperCase(), filled + query, { body, headers })).body.detail;
    const tooLarge = new Uint8Array(request.body.maxBytes + 1);
    expect(await detailOf("?colour=red", tooLarge)).toContain("is not a parameter");
    expect(await detailOf("", tooLarge)).toContain("over the limit");
    for (const headers of [{}, { "content-type": "text/plain" }]) {
      expect(await detailOf("", bytes('{"colour":1}'), headers)).toContain("is not a field");
    }
  },
);

test("a multipart upload's file is the text", async () => {
  const body = new FormData();
  body.set("file", new File(["? 1 3 2 3\n"], "moves.txt"));
  const path = `${pathOf((await createSession()).id)}/lines`;
  expect(await (await api("POST", path, { body })).text()).toBe("yes\n");
  body.set("at", "0");
  expect(await (await api("POST", path, { body })).text()).toContain("Options go in the query");
});

test("a JSON error is a problem document, with the place of a syntax error", async () => {
  const response = await api("POST", "/jigsaw/sessions", { body: '{\n "rows": 2,\n cols: 2}' });
  expect([response.status, typeOf(response)]).toEqual([422, "application/problem+json"]);
  expect(await response.json()).toMatchObject({
    status: 422,
    code: "bad-request",
    line: 3,
    column: 2,
  });
});

test("a text error is one line, with its code in a header", async () => {
  const response = await api("POST", `${pathOf("x")}/lines`, { body: "? 1 1 1 1\n" });
  expect([typeOf(response), response.headers.get("masume-error")]).toEqual([
    "text/plain",
    "not-found",
  ]);
  expect(await response.text()).toMatch(/^There is no such session[^\n]*\n$/);
});

test.each([
  ["ja-JP,en;q=0.8", "rows と cols"],
  ["fr, en;q=0.9, ja;q=0.5", "rows and cols"],
  ["en;q=0.5, JA", "rows と cols"],
  ["ja;q=0", "rows and cols"],
  ["*", "rows and cols"],
])("with Accept-Language %s an error says %s", async (language, words) => {
  const { body } = await call("POST", "/jigsaw/sessions", {
    json: {},
    headers: { "accept-language": language },
  });
  expect(body.detail).toContain(words);
});

test.each([
  ["?colour=red", '"colour" is not a parameter'],
  ["?__proto__=1", '"__proto__" is not a parameter'],
  ["?format=csv", "format: "],
  ["?format=json&format=json", "given twice"],
])("the query %s is an error", async (query, cause) => {
  expect((await call("GET", `/jigsaw/suite${query}`)).body.detail).toContain(cause);
});

test("an unknown route and a wrong method say so", async () => {
  expect((await call("GET", "/nothing")).body.code).toBe("not-found");
  const response = await api("GET", "/jigsaw/sessions");
  expect([response.status, response.headers.get("allow")]).toEqual([405, "POST"]);
});

test("any origin may send tokens and keys", async () => {
  const { status, headers } = await api("OPTIONS", "/contests/x", {
    headers: {
      origin: "https://other.test",
      "access-control-request-headers": "authorization, idempotency-key",
    },
  });
  expect([status, headers.get("access-control-allow-origin")]).toEqual([204, "*"]);
  expect(headers.get("access-control-allow-headers")).toMatch(/authorization.*idempotency-key/);
});

describe("when storage fails", () => {
  test.each([
    ["overloaded", { retryable: true, overloaded: true }, 0, 1],
    ["retryable", { retryable: true }, 0, 4],
    ["retryable, for a batch that is not numbered", { retryable: true }, undefined, 1],
  ])("as %s, the reply is 503 and only what is safe is retried", async (_, flags, at, tries) => {
    const { id } = await createSession();
    const broken = breakMethod(
      SessionObject,
      "play",
      "before",
      Object.assign(new Error("busy"), flags),
    );
    const response = await api("POST", `${pathOf(id)}/queries`, { json: { at, queries: [] } });
    expect([response.status, response.headers.get("retry-after")]).toEqual([503, "1"]);
    expect(broken).toHaveBeenCalledTimes(tries);
  });

  test("the log holds no id", async () => {
    const { id } = await createSession();
    breakMethod(SessionObject, "read", "before", new Error(`cannot open ${id}`));
    await api("GET", pathOf(id));
    const logged = String(vi.mocked(console.error).mock.calls);
    expect([logged.includes("cannot open [hidden]"), logged.includes(id)]).toEqual([true, false]);
  });
});
