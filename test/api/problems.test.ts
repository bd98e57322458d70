import { expect, test } from "vitest";
import { PROBLEMS } from "../../src/problems/catalogue.ts";
import { call } from "../support/api.ts";
import { inMinutes, outcome, TestContest } from "../support/contests.ts";
import { MINUTE, skipAhead } from "../support/objects.ts";

const idsOf = ({ problems }) => problems.map(({ id }) => id);

test("the catalogue lists every problem, and each reads in the caller's language", async () => {
  const { problems } = (await call("GET", "/problems")).body;
  expect(idsOf({ problems })).toEqual(idsOf({ problems: PROBLEMS }));
  expect(problems.at(-1)).toEqual({
    id: "jigsaw-golf",
    title: "Jigsaw golf",
    kind: "interactive",
    points: 200,
  });
  const { body } = await call("GET", "/problems/maze", { headers: { "accept-language": "ja" } });
  expect(body.statement.task[0]).toMatch(/[ぁ-ん]/);
  expect(Object.keys(body.starters)).toEqual(["cpp", "python", "javascript"]);
  expect(body.starters.python).toContain("最短手数");
  expect((await call("GET", "/problems/maze")).body.starters.python).toContain("fewest moves");
  expect(await call("GET", "/problems/mace")).toMatchObject({
    status: 404,
    body: { detail: expect.stringContaining("maze") },
  });
});

test.each([
  [{ problems: [{ id: "mace" }] }, '"mace"'],
  [{ problems: [{ id: "maze" }, { id: "maze" }] }, "maze is listed twice"],
  [{ problems: [{ id: "maze", cases: ["25"] }] }, 'no case "25"'],
  [
    { problems: [{ id: "maze", opensAt: inMinutes(9) }], closesAt: inMinutes(5) },
    "maze must close after",
  ],
  [{ description: "a\u001b[2J" }, "control characters"],
])("a contest of %j is refused, with the field at fault", async (settings, cause) => {
  expect(await TestContest.create(settings)).toMatchObject({
    detail: expect.stringContaining(cause),
    field: expect.any(String),
  });
});

test("a change merges problems by id, and one that changes nothing is no new revision", async () => {
  const contest = await TestContest.create({
    description: "Week 1\r\nWeek 2 ",
    maxSubmissions: 5,
    problems: [{ id: "maze", maxSubmissions: 2, closesAt: inMinutes(5) }, { id: "castle" }],
  });
  expect(contest).toMatchObject({ description: "Week 1\nWeek 2", revision: 1 });
  const change = {
    maxSubmissions: 7,
    problems: [
      { id: "jigsaw", cases: ["25"] },
      { id: "maze", closesAt: null },
    ],
  };
  const { body } = await contest.asOwner("PATCH", "", change);
  expect(body).toMatchObject({
    revision: 2,
    problems: [
      { id: "maze", maxSubmissions: 2, closesAt: null, own: { maxSubmissions: 2 } },
      { id: "castle", maxSubmissions: 7, own: { maxSubmissions: null } },
      { id: "jigsaw", points: 2 },
    ],
  });
  expect((await contest.asOwner("PATCH", "", change)).body).toEqual(body);
});

test("a problem can be removed until it has a submission, and others keep their results", async () => {
  const contest = await TestContest.create({ problems: [{ id: "castle" }, { id: "maze" }] });
  const player = await contest.join("p");
  await contest.submit(player, "maze", 1);
  const change = (...problems) => contest.asOwner("PATCH", "", { problems });
  expect(outcome(await change({ id: "maze", remove: true }))).toBe("already-started");
  const { body } = await change({ id: "castle", remove: true }, { id: "diagonals" });
  expect(body.problems).toMatchObject([
    { id: "maze", started: true },
    { id: "diagonals", started: false },
  ]);
  expect(await contest.standings()).toMatchObject([
    { score: 100, problems: { diagonals: { submissions: 0 } } },
  ]);
});

test("a problem on which the owner has given a score stays", async () => {
  const contest = await TestContest.create({ problems: [{ id: "castle" }, { id: "maze" }] });
  await contest.asOwner("PUT", `/players/${(await contest.join("p")).id}/problems/maze/grade`, {
    score: 80,
  });
  const removal = await contest.asOwner("PATCH", "", { problems: [{ id: "maze", remove: true }] });
  expect(outcome(removal)).toBe("already-started");
});

test("each problem has its own times and its own count, and a refusal gives the time", async () => {
  const opensAt = inMinutes(5);
  const contest = await TestContest.create({
    maxSubmissions: 1,
    problems: [{ id: "maze" }, { id: "castle", opensAt }],
  });
  const player = await contest.join("p");
  expect((await contest.begin(player, "castle", 1)).body).toMatchObject({
    code: "not-open",
    time: opensAt,
  });
  expect(outcome(await contest.begin(player, "maze", 1))).toBe(200);
  expect(outcome(await contest.begin(player, "maze", 2))).toBe("no-submissions-left");
  expect(outcome(await contest.begin(player, "diagonals", 1))).toBe("not-found");
  expect(outcome(await contest.start(player, 1, "25"))).toBe("not-found");
  skipAhead(6 * MINUTE);
  expect(outcome(await contest.begin(player, "castle", 1))).toBe(200);
});

test("allowing joining again keeps the link", async () => {
  const contest = await TestContest.create();
  expect((await contest.asOwner("PATCH", "", { joining: false })).body.joinUrl).toBeNull();
  expect((await call("GET", contest.path)).body.joining).toBe(false);
  expect((await contest.tryToJoin("p")).body).toMatchObject({
    code: "forbidden",
    cause: "joining-stopped",
  });
  expect((await contest.asOwner("PATCH", "", { joining: true })).body.joinUrl).toBe(
    contest.joinUrl,
  );
  expect(outcome(await contest.tryToJoin("p"))).toBe(201);
});

test("a token that once worked says why it no longer does", async () => {
  const contest = await TestContest.create();
  const [removed, renewed] = [await contest.join("p"), await contest.join("q")];
  await contest.asOwner("DELETE", `/players/${removed.id}`);
  await contest.asOwner("POST", `/players/${renewed.id}/token`);
  const causes = [removed, renewed, { token: "made-up" }].map(
    async (one) => (await contest.progress(one)).cause,
  );
  expect(await Promise.all(causes)).toEqual(["player-removed", "token-replaced", undefined]);
});
