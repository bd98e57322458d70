// A coach's own problem on the server: who can read what, uploads, verdicts and new versions.
import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { api, call } from "../support/api.ts";
import { TestContest } from "../support/contests.ts";
import { DAY, rowsCounted, skipAhead, sql, tablesIn } from "../support/objects.ts";
import { doubles, packed, validated } from "../support/packages.ts";

const ID = "doubles";
const SHOWN = ["1", "2", "4", "6"];
const python = (text) => ({ language: "python", text });

const newContest = (settings) => TestContest.create({ problems: [], ...settings });
const pathOf = (contest, rest) => `${contest.path}/problems/${ID}/${rest}`;
const objectOf = (contest) => env.PACKAGES.getByName(`${contest.id}/${ID}`);
const claimsOf = (contest) =>
  sql(env.SPACE.getByName("space"), `SELECT bytes FROM claims WHERE name LIKE '${contest.id}%'`);

function putDraft(contest, document, { replaces = null, key = "the%20key" } = {}) {
  const options = { token: contest.ownerToken, headers: { "masume-upload-key": key } };
  return call("PUT", pathOf(contest, "draft"), { ...options, json: { document, replaces } });
}

const putPiece = (contest, hash, body) =>
  call("PUT", pathOf(contest, `pieces/${hash}`), { token: contest.ownerToken, body });
const publish = (contest, json) => contest.asOwner("POST", `/problems/${ID}/package`, json);

/** Gives the draft. */
async function upload(contest, files = doubles()) {
  const { document, pieces } = await packed(files);
  const replaces = (await contest.asOwner("GET")).body.problems[0]?.package.hash;
  const { body } = await putDraft(contest, document, { replaces });
  for (const hash of body.missing) await putPiece(contest, hash, pieces.get(hash));
  return body;
}

async function contestWithProblem(files, settings) {
  const contest = await newContest(settings);
  await publish(contest, { draft: (await upload(contest, files)).hash });
  return contest;
}

/** `wrong` names the tests that it fails. */
async function submit(contest, player, number, { wrong = [], source, version = 1 } = {}) {
  await contest.begin(player, ID, number, { source, version });
  const cases = SHOWN.map((name) => ({
    case: name,
    ...(wrong.includes(name)
      ? { verdict: { reason: "wrong-output", message: "Line 1 differs." }, output: "0\n" }
      : { verdict: { reason: "correct" } }),
  }));
  return (await contest.post(player, ID, number, { cases, version })).body;
}

/** The texts of every file that this token can reach, by trying all the pieces that the owner knows. */
async function readableBy(contest, token) {
  const { document } = (await contest.asOwner("GET", `/problems/${ID}/package`)).body;
  const texts = [];
  for (const { hash } of Object.values(document.bundles).flat()) {
    const response = await api("GET", pathOf(contest, `pieces/${hash}`), { token });
    if (response.ok)
      texts.push(...Object.values(unzipSync(await response.bytes())).map((one) => strFromU8(one)));
  }
  return texts;
}

test("a player reads the statement and the shown tests, and only once the problem has opened", async () => {
  const files = doubles(
    {
      "problem.yaml": "name: Doubles\n",
      "problem_statement/problem.md": "Double it.<!-- Use a shift. -->",
      "submissions/accepted/right.py": "print(2 * int(input()))",
    },
    "data/secret/",
  );
  const contest = await contestWithProblem(files, {
    opensAt: new Date(Date.now() + DAY).toISOString(),
  });
  const { token } = await contest.join("p");
  expect((await call("GET", pathOf(contest, "package"), { token })).body.code).toBe("not-open");
  expect(await readableBy(contest, token)).toEqual([]);
  expect(await (await api("GET", contest.path)).text()).not.toContain("secret/");

  skipAhead(DAY);
  const { body } = await call("GET", pathOf(contest, "package"), { token });
  expect(body.document.examples).toEqual([]);
  expect(body.document.tests.map(({ name }) => name)).toEqual(
    SHOWN.map((name) => `secret/${name}`),
  );
  expect(body.heldBack.map(({ name }) => name)).toEqual(["secret/3", "secret/5"]);
  const shown = ["1\n", "2\n", "4\n", "6\n", "8\n", "12\n", "Double it."];
  expect(new Set(await readableBy(contest, token))).toEqual(new Set(shown));
  expect(await readableBy(contest, undefined)).toEqual([]);
  expect(await readableBy(contest, contest.ownerToken)).toEqual(
    expect.arrayContaining(["3\n", "10\n", "print(2 * int(input()))"]),
  );
});

