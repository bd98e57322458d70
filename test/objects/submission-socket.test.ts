import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Requester } from "../../src/client/requester.ts";
import { finalError } from "../../src/client/resuming-socket.ts";
import { SubmissionInteractor } from "../../src/client/submission-interactor.ts";
import { SubmissionLink } from "../../src/client/submission-link.ts";
import { localInteractor } from "../../src/judge/interactor.ts";
import { faultOf } from "../../src/judge/verdicts.ts";
import { jigsaw } from "../../src/problems/jigsaw/problems.ts";
import { SessionObject } from "../../src/worker.ts";
import { api, call } from "../support/api.ts";
import { secretInput, TestContest } from "../support/contests.ts";
import { breakMethod, storedBytes } from "../support/objects.ts";
import { closeCode, openSocket, pathOf, readSession, sessionStub } from "../support/sessions.ts";

const QUESTION = "? 1 1 2 2";

async function begun(cases = ["a4", "a5"]) {
  const contest = await TestContest.create({ cases });
  const player = await contest.join("p");
  const id = (await contest.begin(player, "jigsaw", 1)).body.cases[0].socket;
  async function connect(query = "") {
    const socket = await openSocket(`/submissions/${id}/socket${query}`);
    async function say(...steps) {
      socket.send(JSON.stringify(steps));
      return JSON.parse(await socket.next());
    }
    return Object.assign(say, { socket });
  }
  return { contest, player, id, connect };
}

test("one message carries several cases", async () => {
  const { contest, player, connect } = await begun();
  expect((await contest.progress(player)).problems[0].unfinished).toMatchObject({
    number: 1,
    open: [],
    waiting: 2,
  });
  const say = await connect();
  const [one, two, unknown] = await say({ case: "a4" }, { case: "a5" }, { case: "25" });
  expect([one.record.opening.slice(0, 9), two.record.opening.slice(0, 9)]).toEqual([
    "5 2 10000",
    "2 2 10000",
  ]);
  expect([JSON.stringify(one).includes("!"), unknown.refusal.refused]).toEqual([
    false,
    "not-found",
  ]);
  expect(
    await say({ case: "a4", at: 0, lines: [QUESTION, QUESTION] }, { case: "a5", lines: ["hello"] }),
  ).toMatchObject([
    { replies: { length: 2 }, saved: 2 },
    { ending: { reason: "bad-line", line: "hello" } },
  ]);
});

test("a case's id opens neither its siblings nor the submission", async () => {
  const { id, connect } = await begun();
  const [{ record }] = await (await connect())({ case: "a4" }, { case: "a5" });
  for (const guess of [record.session, id.slice(0, 40)]) {
    expect(await closeCode(await openSocket(`/submissions/${guess}/socket`))).toBe(4404);
  }
  for (const guess of [id, id.slice(0, 40)])
    expect((await call("GET", pathOf(guess))).status).toBe(404);
});

test("questions are saved once 400 have gathered, and a crash keeps those", async () => {
  const { connect } = await begun();
  const say = await connect();
  const [{ record }] = await say({ case: "a5" });
  const ask = async (count) =>
    (await say({ case: "a5", lines: Array(count).fill(QUESTION) }))[0].saved;
  expect([await ask(399), await ask(400), await ask(5)]).toEqual([0, 799, 799]);
  await abortAllDurableObjects();
  expect((await readSession(record.session)).used).toBeGreaterThanOrEqual(799);
});

test("questions are saved when the socket closes", async () => {
  const { connect } = await begun();
  const say = await connect();
  await say({ case: "a5" });
  await say({ case: "a5", lines: [QUESTION] });
  say.socket.close();
  await expect
    .poll(async () => (await (await connect())({ case: "a5" }))[0].saved, { timeout: 4000 })
    .toBe(1);
});

test("a newer run takes over, and one that has only lost its line does not take it back", async () => {
  const { connect } = await begun();
  const [first, second] = [await connect("?run=a"), await connect("?run=b")];
  expect(await closeCode(first.socket)).toBe(4000);
  expect(await closeCode((await connect("?run=a&rejoin=true")).socket)).toBe(4000);
  expect(await second({ case: "a5" })).toHaveLength(1);
});

test.each([
  ["not JSON", 4422],
  ['[{"case":"a5","at":-1}]', 4422],
  [" ".repeat(70_000), 4413],
])("a message that is no list of steps closes the socket (%#)", async (text, code) => {
  const { socket } = await (await begun()).connect();
  socket.send(text);
  expect(await closeCode(socket)).toBe(code);
});

test("a removed player starts no more cases", async () => {
  const { contest, player, connect } = await begun();
  const { socket } = await connect();
  await contest.asOwner("DELETE", `/players/${player.id}`);
  expect([await closeCode(socket), await closeCode((await connect()).socket)]).toEqual([
    4403, 4404,
  ]);
});

test("a program that asks one question for ever stores at most 256 KB", async () => {
  const { contest, id, connect } = await begun(jigsaw.cases.map(({ name }) => name));
  const before = await storedBytes(contest.stub);
  const say = await connect();
  for (const { name } of jigsaw.cases) {
    let [reply] = await say({ case: name });
    while (!reply.ending) [reply] = await say({ case: name, lines: Array(400).fill(QUESTION) });
  }
  await expect.poll(() => contest.results(), { timeout: 10_000 }).toHaveLength(35);
  const stored = (await storedBytes(contest.stub)) + (await storedBytes(sessionStub(id)));
  expect(stored - before).toBeLessThanOrEqual(256_000);
});

