import { expect, test } from "vitest";
import * as definitions from "../../../src/server/grids/route-definitions.ts";
import { api, call } from "../../support/api.ts";

const documented = ({ content }) => ({
  json: content["application/json"].schema,
  textExample: content["text/plain"].schema.example,
});
const GRID_ROUTES = Object.values(definitions).map(({ path, request, responses }) => ({
  path,
  body: documented(request.body),
  reply: documented(responses[200]),
}));
const FORM = { "content-type": "application/x-www-form-urlencoded" };
const post = (path, body, headers = {}) => api("POST", path, { body, headers });
const textOf = async (...request) => (await post(...request)).text();

test.each(GRID_ROUTES)(
  "$path gives the replies that its documentation shows",
  async ({ path, body, reply }) => {
    expect(await textOf(path, body.textExample, FORM)).toBe(reply.textExample);
    expect(await call("POST", path, { json: body.json.meta().example })).toEqual({
      status: 200,
      body: reply.json.meta().example,
    });
  },
);

test.each(GRID_ROUTES)(
  "$path takes an upload, and answers in the format asked for",
  async ({ path, body, reply }) => {
    const form = new FormData();
    form.set("file", new File([body.textExample], "input.txt"));
    expect(await textOf(path, form)).toBe(reply.textExample);
    expect(
      await (await api("POST", `${path}?format=text`, { json: { text: body.textExample } })).text(),
    ).toBe(reply.textExample);

    const json = await (await post(path, body.textExample, { accept: "application/json" })).json();
    expect(reply.json.parse(json)).toEqual(json);
    const picture = await post(`${path}?format=svg`, body.textExample);
    expect(picture.headers.get("content-type")).toMatch(/^image\/svg\+xml/);
    expect(await picture.text()).toMatch(/^<svg .*<\/svg>$/);
  },
);

test.each([
  ["/castle?dialect=usaco&include=sizes", "2 1\n15 15\n", "2\n1\n2\n1 1 E\n\n1 1\n"],
  ["/maze?ask=route&open=1&start=1,1&goal=2,2", "1 0\n1 1\n", "YES\n2\nDR\n"],
  ["/maze?include=padded,distances", "SG\n", "1\n\n#####SG#####\n\n0 1\n"],
  [
    "/diagonals?direction=down-right&align=-1,1",
    "ab\ncd\n",
    "b\na d\nc\n\nshift 0\nlater -\n1 2\n",
  ],
  ["/maze?wall=%25&start=P&goal=.", "%%%%%\n%. P%\n", "2\n"],
  ["/diagonals?header=true", "2 2\n1 2\n3 4\n", "1\n2 3\n4\n"],
  ["/diagonals?split=values", "10\n20\n", "10\n20\n"],
])("%s follows its options", async (path, body, answer) => {
  expect(await textOf(path, body)).toBe(answer);
});

test.each([
  ["/castle?dialect=spoj", { text: "" }, "dialect"],
  ["/castle?include=padded", { text: "" }, "include"],
  ["/castle?ask=route", { text: "" }, "ask"],
  ["/castle", {}, "text or cells"],
  ["/castle", { text: "", cells: [[15]] }, "text or cells"],
  ["/castle", { cells: [["15"]] }, "cells"],
  ["/maze?wall=+", { text: "SG" }, "%2B"],
  ["/maze?start=12", { text: "SG" }, "start"],
  ["/maze", { text: "SG", ask: "route" }, "ask"],
  ["/diagonals?align=1", { rows: 2, cols: 2 }, "align"],
  ["/diagonals?align=0,9", { rows: 2, cols: 2 }, "align"],
  ["/diagonals", { rows: 2 }, "rows with cols"],
  ["/diagonals", { cells: [[null]] }, "cells"],
])("%s with %j is a bad request that names %s", async (path, json, name) => {
  expect(await call("POST", path, { json })).toMatchObject({
    status: 422,
    body: { code: "bad-request", detail: expect.stringContaining(name) },
  });
});

test("a maze may be sent as cells, and a refusal names the option that would help", async () => {
  const send = (query) =>
    call("POST", `/maze?start=1,1&goal=1,2${query}`, { json: { cells: [[1, 1]] } });
  expect((await send("")).body.detail).toMatch(/on a wall; if 1 is open ground, use open=1$/);
  expect((await send("&open=1")).body.cases[0].distance).toBe(1);
});

