import { describe, expect, test } from "vitest";
import { generatePuzzle } from "../../src/problems/jigsaw/generate.ts";
import { api, call } from "../support/api.ts";
import { SAMPLE } from "../support/dialogues.ts";
import { closeCode, createSession, openSocket, pathOf, readSession } from "../support/sessions.ts";

const create = (json, headers) => call("POST", "/jigsaw/sessions", { json, headers });

describe("creating", () => {
  test("a case has its size and budget, and a size alone has the largest budget", async () => {
    expect(await create({ case: "07" })).toMatchObject({
      status: 201,
      body: { rows: 5, cols: 6, budget: 500, used: 0, queries: [], result: null },
    });
    const { budget, createdAt, expiresAt } = await createSession({ rows: 2, cols: 8 });
    expect([budget, Date.parse(expiresAt) - Date.parse(createdAt)]).toEqual([10_000, 86_400_000]);
  });

  test("a seed gives the puzzle that it gives offline", async () => {
    const { pieces } = await createSession({ case: "16", seed: "マス" });
    expect(pieces).toEqual(generatePuzzle({ rows: 4, cols: 4 }, "マス").pieces);
  });

  test("an Idempotency-Key gives the same session, also in a race, and only for the same request", async () => {
    const headers = { "idempotency-key": "k".repeat(22) };
    const [first, second] = await Promise.all([1, 2].map(() => create({ case: "a1" }, headers)));
    expect(second).toEqual(first);
    expect((await create({ case: "a2" }, headers)).body.detail).toContain("a different request");
    const short = await create({ case: "a1" }, { "idempotency-key": "k".repeat(21) });
    expect([short.status, short.body.detail]).toEqual([
      422,
      expect.stringContaining("at least 22"),
    ]);
  });

  test.each([
    [{}, "give rows and cols"],
    [{ rows: 1, cols: 2 }, "rows: "],
    [{ rows: 2, cols: 9 }, "cols: "],
    [{ rows: 2, cols: 2, budget: 2 }, "budget: "],
    [{ rows: 2, cols: 2, budget: 10_001 }, "budget: "],
    [{ rows: 2, cols: 2, seed: 7 }, "seed: "],
    [{ rows: 2, columns: 2 }, '"columns" is not a field'],
    [{ case: "26" }, "case: "],
    [{ case: "25", budget: 9 }, "its own size and budget"],
    [{ ...SAMPLE, seed: "s" }, "no seed"],
    [{ ...SAMPLE, solution: undefined }, "both pieces and solution"],
    [{ ...SAMPLE, cols: 3 }, "needs 6 pieces"],
    [{ ...SAMPLE, solution: SAMPLE.solution.slice(1) }, "needs 8 numbers"],
    [{ ...SAMPLE, solution: SAMPLE.solution.with(0, [5, 1]) }, "no piece 5"],
    [{ ...SAMPLE, solution: SAMPLE.solution.with(0, [2, 1]) }, "piece 2 is placed twice"],
    [
      { ...SAMPLE, solution: SAMPLE.solution.with(0, [1, 1]) },
      "row 1, column 1, side 4 of piece 1",
    ],
    [{ ...SAMPLE, pieces: SAMPLE.pieces.with(0, [0, 0, 2, 2]) }, "not a tab and a socket"],
    [[], "body: "],
  ])("%j is refused, with its cause", async (json, cause) => {
    const { status, body } = await create(json);
    expect([status, body.code, body.detail]).toEqual([
      422,
      "bad-request",
      expect.stringContaining(cause),
    ]);
  });
});