test("without the key, or past the server's space, an upload is refused and nothing is stored", async () => {
  const contest = await newContest();
  const { document } = await packed(doubles());
  expect((await putDraft(contest, document, { key: "a guess" })).body).toMatchObject({
    status: 403,
    cause: "upload-key",
  });

  const piece = (at) => ({ hash: String(at).padStart(64, "0"), size: 2 ** 20 });
  const withPieces = (length) => ({
    ...document,
    bundles: { ...document.bundles, tests: Array.from({ length }, (_, at) => piece(at)) },
  });
  expect((await putDraft(contest, withPieces(9))).body.code).toBe("full");
  expect((await putDraft(contest, withPieces(65))).body.code).toBe("too-large");
  expect((await contest.asOwner("GET", "/drafts")).body.drafts).toEqual([]);
  expect([await tablesIn(objectOf(contest)), await claimsOf(contest)]).toEqual([[], []]);
});

test("an upload that was cut is never half visible, and goes on with what is missing", async () => {
  const contest = await newContest();
  const { document, pieces } = await packed(doubles());
  const { hash, missing } = (await putDraft(contest, document)).body;
  const [first, ...rest] = missing;
  await putPiece(contest, first, pieces.get(first));
  expect((await putPiece(contest, rest[0], pieces.get(first))).body.code).toBe("bad-request");
  expect((await publish(contest, { draft: hash })).body.code).toBe("still-open");
  expect((await call("GET", contest.path)).body.problems).toEqual([]);

  await abortAllDurableObjects();
  expect((await upload(contest)).missing).toEqual(rest);
  const published = (await publish(contest, { draft: hash })).body;
  expect(published.problems).toMatchObject([
    { id: ID, points: 100, package: { version: 1, tests: 4 } },
  ]);
  expect((await publish(contest, { draft: hash })).body).toEqual(published);
});

test.each([
  [
    "removing the problem",
    (contest) => contest.asOwner("PATCH", "", { problems: [{ id: ID, remove: true }] }),
  ],
  ["deleting the contest", (contest) => contest.asOwner("DELETE")],
])("%s frees its space, and a draft's", async (_, remove) => {
  const contest = await contestWithProblem();
  await upload(contest, doubles({ "6.out": "13\n" }));
  expect(await claimsOf(contest)).toHaveLength(1);
  await remove(contest);
  expect([await tablesIn(objectOf(contest)), await claimsOf(contest)]).toEqual([[], []]);
});

test("a draft that is left for a week is dropped, and the published problem stays", async () => {
  const contest = await contestWithProblem();
  const before = await claimsOf(contest);
  await upload(contest, doubles({ "6.out": "13\n" }));
  skipAhead(8 * DAY);
  await runDurableObjectAlarm(objectOf(contest));
  expect((await contest.asOwner("GET", "/drafts")).body.drafts).toEqual([]);
  expect(await claimsOf(contest)).toEqual(before);
  expect(await readableBy(contest, contest.ownerToken)).toContain("12\n");
});

