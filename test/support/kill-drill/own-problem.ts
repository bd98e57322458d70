// A coach's problem, doubling a number, and programs whose verdicts on it are known beforehand.
import { deepStrictEqual } from "node:assert";
import { createHash, randomBytes } from "node:crypto";
import { downloadPackage, uploadDraft } from "../../../src/client/packages.ts";
import { playSubmission } from "../../../src/client/play-submission.ts";
import { isRefused } from "../../../src/client/requester.ts";
import { packageProblem } from "../../../src/problems/package/problem.ts";
import { packageName } from "../../../src/server/packages/pieces.ts";
import { packed } from "../packages.ts";
import { hostContest, openSocket } from "../remote.ts";
import { batchProgram } from "../scripted-programs.ts";

/** Text of about this length, which does not pack to nothing. */
export const noise = (length) => randomBytes(Math.floor(0.75 * length)).toString("base64");

export const hostClass = (drill) =>
  hostContest(drill.client, { problems: [{ id: "maze" }], maxSubmissions: 100 });

/** For a `catch`: what is not there is null. */
export function nullIfAbsent(error) {
  if (isRefused(error, "not-found")) return null;
  throw error;
}

/** Six tests, of which two are held back. `padding` follows the number in the last one's input. */
export async function editionOf(numbers, padding = "") {
  const files = numbers.flatMap((number, name) => [
    [`${name}.in`, `${number}\n${name === 5 ? padding : ""}`],
    [`${name}.out`, `${2 * number}\n`],
  ]);
  return { numbers, ...(await packed(Object.fromEntries(files))) };
}

/** Notes what the problem's object should hold from now on. */
export function expectPieces(drill, { contest }, problem, pieces) {
  const sizes = Object.fromEntries([...pieces].map(([hash, { length }]) => [hash, length]));
  drill.pieces.set(packageName({ contest, problem }), sizes);
}

export async function addProblem(drill, owner, id, edition) {
  const { client } = drill;
  const { hash } = await uploadDraft({ client, pass: owner, id }, edition, { replaces: null });
  await client.publishDraft(owner, id, { draft: hash });
  expectPieces(drill, owner, id, edition.pieces);
}

/** The published problem is this document, and every piece that it names can be read and hashes right. */
export async function checkWhole(client, owner, id, document) {
  const stored = await client.package(owner, id);
  deepStrictEqual(stored.document, JSON.parse(JSON.stringify(document)));
  for (const { hash } of Object.values(document.bundles).flat()) {
    const bytes = await client.piece(owner, id, hash);
    deepStrictEqual(createHash("sha256").update(bytes).digest("hex"), hash);
  }
}

/** No two are alike. Its program is wrong on the multiples of its first number. */
export const newSource = (random, length = 20) => ({
  language: "python",
  text: `${2 + random(8)} ${noise(length)}`,
});

export const reasonOn = ({ text }, number) =>
  number % Number.parseInt(text, 10) === 0 ? "wrong-output" : "correct";

/** Fetches the problem and submits to it, as the command does. */
export async function submitOwn(client, pass, id, source, onBegin) {
  const { version, document } = await client.package(pass, id);
  const { contents, loadRest } = await downloadPackage({ client, pass, id }, document);
  await loadRest();
  const runner = batchProgram((input) => {
    const number = Number.parseInt(input, 10);
    return reasonOn(source, number) === "correct" ? `${2 * number}\n` : "wrong\n";
  });
  const problem = { ...packageProblem(id, contents), version };
  return playSubmission({ client, pass, problem, runner, source, openSocket, onBegin });
}

export async function sourcesOf(client, owner, id) {
  const sources = [];
  for await (const one of client.sources(owner, id, true)) sources.push(one);
  return sources;
}
