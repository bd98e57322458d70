// A coach's folder or zip through the command, with real programs and validators.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { masume, scratchFolder } from "../../support/masume.ts";
import { run, runJson } from "../programs.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

function folderWith(files) {
  const cwd = mkdtempSync(join(scratch.path, "own-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return { cwd };
}

const DOUBLES = {
  "t/01-01.IN": "1\r\n",
  "t/01-01.out": "2\r\n",
  "t/02-01.in": "50\n",
  "t/02-01.out": "100\n",
  "t/notes.md": "",
  "small.py": "print(min(2 * int(input()), 9))",
};

test("says what it understood of a folder", async () => {
  const { stdout } = await masume(["problem", "./t"], folderWith(DOUBLES));
  expect(stdout).toContain("2 tests, with 0 samples, for 100 points");
  expect(stdout).toContain("subtask2: 50 points for 1 test (02-01)");
  expect(stdout).toMatch(/Left out\n {2}notes.md\n$/);
});

test("scores a program by group, and shows its failure with a command that repeats it", async () => {
  const here = folderWith(DOUBLES);
  const { stdout, stderr, exitCode } = await run(
    "judge --problem ./t --no-findings",
    ["small.py"],
    here,
  );
  expect(stderr).toContain("Left out 1 file. To see which: masume problem ./t");
  expect(stdout).toContain('Line 1 should have "100", but has "9".');
  expect(stdout).toContain("masume judge --problem ./t --case 02-01 -- small.py");
  expect([exitCode, stdout.trim().split("\n").at(-1)]).toEqual([
    1,
    "Score: 50 / 100 (1 of 2 runs passed)",
  ]);
  expect(await runJson("stress --problem ./t", ["small.py"], here)).toMatchObject({
    passed: 1,
    failure: { input: "50\n", expected: "100\n", actual: "9\n" },
  });
});

test("takes an answer of several megabytes, and shows a long failure cut", async () => {
  const text = "1234567\n".repeat(700_000);
  const here = folderWith({ "t/1.in": text, "t/1.out": text });
  expect(await runJson("judge --problem t/", ["cat"], here)).toMatchObject({ score: 100 });
  const { stdout } = await run("judge --problem t/", ["head", "-n", "699999"], here);
  expect(stdout).toContain("line 700000 of the answer");
  expect(stdout.length).toBeLessThan(2000);
});

test("stress plays every test, and a rerun keeps the model and the time limit", async () => {
  const inputs = Array.from({ length: 101 }, (_, at) => [`data/secret/${at}.in`, `${at}\n`]);
  const answers = inputs.slice(1).map(([path, text]) => [path.replace(/in$/, "ans"), text]);
  const files = Object.fromEntries([...inputs, ...answers]);
  const here = folderWith({ ...files, ".timelimit": "60", "model.py": "print(input())" });
  const flags = "--model model.py --time-limit 10";
  expect(await runJson(`stress --problem . ${flags}`, ["cat"], here)).toMatchObject({
    passed: 101,
  });
  const { results } = await runJson(`judge --problem . --case secret/0 ${flags}`, ["true"], here);
  expect(results[0].rerun).toContain(flags);
});

test("long wrong outputs do not pile up in memory", { tags: ["slow"] }, async () => {
  const tests = Array.from({ length: 12 }, (_, at) => [
    [`${at}.in`, ""],
    [`${at}.out`, "1"],
  ]);
  const here = folderWith(Object.fromEntries(tests.flat()));
  const env = { NODE_OPTIONS: "--max-old-space-size=160" };
  const program = ["sh", "-c", "yes 1234567 | head -c 20000000"];
  expect(await runJson("judge --problem . --jobs 1", program, { ...here, env })).toMatchObject({
    score: 0,
  });
});

const ANY_DIVISOR = {
  "p/problem.yaml": "validation: custom\nvalidator_flags: 1\nlimits: {time_limit: 0.5}",
  "p/data/secret/1.in": "12\n",
  "p/data/secret/1.ans": "2\n",
  "p/output_validators/check.py": `import sys
n, least, given = int(open(sys.argv[1]).read()), int(sys.argv[4]), int(input())
if given > least and n % given == 0: sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("no divisor")
sys.exit(43)`,
};

test("a package's validator decides, and its crash is the problem's fault", async () => {
  const here = folderWith(ANY_DIVISOR);
  const judge = "judge --problem ./p --time-limit 100";
  expect(await runJson(judge, ["echo", "3"], here)).toMatchObject({ score: 100 });
  expect(await runJson(judge, ["echo", "5"], here)).toMatchObject({
    results: [{ verdict: "WA", message: expect.stringContaining("no divisor") }],
  });
  expect(await run(judge, ["echo", "0x"], here)).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringMatching(/fault of the problem.*ValueError/s),
  });
});

