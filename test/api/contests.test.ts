import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { MIGRATIONS } from "../../src/server/migrations/contest-tables.ts";
import { call } from "../support/api.ts";
import { answerRightly, inMinutes, outcome, TestContest } from "../support/contests.ts";
import { MINUTE, skipAhead, sql } from "../support/objects.ts";

const key = (letter) => ({ "idempotency-key": letter.repeat(22) });

describe("settings", () => {
  test("default to the whole suite, 10 submissions and 200 players, and creating can be repeated", async () => {
    const create = (title) => call("POST", "/contests", { json: { title }, headers: key("c") });
    const { status, body } = await create("練習");
    expect([status, body.problems[0].cases.length, body.maxSubmissions, body.maxPlayers]).toEqual([
      201, 35, 10, 200,
    ]);
    expect((await create("練習")).body).toEqual(body);
    expect(outcome(await create("other"))).toBe("bad-request");
  });

  test.each([
    [{ title: " " }, "title: "],
    [{ title: "a\u001b[2J" }, "control characters"],
    [{ cases: [] }, "cases: "],
    [{ cases: ["25", "25"] }, "25 is listed twice"],
    [{ opensAt: "tomorrow" }, "opensAt: must be a time with its seconds and its zone"],
    [{ opensAt: "2030-01-02T00:00:00Z", closesAt: "2030-01-01T00:00:00Z" }, "close after it opens"],
    [{ maxPlayers: 0 }, "maxPlayers: "],
  ])("%j is refused, with its cause", async (settings, cause) => {
    expect((await TestContest.create(settings)).detail).toContain(cause);
  });

  test("a change keeps what it does not name, and times come back in UTC", async () => {
    const contest = await TestContest.create({
      opensAt: "2030-01-01T09:00:00+09:00",
      maxPlayers: 3,
    });
    expect((await contest.asOwner("PATCH", "", { title: "New" })).body).toMatchObject({
      title: "New",
      opensAt: "2030-01-01T00:00:00.000Z",
      maxPlayers: 3,
    });
    expect(outcome(await contest.asOwner("PATCH", "", { closesAt: inMinutes(1) }))).toBe(
      "bad-request",
    );
    expect((await contest.asOwner("PATCH", "", { opensAt: null })).body.opensAt).toBeNull();
  });

  test("cases change only before the first submission", async () => {
    const contest = await TestContest.create();
    const setCases = async (cases) =>
      outcome(await contest.asOwner("PATCH", "", { problems: [{ id: "jigsaw", cases }] }));
    expect(await setCases(["22"])).toBe(200);
    await contest.start(await contest.join("p"), 1, "22");
    expect([await setCases(["22"]), await setCases(["23"])]).toEqual([200, "already-started"]);
  });
});

describe("joining", () => {
  test("needs the current code, which the owner can change or withdraw", async () => {
    const contest = await TestContest.create();
    await contest.asOwner("PATCH", "", { joinCode: "あいことば" });
    expect(outcome(await contest.tryToJoin("p"))).toBe("forbidden");
    contest.joinCode = "あいことば";
    expect(outcome(await contest.tryToJoin("p"))).toBe(201);
    expect((await contest.asOwner("PATCH", "", { joining: false })).body.joinUrl).toBeNull();
    expect(outcome(await contest.tryToJoin("q"))).toBe("forbidden");
  });

  test("names and places are given out once, also in a race", async () => {
    const contest = await TestContest.create({ maxPlayers: 3 });
    const race = async (...names) =>
      (await Promise.all(names.map((name) => contest.tryToJoin(name)))).map(outcome).sort();
    expect(await race("Team Ａ", "team a", " TEAM  A")).toEqual([201, "name-taken", "name-taken"]);
    expect(await race("b", "c", "d", "e")).toEqual([201, 201, "full", "full"]);
  });

  test("a lost reply can be retried, even once the contest is full, but not after a removal", async () => {
    const contest = await TestContest.create({ maxPlayers: 1 });
    const first = await contest.tryToJoin("p", key("j"));
    expect(await contest.tryToJoin("p", key("j"))).toEqual(first);
    const remove = async (id) => outcome(await contest.asOwner("DELETE", `/players/${id}`));
    expect([await remove(first.body.id), await remove(first.body.id), await remove("x")]).toEqual([
      204,
      204,
      "not-found",
    ]);
    expect(outcome(await contest.tryToJoin("p", key("j")))).toBe("forbidden");
  });
});