test("a case takes one verdict, and one that never comes expires", async () => {
  const contest = await contestWithProblem();
  const player = await contest.join("p");
  expect((await contest.begin(player, ID, 1)).body.field).toBe("version");
  const failed = await submit(contest, player, 1, { wrong: ["4"] });
  expect(failed).toMatchObject({ score: 0, finished: true, version: 1 });
  expect(failed.cases[2]).toMatchObject({
    verdict: "WA",
    message: "Line 1 differs.",
    output: "0\n",
  });
  expect((await submit(contest, player, 1)).code).toBe("finished");

  await contest.begin(player, ID, 2, { version: 1 });
  skipAhead(DAY);
  expect(await submit(contest, player, 2)).toMatchObject({
    score: 0,
    cases: Array(4).fill({ reason: "expired" }),
  });
  await submit(contest, player, 3);
  expect(await contest.standings()).toMatchObject([{ score: 100, submissions: 3 }]);
});

test("a submission to an uploaded problem keeps its findings", async () => {
  const contest = await contestWithProblem();
  const player = await contest.join("p");
  const attempt = { wrong: ["4"], source: python("print(8)") };
  await submit(contest, player, 1, attempt);
  const findings = [{ line: 1, basis: "warning", message: "It reads nothing." }];
  const path = `${contest.submissionPath(ID, 1)}/findings`;
  await call("PUT", path, { token: player.token, json: { findings } });
  expect((await submit(contest, player, 1, attempt)).findings).toEqual(findings);
});

test("a validator's fault spends no submission, but cannot give endless ones", async () => {
  const contest = await contestWithProblem(validated({ "v.py": "exit(1)" }), { maxSubmissions: 1 });
  const player = await contest.join("p");
  const cases = [{ case: "secret/2", notJudged: { message: "It crashed.", byValidator: true } }];
  const left = async () => (await contest.progress(player)).problems[0].submissionsLeft;
  for (const [number, expected] of [
    [1, 1],
    [2, 0],
  ]) {
    await contest.begin(player, ID, number, { version: 1 });
    const { body } = await contest.post(player, ID, number, { cases, version: 1 });
    expect([body.cases[1].verdict, await left()]).toEqual(["NJ", expected]);
  }
  expect((await contest.begin(player, ID, 3, { version: 1 })).body.code).toBe(
    "no-submissions-left",
  );
});

test("new tests that lower a score in time are shown, though late work keeps the eventual one", async () => {
  const contest = await contestWithProblem(doubles({ "4.out": "9\n" }));
  const player = await contest.join("lucky");
  await submit(contest, player, 1, { source: python("lucky") });
  await contest.asOwner("PATCH", "", {
    closesAt: new Date().toISOString(),
    lateUntil: "2200-01-01T00:00:00Z",
  });
  await submit(contest, player, 2, { source: python("right") });
  const draft = await upload(contest);
  for (const { submission, hash } of draft.waiting) {
    const cases = [
      { case: "4", reason: submission === 2 ? "correct" : "wrong-output", message: "" },
    ];
    await contest.asOwner("PUT", `/problems/${ID}/draft/sources/${hash}`, {
      draft: draft.hash,
      cases,
    });
  }
  const { changes } = (await contest.asOwner("GET", `/problems/${ID}/draft`)).body;
  expect(changes).toMatchObject([{ before: 100, after: 0, late: { before: 100, after: 100 } }]);
});

