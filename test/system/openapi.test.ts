import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { beforeAll, expect, test } from "vitest";
import { SAMPLE } from "../support/dialogues.ts";
import { doubles, packed } from "../support/packages.ts";
import { clientOf, startJigsawCase } from "../support/remote.ts";
import { TestServer } from "../support/server.ts";

const server = await TestServer.shared();
const ajv = addFormats(new Ajv({ strict: false }));
let document = null;

/** A reply may grow fields, so the document leaves its objects open; this test closes them. */
const closeObjects = (_, value) =>
  value?.properties && value.type ? { additionalProperties: false, ...value } : value;

beforeAll(async () => {
  // Compiling schemas holds this thread, so it would not see the server close an idle connection.
  const headers = { connection: "close" };
  document = await (await fetch(`${server.api}/openapi.json`, { headers })).json();
  ajv.addSchema(
    JSON.parse(JSON.stringify({ components: document.components }), closeObjects),
    "api",
  );
});

function operationsOf({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, one]) => ({
      path,
      method: method.toUpperCase(),
      ...one,
    })),
  );
}

function faultsOf(schema, value) {
  const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/')));
  return validate(value) ? [] : validate.errors;
}

function exampleOf({ schema }) {
  return schema.example ?? document.components.schemas[schema.$ref?.split("/").pop()]?.example;
}

/** Calls an operation, by default with its own example, and checks the reply against the document. */
async function checked(name, { params = {}, query = "", token, json, text, bytes } = {}) {
  const { path, method, requestBody, responses } = operationsOf(document).find(
    (one) => one.operationId === name,
  );
  const example = requestBody?.content["application/json"];
  const body = bytes ?? text ?? (example && JSON.stringify(json ?? exampleOf(example)));
  const response = await fetch(
    `${server.url}${path.replace(/\{(\w+)\}/g, (_, key) => params[key])}?format=json${query}`,
    {
      method,
      body,
      headers: {
        "content-type": text ? "text/plain" : "application/json",
        authorization: `Bearer ${token}`,
      },
    },
  );
  const described = responses[response.status];
  expect(described, `${name} gave ${response.status}`).toBeDefined();
  if (response.ok) checked.passed.add(name);
  if (response.status === 204) return null;
  const type = response.headers.get("content-type");
  const reply = await (type.endsWith("json") ? response.json() : response.text());
  expect(faultsOf(described.content[type].schema, reply), name).toEqual([]);
  if (!response.ok) expect(described["x-codes"], name).toContain(reply.code);
  return reply;
}
checked.passed = new Set();

// Update it with `npx vitest run test/system/openapi.test.ts -u`.
test("the committed document is the one that is served", async () => {
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot(
    "../../docs/openapi.json",
  );
});

test("it is a file, which costs the Worker nothing, and any origin may read it", async () => {
  const { headers } = await fetch(`${server.api}/openapi.json?format=json`, { method: "HEAD" });
  expect(Object.fromEntries(headers)).toMatchObject({
    etag: expect.any(String),
    "access-control-allow-origin": "*",
  });
});

test("every JSON body and reply has an example that fits its schema", () => {
  for (const { operationId, requestBody, responses } of operationsOf(document)) {
    for (const { content } of [requestBody ?? {}, responses[200] ?? responses[201] ?? {}]) {
      const json = content?.["application/json"];
      if (json) expect(faultsOf(json.schema, exampleOf(json)), operationId).toEqual([]);
    }
  }
});

