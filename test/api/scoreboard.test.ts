import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { CUT_SHORT } from "../../src/server/http/refusals.ts";
import { ContestObject } from "../../src/worker.ts";
import { api } from "../support/api.ts";
import { TestContest } from "../support/contests.ts";
import { breakMethod } from "../support/objects.ts";
import { closeCode, openSocket } from "../support/sessions.ts";

test("the best submission counts, equals share a rank, and a restart changes nothing", async () => {
  const contest = await TestContest.create({ cases: ["a5", "24", "25"] });
  const [a, b, c] = [await contest.join("a"), await contest.join("b"), await contest.join("c")];
  await contest.join("d");
  await contest.pass(a, 1, "24", 3);
  await contest.pass(a, 2, "24", 1);
  await contest.pass(b, 1, "25", 1);
  await contest.pass(b, 1, "a5", 9);
  await contest.pass(c, 1, "24", 5);
  await contest.pass(c, 1, "25", 3);
  const standings = await contest.standings();
  expect(standings.map(({ id, problems, ...row }) => Object.values(row))).toEqual([
    [1, "c", 4, 8, 1],
    [2, "a", 2, 1, 2],
    [2, "b", 2, 1, 1],
    [4, "d", 0, 0, 0],
  ]);
  await abortAllDurableObjects();
  expect(await contest.standings()).toEqual(standings);
});

test("the CSV is marked as UTF-8 for Excel, and no cell is a formula", async () => {
  const contest = await TestContest.create();
  const names = ["ます目", "=1+1", "＝1+2", "@x", "-2", "+3", 'a,"b"', "a;=1"];
  for (const name of names) await contest.join(name);
  const response = await api("GET", `${contest.path}/scoreboard?format=csv`);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
  const cells = [
    "ます目",
    "'=1+1",
    "'＝1+2",
    "'@x",
    '"=""-2"""',
    '"=""+3"""',
    '"a,""b"""',
    '"a;=1"',
  ];
  expect(text.replace(/,("="")?[0-9a-f]{16}(""")?,/g, ",ID,")).toBe(
    `\ufeffrank,id,name,score,used,submissions\r\n${cells.map((cell) => `1,ID,${cell},0,0,0\r\n`).join("")}`,
  );
  expect(response.headers.get("content-disposition")).toBe('attachment; filename="scoreboard.csv"');
  expect((await contest.standings()).map(({ name }) => name)).toEqual(names);
});

/** Verdicts on every case of the jigsaw, put straight into storage. */
function fillWithResults(contest, seats, submissions) {
  return runInDurableObject(contest.stub, (_, { storage }) => {
    for (let seat = 1; seat <= seats; seat++) {
      for (let number = 1; number <= submissions; number++) {
        const cases = contest.problems[0].cases.map((name) => ({
          case: name,
          session: `${seat}-${number}-${name}`,
          reason: "correct",
          used: 1,
        }));
        const statement =
          "INSERT INTO submissions (key, sitting, submitted_at, source, summary, cases) VALUES (?, NULL, 0, NULL, '', ?)";
        storage.sql.exec(statement, seat * 1000 + number, JSON.stringify(cases));
      }
    }
  });
}

test("results come in pages that miss nothing, and as CSV all at once", async () => {
  const contest = await TestContest.create({ problems: undefined, maxSubmissions: 30 });
  await contest.join("p");
  await fillWithResults(contest, 1, 30);
  const first = (await contest.asOwner("GET", "/results")).body;
  const second = (await contest.asOwner("GET", `/results?cursor=${first.cursor}`)).body;
  const sessions = [...first.results, ...second.results].map(({ session }) => session);
  expect([first.results.length, new Set(sessions).size, second.cursor]).toEqual([1000, 1050, null]);
  const csv = await (
    await api("GET", `${contest.path}/results?format=csv`, { token: contest.ownerToken })
  ).text();
  expect(
    csv
      .trimEnd()
      .split("\r\n")
      .map((line) => line.split(",")[4]),
  ).toEqual(["session", ...sessions]);
});

test("a CSV of several pages counts as one request, and says so if it is cut short", async () => {
  const contest = await TestContest.create({ problems: undefined });
  for (const name of "abc") await contest.join(name);
  await fillWithResults(contest, 3, 100);
  const download = () =>
    api("GET", `${contest.path}/results?format=csv`, { token: contest.ownerToken });
  const limit = vi.spyOn(env.CLIENT_LIMIT, "limit");
  expect((await (await download()).text()).match(/\n/g)).toHaveLength(1 + 10_500);
  expect(limit).toHaveBeenCalledTimes(1);
  limit.mockRestore();

  const original = ContestObject.prototype.resultsCsv;
  breakMethod(ContestObject, "resultsCsv", "before").mockImplementationOnce(original);
  let text = "";
  try {
    for await (const piece of (await download()).body.pipeThrough(new TextDecoderStream()))
      text += piece;
  } catch {}
  expect(text.slice(-CUT_SHORT.length)).toBe(CUT_SHORT);
});

test("the socket sends the scoreboard at once, then at most once a second, and closes on deletion", async () => {
  const contest = await TestContest.create();
  const started = Date.now();
  const socket = await openSocket(`${contest.path}/socket`);
  expect(JSON.parse(await socket.next())).toMatchObject({ standings: [] });
  for (const name of "abcdefgh") await contest.pass(await contest.join(name), 1, "25");

  const final = await (await api("GET", `${contest.path}/scoreboard`)).text();
  let updates = 1;
  while ((await socket.next()) !== final) updates++;
  expect(updates).toBeLessThanOrEqual((Date.now() - started) / 1000);
  await contest.asOwner("DELETE");
  expect(await closeCode(socket)).toBe(4404);
});
