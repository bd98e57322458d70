import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { ROUTES } from "../../src/server/app.ts";
import { api, call } from "../support/api.ts";
import { TestContest } from "../support/contests.ts";
import { sql } from "../support/objects.ts";
import { closeCode, openSocket, pathOf } from "../support/sessions.ts";

const CALLERS = [
  "nobody",
  "stranger",
  "other owner",
  "other player",
  "removed player",
  "player",
  "owner",
];
const anyone = (status) => Array(7).fill(status);
const ownerOnly = (status) => [401, 401, 401, 401, 401, 403, status];
const PLAYER_ONLY = [401, 401, 401, 401, 401, 200, 403];
const PLAYER_OR_OWNER = [401, 401, 401, 401, 401, 200, 200];

const RIGHTS = {
  getContest: anyone(200),
  changeContest: ownerOnly(200),
  deleteContest: ownerOnly(204),
  joinContest: anyone(201),
  enrolPlayers: ownerOnly(201),
  listSources: ownerOnly(200),
  listPlayers: ownerOnly(200),
  getProgress: PLAYER_ONLY,
  removePlayer: ownerOnly(204),
  replaceToken: ownerOnly(200),
  changePlayer: ownerOnly(200),
  setGrade: ownerOnly(200),
  clearGrade: ownerOnly(204),
  getScoreboard: anyone(200),
  openScoreboardSocket: anyone(101),
  listResults: ownerOnly(200),
  getHistory: PLAYER_OR_OWNER,
  startSubmission: PLAYER_ONLY,
  postOutputs: PLAYER_ONLY,
  getSubmission: PLAYER_OR_OWNER,
  putFindings: [401, 401, 401, 401, 401, 204, 403],
  putComment: ownerOnly(200),
  deleteComment: ownerOnly(204),
  markCommentRead: [401, 401, 401, 401, 401, 204, 403],
  rebuildScoreboard: ownerOnly(200),
  getGradebook: ownerOnly(200),
  listMistakes: ownerOnly(200),
  startFinalTest: ownerOnly(201),
  getFinalTest: ownerOnly(200),
  postFinalResult: ownerOnly(404),
  acceptLiveScore: ownerOnly(200),
  publishFinalTest: ownerOnly(200),
  deleteFinalTest: ownerOnly(204),
  takeBackup: ownerOnly(200),
  getBackupParts: ownerOnly(200),
  copyContest: ownerOnly(201),
  // Nobody here has the upload key, and no restore has begun. Only the owner is told why not.
  beginRestore: anyone(403),
  postRestoreParts: [404, 404, 404, 404, 404, 404, 409],
  finishRestore: ownerOnly(200),
  // The jigsaw has no package, so whoever has the right gets as far as that.
  getPackage: [401, 401, 401, 401, 401, 404, 404],
  getPiece: [401, 401, 401, 401, 401, 404, 404],
  putDraft: ownerOnly(422),
  putPiece: ownerOnly(404),
  listDrafts: ownerOnly(200),
  getDraft: ownerOnly(404),
  postRejudged: ownerOnly(404),
  publishDraft: ownerOnly(404),
  deleteDraft: ownerOnly(204),
};

test.each(ROUTES.filter(({ path }) => path.startsWith("/contests/{id}")))(
  "$operationId gives every kind of caller exactly their rights",
  async ({ operationId: name, method, path }) => {
    const [contest, other] = [await TestContest.create(), await TestContest.create()];
    const [player, removed] = [await contest.join("p"), await contest.join("r")];
    await contest.asOwner("DELETE", `/players/${removed.id}`);
    const tokens = [
      undefined,
      "nonsense",
      other.ownerToken,
      (await other.join("p")).token,
      removed.token,
      player.token,
      contest.ownerToken,
    ];
    const params = {
      id: contest.id,
      player: player.id,
      number: 1,
      problem: "jigsaw",
      hash: "none",
    };
    await contest.begin(player, "jigsaw", 1);
    const { seed } = (await contest.asOwner("POST", "/final-test", { problems: ["jigsaw"] })).body;

    const statuses = [];
    for (const [index, token] of tokens.entries()) {
      const json = {
        changeContest: { title: "t" },
        postOutputs: { cases: [] },
        postFinalResult: { seed, cases: null },
        acceptLiveScore: { acceptLive: true },
        publishFinalTest: { published: false },
        startFinalTest: { problems: ["jigsaw"] },
        publishDraft: { draft: "none" },
        changePlayer: { studentId: "007" },
        takeBackup: { held: [] },
        copyContest: { title: "t", shiftDays: 7 },
        enrolPlayers: { players: [{ name: "listed" }] },
        setGrade: { score: 1 },
        putFindings: { findings: [] },
        putComment: { text: "Good." },
        markCommentRead: { writtenAt: contest.createdAt },
        joinContest: { name: CALLERS[index], joinCode: contest.joinCode },
      }[name];
      const headers = path.endsWith("socket") ? { upgrade: "websocket" } : {};
      const query = name === "getBackupParts" ? "?cursor=contest.0" : "";
      const filled = path.replace(/\{(\w+)\}/g, (_, key) => params[key]) + query;
      statuses.push((await api(method.toUpperCase(), filled, { token, json, headers })).status);
    }
    expect(statuses, CALLERS.join(", ")).toEqual(RIGHTS[name]);
  },
);

