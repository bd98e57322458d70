// What only the command meets: other languages, files' names, and programs that start others.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { runBatch } from "../../../src/judge/play.ts";
import { locate } from "../../../src/runners/process/locate.ts";
import { prepareProgram } from "../../../src/runners/process/prepare.ts";
import { processRunner } from "../../../src/runners/process/runner.ts";
import { masume, scratchFolder } from "../../support/masume.ts";
import { slowAfter } from "../../support/slow.ts";
import { python, runJson } from "../programs.ts";

const folder = scratchFolder();
afterAll(folder.remove);

const JUDGE = "judge --problem maze --case passage --seed 1 --time-limit 60";

function saved(name, text) {
  writeFileSync(join(folder.path, name), text);
  return name;
}

const resultOf = async (...program) =>
  (await runJson(JUDGE, program, { cwd: folder.path })).results[0];

test.runIf(locate("javac"))(
  "an exception in a Java thread is RTE",
  { tags: ["slow"] },
  async () => {
    const source =
      "class A { public static void main(String[] a) { new Thread(() -> a[0].length()).start(); } }";
    expect(await resultOf(saved("A.java", source))).toMatchObject({
      verdict: "RTE",
      mistake: "out-of-range",
    });
  },
);

test("C's void main has no exit status to fail by", async () => {
  const source = '#include <stdio.h>\nvoid main() { printf("no such answer"); return; }';
  expect(await resultOf(saved("void.c", source))).toMatchObject({ verdict: "WA" });
});

test("C++ that is saved as C or as text is told to be renamed", async () => {
  const source = "#include <iostream>\nint main() {}";
  expect((await resultOf(saved("plus.c", source))).message).toMatch(/is C\+\+.*Rename/);
  for (const name of [saved("text.cpp.txt", source), "text.cpp"]) {
    const { stderr } = await masume([...JUDGE.split(" "), name], { cwd: folder.path });
    expect(stderr).toMatch(/text.cpp.txt.*Rename it to "text.cpp"/);
  }
});

test.runIf(process.platform === "linux")(
  "a problem's own memory limit holds, and Node's garbage does not count",
  async () => {
    const reasonOf = async (name, source) => {
      const program = await prepareProgram([join(folder.path, saved(name, source))]);
      const { fault } = await runBatch(
        processRunner(program, { memoryLimit: 128, timeLimit: 60 }),
        "",
      );
      return fault?.phrase.en;
    };
    expect(
      await reasonOf("hog.py", 'import time\nheld = b"x" * 200_000_000\ntime.sleep(9)'),
    ).toContain("128 MiB");
    const table = "Array.from({ length: 250_000 }, (_, at) => [at, round])";
    expect(
      await reasonOf("churn.js", `for (let round = 0; round < 20; round++) kept = ${table};`),
    ).toBeUndefined();
  },
);

describe.runIf(process.platform === "linux")("memory is counted", () => {
  slowAfter(1, [
    ["behind a shell", "MLE", 'held = b"x" * 2**31'],
    ["in two children", "MLE", 'os.fork(); held = b"x" * 700_000_000; time.sleep(50)'],
    [
      "through mmap",
      "MLE",
      'held = mmap.mmap(-1, 2**31)\nfor _ in range(2048): held.write(b"x" * 2**20)',
    ],
    [
      "once, if children share it",
      "WA",
      'held = b"x" * 600_000_000; child = os.fork(); time.sleep(0.3); child and os.wait()',
    ],
  ])("%s", async ([, verdict, source]) => {
    const hog = python("-c", `import mmap, os, time\n${source}`);
    // A failure on the jigsaw is not shrunk, which would take the memory many times more.
    const { results } = await runJson("judge --case 25 --seed 1 --time-limit 60", [
      "sh",
      "-c",
      '"$@"; exit $?',
      "sh",
      ...hog,
    ]);
    expect(results[0].verdict).toBe(verdict);
  });
});
