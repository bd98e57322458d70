// Cases and checks with no contest, and large cases in one.
import { expect, test } from "vitest";
import { findProblem } from "../../src/problems/catalogue.ts";
import { api, call } from "../support/api.ts";
import { outcome, TestContest } from "../support/contests.ts";
import { MINUTE, skipAhead, storedBytes } from "../support/objects.ts";

const mazeLarge = findProblem("maze-large");
const LARGEST = mazeLarge.cases.findLast(({ weight }) => weight === 250_000).name;

const check = (id, json, headers) => call("POST", `/problems/${id}/check`, { json, headers });

test("a case is its seed's, as JSON or as text, and a new seed is given back", async () => {
  const path = `/problems/maze-large/cases/${LARGEST}`;
  const input = mazeLarge.generate(LARGEST, "7");
  expect((await call("GET", `${path}?seed=7`)).body).toEqual({
    problem: "maze-large",
    case: LARGEST,
    seed: "7",
    input,
  });
  expect(await (await api("GET", `${path}?seed=7&format=text`)).text()).toBe(input);
  const { body } = await call("GET", "/problems/maze/cases/hall");
  expect(body.input).toBe(findProblem("maze").generate("hall", body.seed));
});

test("an output is checked by the problem's own rules", async () => {
  const input = "2 2\r\nS.\r\n.G\r\n";
  for (const route of ["RD", "DR"]) {
    const { body } = await check("maze-route", { input, output: `YES\n2\n${route}` });
    expect(body).toMatchObject({ verdict: "AC", reason: "correct" });
  }
  expect((await check("maze", { input, output: "3" }, { "accept-language": "ja" })).body).toEqual({
    verdict: "WA",
    reason: "wrong-output",
    message: expect.stringContaining("1行目"),
    expected: "2\n",
  });
  expect((await check("maze", { input, output: "2".repeat(70_000) })).body.verdict).toBe("OLE");
});

test.each([
  ["maze", "51 1\nS\n", "from 1 to 50"],
  ["maze", "2 2\nSG\n", "2 rows and 2 columns, but too many or too few"],
  ["maze", "1 2\nSS\n", "exactly one `S`"],
  ["sums", `1 1\n${"1 ".repeat(800_000)}`, "too many"],
  ["jigsaw", "1", "interactive"],
])("%s refuses input %#, and says why", async (id, input, cause) => {
  expect(await check(id, { input, output: "" })).toMatchObject({
    status: 422,
    body: { detail: expect.stringContaining(cause) },
  });
});

test.each(["mace/cases/hall", "maze/cases/constructor"])("there is no %s", async (path) => {
  expect(outcome(await call("GET", `/problems/${path}`))).toBe("not-found");
});

test("a large case is handed out and kept as its seed, and a mistake is still named", async () => {
  const contest = await TestContest.create({ problems: [{ id: "maze-large" }] });
  const player = await contest.join("p");
  const before = await storedBytes(contest.stub);
  const started = (await contest.begin(player, "maze-large", 1)).body;
  const { seed, input } = started.cases.find((one) => one.case === LARGEST);
  expect([typeof seed, input]).toEqual(["string", undefined]);

  const spoil = (output) => (Number(output) < 0 ? output : `${Number(output) + 1}`);
  const { cases } = await contest.submit(player, "maze-large", 1, { spoil });
  expect(cases.find((one) => one.case === LARGEST)).toMatchObject({ verdict: "WA", seed });
  expect(cases.find(({ mistake }) => mistake).mistake.id).toBe("cells-for-moves");
  expect((await storedBytes(contest.stub)) - before).toBeLessThan(50_000);
  expect((await contest.submit(player, "maze-large", 2)).score).toBe(100);
});

test("a program that runs out of time only on large cases is named too slow", async () => {
  const contest = await TestContest.create({ problems: [{ id: "maze-large" }] });
  const player = await contest.join("p");
  const slow = async (number, names) => {
    await contest.begin(player, "maze-large", number);
    const cases = names.map((name) => ({ case: name, fault: { reason: "time-limit" } }));
    const { body } = await contest.post(player, "maze-large", number, { cases });
    return body.cases.flatMap(({ mistake }) => mistake?.id ?? []);
  };
  expect(await slow(1, [LARGEST])).toEqual(["too-slow"]);
  expect(await slow(2, [LARGEST, "hall"])).toEqual([]);
});

test("an owner's limits replace a problem's own, and lengthen a submission's time", async () => {
  const contest = await TestContest.create({
    hints: true,
    problems: [{ id: "maze-large" }, { id: "maze", timeLimit: 60, memoryLimit: 256 }],
  });
  expect(contest).toMatchObject({
    hints: true,
    problems: [
      { timeLimit: mazeLarge.timeLimit, memoryLimit: 1024, own: { timeLimit: null } },
      { timeLimit: 60, memoryLimit: 256, own: { timeLimit: 60, memoryLimit: 256 } },
    ],
  });
  const player = await contest.join("p");
  await contest.begin(player, "maze", 1);
  skipAhead(30 * MINUTE);
  expect((await contest.submit(player, "maze", 1)).score).toBe(100);

  const change = (problem) =>
    contest.asOwner("PATCH", "", { problems: [{ id: "maze", ...problem }] });
  expect((await change({ timeLimit: null })).body.problems[1]).toMatchObject({
    timeLimit: 10,
    memoryLimit: 256,
  });
  expect((await change({ memoryLimit: 2048 })).body.detail).toContain("1024");
});

test("a contest on a suite's first version can still earn every point", async () => {
  const { cases } = findProblem("castle-usaco");
  const first = cases.filter(({ since }) => !since).map(({ name }) => name);
  expect(first.length).toBeLessThan(cases.length);
  const spoil = (output, name) => (first.includes(name) ? output : "0");
  const scoreOn = async (problem) => {
    const contest = await TestContest.create({ problems: [{ id: "castle-usaco", ...problem }] });
    const { score } = await contest.submit(await contest.join("p"), "castle-usaco", 1, { spoil });
    return `${score} of ${contest.problems[0].points}`;
  };
  expect(await scoreOn({ cases: first })).toBe("100 of 100");
  expect(await scoreOn({})).toBe("30 of 100");
});
