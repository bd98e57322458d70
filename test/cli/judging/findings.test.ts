import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { edited } from "../../problems/contract/examples.ts";
import { masume } from "../../support/masume.ts";
import { TestServer } from "../../support/server.ts";
import { FILES, RIGHT, SLIPS, withEdit } from "../../support/slips.ts";
import { newContest, newFolder, newPlayer } from "../contest/contests.ts";

const server = await TestServer.shared();

const [COPIED_NAME] = SLIPS;
const EVERY_CHANGE = ["a copied name", "a vector's index", "a counter that stands still"];

function command(words, { language, source }, { cwd } = newFolder()) {
  writeFileSync(join(cwd, FILES[language]), source);
  return masume([...words.split(" "), FILES[language]], { cwd });
}

async function json(words, program, folder) {
  return JSON.parse((await command(`${words} --json`, program, folder)).stdout);
}

for (const slip of SLIPS) {
  const tags = EVERY_CHANGE.includes(slip.name) ? [] : ["slow"];
  test(`${slip.language}: ${slip.name} is found by its ${slip.basis}`, { tags }, async () => {
    const { findings } = await json(
      "judge --problem islands --seed 1 --case 7x7 --time-limit 2",
      slip,
    );
    const { line, basis, says } = slip;
    expect(findings[0]).toMatchObject({ line, basis, message: expect.stringContaining(says) });
    if (basis !== "edit") return;
    const mended = { ...slip, source: withEdit(slip.source, findings[0].edit) };
    expect(await json("judge --problem islands", mended)).toMatchObject({
      score: 100,
      findings: [],
    });
  });
}

test("a passing program is told of a counter that is never set, and of nothing else", async () => {
  const source = edited(RIGHT.cpp, [
    "int count = sizes.size();",
    "int count;\n  for (int size : sizes) count++;",
  ]);
  const { exitCode, stdout } = await command("judge --problem islands", {
    language: "cpp",
    source,
  });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(
    /Score: 100 .*\n\nLine 30, warning: int count;\n {2}`count` is used before [^\n]*\n$/,
  );
});

test("the change is printed only when it is asked for, and the search can be left out", async () => {
  const judge = (flag) =>
    command(`judge --problem islands --seed 1 --case 7x7 ${flag}`.trim(), COPIED_NAME);
  const plain = (await judge("")).stdout;
  expect(plain).toMatch(/Verdict: WA.*\n\nLine 17: ny, nx = y \+ dy, y \+ dx\n.*\n.*--show-change/);
  expect(plain).not.toContain("x + dx");
  expect((await judge("--show-change")).stdout).toMatch(/17 \+ +ny, nx = y \+ dy, x \+ dx/);
  expect((await judge("--no-findings")).stdout).not.toContain("Line 17");
});

test("a file saved on Windows, and one given to its interpreter, have the same line", {
  tags: ["slow"],
}, async () => {
  const source = `\uFEFF${COPIED_NAME.source.replaceAll("\n", "\r\n").replaceAll("    ", "\t")}`;
  for (const words of [
    "judge --problem islands --json",
    "stress --problem islands --json -- python3",
  ]) {
    const { findings } = JSON.parse((await command(words, { ...COPIED_NAME, source })).stdout);
    expect(findings[0]).toMatchObject({ line: 17, basis: "edit" });
  }
});

function ownProblem(tests) {
  const folder = newFolder();
  mkdirSync(join(folder.cwd, "tests"));
  for (const [at, [input, output]] of tests.entries()) {
    writeFileSync(join(folder.cwd, "tests", `${at}.in`), `${input}\n`);
    writeFileSync(join(folder.cwd, "tests", `${at}.out`), `${output}\n`);
  }
  return folder;
}

const DOUBLING = [
  [3, 6],
  [2, 4],
  [500, 1000],
];
const pythonOf = (source) => ({ language: "python", source });

test("on a coach's problem an edit must pass every test, and not the smallest failure alone", async () => {
  const folder = ownProblem(DOUBLING);
  const found = async (source) =>
    (await json("judge --problem ./tests", pythonOf(source), folder)).findings;
  // `n + 3` would pass the smallest failure.
  const [{ edit, message }] = await found("n = int(input())\nprint(n + 2)\n");
  expect(edit).toEqual([{ line: 2, before: "print(n + 2)", after: "print(n * 2)" }]);
  expect(message).toMatch(/passes all 3 cases\.$/);
  expect(await found("print(len(input()))\n")).toEqual([]);
});

test("a program that can reach files is not edited", async () => {
  const folder = ownProblem(DOUBLING);
  const kept = join(folder.cwd, "kept");
  writeFileSync(kept, "");
  const source = `import os as system\nn = int(input())\nif n < 0: system.remove(${JSON.stringify(kept)})\nprint(n + 2)\n`;
  expect((await json("judge --problem ./tests", pythonOf(source), folder)).findings).toEqual([]);
  expect(existsSync(kept)).toBe(true);
});

test("the verdict is out before the search, which Ctrl-C ends", async () => {
  // Most of its edits sleep for longer.
  const source = "import time\nn = int(input())\ntime.sleep(99 * (n + n + n - 3 * n))\nprint(0)\n";
  const judging = command("judge --problem ./tests", pythonOf(source), ownProblem(DOUBLING));
  judging.stdout.once("data", () => judging.kill("SIGINT"));
  const { stdout, exitCode } = await judging;
  expect([exitCode, stdout.match(/Score: /g).length]).toEqual([130, 1]);
});

test("a right program that is given too little time gets no edit", { tags: ["slow"] }, async () => {
  const source = "import time\ntime.sleep(0.4)\nunused = 1\nprint(2 * int(input()))\n";
  const { findings } = await json(
    "judge --problem ./tests --time-limit 0.2",
    pythonOf(source),
    ownProblem(DOUBLING),
  );
  expect(findings.filter(({ line }) => line !== 2)).toEqual([]);
});

test.each([
  [
    "a long loop before a crash",
    [
      "int main() {",
      "int d[999999];\nint main() {\n  for (int i = 0; i < 999999; i++) d[i] = -1;\n  return 1;",
    ],
  ],
  [
    "an index that is caught",
    [
      "if (ny < 0 || ny >= rows || nx < 0 || nx >= cols) continue;",
      "try { grid.at(ny).at(nx); } catch (...) { continue; }",
      "size = 1",
      "size = 2",
    ],
  ],
  ["comparisons joined by |", ["ny < 0 || ny >= rows", "ny < 0 | ny >= rows"]],
])("%s is no finding", { tags: ["slow"] }, async (_, changes) => {
  const program = { language: "cpp", source: edited(RIGHT.cpp, changes) };
  expect((await json("judge --problem islands --seed 1 --case 7x7", program)).findings).toEqual([]);
});

test("a submission's findings reach the coach, who can withhold the edit from its player", async () => {
  const contest = await newContest(server, { problems: [{ id: "islands" }], edits: false });
  const player = await newPlayer(contest, "Aoi");
  const { findings } = await json("submit --show-change", COPIED_NAME, player);
  expect(findings).toEqual([{ line: 17, basis: "edit", message: expect.any(String) }]);
  const name = { player: player.saved().player.id, problem: "islands", number: 1 };
  const seen = await contest.client.submission(contest.owner, name);
  expect(seen.findings).toEqual([
    { ...findings[0], edit: [expect.objectContaining({ line: 17 })] },
  ]);
});