test("new tests wait until the stored sources are judged on them, and the owner has seen the changes", async () => {
  const contest = await contestWithProblem(doubles({ "4.out": "9\n" }));
  const [right, lucky, hidden] = [
    await contest.join("right"),
    await contest.join("lucky"),
    await contest.join("hidden"),
  ];
  await submit(contest, right, 1, { wrong: ["4"], source: python("right") });
  await submit(contest, lucky, 1, { source: python("lucky") });
  await submit(contest, hidden, 1);

  const draft = await upload(contest);
  expect(draft.waiting.map(({ cases }) => cases)).toEqual([["4"], ["4"]]);
  expect((await publish(contest, { draft: draft.hash })).body.code).toBe("still-open");
  for (const { player, hash } of draft.waiting) {
    const reason = player.name === "right" ? "correct" : "wrong-output";
    const json = { draft: draft.hash, cases: [{ case: "4", reason, message: "Again." }] };
    await contest.asOwner("PUT", `/problems/${ID}/draft/sources/${hash}`, json);
  }
  const { changes, unrunnable, changesHash } = (
    await contest.asOwner("GET", `/problems/${ID}/draft`)
  ).body;
  expect(changes.map(({ player, before, after }) => [player.name, before, after])).toEqual([
    ["right", 0, 100],
    ["lucky", 100, 0],
  ]);
  expect(unrunnable).toMatchObject([{ player: { name: "hidden" }, score: 100 }]);
  const scores = async () =>
    Object.fromEntries((await contest.standings()).map(({ name, score }) => [name, score]));
  expect((await publish(contest, { draft: draft.hash })).body.code).toBe("out-of-step");
  expect(await scores()).toEqual({ right: 0, lucky: 100, hidden: 100 });

  await publish(contest, { draft: draft.hash, changesHash });
  await abortAllDurableObjects();
  await contest.asOwner("POST", "/scoreboard/rebuild");
  expect(await scores()).toEqual({ right: 100, lucky: 0, hidden: 100 });
  // A page that still has the old tests spends nothing, and changes nothing.
  expect((await contest.begin(lucky, ID, 2, { version: 1 })).body.cause).toBe("tests-replaced");
  expect((await submit(contest, lucky, 1, { source: python("lucky") })).cause).toBe(
    "tests-replaced",
  );
});

test("a new statement is no new version, and a second tab cannot undo it", async () => {
  const contest = await contestWithProblem();
  const replaces = (await contest.asOwner("GET")).body.problems[0].package.hash;
  await submit(contest, await contest.join("p"), 1, { source: python("") });
  const draft = await upload(contest, doubles({ "statement.md": "Double it." }));
  expect((await publish(contest, { draft: draft.hash })).body.problems[0].package.version).toBe(1);
  const { document } = await packed(doubles({ "statement.md": "Twice." }));
  expect((await putDraft(contest, document, { replaces })).body.code).toBe("out-of-step");
});

test("the final test runs what was held back, and a player learns only its name and verdict", async () => {
  const contest = await contestWithProblem();
  const player = await contest.join("table");
  await submit(contest, player, 1, { source: python("table") });
  const { seed, problems, entries } = (
    await contest.asOwner("POST", "/final-test", { problems: [ID] })
  ).body;
  expect(problems[0].cases).toEqual(["1", "2", "3", "4", "5", "6"]);
  const cases = problems[0].cases.map((name) =>
    SHOWN.includes(name)
      ? { case: name, reason: "correct", used: 0 }
      : { case: name, reason: "exit-code", used: 0, stderr: "KeyError: 3" },
  );
  await contest.asOwner("PUT", `/final-test/problems/${ID}/sources/${entries[0].source.hash}`, {
    seed,
    cases,
  });
  await contest.asOwner("PATCH", "/final-test", { published: true });

  const read = async (token) =>
    (await call("GET", contest.submissionPath(ID, 1, player.id), { token })).body.finalTest;
  expect(await read(player.token)).toEqual({
    score: 0,
    failed: ["3", "5"].map((name) => ({ case: name, reason: "exit-code" })),
  });
  expect((await read(contest.ownerToken)).failed[0].stderr).toBe("KeyError: 3");
  const draft = await upload(contest, doubles({ "5.out": "11\n" }));
  expect((await publish(contest, { draft: draft.hash })).body.code).toBe("finished");
});

