// A compilation takes seconds, so each program here tries many things, chosen by its input.
import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { Site } from "../../support/web/site.ts";
import { cpp, openLab } from "./lab.ts";

const lab = await openLab(await Site.shared());
afterAll(() => lab.close());

describe("a program written for GCC", () => {
  const program = cpp(`#include <bits/stdc++.h>
using namespace std;
/* 大きさ */ int size = 3, twice = size + size;
volatile int zero, depth, y1, table[3000][3000];
void descend(int n) { if (n) descend(n - 1); depth = depth + 1; }
main() {
  char word[9];
  scanf("%8s", word);
  string task = word;
  register int n;
  cin >> n;
  int counts[n][2] = {{0}};
  if (task == "gnu") printf("%d %d %d %.1Lf\\n", __gcd(n, 4), __lg(n), twice + counts[n - 1][1] + table[n][y1], 1.5L);
  if (task == "files") {
    freopen("castle.in", "r", stdin);
    freopen("castle.out", "w", stdout);
    cin >> task;
    cout << task << system("pause") / 256 << clock() / CLOCKS_PER_SEC / 100;
  }
  if (task == "luck") cout << random_device()() << ' ' << chrono::steady_clock::now().time_since_epoch().count();
  if (task == "deep") descend(zero + n * 2500), cout << depth;
  if (task == "assert") assert(n == 0);
  if (task == "divide") cout << n / zero;
  if (task == "hog") while (true) *(volatile char*)new char[1 << 26] = 1;
  if (task == "flood") { ofstream out("castle.out"); while (true) out << string(999, 'x'); }
  if (task == "outside") cout << table[0][n * 1500];
  return task == "fail";
}`);
  const run = (input) => lab.run(program, input);

  test.each([
    ["gnu 6", { output: "2 2 6 1.5\n", reason: null }],
    ["files 1", { output: "files1270", reason: null }],
    ["deep 1", { output: "2501", reason: null }],
    ["outside 2", { line: 26, fault: { phrase: { en: expect.stringContaining("index 3000") } } }],
    ["assert 1", { reason: "signal", line: 22 }],
    ["divide 1", { fault: { phrase: { en: expect.stringContaining("by zero") } } }],
    ["hog 1", { reason: "memory-limit" }],
    ["flood 1", { reason: "output-limit" }],
    ["fail 1", { reason: "exit-code" }],
  ])("on %s", async (input, expected) => {
    expect(await run(input)).toMatchObject(expected);
  });

  test("a million calls fit, unless the browser lacks JSPI and so declines", {
    tags: ["slow"],
  }, async () => {
    const expected = lab.canWait
      ? [
          { output: "1000001" },
          { fault: { phrase: { en: expect.stringContaining("stack overflow") } } },
        ]
      : Array(2).fill({ error: "BrowserLimitError" });
    expect([await run("deep 400"), await run("deep 400000")]).toMatchObject(expected);
  });

  test("its luck comes from the case", async () => {
    const [first, again, other] = [await run("luck 1"), await run("luck 1"), await run("luck 2")];
    expect(again.output).toBe(first.output);
    expect(other.output.split(" ").filter((word) => first.output.includes(word))).toEqual([]);
  });
});

test("the stack and the heap share the memory limit", { tags: ["slow"] }, async () => {
  const program = cpp(`#include <cstdio>
#include <cstdlib>
int descend(int n) { volatile char frame[1 << 20]; frame[n] = 1; return n ? descend(n - 1) + frame[n] : 0; }
int main() {
  int stack, heap;
  scanf("%d %d", &stack, &heap);
  *(volatile char*)malloc((heap << 20) + 1) = 1;
  printf("%d", descend(stack));
}`);
  const runs = await lab.runEach(program, ["100 0", "0 100", "150 0", "70 70", "999 0"], {
    memoryLimit: 128,
  });
  expect(runs.map(({ fault, output }) => fault?.reason ?? output)).toEqual([
    "100",
    "0",
    ...Array(3).fill("memory-limit"),
  ]);
});

test("an error is placed by line and by character", async () => {
  expect(await lab.run(cpp(`int main() {\n  "あ"; missing;\n}`))).toMatchObject({
    error: "CompileError",
    message: expect.stringContaining("main.cpp:2"),
    diagnostics: [{ line: 2, column: 8, message: "use of undeclared identifier 'missing'" }],
  });
});

test("a source with no main does not compile", { tags: ["slow"] }, async () => {
  expect(await lab.run(cpp("/* main */ int mian() {}"))).toMatchObject({
    error: "CompileError",
    message: expect.stringContaining("no main"),
  });
});

test.each([
  ["int main() { try { throw 1; } catch (int) {} }", "exceptions"],
  ["#include <ext/pb_ds/assoc_container.hpp>", "pb_ds"],
])("%s is the browser's fault", { tags: ["slow"] }, async (source, words) => {
  expect(await lab.run(cpp(source))).toMatchObject({
    error: "BrowserLimitError",
    message: expect.stringContaining(words),
  });
});

test("a compilation that outlasts its bound is not judged, and no cause is guessed", async () => {
  expect(await lab.run(cpp("int main() {}"), "", { compileSeconds: 0 })).toMatchObject({
    error: "BrowserLimitError",
    message: expect.stringMatching(/^The browser had not finished compiling .* 0 s. The command/),
  });
});

test.each([
  ["char cells[20 << 20];", 16, "more than the memory limit"],
  ["char cells[65 << 20] = {1};", 256, "too large for the browser"],
])(
  "%s under %i MiB is declined for its own reason",
  { tags: ["slow"] },
  async (array, memoryLimit, words) => {
    const program = cpp(`${array} volatile int at; int main() { return cells[at]++; }`);
    expect(await lab.run(program, "", { memoryLimit })).toMatchObject({
      error: "BrowserLimitError",
      message: expect.stringContaining(words),
    });
  },
);

describe.runIf(lab.canWait)("the jigsaw", () => {
  test("the starter passes unchanged", async () => {
    const starter = cpp(readFileSync("examples/jigsaw.cpp", "utf8"));
    const played = await lab.play(starter, "jigsaw", ["a1", "b4"]);
    expect(played).toMatchObject(Array(2).fill({ reason: "correct", afterAnswer: null }));
  });

  test("a missing flush is named at the first question", { tags: ["slow"] }, async () => {
    const source = `#include <cstdio>
      int main() { char word[9]; for (int i = 0; i < 19; i++) scanf("%s", word); printf("? 1 2 2 4\\n"); scanf("%s", word); }`;
    const [played] = await lab.play(cpp(source), "jigsaw", ["a5"]);
    expect(played).toMatchObject({
      reason: "not-flushed",
      used: 0,
      phrase: { en: expect.stringContaining("std::endl") },
    });
  });
});
