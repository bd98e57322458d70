// Adding a class list, and reading a class's sources.
import { expect, test } from "vitest";
import { call } from "../support/api.ts";
import { countsCells, inMinutes, outcome, python, TestContest } from "../support/contests.ts";
import { MINUTE, skipAhead } from "../support/objects.ts";

const ADA = { name: "Ada", studentId: "007" };
const TARO = { name: "山田 太郎", studentId: "10" };

async function course(settings) {
  const contest = await TestContest.create({ problems: [{ id: "maze" }], ...settings });
  const enrol = (players, key = crypto.randomUUID()) =>
    call("POST", `${contest.path}/roster`, {
      token: contest.ownerToken,
      json: { players },
      headers: { "idempotency-key": key },
    });
  const listed = async () => (await contest.asOwner("GET", "/players")).body.players;
  return { contest, enrol, listed };
}

test("a list is added while joining is stopped, and a longer one adds only who is new", async () => {
  const { contest, enrol, listed } = await course();
  const early = await contest.join("grace");
  await contest.asOwner("PATCH", "", { joining: false });
  const [ada] = (await enrol([ADA, TARO])).body.players;
  expect(await contest.progress(ada)).toMatchObject({ id: ada.id, name: "Ada" });

  const { body } = await enrol([{ name: "Alan" }, ADA, TARO, { name: "Ｇrace", studentId: "3" }]);
  expect(body.players.map(({ token }) => token)).toEqual([expect.any(String), null, null, null]);
  expect(await listed()).toMatchObject([
    { id: early.id, studentId: "3" },
    ADA,
    TARO,
    { name: "Alan" },
  ]);
  expect((await contest.progress(early)).name).toBe("grace");
});

test("a repeat gives the same tokens, and undoes nothing that has happened since", async () => {
  const { contest, enrol, listed } = await course({ maxPlayers: 3 });
  const key = crypto.randomUUID();
  const list = [ADA, TARO, { name: "Alan" }];
  const first = (await enrol(list, key)).body;
  expect((await enrol(list, key)).body).toEqual(first);

  const [ada, taro, alan] = first.players;
  await contest.asOwner("PATCH", `/players/${ada.id}`, { name: "Ada King", studentId: null });
  await contest.asOwner("POST", `/players/${taro.id}/token`);
  await contest.asOwner("DELETE", `/players/${alan.id}`);
  const before = await listed();
  expect((await enrol(list, key)).body.players).toEqual([
    { ...ada, name: "Ada King" },
    { ...taro, token: null },
  ]);
  expect(await listed()).toEqual(before);
});

test.each([
  [[{ name: "Bo" }, { name: " ＢＯ" }], "name-taken", '"Bo" is listed more than once'],
  [[{ name: "Bo" }, { name: "Bo" }], "name-taken", '"Bo" is listed more than once'],
  [[TARO, { ...TARO, name: "Bo" }], "name-taken", 'number "10" is listed more than once'],
  [[TARO, { name: "ada", studentId: "7" }], "name-taken", '"ada" is taken'],
  [[TARO, { ...ADA, name: "Bo" }], "name-taken", '"007" belongs to "Ada"'],
  [
    [ADA, TARO, { name: "Bo" }, { name: "Cy" }],
    "full",
    "takes 3 players, and this list would make 4",
  ],
  [[TARO, { name: "\u001b" }], "bad-request", "players"],
])("%j adds nobody", async (list, code, detail) => {
  const { enrol, listed } = await course({ maxPlayers: 3 });
  await enrol([ADA]);
  expect((await enrol(list)).body).toMatchObject({ code, detail: expect.stringContaining(detail) });
  expect(await listed()).toMatchObject([ADA]);
});

test("the largest class goes in one call", async () => {
  const { enrol, listed } = await course({ maxPlayers: 1000 });
  const list = Array.from({ length: 1000 }, (_, at) => ({
    name: `${"名".repeat(60)}${at}`,
    studentId: `${at}`,
  }));
  expect(outcome(await enrol(list))).toBe(201);
  expect(await listed()).toMatchObject(list);
});

test("sources are the graded one and the latest, or all, with none lost between pages", async () => {
  const { contest, enrol } = await course({ maxSubmissions: 20 });
  const [ada, taro] = (await enrol([ADA, TARO, { name: "Idle" }])).body.players;
  const source = (number) => python(`# ${number}\n`.padEnd(60_000, "#"));
  await contest.submit(ada, "maze", 1, { source: source(1), spoil: countsCells });
  await contest.submit(ada, "maze", 2, { source: source(2) });
  for (let number = 3; number <= 19; number++)
    await contest.begin(ada, "maze", number, { source: source(number) });
  await contest.submit(taro, "maze", 1, { source: source(1) });
  await contest.begin(taro, "maze", 2);
  const page = async (query) =>
    (await contest.asOwner("GET", `/problems/maze/sources?${query}`)).body;

  expect(await page("")).toMatchObject({
    submissions: [
      { player: { name: "Ada" }, number: 2, graded: true, score: 100, source: source(2) },
      { player: { name: "Ada" }, number: 19, graded: false, source: source(19) },
      { player: { id: taro.id }, number: 1, graded: true },
    ],
    cursor: null,
  });
  const first = await page("all=true");
  const second = await page(`all=true&cursor=${first.cursor}`);
  expect(first.submissions.map(({ number }) => number)).toEqual(
    Array.from({ length: 17 }, (_, at) => at + 1),
  );
  expect(second.submissions.map(({ number }) => number)).toEqual([18, 19, 1]);
  expect(second.cursor).toBeNull();
});

test("the best late source comes too, marked as late", async () => {
  const { contest, enrol } = await course({ closesAt: inMinutes(5), lateUntil: inMinutes(60) });
  const [ada] = (await enrol([ADA])).body.players;
  const wrong = { source: python("wrong()"), spoil: countsCells };
  await contest.submit(ada, "maze", 1, wrong);
  skipAhead(10 * MINUTE);
  await contest.submit(ada, "maze", 2, { source: python("right()") });
  for (const number of [3, 4]) await contest.submit(ada, "maze", number, wrong);
  expect((await contest.asOwner("GET", "/problems/maze/sources")).body.submissions).toMatchObject([
    { number: 1, graded: true, late: false },
    { number: 2, graded: false, late: true },
    { number: 4, graded: false, late: true },
  ]);
});