test("only the owner sees the join code", async () => {
  const contest = await TestContest.create();
  const { token } = await contest.join("p");
  expect((await contest.asOwner("GET")).body.joinUrl).toBe(
    `https://masume.test/#/join/${contest.id}/${contest.joinCode}`,
  );
  for (const options of [{}, { token }]) {
    expect(await (await api("GET", contest.path, options)).text()).not.toMatch(/joinCode|joinUrl/);
  }
});

test("an open session's id is in nothing that the contest shows", async () => {
  const contest = await TestContest.create();
  const [player, rival] = [await contest.join("p"), await contest.join("q")];
  const { id } = (await contest.start(player, 1, "25")).body;
  const shows = async (path, token) =>
    (await (await api("GET", contest.path + path, { token })).text()).includes(id);
  expect(await shows("/players/me", rival.token)).toBe(false);
  for (const path of [
    "",
    "/players",
    "/results",
    "/results?format=csv",
    "/scoreboard",
    "/gradebook",
    `/players/${player.id}/problems`,
    `/players/${player.id}/problems/jigsaw/submissions/1`,
  ]) {
    expect(await shows(path, contest.ownerToken), path).toBe(false);
  }
});

test("a replaced token stops working, and the new one keeps the player's results", async () => {
  const contest = await TestContest.create();
  const player = await contest.join("p");
  await contest.pass(player, 1, "25");
  const options = { token: contest.ownerToken, headers: { "idempotency-key": "r".repeat(22) } };
  const replace = async () =>
    (await call("POST", `${contest.path}/players/${player.id}/token`, options)).body;
  const renewed = await replace();
  expect(await replace()).toEqual(renewed);
  expect((await call("GET", `${contest.path}/players/me`, player)).status).toBe(401);
  expect((await call("GET", `${contest.path}/players/me`, renewed)).body.problems).toMatchObject([
    { score: 2 },
  ]);
});

test("a replaced token has no power over an unfinished dialogue, and the new one goes on", async () => {
  const contest = await TestContest.create();
  const player = await contest.join("p");
  const replay = await contest.pass(player, 1, "24");
  const { id: open, pieces } = (await contest.start(player, 1, "25")).body;
  const path = `/submissions/${(await contest.begin(player, "jigsaw", 1)).body.cases[0].socket}/socket`;
  const socket = await openSocket(path);
  const renewed = (await contest.asOwner("POST", `/players/${player.id}/token`)).body;
  expect(await closeCode(socket)).toBe(4401);

  await abortAllDurableObjects();
  expect(await closeCode(await openSocket(path))).toBe(4404);
  const forfeit = await call("POST", `${pathOf(open)}/forfeit`, { json: { reason: "signal" } });
  expect([forfeit.status, (await call("GET", pathOf(replay))).status]).toEqual([404, 200]);
  expect((await contest.start(renewed, 1, "25")).body.pieces).toEqual(pieces);
  await contest.pass(renewed, 1, "25");
  expect(await contest.standings()).toMatchObject([{ score: 4, submissions: 1 }]);
});

test("a late repeat of an earlier replacement does not bring its token back", async () => {
  const contest = await TestContest.create();
  const { id } = await contest.join("p");
  const replace = async (letter) => {
    const options = {
      token: contest.ownerToken,
      headers: { "idempotency-key": letter.repeat(22) },
    };
    return (await call("POST", `${contest.path}/players/${id}/token`, options)).body;
  };
  const [first, second] = [await replace("a"), await replace("b")];
  expect(await replace("a")).toEqual(first);
  const statusFor = async (pass) => (await call("GET", `${contest.path}/players/me`, pass)).status;
  expect([await statusFor(first), await statusFor(second)]).toEqual([401, 200]);
});

test("tokens are stored only as hashes, and a removed player's name not at all", async () => {
  const contest = await TestContest.create();
  const [kept, removed] = [await contest.join("kept"), await contest.join("leaver")];
  await contest.asOwner("DELETE", `/players/${removed.id}`);
  const stored = JSON.stringify([
    await sql(contest.stub, "SELECT * FROM contest"),
    await sql(contest.stub, "SELECT * FROM players"),
  ]);
  expect(
    [contest.ownerToken, kept.token, "leaver", "kept"].map((text) => stored.includes(text)),
  ).toEqual([false, false, false, true]);
});
