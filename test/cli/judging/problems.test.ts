// The catalogue through the command, and the mistakes that a program for any problem can make.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { findProblem, PROBLEMS } from "../../../src/problems/catalogue.ts";
import { masume, scratchFolder } from "../../support/masume.ts";
import { slowAfter } from "../../support/slow.ts";
import { run, runJson } from "../programs.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

function saved(name, text) {
  writeFileSync(join(scratch.path, name), text);
  return join(scratch.path, name);
}

const areasInPython = (read, limit = "") => `import sys
${limit}
H, W = map(int, ${read}.split())
grid = [list(input()) for _ in range(H)]
def fill(i, j):
    if 0 <= i < H and 0 <= j < W and grid[i][j] == ".":
        grid[i][j] = "#"
        fill(i - 1, j); fill(i + 1, j); fill(i, j - 1); fill(i, j + 1)
        return 1
    return 0
print(sum(fill(i, j) for i in range(H) for j in range(W)))
`;

const areasInCpp = (first, mark) => `#include <cstdio>
int H, W;
char grid[51][52];
int fill(int i, int j) {
  if (i < 0 || j < 0 || i >= H || j >= W || grid[i][j] != '.') return 0;
  ${mark}
  volatile int near = fill(i - 1, j) + fill(i + 1, j) + fill(i, j - 1) + fill(i, j + 1);
  return near >= 0;
}
int main() {
  ${first}
  scanf("%d %d", &H, &W);
  for (int i = 0; i < H; i++) scanf("%s", grid[i]);
  int areas = 0;
  for (int i = 0; i < H; i++) for (int j = 0; j < W; j++) areas += fill(i, j);
  printf("%d\\n", areas);
}
`;
const MARK = "grid[i][j] = '#';";
const caseNamed = (group) =>
  findProblem("maze-areas").cases.findLast((one) => one.group === group).name;

describe("a program that", () => {
  // A failure on the jigsaw is not shrunk, which would overflow the stack many times more.
  test.for([
    ["recursion-limit", "endless.py", "def fill(): fill()\nfill()\n"],
    ["stack-overflow", "endless.js", "const fill = () => fill() + 1;\nfill();\n"],
  ])("recurses for ever is told of its %s: %s", async ([mistake, name, text]) => {
    const { results } = await runJson("judge --case 25 --seed 1", [saved(name, text)]);
    expect(results).toMatchObject([{ mistake, hint: expect.any(String) }]);
  });

  slowAfter(1, [
    ["uses-file", "file.cpp", areasInCpp('freopen("input.txt", "r", stdin);', MARK)],
    ["uses-file", "out.cpp", areasInCpp('freopen("output.txt", "w", stdout);', MARK)],
    ["uses-file", "file.py", areasInPython('open("input.txt").readline()')],
    ["recursion-limit", "deep.py", areasInPython("input()"), "--case corridor"],
    ["prompt", "prompt.py", areasInPython('input("H W: ")')],
    ["unknown-name", "typo.py", areasInPython("input()").replace("grid[i][j] ==", "gird[i][j] ==")],
    ["stack-overflow", "endless-maze.js", "const fill = () => fill() + 1;\nfill();\n"],
  ])("makes the mistake %s is told so: %s", async ([mistake, name, text, flag]) => {
    const flags = `judge --problem maze-areas --seed 1 ${flag ?? `--case ${caseNamed("basic")}`}`;
    const { results } = await runJson(flags, [saved(name, text)]);
    expect(results).toMatchObject([{ mistake, hint: expect.any(String) }]);
  });

  test("is right scores 100", async () => {
    const result = await runJson("judge --problem maze-areas --seed 1", [
      saved("right.cpp", areasInCpp("", MARK)),
    ]);
    expect(result).toMatchObject({ exitCode: 0, problem: "maze-areas", score: 100, used: 0 });
  });

  test("does not compile gets CE, with the compiler's text", async () => {
    const { stdout, exitCode } = await run("judge --seed 1", [
      saved("typo.cpp", "int main() { return zero; }\n"),
    ]);
    expect(stdout).toMatch(/typo\.cpp:1:.*zero.*\n\nVerdict: CE compile-error\n$/s);
    expect(exitCode).toBe(1);
  });

  test("writes over 64 KiB gets OLE", { tags: ["slow"] }, async () => {
    const { results } = await runJson("judge --problem maze --case two-cells --seed 1", [
      "seq",
      "20000",
    ]);
    expect(results).toMatchObject([{ verdict: "OLE", message: expect.stringContaining("64 KiB") }]);
  });

  test("leaves files behind meets none of them in another case", async () => {
    const { results } = await runJson("judge --problem castle --seed 1 --jobs 4", [
      "sh",
      "-c",
      "ls; touch left",
    ]);
    expect(new Set(results.map(({ actual }) => actual))).toEqual(new Set(["castle.in\n"]));
  });
});

describe("masume", () => {
  test("problem lists the catalogue, and prints a statement or a starter", async () => {
    const printed = async (...words) => (await masume(["problem", ...words])).stdout;
    expect((await printed()).match(/^\S+/gm)).toEqual(PROBLEMS.map(({ id }) => id));
    const { statement, starters } = findProblem("maze");
    expect(await printed("maze", "--lang", "ja")).toContain(`入力例\n${statement.sample.input}`);
    expect(await printed("jigsaw", "--lang", "en")).toContain("> ? 1 3 2 3\n< yes\n");
    for (const lang of ["en", "ja"])
      expect(await printed("maze", "--starter", "cpp", "--lang", lang)).toBe(starters.cpp[lang]);
  });

  test("gen writes the cases that judge plays with the same seed", async () => {
    const out = join(scratch.path, "new", "cases");
    await masume(["gen", "diagonals", "--seed", "種", "--out", out]);
    const { results } = await runJson("judge --problem diagonals --seed 種", ["true"]);
    const { case: name, input, expected } = results.at(-1);
    expect(readdirSync(out)).toHaveLength(2 * results.length);
    const written = ["in", "ans"].map((type) => readFileSync(join(out, `${name}.${type}`), "utf8"));
    expect(written).toEqual([input, expected]);
  });
});
