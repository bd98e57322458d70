// One at a time: shrinking stops at a deadline, and how far it gets is asserted.
import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../../support/masume.ts";
import { slowAfter } from "../../support/slow.ts";
import { fixture, python, run, runJson } from "../programs.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

const castle = (...args) => python(fixture("castle.py"), ...args);

test("a right program passes the traps and random castles, with any best wall for ioi", async () => {
  const result = await runJson("stress --dialect ioi --runs 22 --seed 1", castle("ioi", "tie"));
  expect(result).toEqual({ exitCode: 0, passed: 22, failure: null, seed: "1", findings: [] });
});

test("a USACO program is found by a relative path, and its files stay in scratch", async () => {
  const [cwd, TMPDIR] = ["work", "tmp"].map((name) => join(scratch.path, name));
  for (const folder of [cwd, TMPDIR]) mkdirSync(folder);
  copyFileSync(fixture("castle.py"), join(cwd, "castle.py"));
  const program = python("castle.py", "usaco", "files");
  const { stdout } = await run("stress --dialect usaco --runs 5 --seed 1", program, {
    cwd,
    env: { TMPDIR },
  });
  expect(stdout).toMatch(/^Passed 5 castles in the usaco dialect/);
  expect([readdirSync(cwd), readdirSync(TMPDIR)]).toEqual([["castle.py"], []]);
});

slowAfter(1, [
  ["boj", "header", "H and W are swapped"],
  ["usaco", "tie", "Wrong tie-break"],
  // How often it counts a cell depends on its order of moves, so no model gives its output.
  ["poj", "twice", null],
])("in %s, the mistake %s is shrunk, and named on evidence", async ([dialect, mistake, hint]) => {
  // Shrinking is greedy, so how far it gets depends on the castle that it starts from.
  const { exitCode, failure } = await runJson(
    `stress --dialect ${dialect} --seed 1`,
    castle(dialect, mistake),
  );
  const [rows, cols] = failure.input.split(/\s/);
  expect(exitCode).toBe(1);
  expect(failure.hint).toEqual(hint && expect.stringContaining(hint));
  expect(failure.actual).not.toBe(failure.expected);
  expect(rows * cols).toBeLessThanOrEqual(6);
});

slowAfter(1, [
  ["exit-code", "--runs 1", ["false"]],
  ["time-limit", "--time-limit 0.3", ["sleep", "600"]],
  ["output-limit", "--runs 1", castle("poj", "floods")],
])("a program that fails with %s is told so", async ([reason, flags, program]) => {
  const { passed, failure } = await runJson(`stress --seed 1 ${flags}`, program);
  expect({ passed, ...failure }).toMatchObject({ passed: 0, reason });
  expect(failure.input).toMatch(/^(1\n2\n15 15|2\n1\n15\n15)\n$/);
});

test("the report draws the castle, and gives the input and both outputs", async () => {
  const { stdout } = await run("stress --seed 1", ["echo", "2", "1"]);
  expect(stdout).toContain("  1 | 1 |\n    +---+\n  2 | 2 |\n");
  expect(stdout).toContain(
    "Input\n2\n1\n15\n15\n\nExpected\n  2\n  1\n\nThe program's output\n  2 1\n",
  );
  expect(stdout).toContain("masume stress --dialect poj --seed 1 --runs 100 -- echo 2 1");
});

test("a subcommand is not taken for a file of the same name", async () => {
  mkdirSync(join(scratch.path, "castle"));
  const options = { cwd: scratch.path, env: { PATH: "" } };
  expect((await runJson("stress --runs 1 --seed 1", ["masume", "castle"], options)).passed).toBe(1);
});