test("a final test counts the failures that it has no room to list", async () => {
  const names = Array.from({ length: 120 }, (_, at) => `${"long".repeat(20)}${at}`);
  const files = names.flatMap((name, at) =>
    ["in", "out"].map((end) => [`${name}.${end}`, `${at}\n`]),
  );
  const contest = await contestWithProblem(Object.fromEntries(files));
  const player = await contest.join("p");
  await contest.begin(player, ID, 1, { source: python("wrong"), version: 1 });
  await contest.post(player, ID, 1, { cases: [], version: 1, stop: true });
  const { seed, entries } = (await contest.asOwner("POST", "/final-test", { problems: [ID] })).body;
  await contest.asOwner("PUT", `/final-test/problems/${ID}/sources/${entries[0].source.hash}`, {
    seed,
    cases: names.map((name) => ({ case: name, reason: "exit-code", used: 0 })),
  });
  const published = await contest.asOwner("PATCH", "/final-test", { published: true });
  const own = await call("GET", contest.submissionPath(ID, 1, player.id), { token: player.token });
  for (const { failed, unlisted } of [published.body.entries[0], own.body.finalTest])
    expect([unlisted > 0, failed.length + unlisted]).toEqual([true, 120]);
});

test("cases that a wrong test kept from running are run when it is replaced", async () => {
  const contest = await contestWithProblem(doubles({ "2.in": "\n\n" }));
  const correct = (name) => ({ case: name, verdict: { reason: "correct" } });
  const hangs = { case: "2", fault: { reason: "time-limit" } };
  const player = await contest.join("stopped");
  await contest.begin(player, ID, 1, { source: python("right"), version: 1 });
  await contest.post(player, ID, 1, { cases: [correct("1"), hangs], version: 1, stop: true });

  const draft = await upload(contest);
  const [{ hash, cases: names }] = draft.waiting;
  expect(names).toEqual(["2", "4", "6"]);
  const cases = names.map((name) => ({ case: name, reason: "correct", message: "" }));
  await contest.asOwner("PUT", `/problems/${ID}/draft/sources/${hash}`, {
    draft: draft.hash,
    cases,
  });
  const { changesHash } = (await contest.asOwner("GET", `/problems/${ID}/draft`)).body;
  await publish(contest, { draft: draft.hash, changesHash });
  expect(await contest.standings()).toMatchObject([{ score: 100 }]);
});

test("a submission with no source follows a new version that changes none of its tests", async () => {
  const contest = await contestWithProblem();
  const player = await contest.join("p");
  await contest.begin(player, ID, 1, { version: 1 });
  skipAhead(DAY);
  const draft = await upload(contest, doubles({ "5.out": "11\n" }));
  await publish(contest, { draft: draft.hash });
  const { body } = await call("GET", contest.submissionPath(ID, 1), { token: player.token });
  expect(body).toMatchObject({ version: 2, cases: Array(4).fill({ reason: "expired" }) });
});

test("a problem that is removed and added again takes no verdict from its earlier tests", async () => {
  const contest = await contestWithProblem(doubles({ "4.out": "9\n" }));
  const player = await contest.join("p");
  await contest.asOwner("PATCH", "", { problems: [{ id: ID, remove: true }] });
  await publish(contest, { draft: (await upload(contest)).hash });
  expect((await contest.begin(player, ID, 1, { version: 1 })).body.cause).toBe("tests-replaced");
  expect((await submit(contest, player, 1, { version: 2 })).score).toBe(100);
});

test("removing a problem can be repeated, and a contest with none says so", async () => {
  const contest = await contestWithProblem();
  const remove = () => contest.asOwner("PATCH", "", { problems: [{ id: ID, remove: true }] });
  const first = await remove();
  expect((await remove()).body).toEqual(first.body);
  const refusal = (await contest.begin(await contest.join("p"), ID, 1)).body;
  expect(JSON.stringify(refusal)).toContain("There is none yet.");
});

test("without a validator, no submission is free", async () => {
  const contest = await contestWithProblem(doubles(), { maxSubmissions: 1 });
  const player = await contest.join("p");
  const cases = [{ case: "2", notJudged: { message: "It crashed.", byValidator: true } }];
  await contest.begin(player, ID, 1, { version: 1 });
  expect((await contest.post(player, ID, 1, { cases, version: 1 })).body.code).toBe("bad-request");
  expect((await contest.progress(player)).problems[0].submissionsLeft).toBe(0);
});

