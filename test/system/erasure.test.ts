// What is removed must not stay in a laptop's files, in a database's free space or its log.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { clientOf, hostContest, startJigsawCase } from "../support/remote.ts";
import { TestServer } from "../support/server.ts";

const server = await TestServer.start();
afterAll(() => server.stop());

const PLAYERS = Number(process.env.PLAYERS ?? 12);
const random = seededRandom("erasure");
const marksOf = (index) =>
  ["name", "source", "output", "stderr", "message", "note"].map((what) => `${what}-of-${index}-`);

function marksInFiles(indices, folder = server.data) {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const contents = files.flatMap((file) => {
    try {
      return [readFileSync(file)];
    } catch (error) {
      // An idle object's log goes at any moment.
      if (["ENOENT", "EISDIR"].includes(error.code)) return [];
      throw error;
    }
  });
  return indices.flatMap(marksOf).filter((mark) => contents.some((bytes) => bytes.includes(mark)));
}

/** Of several sizes, so that rows move between pages. All are too short to be stored compressed. */
async function leaveMarks(client, owner, pass, index, number) {
  const [, text, output, stderr, message, note] = marksOf(index).map(
    (mark) => mark + "x".repeat(random(400)),
  );
  const name = { problem: "maze", number };
  const { cases } = await client.startSubmission(pass, name, { language: "python", text });
  await client.postOutputs(pass, name, { cases: [{ case: cases[0].case, output, stderr }] });
  await client.postOutputs(pass, name, {
    cases: [{ case: cases[1].case, fault: { reason: "signal", message } }],
  });
  await client.setGrade(owner, pass.id, "maze", { score: number, note });
  if (number === 1)
    await client.forfeit((await startJigsawCase(client, pass, 1, "25")).id, "signal", message);
}

test("a removed player, and then a deleted contest, leave no word of theirs in the data folder", async () => {
  const client = clientOf(server);
  const { owner, join: enter } = await hostContest(client, {
    problems: [
      { id: "maze", cases: ["passage", "wide"] },
      { id: "jigsaw", cases: ["25"] },
    ],
  });
  const indices = Array.from({ length: PLAYERS }, (_, index) => index);
  const passes = [];
  for (const index of indices) passes.push(await enter(marksOf(index)[0].padEnd(60, "あ")));
  for (const number of [1, 2]) {
    for (const index of indices) await leaveMarks(client, owner, passes[index], index, number);
  }
  expect(marksInFiles([0])).toEqual(marksOf(0));

  const removed = indices.filter((index) => index % 3 === 0);
  for (const index of removed) {
    await client.removePlayer(owner, passes[index].id);
    expect(marksInFiles([index])).toEqual([]);
  }
  await client.deleteContest(owner);
  await expect.poll(() => marksInFiles(indices), { timeout: 60_000, interval: 1000 }).toEqual([]);
});

test("a player who stored most of a large contest leaves no word either", {
  tags: ["slow"],
}, async () => {
  const client = clientOf(server);
  const problems = ["diagonals", "castle", "maze"];
  const { owner, join: enter } = await hostContest(client, {
    problems: problems.map((id) => ({ id })),
    maxSubmissions: 100,
  });
  const contests = join(server.data, "do/masume-ContestObject");
  const pass = await enter("heavy");
  const [, mark] = marksOf("heavy");
  const noise = (bytes) => randomBytes(bytes).toString("base64");
  for (const problem of problems) {
    for (let number = 1; number <= 80; number++) {
      const name = { problem, number };
      const text = number % 3 === 0 ? mark + number : noise(48_000);
      const { cases } = await client.startSubmission(pass, name, { language: "python", text });
      const outputs = cases.map((one) => ({
        case: one.case,
        output: noise(3000),
        stderr: noise(1500),
      }));
      await client.postOutputs(pass, name, { cases: outputs });
    }
  }
  expect(marksInFiles(["heavy"], contests)).toEqual([mark]);
  await client.removePlayer(owner, pass.id);
  expect(marksInFiles(["heavy"], contests)).toEqual([]);
});