describe("submitting", () => {
  test("each case of each submission is a fresh puzzle, and racing starts share one", async () => {
    const contest = await TestContest.create({ cases: ["a1", "b1"] });
    const [p, q] = [await contest.join("p"), await contest.join("q")];
    const racing = await Promise.all([1, 2, 3].map(() => contest.begin(p, "jigsaw", 1)));
    expect(new Set(racing.map(({ body }) => body.cases[0].socket)).size).toBe(1);
    const started = [
      await contest.start(p, 1, "a1"),
      await contest.start(p, 1, "b1"),
      await contest.start(p, 2, "a1"),
      await contest.start(q, 1, "a1"),
    ];
    expect(new Set(started.map(({ body }) => String(body.pieces))).size).toBe(4);
  });

  test("submissions are spent in order as they start, and the cap holds in a race", async () => {
    const contest = await TestContest.create({ maxSubmissions: 2 });
    const player = await contest.join("p");
    const start = async (number, name = "25") => outcome(await contest.start(player, number, name));
    expect([await start(2), await start(0), await start(1, "01")]).toEqual([
      "out-of-step",
      "bad-request",
      "not-found",
    ]);
    await Promise.all(
      [1, 2, 3, 4, 1, 2, 3, 4].map((number) => contest.begin(player, "jigsaw", number)),
    );
    expect([await start(2), await start(3), await start(1001), await start(1, "24")]).toEqual([
      200,
      "no-submissions-left",
      "no-submissions-left",
      200,
    ]);
    expect(await contest.standings()).toMatchObject([{ score: 0, submissions: 2 }]);
  });

  test("one counts by when it began, and then has its own time, whatever the closing time does", async () => {
    const contest = await TestContest.create({ opensAt: inMinutes(5), closesAt: inMinutes(10) });
    const [player, idle] = [await contest.join("p"), await contest.join("q")];
    expect(outcome(await contest.start(player, 1, "24"))).toBe("not-open");
    skipAhead(9 * MINUTE);
    const { body: session } = await contest.start(player, 1, "24");
    await contest.begin(idle, "jigsaw", 1);
    expect(Date.parse(session.expiresAt)).toBeGreaterThan(Date.now() + 10 * MINUTE);

    skipAhead(5 * MINUTE);
    expect(outcome(await contest.begin(player, "jigsaw", 2))).toBe("closed");
    await answerRightly(session.id);
    await contest.pass(player, 1, "25");
    expect((await contest.standings())[0].score).toBe(4);

    await contest.asOwner("PATCH", "", { closesAt: null });
    skipAhead(10 * MINUTE);
    expect(outcome(await contest.start(idle, 1, "24"))).toBe("finished");
    expect((await contest.progress(idle)).problems[0].unfinished).toBeNull();
  });
});

test("closing now reaches problems with times of their own, and leaves closed ones as they were", async () => {
  const past = inMinutes(-60);
  const contest = await TestContest.create({
    problems: [
      { id: "maze", closesAt: inMinutes(60) },
      { id: "castle", opensAt: inMinutes(60), closesAt: inMinutes(90) },
      { id: "diagonals", closesAt: past },
      { id: "maze-areas" },
    ],
  });
  const player = await contest.join("p");
  const { problems, revision } = (await contest.asOwner("PATCH", "", { close: true })).body;
  expect([problems[2].closesAt, problems[3].own.closesAt]).toEqual([past, null]);
  skipAhead(70 * MINUTE);
  for (const { id } of problems) expect(outcome(await contest.begin(player, id, 1))).toBe("closed");
  expect((await contest.asOwner("PATCH", "", { close: true })).body.revision).toBe(revision);
});

test("the pages that a migration frees are counted for a later overwriting", async ({
  onTestFinished,
}) => {
  const contest = await TestContest.create();
  await sql(contest.stub, "CREATE TABLE old AS VALUES (zeroblob(2e6)), (zeroblob(2e6))");
  await abortAllDurableObjects();
  MIGRATIONS.push("DROP TABLE old");
  onTestFinished(() => MIGRATIONS.pop());
  await contest.asOwner("GET");
  const noted = await runInDurableObject(contest.stub, (_, { storage }) =>
    storage.get("largest-size"),
  );
  expect(noted).toBeGreaterThan(4e6);
});