test("a package's own time limit holds", async () => {
  const { results } = await runJson(
    "judge --problem ./p",
    ["sleep", "600"],
    folderWith(ANY_DIVISOR),
  );
  expect(results).toMatchObject([{ verdict: "TLE", message: expect.stringContaining("0.5 s") }]);
});

test("--verify names the example program that does not get its verdict", async () => {
  const here = folderWith({
    ...ANY_DIVISOR,
    "p/problem.yaml": "validation: custom\nvalidator_flags: 1\nlimits: {time_limit: 100}",
    "p/submissions/accepted/four.py": "print(4)",
    "p/submissions/wrong_answer/five.py": "print(5)",
    "p/submissions/run_time_error/six.py": "print(6)",
  });
  const { stdout, exitCode } = await masume(["problem", "./p", "--verify"], here);
  expect(stdout).toMatch(/wrong +submissions\/run_time_error\/six.py: AC on every case/);
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining("2 of the 3 that were run")]);
});

test("--verify accepts part of the points only where the package does", async () => {
  const verified = (flags) =>
    masume(
      ["problem", ".", "--verify"],
      folderWith({
        "problem.yaml": "type: scoring",
        "data/testdata.yaml": `on_reject: continue\ngrader_flags: ${flags}`,
        "data/secret/1.in": "1",
        "data/secret/1.ans": "1",
        "data/secret/2.in": "2",
        "data/secret/2.ans": "2",
        "submissions/accepted/two.py": "print(2)",
      }),
    );
  expect((await verified("accept_if_any_accepted")).stdout).toMatch(/ok .*two.py: 1 \/ 2/);
  expect((await verified("sum")).stdout).toMatch(/wrong .*two.py: WA/);
});

test("a zip that masume export wrote is read back, and its examples get their verdicts", {
  tags: ["slow"],
}, async () => {
  const here = folderWith({});
  await masume(["export", "diagonals", "--seed", "1", "--out", "p.zip"], here);
  const { stdout, exitCode } = await masume(["problem", "p.zip", "--verify"], here);
  expect([exitCode, stdout]).toEqual([
    0,
    expect.stringMatching(/for 100 points.*ok +submissions/s),
  ]);
});

test("a problem that cannot be used is refused before any program runs", async () => {
  const here = folderWith({ "t/1.in": "" });
  expect(await run("judge --problem ./t", ["no-such-program"], here)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(
      /^masume: ".\/t": There is no answer file for "1.in".*--model FILE/,
    ),
  });
});

test("a model solution makes the answers that are missing, and replaces none", async () => {
  const here = folderWith({
    "t/1.in": "1\n",
    "t/1.out": " 8 \n",
    "t/2.in": "4\n",
    "t/model.py": "from eight import N\nprint(N // int(input()))",
    "t/eight.py": "N = 8",
  });
  const { results } = await runJson("judge --problem ./t --model t/model.py", ["true"], here);
  expect(results.map(({ expected }) => expected)).toEqual([" 8 \n", "2\n"]);
  const describe = () => masume(["problem", "./t", "--model", "t/model.py", "--verify"], here);
  expect((await describe()).stdout).toMatch(/ok +model.py: AC/);

  writeFileSync(join(here.cwd, "t/1.out"), "9\n");
  expect((await describe()).stderr).toContain('model solution disagrees with "1.out"');

  writeFileSync(join(here.cwd, "t/3.in"), "0\n");
  expect(await describe()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/model solution failed on "3.in".*ZeroDivisionError/s),
  });
});