test("a piece that arrives after its draft was discarded is freed", async () => {
  const contest = await contestWithProblem();
  const count = () => sql(objectOf(contest), "SELECT count(*) AS pieces FROM pieces");
  const before = await count();
  const { document, pieces } = await packed(doubles({ "6.out": "13\n" }));
  const [late] = document.bundles.tests;
  await objectOf(contest).write(late, new Blob([pieces.get(late.hash)]).stream());
  await runDurableObjectAlarm(objectOf(contest));
  expect(await count()).toEqual(before);
});

test("a player's final tests of 60 problems with the longest names fit in one row", async () => {
  const contest = await newContest();
  const { document, pieces } = await packed(doubles());
  const names = Array.from({ length: 500 }, (_, at) => String(at).padEnd(200, "あ"));
  const tests = names.map((name) => ({ ...document.tests[0], name }));
  const { hash } = (await putDraft(contest, { ...document, tests })).body;
  for (const piece of pieces) await putPiece(contest, ...piece);
  await publish(contest, { draft: hash });
  await contest.begin(await contest.join("p"), ID, 1, { source: python(""), version: 1 });
  const { seed, entries } = (await contest.asOwner("POST", "/final-test", { problems: [ID] })).body;
  const cases = names.map((name) => ({ case: name, reason: "exit-code", used: 0 }));
  Object.assign(cases[0], { output: "\x01".repeat(5000), stderr: "\x01".repeat(5000) });
  const path = `/final-test/problems/${ID}/sources/${entries[0].source.hash}`;
  expect((await contest.asOwner("PUT", path, { seed, cases })).status).toBe(204);
  const [{ bytes }] = await sql(
    contest.stub,
    "SELECT length(cast(value AS BLOB)) AS bytes FROM final_entries",
  );
  expect(60 * bytes).toBeLessThan(2_000_000);
});

test("deleting a contest reads no submission to an uploaded problem", async () => {
  const contest = await contestWithProblem();
  await submit(contest, await contest.join("p"), 1);
  const [{ caller }] = await sql(contest.stub, "SELECT owner_hash AS caller FROM contest");
  expect((await rowsCounted(contest.stub, (object) => object.remove(caller))).read).toBe(0);
});

test("a problem's id stays text in the gradebook's header", async () => {
  const contest = await newContest();
  const { document, pieces } = await packed(doubles());
  const path = `${contest.path}/problems/4-12`;
  const token = contest.ownerToken;
  const headers = { "masume-upload-key": "the%20key" };
  const json = { document, replaces: null };
  const { hash } = (await call("PUT", `${path}/draft`, { token, headers, json })).body;
  for (const [name, body] of pieces) await call("PUT", `${path}/pieces/${name}`, { token, body });
  await call("POST", `${path}/package`, { token, json: { draft: hash } });
  const csv = await api("GET", `${contest.path}/gradebook?format=csv`, { token });
  expect(await csv.text()).toContain('latePercent,"=""4-12""",4-12 lateScore,4-12 state,');
});

test("a result that comes after its player's removal is not kept", async () => {
  const contest = await contestWithProblem();
  const player = await contest.join("Aoi");
  await submit(contest, player, 1, { source: python("print(0)") });
  const { hash: draft, waiting } = await upload(contest, doubles({ "4.out": "9\n" }));
  const cases = [{ case: "4", reason: "wrong-output", message: "It differs.", output: "Aoi" }];
  const post = () =>
    contest.asOwner("PUT", `/problems/${ID}/draft/sources/${waiting[0].hash}`, { draft, cases });
  expect((await post()).status).toBe(204);
  await contest.asOwner("DELETE", `/players/${player.id}`);
  expect((await post()).status).toBe(404);
  expect(await sql(contest.stub, "SELECT * FROM rejudged")).toEqual([]);
});
