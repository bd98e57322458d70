// The findings that a player posts on a submission, and the setting that withholds their edits.
import { expect, test } from "vitest";
import { LIMITS } from "../../src/server/http/limits.ts";
import { findingsIn, postedFindings } from "../../src/server/submissions/findings.ts";
import { call } from "../support/api.ts";
import { countsCells, outcome, python, TestContest } from "../support/contests.ts";
import { DAY, rowsCounted, skipAhead, sql } from "../support/objects.ts";

const source = python("n = 3\r\nprint(n)");
const edit = [
  { line: 1, before: "n = 3", after: "n = 2" },
  { line: 3, after: "print()" },
];
const shown = { line: 1, basis: "edit", message: "Look at `n`.", edit };
const finding = { ...shown, japanese: "`n` を確認してください。" };

async function submitted(settings) {
  const contest = await TestContest.create({ problems: [{ id: "maze" }], ...settings });
  const player = await contest.join("p");
  await contest.submit(player, "maze", 1, { source, spoil: countsCells });
  const path = (number = 1) => contest.submissionPath("maze", number, player.id);
  const put = (findings, { token = player.token, number } = {}) =>
    call("PUT", `${path(number)}/findings`, { token, json: { findings } });
  const read = async (token = player.token, headers = {}) =>
    (await call("GET", path(), { token, headers })).body;
  return { contest, player, put, read };
}

test("findings replace the earlier ones, in the reader's language, and change nothing else", async () => {
  const { contest, player, put, read } = await submitted();
  const before = await read();
  const standings = await contest.standings();
  expect(before).toMatchObject({ finished: true, findings: [] });
  await contest.asOwner("PATCH", "", { close: true });
  skipAhead(DAY);

  const warning = { line: 2, basis: "warning", message: "Unused." };
  expect(outcome(await put([finding, warning]))).toBe(204);
  expect(await read()).toEqual({ ...before, findings: [shown, warning] });
  const { findings } = await read(player.token, { "accept-language": "ja" });
  expect(findings.map(({ message }) => message)).toEqual([finding.japanese, "Unused."]);
  expect(await contest.standings()).toEqual(standings);

  await put([warning]);
  expect((await read()).findings).toEqual([warning]);
  await put([]);
  expect(await read()).toEqual(before);
});

test("they outlast later verdicts, a repeat writes nothing, and they go with their player", async () => {
  const { contest, player, put } = await submitted();
  const { cases } = (await contest.begin(player, "maze", 2, { source })).body;
  await put([finding], { number: 2 });
  const wrong = { cases: [{ case: cases[0].case, output: "?\n", stderr: "oops" }] };
  expect((await contest.post(player, "maze", 2, wrong)).body.findings).toEqual([shown]);

  const [{ token_hash: caller }] = await sql(contest.stub, "SELECT token_hash FROM players");
  const name = { player: "me", problem: "maze", number: 2 };
  const written = async (findings) => {
    const act = (object) => object.putFindings(caller, name, findingsIn({ findings }));
    return (await rowsCounted(contest.stub, act)).written;
  };
  expect(await written([finding])).toBe(0);
  expect(await written([{ ...finding, line: 2 }])).toBe(1);

  await contest.asOwner("DELETE", `/players/${player.id}`);
  expect(await sql(contest.stub, "SELECT * FROM attachments")).toEqual([]);
});

test("an owner can withhold the edit from players, and still sees it", async () => {
  expect((await TestContest.create()).edits).toBe(true);
  const { contest, put, read } = await submitted({ edits: false });
  expect(contest.edits).toBe(false);
  await put([finding]);
  expect((await read()).findings).toEqual([{ ...shown, edit: undefined }]);
  expect((await read(contest.ownerToken)).findings).toEqual([shown]);
  expect((await contest.asOwner("PATCH", "", { edits: true })).body.edits).toBe(true);
  expect((await read()).findings).toEqual([shown]);
});

test("only its player posts them, within the limits and the source", async () => {
  const { contest, player, put, read } = await submitted();
  await put([finding]);
  for (const token of [contest.ownerToken, (await contest.join("q")).token])
    expect((await put([], { token })).status).toBeOneOf([401, 403]);
  expect(outcome(await put([], { number: 2 }))).toBe("not-found");

  const long = (length) => "x".repeat(length + 1);
  for (const [findings, detail] of [
    [Array(6).fill(finding), "<=5"],
    [[{ ...finding, line: 0 }], "line"],
    [[{ ...finding, line: 3 }], "the source has no line 3"],
    [[{ ...finding, basis: "guess" }], "basis"],
    [[{ ...finding, japanese: long(LIMITS.findingLength) }], "japanese"],
    [[{ ...finding, edit: [{ line: 3, before: "" }] }], "the source has no line 3"],
    [[{ ...finding, edit: [{ line: 1 }] }], "must have before, after or both"],
    [[{ ...finding, edit: [{ line: 1, after: long(LIMITS.editBytes) }] }], "at most 6 KiB"],
  ]) {
    const { body } = await put(findings);
    expect(body).toMatchObject({ code: "bad-request", detail: expect.stringContaining(detail) });
  }
  expect((await read()).findings).toEqual([shown]);

  await contest.begin(player, "maze", 2);
  expect((await put([finding], { number: 2 })).body.detail).toContain("has no source");
});

test("what the client sends is never too long", async () => {
  const { put, read } = await submitted();
  const text = "\0".repeat(5000);
  const bulky = (edit) => ({ line: 1, basis: "edit", phrase: { en: text, ja: text }, edit });
  const change = { line: 1, before: text, after: text };
  const long = { line: 1, before: "a".repeat(900), after: "b".repeat(900) };
  const { findings } = postedFindings([bulky([change]), ...Array(5).fill(bulky([long]))]);
  expect(outcome(await put(findings))).toBe(204);
  const kept = (await read()).findings;
  expect(kept.map(({ edit }) => edit)).toEqual([undefined, ...Array(4).fill([long])]);
  expect(kept[0].message).toBe(`${text.slice(0, LIMITS.findingLength - 1)}…`);
});