test.each(['{"text":"5 6\\n7 8"}', '{"cells":[[5,6],[7,8]]}', "[[5,6],[7,8]]"])(
  "%s is read as curl -d sends it, with no warning",
  async (body) => {
    expect(await textOf("/diagonals?strict=true", body, FORM)).toBe("5\n6 7\n8\n");
  },
);

test("JSON nested without end is refused before it is parsed", async () => {
  const headers = { "content-type": "application/json" };
  const { body } = await call("POST", "/castle", { body: "[".repeat(100_000), headers });
  expect(body).toMatchObject({ code: "bad-request", detail: expect.stringContaining("nests") });
});

test("cells may be sent as JSON, and keep their types", async () => {
  expect((await call("POST", "/castle", { json: { cells: [[15, 15]] } })).body.cases[0].rooms).toBe(
    2,
  );
  const { body } = await call("POST", "/diagonals", {
    json: {
      cells: [
        [1, "a"],
        ["b", 2.5],
      ],
    },
  });
  expect(body.diagonals.map(({ values }) => values)).toEqual([[1], ["a", "b"], [2.5]]);
});

test.each([
  [
    "Shift_JIS",
    [
      0x93,
      0xfc,
      0x97,
      0xcd,
      0x0a,
      0x82,
      0x50,
      0x81,
      0x40,
      0x82,
      0x51,
      ...new TextEncoder().encode("\n15 15\x1a"),
    ],
  ],
  [
    "UTF-16",
    [0xff, 0xfe, ...[..."1 2\r\n15 15"].flatMap((character) => [character.charCodeAt(0), 0])],
  ],
])("workerd reads %s too", async (_, bytes) => {
  expect(await textOf("/castle", Uint8Array.from(bytes))).toBe("2\n1\n");
});

test("warnings are in the body and the header, and strict makes the first an error", async () => {
  const text = "Title\n1 1\n15\n";
  const response = await post("/castle?format=json", text);
  expect(response.headers.get("masume-warnings")).toBe("skipped-text, one-room");
  expect((await response.json()).warnings).toMatchObject([
    { code: "skipped-text", line: 1, column: 1 },
    { code: "one-room" },
  ]);
  expect(await call("POST", "/castle?strict=true", { json: { text } })).toMatchObject({
    status: 422,
    body: { code: "skipped-text", line: 1 },
  });
});

test("an error has its place, as JSON, as one line, and in Japanese", async () => {
  const text = "1 2\n15 1x\n";
  expect((await call("POST", "/castle", { json: { text } })).body).toMatchObject({
    code: "bad-value",
    line: 2,
    column: 4,
  });
  expect(await textOf("/castle", text)).toMatch(/^line 2, column 4: "1x" [^\n]*\n$/);
  expect(await textOf("/castle", text, { "accept-language": "ja" })).toMatch(/^2行目4文字目: /);
});

test("text that has lost its line ends is never answered in silence", async () => {
  for (const castle of ["2 33 6 79 12 13", "505011 6 11 6"])
    expect(await textOf("/castle", castle, FORM)).toContain("--data-binary");
  expect(await textOf("/maze", "2 3S.#..G")).toContain("--data-binary");
  for (const path of ["/maze", "/diagonals"]) {
    expect((await post(path, "S.#..G")).headers.has("masume-warnings")).toBe(false);
    expect((await post(path, "S.#..G", FORM)).headers.get("masume-warnings")).toBe("one-line");
  }
  expect((await post("/castle", "1 2 15 15", FORM)).headers.has("masume-warnings")).toBe(false);
});

test("a text with two readings is refused with the options that choose each", async () => {
  const json = { text: "2 2\n1 2\n3 4\n" };
  const { status, body } = await call("POST", "/diagonals", { json });
  expect([status, body.code, body.remedies.map(({ options }) => options)]).toEqual([
    422,
    "ambiguous",
    [{ header: "true" }, { header: "false" }],
  ]);
  expect(await textOf("/diagonals", json.text)).toMatch(
    /^line 1, .* use header=true; .* use header=false\n$/,
  );
});

test("a reply says what was read, and where each cell is written", async () => {
  const text = "Title\n1 2\n15, 15\n";
  const response = await post("/castle?format=json&read=true", text);
  expect(response.headers.get("masume-read")).toBe(
    "rows=1; cols=2; cases=1; split=commas; empty=drop; layout=height,width,rows",
  );
  expect((await response.json()).read).toEqual({
    options: { split: "commas", empty: "drop", layout: "height,width,rows" },
    grids: [{ rows: 1, cols: 2, cells: [15, 15], spans: [10, 12, 14, 16] }],
    text: "2\n1\n",
  });
});