const SPENT = new Error("Exceeded allowed rows written in Durable Objects free tier.");
const namesAllowance = {
  problem: {
    cause: "allowance-spent",
    detail: expect.stringMatching(/rows written.*00:00 UTC/),
    time: expect.stringMatching(/T00:00:00/),
  },
};
const FULL = new Error("database or disk is full: SQLITE_FULL");
const ACCOUNT_FULL = new Error("Exceeded allowed bytes stored in Durable Objects free tier.");
const namesStorage = {
  problem: { cause: "storage-full", detail: expect.stringContaining("storage is full") },
};

test.each([
  ["submission", SPENT, namesAllowance],
  ["session", SPENT, namesAllowance],
  ["submission", FULL, namesStorage],
])(
  "when storage throws, a %s's socket closes, names the outage and logs it: %s",
  async (kind, thrown, named) => {
    const { id, connect } = await begun();
    const say = await connect();
    const [{ record }] = await say({ case: "a5" });
    const socket =
      kind === "session" ? await openSocket(`${pathOf(record.session)}/socket`) : say.socket;
    if (kind === "session") await socket.next();
    vi.stubGlobal("console", { ...console, error: vi.fn() });
    onTestFinished(() => vi.unstubAllGlobals());
    const exec = await runInDurableObject(sessionStub(id), (_, { storage }) => ({
      restore: vi.spyOn(storage.sql, "exec").mockImplementation(() => {
        throw thrown;
      }).mockRestore,
    }));

    socket.send(
      kind === "session" ? QUESTION : JSON.stringify([{ case: "a5", lines: [QUESTION, "bad"] }]),
    );
    const closed = await socket.next().catch((error) => error);
    expect([closed.code, finalError(closed, {})]).toMatchObject([4503, named]);
    expect(String(vi.mocked(console.error).mock.calls)).toContain(thrown.message);
    await exec.restore();
    expect(await readSession(record.session)).toMatchObject({ used: 0, result: null });
  },
);

test.each([
  [SPENT, namesAllowance],
  [FULL, namesStorage],
  [ACCOUNT_FULL, namesStorage],
])(
  "when a call to the object throws, a socket and a request both say why: %s",
  async (thrown, named) => {
    const { contest, player, id } = await begun();
    breakMethod(SessionObject, "start", "before", thrown);
    expect({ problem: (await contest.begin(player, "jigsaw", 1)).body }).toMatchObject(named);
    breakMethod(SessionObject, "fetch", "before", thrown);
    const closed = await (await openSocket(`/submissions/${id}/socket`))
      .next()
      .catch((error) => error);
    expect(finalError(closed, {})).toMatchObject(named);
  },
);

/** The client's sockets, opened inside workerd. `drop` ends them as a crash would. */
function socketsInWorkerd() {
  const closers = [];
  function open(address) {
    const listeners = {};
    const opening = api("GET", address.split("/api/v1")[1], { headers: { upgrade: "websocket" } });
    let real = null;
    void opening.then(({ webSocket }) => {
      real = webSocket;
      for (const type of ["message", "close"]) real.addEventListener(type, listeners[type]);
      real.accept();
      listeners.open();
    });
    closers.push(() => listeners.close({ code: 1006 }));
    return {
      send: (text) => real.send(text),
      close() {},
      addEventListener: (type, listener) => (listeners[type] = listener),
    };
  }
  return { open, drop: () => closers.splice(0).map((close) => close()) };
}

const CASES = ["22", "23", "a5"];
const oneToFour = fc.integer({ min: 1, max: 4 });
const step = fc.record({
  index: fc.nat(CASES.length - 1),
  move: fc.oneof(
    {
      weight: 20,
      arbitrary: fc
        .tuple(oneToFour, oneToFour, oneToFour, oneToFour)
        .map((query) => ({ kind: "question", text: `? ${query.join(" ")}` })),
    },
    {
      weight: 1,
      arbitrary: fc.constantFrom("answer", faultOf("signal"), { kind: "bad-line", text: "x" }),
    },
  ),
  before: fc.constantFrom(null, null, null, "crash", "drop"),
});

test("a client on the socket agrees with the pure judge through drops and crashes", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 25 }), async (steps) => {
      const [{ id }, sockets] = [await begun(CASES), socketsInWorkerd()];
      const link = new SubmissionLink(id, {
        requester: new Requester({ server: "https://masume.test" }),
        openSocket: sockets.open,
      });
      const twins = await Promise.all(
        CASES.map(async (name) => {
          const remote = await SubmissionInteractor.open(link, name, {});
          const input = await secretInput(remote.session);
          const answer = { kind: "answer", text: jigsaw.judge.answer(input).trim() };
          return { remote, answer, local: localInteractor(jigsaw.judge, input) };
        }),
      );
      const endings = CASES.map((_, index) => ({ index, move: "answer", before: null }));
      for (const { index, move, before } of [...steps, ...endings]) {
        const { remote, local, answer } = twins[index];
        if (remote.judged) continue;
        if (before === "crash") await abortAllDurableObjects();
        if (before) sockets.drop();
        const played = move === "answer" ? answer : move;
        expect(await remote.play(played)).toEqual(await local.play(played));
      }
      link.close();
      await abortAllDurableObjects();
      for (const { remote } of twins) {
        const { used, result } = await readSession(remote.session);
        expect([used, result.reason]).toEqual([remote.judged.used, remote.judged.reason]);
      }
    }),
    { numRuns: 8 },
  );
});