describe("playing", () => {
  test.each([
    [
      "queries",
      {
        queries: [
          [1, 3, 2, 3],
          [5, 1, 1, 1],
        ],
      },
      "queries[1]: there is no piece 5",
    ],
    ["queries", { queries: [[1, 3, 2]] }, "queries[0]"],
    ["queries", { at: -1, queries: [] }, "at: "],
    ["answer", { layout: [[1, 4]] }, "layout: an answer needs 8 numbers"],
    ["answer", { layout: SAMPLE.solution.with(0, [1, 0]) }, "no direction 0"],
    ["answer", {}, "layout: is required"],
    ["forfeit", { reason: "correct" }, "reason: "],
  ])("a bad body for %s costs nothing: %j", async (route, json, cause) => {
    const session = await createSession();
    const { status, body } = await call("POST", `${pathOf(session.id)}/${route}`, { json });
    expect([status, body.detail]).toEqual([422, expect.stringContaining(cause)]);
    expect(await readSession(session.id)).toEqual(session);
  });

  test("racing batches without `at` are all appended, and never past the budget", async () => {
    const { id } = await createSession({ ...SAMPLE, budget: 7 });
    const json = {
      queries: [
        [1, 3, 2, 3],
        [1, 4, 2, 2],
      ],
    };
    const all = await Promise.all(
      [1, 2, 3, 4].map(() => call("POST", `${pathOf(id)}/queries`, { json })),
    );
    expect(all.map(({ body }) => body.used).sort()).toEqual([2, 4, 6, 7]);
  });

  test("a bad line ends the session after the lines before it, and can be repeated", async () => {
    const { id } = await createSession();
    const send = async () =>
      (
        await api("POST", `${pathOf(id)}/lines?at=0`, { body: "? 1 3 2 3\nx=\u001b1\n? 1 1 1 1" })
      ).text();
    const reply = await send();
    expect(reply).toMatch(/^yes\nWA bad-line: Cannot read "x=\\u001b1": .*standard error\.\n$/);
    expect(await send()).toBe(reply);
    expect(await (await api("GET", `${pathOf(id)}?format=text`)).text()).toContain(
      "> x=\\u001b1\n< WA",
    );
  });

  test.each(["? 1 4 2 2? 1 3 2 3", "! 1 42 24 13 2", "!1 4 2 2 4 1 3 2"])(
    "%j, which curl -d has joined, is refused with advice and costs nothing",
    async (body) => {
      const session = await createSession();
      const response = await api("POST", `${pathOf(session.id)}/lines`, {
        body,
        headers: { "content-type": "application/x-www-form-urlencoded" },
      });
      expect([response.status, await response.text()]).toEqual([
        422,
        expect.stringContaining("--data-binary"),
      ]);
      expect(await readSession(session.id)).toEqual(session);
    },
  );

  test("a forfeit gives its reason's verdict, can be repeated, and cannot be changed", async () => {
    const { id } = await createSession();
    const forfeit = (reason) =>
      call("POST", `${pathOf(id)}/forfeit`, { json: { reason, message: "m" } });
    const first = await forfeit("not-flushed");
    expect(first.body.result).toMatchObject({ verdict: "ILE", message: "m", layout: null });
    expect(await forfeit("not-flushed")).toEqual(first);
    expect(await forfeit("signal")).toMatchObject({ status: 409, body: { code: "finished" } });
  });

  test("the review waits for the end, then names the wasted questions", async () => {
    const { id } = await createSession();
    await api("POST", `${pathOf(id)}/lines`, { body: "? 1 1 2 2\n? 1 3 2 3\n? 2 3 1 3" });
    expect(await call("GET", `${pathOf(id)}/review`)).toMatchObject({
      status: 409,
      body: { code: "still-open" },
    });
    await call("POST", `${pathOf(id)}/answer`, { json: { layout: SAMPLE.solution } });
    expect((await call("GET", `${pathOf(id)}/review`)).body).toEqual({
      notes: [
        { query: 1, kind: "shape" },
        { query: 3, kind: "repeat" },
      ],
      proof: "proved",
    });
  });
});

describe("the socket", () => {
  test("sends the input at 0, replies line by line, and closes with 1000 after the verdict", async () => {
    const { id, input } = await createSession();
    const socket = await openSocket(`${pathOf(id)}/socket`);
    expect(await socket.next()).toBe(input);
    await socket.send("\n");
    await socket.send("? 1 4 2 2");
    expect(await socket.next()).toBe("no\n");
    await socket.send("? 1 3 2 3\r\n! 1 4 2 2\n4 1 3 2");
    expect([await socket.next(), await closeCode(socket)]).toEqual(["yes\nAC\n", 1000]);
  });

  test("a new one closes the old one, unless it is out of step itself", async () => {
    const { id } = await createSession();
    const old = await openSocket(`${pathOf(id)}/socket`);
    await old.next();
    expect(await closeCode(await openSocket(`${pathOf(id)}/socket?at=5`))).toBe(4409);
    await old.send("? 1 3 2 3");
    expect(await old.next()).toBe("yes\n");
    await openSocket(`${pathOf(id)}/socket?at=1`);
    expect(await closeCode(old)).toBe(4000);
  });

  test("hears a verdict that came by another way", async () => {
    const { id } = await createSession();
    const socket = await openSocket(`${pathOf(id)}/socket`);
    await socket.next();
    await call("POST", `${pathOf(id)}/forfeit`, { json: { reason: "signal", message: "SIGSEGV" } });
    expect([await socket.next(), await closeCode(socket)]).toEqual(["RTE signal: SIGSEGV\n", 1000]);
  });

  test("a plain GET is told that this is a socket", async () => {
    const { body } = await call("GET", `${pathOf((await createSession()).id)}/socket`);
    expect(body.detail).toContain("WebSocket");
  });
});

test("the suite lists its cases and points", async () => {
  const { body } = await call("GET", "/jigsaw/suite");
  expect(body.cases).toHaveLength(35);
  expect(body.cases[0]).toEqual({ name: "a1", rows: 8, cols: 8, budget: 10_000, group: "a" });
  expect(body.groups.reduce((sum, { points }) => sum + points, 0)).toBe(160);
});
