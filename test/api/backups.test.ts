// Backing a contest up, restoring it and copying it.
import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { openBackup } from "../../src/client/backup-file.ts";
import { uploadDraft } from "../../src/client/packages.ts";
import { randomKey } from "../../src/core/random.ts";
import { PROBLEMS as CATALOGUE, findProblem } from "../../src/problems/catalogue.ts";
import { hashOfBytes } from "../../src/problems/package/document.ts";
import { derived, hashOf, withCheckDigits } from "../../src/server/http/secrets.ts";
import { MIGRATIONS } from "../../src/server/migrations/contest-tables.ts";
import { api, call } from "../support/api.ts";
import {
  backUp,
  backUpDeleteAndRestore,
  memoryCache,
  passOf,
  restore,
  UPLOAD_KEY,
  withClient,
} from "../support/backups.ts";
import { countsCells, outcome, python, TestContest } from "../support/contests.ts";
import { alarmOf, DAY, rowsCounted, skipAhead, sql, tablesIn } from "../support/objects.ts";
import { doubles, packed } from "../support/packages.ts";
import { pathOf } from "../support/sessions.ts";

const PROBLEMS = [{ id: "jigsaw", cases: ["24", "25"] }, { id: "maze" }];
const noise = (length) => Array.from({ length: length / 32 }, randomKey).join("");
const piecesOf = (contest) => env.PACKAGES.getByName(`${contest.id}/doubles`);
const claimsOf = (contest) =>
  sql(env.SPACE.getByName("space"), `SELECT bytes FROM claims WHERE name LIKE '${contest.id}%'`);
const detailOf = (error) => error.problem?.detail ?? error.message;

async function upload(contest, files = doubles(), id = "doubles") {
  const [pass, problem] = [passOf(contest), await packed(files)];
  const { problems } = (await contest.asOwner("GET")).body;
  const replaces = problems.find((one) => one.id === id)?.package.hash ?? null;
  await withClient(async (client) => {
    const options = { replaces, uploadKey: UPLOAD_KEY };
    const { hash } = await uploadDraft({ client, pass, id }, problem, options);
    await client.publishDraft(pass, id, { draft: hash });
  });
}

/** One with something in every table. */
async function taughtContest(settings) {
  const contest = await TestContest.create({ problems: PROBLEMS, ...settings });
  await upload(contest);
  const [aoi, gone] = [await contest.join('葵 "007"'), await contest.join("gone")];
  await contest.asOwner("DELETE", `/players/${gone.id}`);
  const source = python(`# 迷路 \u2028\u{1f600}\n${noise(4096)}`);
  await contest.submit(aoi, "maze", 1, { source, spoil: countsCells });
  await contest.asOwner("PUT", `/players/${aoi.id}/problems/jigsaw/grade`, { score: 1.5 });
  await contest.asOwner("POST", "/final-test", { problems: ["maze"] });
  return { contest, aoi, gone };
}

/** One whose backup takes several requests. */
async function largeContest() {
  const contest = await TestContest.create({ problems: [{ id: "maze" }], maxSubmissions: 100 });
  const [player, other] = [await contest.join("a"), await contest.join("b")];
  for (let number = 1; number <= 60; number++) {
    for (const one of [player, other])
      await contest.begin(one, "maze", number, { source: python(noise(64_000)) });
  }
  return { contest, player };
}

async function allRows({ stub }) {
  const tables = await sql(
    stub,
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf*'",
  );
  const rows = {};
  for (const { name } of tables) rows[name] = await sql(stub, `SELECT * FROM ${name}`);
  return rows;
}