test("real replies and real errors fit the document, for every route", async () => {
  for (const { operationId, requestBody } of operationsOf(document).filter(
    (one) => one["x-warnings"],
  )) {
    await checked(operationId);
    await checked(operationId, { text: exampleOf(requestBody.content["text/plain"]) });
    await checked(operationId, { text: "3 3\n1 2\n" });
  }
  await checked("getSuite");

  const session = { params: await checked("createSession", { json: SAMPLE }) };
  for (const name of [
    "getSession",
    "getReview",
    "askQuestions",
    "giveAnswer",
    "forfeitSession",
    "getReview",
  ]) {
    await checked(name, session);
  }
  await checked("sendLines", { ...session, text: "? 1 4 2 2\n", query: "&at=0" });
  await checked("forfeitSession", { params: await checked("createSession") });
  await checked("getSession", { params: { id: "unknown" } });

  const { id, joinCode, ownerToken } = await checked("createContest");
  const join = () => checked("joinContest", { params: { id }, json: { name: "p", joinCode } });
  const [player] = [await join(), await join()];
  const params = { id, player: player.id, number: 1 };
  const pass = { contest: id, token: player.token };
  await checked("forfeitSession", {
    params: await startJigsawCase(clientOf(server), pass, 1, "25"),
  });
  await checked("getProgress", { params, token: player.token });

  await checked("listProblems");
  await checked("getProblem", { params: { id: "maze" } });
  await checked("getCase", { params: { id: "maze", case: "hall" } });
  await checked("checkOutput", { params: { id: "maze" } });
  await checked("changeContest", {
    params,
    token: ownerToken,
    json: { problems: [{ id: "maze" }] },
  });
  const maze = { params: { ...params, problem: "maze" }, token: player.token };
  const { cases } = await checked("startSubmission", maze);
  await checked("postOutputs", {
    ...maze,
    json: { cases: [{ case: cases[0].case, output: "0\n", stderr: "oops" }] },
  });
  await checked("putFindings", maze);
  await checked("putComment", { ...maze, token: ownerToken });
  for (const name of ["markCommentRead", "getProgress"]) await checked(name, maze);
  await checked("getSubmission", maze);
  await checked("listSources", { ...maze, token: ownerToken });
  await checked("enrolPlayers", { params, token: ownerToken });
  await checked("deleteComment", { ...maze, token: ownerToken });
  await checked("postOutputs", { ...maze, json: { cases: [], stop: true } });
  const { seed, entries } = await checked("startFinalTest", {
    params,
    token: ownerToken,
    json: { problems: ["maze"] },
  });
  const tested = { params: { ...maze.params, hash: entries[0].source.hash }, token: ownerToken };
  await checked("publishFinalTest", tested);
  await checked("postFinalResult", { ...tested, json: { seed, cases: null } });
  for (const name of ["acceptLiveScore", "changePlayer", "setGrade", "clearGrade"])
    await checked(name, tested);

  const { document: uploaded, pieces } = await packed(doubles());
  const own = { params: { id, problem: "doubles", hash: "none" }, token: ownerToken };
  const putDraft = () =>
    checked("putDraft", { ...own, json: { document: uploaded, replaces: null } });
  const { hash: draft } = await putDraft();
  for (const [hash, bytes] of pieces) {
    for (const name of ["putPiece", "getPiece"])
      await checked(name, {
        ...own,
        params: { ...own.params, hash },
        bytes: name === "putPiece" ? bytes : undefined,
      });
  }
  for (const name of ["listDrafts", "getDraft"]) await checked(name, own);
  await checked("publishDraft", { ...own, json: { draft } });
  const { hash: replaces } = await checked("getPackage", own);
  await checked("startSubmission", {
    ...maze,
    params: { ...maze.params, problem: "doubles" },
    json: { version: 1, source: { language: "python", text: "" } },
  });
  const json = { document: { ...uploaded, timeLimit: 9 }, replaces };
  const { hash: next, waiting } = await checked("putDraft", { ...own, json });
  await checked("postRejudged", {
    ...own,
    params: { ...own.params, hash: waiting[0].hash },
    json: { draft: next, cases: null },
  });
  for (const name of ["deleteDraft", "getDraft"]) await checked(name, own);

  const { ownerToken: token, ...copy } = await checked("copyContest", own);
  const copied = { params: { ...copy, problem: "doubles" }, token };
  await checked("getBackupParts", { ...copied, query: "&cursor=contest.0" });
  const { manifest, parts } = await checked("takeBackup", copied);
  await checked("beginRestore", { ...copied, json: manifest });
  await checked("deleteContest", copied);
  await checked("beginRestore", { ...copied, json: manifest });
  await checked("finishRestore", copied);
  const lines = parts.map((part) => JSON.stringify(part)).join("\n");
  await checked("postRestoreParts", { ...copied, bytes: lines });
  for (const [hash, bytes] of pieces)
    await checked("putPiece", { token, params: { ...copied.params, hash }, bytes });
  await checked("finishRestore", copied);

  for (const name of [
    "getContest",
    "changeContest",
    "listPlayers",
    "getScoreboard",
    "listResults",
    "getHistory",
    "getGradebook",
    "listMistakes",
    "rebuildScoreboard",
    "getFinalTest",
    "publishFinalTest",
    "deleteFinalTest",
    "replaceToken",
    "removePlayer",
    "deleteContest",
  ]) {
    for (const token of [player.token, ownerToken]) await checked(name, { params, token });
  }

  const overHttp = operationsOf(document).filter(({ responses }) => !responses[101]);
  expect(checked.passed).toEqual(new Set(overHttp.map(({ operationId }) => operationId)));
});
