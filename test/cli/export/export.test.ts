import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { PROBLEMS } from "../../../src/problems/catalogue.ts";
import { EXAMPLES } from "../../problems/contract/examples.ts";
import { masume, scratchFolder } from "../../support/masume.ts";
import { slowUnless } from "../../support/slow.ts";

const folder = scratchFolder();
afterAll(folder.remove);

let exports = 0;
async function exported(id, name, ...flags) {
  const out = join(folder.path, `${exports++}`, name);
  const { exitCode, stderr } = await masume(["export", id, "--out", out, "--seed", "1", ...flags]);
  expect([exitCode, stderr]).toEqual([0, ""]);
  return out;
}

async function zipped(id, ...flags) {
  const entries = unzipSync(readFileSync(await exported(id, "problem.zip", ...flags)));
  return Object.fromEntries(
    Object.entries(entries).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
}

/** Runs a validator as a judge does. */
async function validate(root, role, input, args = []) {
  const run = join(root, `${role}_validators/masume/run`);
  return execa(run, args, { input, reject: false, stripFinalNewline: false });
}

async function judgeOutput(root, base, output, ...flags) {
  const feedback = join(folder.path, `feedback ${exports++}`);
  mkdirSync(feedback);
  const args = [join(root, `${base}.in`), join(root, `${base}.ans`), `${feedback}/`, ...flags];
  const { exitCode, stdout } = await validate(root, "output", output, args);
  const files = readdirSync(feedback).map((name) => [
    name,
    readFileSync(join(feedback, name), "utf8"),
  ]);
  return { exitCode, stdout, ...Object.fromEntries(files) };
}

const withExamples = PROBLEMS.filter(({ id }) => EXAMPLES.some((one) => one.id === id));

async function expectEveryPart({ id, cases, groups }) {
  const files = await zipped(id);
  const under = (start, end = "") =>
    Object.keys(files).filter((path) => path.startsWith(start) && path.endsWith(end));
  expect(under("data/secret/", ".in")).toHaveLength(cases.length);
  expect(under("data/secret/", ".ans")).toHaveLength(cases.length);
  expect(under("data/secret/", "testdata.yaml")).toHaveLength(groups.length + 1);
  for (const start of ["data/sample/", "input_validators/", "submissions/accepted/"]) {
    expect(under(start), start).not.toEqual([]);
  }
  expect(under("submissions/").length).toBeGreaterThan(under("submissions/accepted/").length);
  const isCustom = ["castle-ioi", "maze-route", "jigsaw", "jigsaw-golf"].includes(id);
  expect(under("output_validators/").length > 0).toBe(isCustom);
  expect(files["problem.yaml"].includes('validation: "custom')).toBe(isCustom);
  expect(files["problem_statement/problem.html"]).toContain('<article lang="ja"');
  expect(files["problem_statement/problem.en.tex"]).toMatch(/^\\problemname\{[ -_a-~\n]+$/);
}

for (const problem of withExamples) {
  const options = slowUnless(["maze", "jigsaw"].includes(problem.id));
  test(`the package of ${problem.id} has every part`, options, () => expectEveryPart(problem));
}

test("a seed gives the same zip, with the cases of gen and scripts that can be run", {
  tags: ["slow"],
}, async () => {
  const [one, other] = [await exported("maze", "a.zip"), await exported("maze", "b.zip")];
  const zip = readFileSync(one);
  expect(zip.equals(readFileSync(other))).toBe(true);
  // In the central directory, an entry's Unix mode lies six bytes before its name.
  expect(zip.readUInt16LE(zip.lastIndexOf("input_validators/masume/run") - 6)).toBe(0o100755);

  const cases = join(folder.path, "cases");
  await masume(["gen", "maze", "--seed", "1", "--out", cases]);
  const packed = strFromU8(unzipSync(zip)["data/secret/01-basic/02-wide.in"]);
  expect(packed).toBe(readFileSync(join(cases, "wide.in"), "utf8"));
});

test("each judge gets the words that it knows", { tags: ["slow"] }, async () => {
  expect((await zipped("jigsaw-golf"))["problem.yaml"]).toContain('"custom interactive score"');
  expect((await zipped("jigsaw-golf", "--for", "domjudge"))["problem.yaml"]).toContain(
    '"custom interactive"',
  );
  const passFail = await zipped("maze", "--pass-fail");
  expect(Object.keys(passFail).filter((path) => /testdata|partially/.test(path))).toEqual([]);
  expect(passFail["problem.yaml"]).not.toContain("scoring");
});

test("no example depends on Python being slow", { tags: ["slow"] }, async () => {
  const paths = Object.keys(await zipped("bishop", "--pass-fail"));
  expect(paths.filter((path) => /time_limit_exceeded\/./.test(path))).toEqual([
    "submissions/time_limit_exceeded/whole-grid.cpp",
  ]);
});

test("nothing is written over", async () => {
  const root = join(folder.path, "taken");
  mkdirSync(root);
  writeFileSync(join(root, "mine.zip"), "mine");
  for (const [out, words] of [
    [root, "is not empty"],
    [join(root, "mine.zip"), "already a file"],
  ]) {
    const { exitCode, stderr } = await masume(["export", "maze", "--out", out]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  }
  expect(readdirSync(root)).toEqual(["mine.zip"]);
  expect(readFileSync(join(root, "mine.zip"), "utf8")).toBe("mine");
});

describe.skipIf(process.platform === "win32")("the validators", () => {
  test("take only tidy cases that obey the statement", async () => {
    const root = await exported("maze", "maze");
    const statuses = [];
    for (const input of ["1 2\nSG\n", "1 2\nSS\n", "1 2 SG\n", "1 2\nSG", "01 2\nSG\n", ""]) {
      statuses.push((await validate(root, "input", input)).exitCode);
    }
    expect(statuses).toEqual([42, 43, 43, 43, 43, 43]);
  });

  test("take any shortest route, and explain a wrong one", { tags: ["slow"] }, async () => {
    const root = await exported("maze-route", "mazeroute");
    const judge = (route) => judgeOutput(root, "data/sample/1", `YES\n8\n${route}\n`);
    expect(await judge("DRDRRUUR")).toMatchObject({ exitCode: 42 });
    expect(await judge("RUURRDRD")).toMatchObject({
      exitCode: 43,
      "judgemessage.txt": expect.stringMatching(/Step 2 .* leaves the grid.*\nLikely mistake/),
      "teammessage.txt": expect.stringContaining("follow those notes back"),
    });
    expect((await judgeOutput(root, "data/missing", "")).exitCode).toBe(1);
  });

  test("play golf, and score a case by its questions", async () => {
    const root = await exported("jigsaw-golf", "golf");
    const base = "data/secret/01-4x4-1/01-4x4-1";
    const answer = readFileSync(join(root, `${base}.ans`), "utf8");
    const played = await judgeOutput(
      root,
      base,
      "? 1 1 2 1\n".repeat(26) + answer,
      "score",
      "4x4-1",
    );
    expect(played).toMatchObject({ exitCode: 42, "score.txt": "2.500000\n" });
    expect(played.stdout).toMatch(/^4 4 130\n(\d \d \d \d\n){16}((yes|no)\n){26}$/);

    const silent = await judgeOutput(root, base, "", "score", "4x4-1");
    expect(silent).toMatchObject({
      exitCode: 43,
      "judgemessage.txt": expect.stringContaining("no-answer"),
    });
    expect(silent).not.toHaveProperty(["score.txt"]);
  });
});