/** A file that is whole, with another manifest or other parts. */
function altered(zip, change) {
  const files = unzipSync(zip);
  const names = Object.keys(files).filter((name) => name.startsWith("parts/"));
  const manifest = JSON.parse(strFromU8(files["masume-backup.json"]));
  const parts = names.flatMap((name) =>
    strFromU8(files[name])
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  change(manifest, parts);
  const lines = parts.map((part) => JSON.stringify(part));
  const json = strToU8(
    JSON.stringify({ ...manifest, parts: lines.map((line) => hashOfBytes(strToU8(line))) }),
  );
  for (const name of names) delete files[name];
  return zipSync({
    ...files,
    "masume-backup.json": json,
    "masume-backup.sha256": strToU8(hashOfBytes(json)),
    "parts/0.ndjson": strToU8(lines.join("\n")),
  });
}

async function deletedContest() {
  const { contest } = await taughtContest();
  const zip = await backUp(contest);
  await contest.asOwner("DELETE");
  return { contest, zip };
}

function begin({ path, ownerToken: token }, json) {
  const headers = { "masume-upload-key": "the%20key" };
  return call("PUT", `${path}/restore`, { token, headers, json });
}

function sendParts({ path, ownerToken: token }, { batches }) {
  const body = strToU8(batches[0].lines().join("\n"));
  return call("POST", `${path}/restore/parts`, { token, body });
}

function cutAt(request, count = 1) {
  let seen = 0;
  return (sent) => {
    if (sent.startsWith(request) && ++seen === count) throw new Error("cut");
  };
}

test("a restored contest has every row, its tokens and its own problem", async () => {
  const { contest, aoi, gone } = await taughtContest();
  const [before, claims, progress] = [
    await allRows(contest),
    await claimsOf(contest),
    await contest.progress(aoi),
  ];
  await backUpDeleteAndRestore(contest);
  await abortAllDurableObjects();

  const submissions = before.submissions.map((row) => ({ ...row, sitting: null }));
  expect(await allRows(contest)).toEqual({ ...before, submissions });
  expect(await claimsOf(contest)).toEqual([{ bytes: expect.any(Number) }, ...claims]);
  expect(await alarmOf(contest.stub)).toBe(null);
  expect(await contest.progress(aoi)).toEqual(progress);
  expect((await contest.progress(gone)).cause).toBe("player-removed");
  await runDurableObjectAlarm(piecesOf(contest));
  for (const [hash, bytes] of (await packed(doubles())).pieces) {
    const path = `${contest.path}/problems/doubles/pieces/${hash}`;
    expect(await (await api("GET", path, { token: contest.ownerToken })).bytes()).toEqual(bytes);
  }
  expect((await contest.submit(aoi, "maze", 2)).score).toBe(100);
  await contest.asOwner("DELETE");
  expect(await claimsOf(contest)).toEqual([]);
});

test("a submission under way keeps its verdicts and ends, unless its player judges it", async () => {
  const { contest, aoi } = await taughtContest();
  await contest.pass(aoi, 1, "24");
  const open = (await contest.start(aoi, 1, "25")).body;
  await contest.begin(aoi, "doubles", 1, { version: 1 });
  await backUpDeleteAndRestore(contest);

  const { body } = await call("GET", contest.submissionPath("jigsaw", 1), { token: aoi.token });
  expect(body).toMatchObject({
    finished: true,
    cases: [{ reason: "correct" }, { reason: "expired" }],
  });
  expect(body.cases[1].message).toContain("restored");
  expect(JSON.stringify([body, await contest.results()])).not.toContain(open.id.slice(0, 40));
  expect(outcome(await contest.begin(aoi, "jigsaw", 1))).toBe("finished");
  expect(outcome(await call("GET", pathOf(open.id)))).toBe("not-found");
  const cases = [{ case: "1", verdict: { reason: "correct" } }];
  expect(outcome(await contest.post(aoi, "doubles", 1, { cases, version: 1 }))).toBe(200);
  const session = await contest.pass(aoi, 2, "25");
  expect((await contest.results()).at(-1)).toMatchObject({ submission: 2, verdict: "AC", session });
});

test("a submission that was under way at the backup is not spent, and an abandoned one is", async () => {
  const contest = await TestContest.create({ problems: PROBLEMS, maxSubmissions: 1 });
  await upload(contest);
  const [idle, busy] = [await contest.join("idle"), await contest.join("busy")];
  for (const player of [idle, busy]) {
    skipAhead(DAY);
    for (const problem of ["jigsaw", "maze"]) await contest.begin(player, problem, 1);
    await contest.begin(player, "doubles", 1, { version: 1 });
  }
  const zip = await backUp(contest);
  await contest.asOwner("DELETE");
  skipAhead(DAY);
  await restore(contest, zip);
  await contest.asOwner("POST", "/scoreboard/rebuild");
  await backUpDeleteAndRestore(contest);

  const leftOf = async (player) =>
    (await contest.progress(player)).problems.map((one) => one.submissionsLeft);
  expect(await leftOf(idle)).toEqual([0, 0, 0]);
  expect(await leftOf(busy)).toEqual([1, 1, 1]);
  expect((await contest.submit(busy, "maze", 2)).score).toBe(100);
  expect(outcome(await contest.begin(busy, "maze", 3))).toBe("no-submissions-left");
});

test("a backup writes nothing, goes on after a cut, and is of one moment while work comes in", async () => {
  const { contest, player } = await largeContest();
  const body = strToU8('{"held":[]}');
  const [{ owner_hash: owner }] = await sql(contest.stub, "SELECT owner_hash FROM contest");
  expect(
    (
      await rowsCounted(contest.stub, async (object) =>
        new Response(await object.backup(owner, body)).text(),
      )
    ).written,
  ).toBe(0);

  const [whole, cache, rest] = [[], memoryCache(), []];
  await backUp(contest, { before: (request) => whole.push(request) });
  await expect(backUp(contest, { cache, before: cutAt("GET backup/parts", 3) })).rejects.toThrow();
  let number = 60;
  async function submitMeanwhile(request) {
    rest.push(request);
    await contest.submit(player, "maze", ++number, { source: python(noise(3200)) });
  }
  const zip = await backUp(contest, { cache, before: submitMeanwhile });
  expect(rest.length).toBeLessThan(whole.length);

  const before = await allRows(contest);
  await contest.asOwner("DELETE");
  await restore(contest, zip);
  onTestFinished(() => contest.asOwner("DELETE"));
  const after = await allRows(contest);
  expect([after.submissions.length, after.attachments]).toEqual([60 + number, before.attachments]);
  const { submissions } = (await contest.progress(player)).problems[0];
  expect(JSON.parse(after.attempts[0].value).maze.count).toBe(submissions.length);
});

test("a problem that is replaced during a backup is fetched again", async () => {
  const contest = await TestContest.create();
  await upload(contest);
  const { document, pieces } = await packed(doubles({ "1.in": "7\n", "1.out": "14\n" }));
  const [{ package: first }] = (await contest.asOwner("GET")).body.problems.slice(-1);
  const path = `${contest.path}/problems/doubles`;
  const options = { token: contest.ownerToken, headers: { "masume-upload-key": "the%20key" } };
  const { body } = await call("PUT", `${path}/draft`, {
    ...options,
    json: { document, replaces: first.hash },
  });
  for (const [hash, bytes] of pieces)
    await call("PUT", `${path}/pieces/${hash}`, { ...options, body: bytes });
  const publish = () => call("POST", `${path}/package`, { ...options, json: { draft: body.hash } });
  const zip = await backUp(contest, {
    before: (request) => request.includes("pieces") && publish(),
  });
  await contest.asOwner("DELETE");
  expect((await restore(contest, zip)).problems[1].package.hash).toBe(body.hash);
});

test("an uploaded problem stays itself when a later release takes its id", async () => {
  const [contest, drafting] = [await TestContest.create(), await TestContest.create()];
  await upload(contest, doubles({ "passage.in": "7\n", "passage.out": "14\n" }));
  const problem = await packed(doubles());
  const { hash } = await withClient((client) =>
    uploadDraft({ client, pass: passOf(drafting), id: "doubles" }, problem, {
      replaces: null,
      uploadKey: UPLOAD_KEY,
    }),
  );
  CATALOGUE.push({ ...findProblem("maze"), id: "doubles" });
  onTestFinished(() => CATALOGUE.pop());

  const aoi = await contest.join("Aoi");
  await contest.begin(aoi, "doubles", 1, { version: 1, source: python("print(0)") });
  await contest.post(aoi, "doubles", 1, { cases: [], stop: true, version: 1 });
  const { body: test } = await contest.asOwner("POST", "/final-test", { problems: ["doubles"] });
  expect(test.problems[0].version).toBe(1);
  const failed = { case: "passage", reason: "wrong-output", output: "0\n" };
  await contest.asOwner(
    "PUT",
    `/final-test/problems/doubles/sources/${test.entries[0].source.hash}`,
    {
      seed: test.seed,
      cases: [{ ...failed, used: 0 }],
    },
  );
  await contest.asOwner("PATCH", "/final-test", { published: true });
  const { problems } = await backUpDeleteAndRestore(contest);
  const { body } = await call("GET", contest.submissionPath("doubles", 1), { token: aoi.token });
  expect(body.finalTest.failed).toEqual([failed]);
  const made = await call("POST", `${contest.path}/copy`, {
    token: contest.ownerToken,
    json: { title: "Again", shiftDays: 0 },
    headers: { "masume-upload-key": "the%20key" },
  });
  for (const one of [problems[1], made.body.problems[1]])
    expect(one).toMatchObject({ cases: [], package: { version: 1 } });

  await drafting.asOwner("PATCH", "", { problems: [{ id: "doubles" }] });
  const published = await drafting.asOwner("POST", "/problems/doubles/package", { draft: hash });
  expect(outcome(published)).toBe("name-taken");
});

describe("a restore", () => {
  test("never overwrites, and needs the upload key and the owner's token", async () => {
    const { contest, aoi } = await taughtContest();
    const zip = await backUp(contest);
    expect(await restore(contest, zip).catch(detailOf)).toContain("never overwrites");
    await contest.asOwner("DELETE");
    expect(await restore(contest, zip, { uploadKey: "x" }).catch(detailOf)).toContain("upload key");
    for (const other of [{ id: contest.id, ownerToken: aoi.token }, await TestContest.create()])
      expect(await restore(other, zip).catch(detailOf)).toContain("not the owner's link");
    expect(await tablesIn(contest.stub)).toEqual([]);
  });

  test.each([
    ["cut", (zip) => zip.subarray(0, -30), "damaged"],
    ["of something else", () => zipSync({ "1.in": strToU8("1") }), "not a backup"],
    ["empty", () => new Uint8Array(), "not a backup"],
    ["of a newer format", (zip) => altered(zip, (one) => one.version++), "newer"],
    ["with newer tables", (zip) => altered(zip, (one) => one.tablesVersion++), "newer"],
    [
      "with a newer problem",
      (zip) => altered(zip, (one) => one.problems[0].cases.push("x")),
      "newer",
    ],
    [
      "with a strange table",
      (zip) => altered(zip, (one) => one.tables.push({ name: "_restore", columns: ["one"] })),
      "damaged",
    ],
    [
      "with a strange column",
      (zip) => altered(zip, (one) => one.tables[0].columns.push('a") --')),
      "damaged",
    ],
  ])("refuses a file that is %s before anything is written", async (_, spoil, words) => {
    const { contest, zip } = await deletedContest();
    expect(await restore(contest, spoil(zip)).catch(detailOf)).toContain(words);
    expect([await tablesIn(contest.stub), await claimsOf(contest)]).toEqual([[], []]);
  });

  test("sees a change to any entry of the file", async () => {
    const files = unzipSync((await deletedContest()).zip);
    expect(Object.keys(files).length).toBeGreaterThan(4);
    for (const [name, bytes] of Object.entries(files)) {
      const { [name]: _, ...without } = files;
      const changed = { ...files, [name]: bytes.with(-9, bytes.at(-9) ^ 1) };
      for (const spoilt of [without, changed])
        await expect(openBackup(zipSync(spoilt)), name).rejects.toThrow(/damaged|not a backup/);
    }
  });

  test("shows no contest whose rows are not those that its manifest tells of", async () => {
    const { contest, zip } = await deletedContest();
    const spoilt = altered(zip, (manifest) => manifest.problems.pop());
    expect(await restore(contest, spoilt).catch(detailOf)).toContain("damaged");
    expect(outcome(await contest.asOwner("GET"))).toBe("not-found");
    expect((await restore(contest, zip)).id).toBe(contest.id);
  });

  test("is invisible until it is whole, and goes on after a cut", async () => {
    const { contest, zip } = await deletedContest();
    await expect(restore(contest, zip, { before: cutAt("PUT problems", 2) })).rejects.toThrow();
    await abortAllDurableObjects();
    await runDurableObjectAlarm(piecesOf(contest));
    expect(outcome(await contest.asOwner("POST", "/restore"))).toBe("still-open");
    for (const reply of [await contest.asOwner("GET"), await contest.tryToJoin("early")])
      expect(outcome(reply)).toBe("not-found");

    const sent = [];
    await restore(contest, zip, { before: (request) => sent.push(request.split("/")[0]) });
    expect(sent).toEqual(["PUT restore", "PUT problems", "PUT problems", "POST restore"]);
    expect(outcome(await contest.asOwner("POST", "/restore"))).toBe(200);
    expect(outcome(await call("POST", `${contest.path}/restore`))).toBe("unauthorized");
  });

  test("does not finish with another file that a second tab has begun", async () => {
    const contest = await TestContest.create();
    const older = await openBackup(await backUp(contest));
    await contest.join("newcomer");
    const zip = await backUp(contest);
    await contest.asOwner("DELETE");
    async function otherTab(request) {
      if (request !== "POST restore") return;
      await begin(contest, older.manifest);
      await sendParts(contest, older);
    }
    expect(await restore(contest, zip, { before: otherTab }).catch(detailOf)).toContain(
      "another tab",
    );
    await restore(contest, zip);
    expect((await contest.asOwner("GET", "/players")).body.players).toHaveLength(1);
  });

  test.each(["POST restore/parts", "POST restore"])(
    "does not report as its own a file that a second tab finished before its %s",
    async (overtaken) => {
      const contest = await TestContest.create();
      const older = await openBackup(await backUp(contest));
      await contest.join("newcomer");
      const zip = await backUp(contest);
      await contest.asOwner("DELETE");
      const finish = () => contest.asOwner("POST", `/restore?takenAt=${older.manifest.takenAt}`);
      async function otherTab(request) {
        if (request !== overtaken) return;
        await begin(contest, older.manifest);
        await sendParts(contest, older);
        await finish();
      }
      const { problem } = await restore(contest, zip, { before: otherTab }).catch((error) => error);
      expect(problem.code).toBe("name-taken");
      expect(outcome(await finish())).toBe(200);
    },
  );

  test("is refused at once without room, and takes no more than it said", async () => {
    const contest = await TestContest.create();
    const file = await openBackup(await backUp(contest));
    await contest.asOwner("DELETE");
    expect(outcome(await begin(contest, { ...file.manifest, bytes: 1e9 }))).toBe("full");
    expect([await tablesIn(contest.stub), await claimsOf(contest)]).toEqual([[], []]);
    await begin(contest, { ...file.manifest, bytes: file.manifest.bytes - 1 });
    expect((await sendParts(contest, file)).body.detail).toContain("damaged");
    expect(await sql(contest.stub, "SELECT * FROM contest")).toEqual([]);
  });

  test("cannot take the id of somebody else's contest, or of its copy", async () => {
    const contest = await TestContest.create();
    const { manifest } = await openBackup(await backUp(contest));
    const made = await contest.asOwner("POST", "/copy", { title: "Again", shiftDays: 0 });
    const ownerToken = randomKey();
    for (const one of [contest, Object.assign(new TestContest(), made.body)]) {
      await one.asOwner("DELETE");
      const forged = { ...manifest, contest: one.id, ownerHash: await hashOf(ownerToken) };
      expect(outcome(await begin({ path: one.path, ownerToken }, forged))).toBe("forbidden");
      expect(await tablesIn(one.stub)).toEqual([]);
    }
  });

  test("with an earlier release's id says so when another owner's is under way", async () => {
    const { manifest } = await openBackup(await backUp(await TestContest.create()));
    const id = await withCheckDigits(randomKey());
    async function beginAs(ownerToken) {
      const contest = Object.assign(new TestContest(), { id, ownerToken });
      return begin(contest, { ...manifest, contest: id, ownerHash: await hashOf(ownerToken) });
    }
    expect(outcome(await beginAs(randomKey()))).toBe(200);
    expect((await beginAs(randomKey())).body.detail).toContain("another owner's link");
  });

  test("that is abandoned leaves nothing after a week", async () => {
    const { contest, zip } = await deletedContest();
    await expect(restore(contest, zip, { before: cutAt("POST restore", 2) })).rejects.toThrow();
    await runDurableObjectAlarm(piecesOf(contest));
    expect(await claimsOf(contest)).toHaveLength(2);
    skipAhead(7 * DAY);
    for (const stub of [contest.stub, piecesOf(contest)]) {
      await runDurableObjectAlarm(stub);
      expect([await tablesIn(stub), await alarmOf(stub)]).toEqual([[], null]);
    }
    expect(await claimsOf(contest)).toEqual([]);
  });

  test("takes an older file through the migrations that it lacks", async () => {
    const { contest, zip } = await deletedContest();
    MIGRATIONS.push("CREATE TABLE later AS SELECT name FROM players WHERE name IS NOT NULL");
    onTestFinished(() => MIGRATIONS.pop());
    await restore(contest, zip);
    expect(await sql(contest.stub, "SELECT * FROM later")).toEqual([{ name: '葵 "007"' }]);
  });
});

describe("a copy", () => {
  async function copy(contest, json = {}, headers = {}) {
    const { body } = await call("POST", `${contest.path}/copy`, {
      token: contest.ownerToken,
      json: { title: "Next year", shiftDays: 364, ...json },
      headers: { "masume-upload-key": "the%20key", ...headers },
    });
    return Object.assign(new TestContest(), body);
  }

  test("has the problems and settings, later, and nobody in it", async () => {
    const problems = [PROBLEMS[0], { id: "maze", closesAt: "2099-04-10T09:00:00Z", timeLimit: 3 }];
    const { contest } = await taughtContest({
      problems,
      hints: true,
      closesAt: "2099-07-01T09:00:00Z",
      lateUntil: "2099-07-08T09:00:00Z",
    });
    await contest.asOwner("PATCH", "", { joining: false });
    const made = await copy(contest);
    expect(made).toMatchObject({
      title: "Next year",
      hints: true,
      joining: true,
      opensAt: null,
      closesAt: "2100-06-30T09:00:00.000Z",
      lateUntil: "2100-07-07T09:00:00.000Z",
      problems: [
        { cases: ["24", "25"], started: false, own: { closesAt: null } },
        { closesAt: "2100-04-09T09:00:00.000Z", timeLimit: 3, started: false },
        { id: "doubles" },
      ],
    });
    expect([made.joinCode, made.ownerToken]).not.toContain(contest.joinCode);
    const filled = Object.entries(await allRows(made)).filter(([, rows]) => rows.length > 0);
    expect(filled.map(([name]) => name).sort()).toEqual(["contest", "packages", "schema_version"]);
    expect(outcome(await made.asOwner("GET", "/final-test"))).toBe("not-found");
    expect(await claimsOf(made)).toEqual(await claimsOf(contest));

    await contest.asOwner("DELETE");
    const { token } = await made.join("new");
    const [[hash, bytes]] = (await packed(doubles())).pieces;
    const piece = await api("GET", `${made.path}/problems/doubles/pieces/${hash}`, { token });
    expect(await piece.bytes()).toEqual(bytes);
  });

  describe("of a contest that was closed early", () => {
    const day = (number) => new Date(Date.UTC(2099, 3, number)).toISOString();
    const timesOf = ({ opensAt, closesAt, lateUntil, plannedStart, problems }) => [
      { opensAt, closesAt, lateUntil, plannedStart },
      ...problems.map(({ own }) => own),
    ];
    const term = () =>
      TestContest.create({
        closesAt: day(20),
        lateUntil: day(25),
        problems: [
          { id: "maze", closesAt: day(7), lateUntil: day(7) },
          { id: "castle", opensAt: day(8), closesAt: day(14) },
          { id: "diagonals", opensAt: day(15) },
        ],
      });

    test("has the planned times, after a final test and after closing everything", async () => {
      const contest = await term();
      const planned = timesOf(await copy(contest));
      await contest.asOwner("POST", "/final-test", { problems: ["maze"] });
      expect(outcome(await contest.asOwner("PATCH", "/final-test", { published: true }))).toBe(200);
      skipAhead(DAY);
      const { body } = await contest.asOwner("PATCH", "", { close: true });
      expect(body.plannedStart).toBe(day(7));
      expect(timesOf(await copy(contest))).toEqual(planned);
    });

    test("has the times that were chosen since, also where they end before the plan began", async () => {
      const contest = await term();
      await contest.asOwner("PATCH", "", { close: true });
      const problems = [
        { id: "castle", closesAt: day(16) },
        { id: "diagonals", closesAt: day(2) },
      ];
      const { body } = await contest.asOwner("PATCH", "", { problems });
      expect((await copy(contest, { shiftDays: 0 })).problems).toMatchObject([
        { opensAt: null, closesAt: day(7) },
        { opensAt: day(8), closesAt: day(16) },
        { opensAt: body.problems[2].opensAt, closesAt: day(2) },
      ]);
    });
  });

  test.each([
    ["UTC", "2027-03-08T14:00:00Z", 7, "2027-03-15T14:00:00.000Z"],
    ["America/New_York", "2027-03-08T14:00:00Z", 7, "2027-03-15T13:00:00.000Z"],
    ["America/New_York", "2027-03-15T13:00:00Z", -7, "2027-03-08T14:00:00.000Z"],
    ["America/New_York", "2027-03-07T07:30:00Z", 7, "2027-03-14T07:30:00.000Z"],
    ["America/New_York", "2027-10-31T05:30:00Z", 7, "2027-11-07T05:30:00.000Z"],
    ["UTC", "9999-12-31T00:00:00Z", 364, "9999-12-31T00:00:00.000Z"],
    ["Australia/Lord_Howe", "2027-03-29T00:00:00Z", 7, "2027-04-05T00:30:00.000Z"],
  ])("in %s moves %s by %i days to %s", async (timeZone, closesAt, shiftDays, moved) => {
    const contest = await TestContest.create({ closesAt });
    expect((await copy(contest, { shiftDays, timeZone })).closesAt).toBe(moved);
  });

  test("is repeatable, and needs the upload key only for uploaded problems", async () => {
    const contest = await TestContest.create();
    const keyless = { "masume-upload-key": "", "idempotency-key": randomKey() };
    const first = await copy(contest, {}, keyless);
    expect([first.title, await copy(contest, {}, keyless)]).toEqual(["Next year", first]);
    expect((await copy(contest, { shiftDays: 7 }, keyless)).detail).toContain("Idempotency-Key");
    expect((await copy(contest, { timeZone: "Mars" })).field).toBe("timeZone");
    await upload(contest);
    expect((await copy(contest, {}, { "masume-upload-key": "" })).cause).toBe("upload-key");
    const { token } = await contest.join("a");
    expect((await copy({ path: contest.path, ownerToken: token })).code).toBe("forbidden");
  });

  test("without room for all its problems keeps nothing", async () => {
    const contest = await TestContest.create();
    await upload(contest);
    await upload(contest, doubles({ "2.in": noise(8_000_000) }), "large");
    onTestFinished(() => contest.asOwner("DELETE"));
    const allClaims = () => sql(env.SPACE.getByName("space"), "SELECT * FROM claims");
    const before = await allClaims();
    expect((await copy(contest)).code).toBe("full");
    expect(await allClaims()).toEqual(before);
  });
});

test("a key that made a contest before an upgrade still gives that contest", async () => {
  const [key, json] = [randomKey(), { title: "Old" }];
  const create = (one) => call("POST", "/contests", { json, headers: { "idempotency-key": one } });
  const { body } = await create(randomKey());
  const [row] = await sql(env.CONTESTS.getByName(body.id), "SELECT * FROM contest");
  const id = await withCheckDigits(await derived(key, "contest"));
  const settings = JSON.parse(row.settings);
  const old = { id, settings, createdAt: 0, ownerHash: "", fingerprint: row.fingerprint };
  await env.CONTESTS.getByName(id).create(old);
  expect((await create(key)).body.id).toBe(id);
});
