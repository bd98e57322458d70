import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutWarnings } from "../../src/judge/cpp/checks.ts";
import { crashIn } from "../../src/judge/findings/crash.ts";
import { instrumented } from "../../src/judge/findings/probe/instrument.ts";
import { candidatesFrom } from "../../src/judge/findings/python/candidates.ts";
import { isHarmless } from "../../src/judge/findings/python/harmless.ts";
import { parse } from "../../src/judge/findings/syntax.ts";
import { warningsOn } from "../../src/judge/findings/warnings/warnings.ts";
import { findProblem } from "../../src/problems/catalogue.ts";
import { EXAMPLES } from "../problems/contract/examples.ts";
import { RIGHT } from "../support/slips.ts";

const LANGUAGES = { ".py": "python", ".cpp": "cpp", ".js": "javascript" };
const FAILED = [{ reason: "wrong-output", output: "" }];

function warned(language, text, results = FAILED) {
  const subject = { problem: findProblem("maze"), text, warnings: "" };
  return warningsOn(subject, parse(language, text), results).map(
    ({ line, phrase }) => `${line}: ${phrase.en}`,
  );
}

const inMain = (...lines) => `int main() {\n${lines.join("\n")}\n}`;
const READ =
  "cin >> h >> w; for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) cin >> g[i][j];";

// Each has a program with the slip, and the words that mend it.
test.each([
  ["python", "q = []\nq.pop\n", /^2: Without brackets/, "pop", "pop()"],
  [
    "python",
    "if c == 'S' or 'G':\n  pass\n",
    /^1: `'G'` is compared with nothing/,
    "'G'",
    "c == 'G'",
  ],
  [
    "python",
    "s = [[0] * w] * h\ns[0][0] = 1\n",
    /^1: Every row of `s`/,
    "s[0][0] = 1",
    "s[0] = [1]",
  ],
  [
    "python",
    "D = [(0, 1), (1, 0), (0, -1), (1, 0)]\n",
    /^1: .*\(1, 0\) twice/,
    "(1, 0)]",
    "(-1, 0)]",
  ],
  ["python", "while y != sy and x != sx:\n  pass\n", /^1: This loop ends as soon/, "and", "or"],
  [
    "javascript",
    "const s = Array(h).fill([]);\ns[0].push(1);",
    /^1: Every row/,
    "([])",
    "(0).map(() => [])",
  ],
  ["javascript", "sizes.sort();", /^1: .*as text/, "()", "((a, b) => a - b)"],
  ["javascript", "if (seen.has([y, x])) f();", /^1: Two arrays/, "[y, x]", "key"],
  ["cpp", inMain("if (y < 0 || y < 0) f();"), /^2: .*`y < 0` twice/, "|| y", "|| x"],
  [
    "cpp",
    inMain("for (int i = 0; i < n; i++);", "{ f(); }"),
    /^2: The `;` ends this `for`/,
    ");\n",
    ")\n",
  ],
  ["cpp", inMain("if (a)", "  f();", "  g();"), /^4: This line is indented/, "  g", "g"],
  [
    "cpp",
    inMain("switch (c) {", "case 1: f();", "case 2: g(); }"),
    /^3: Without a `break`/,
    "f();",
    "f(); break;",
  ],
  ["cpp", inMain("for (int j = 0; j < w; i++) f();"), /^2: .*steps another/, "i++", "j++"],
  ["cpp", inMain("for (int j = 0; i < w; j++) f();"), /^2: .*tests another/, "i <", "j <"],
  ["cpp", "int d[9][9] = {-1};", /^1: This sets only the first/, "-1", "0"],
  ["cpp", inMain("memset(d, 1e9, sizeof d);"), /^2: `memset` sets each byte/, "1e9", "0x3f"],
  [
    "cpp",
    "int dy[] = {0, 1, 0, -1};\nint dx[] = {1, 0, 1, 0};",
    /^2: .*\(0, 1\) twice/,
    "0, 1, 0}",
    "0, -1, 0}",
  ],
  [
    "cpp",
    inMain("for (int k = 0; k < 4; k++) {", "if (y < 0) return;", "}"),
    /^3: .*other directions/,
    "return",
    "continue",
  ],
  [
    "cpp",
    inMain("for (int k = 0; k < 4; k++) {", "int ny = y + dy[k], nx = x + dy[k];", "}"),
    /^3: .*both come from `dy\[k\]`/,
    "x + dy",
    "x + dx",
  ],
  [
    "cpp",
    inMain(READ, "if (y >= h || x >= h) return 0;", "g[y][x] = 1;"),
    /^3: .*both kept below `h`/,
    "x >= h",
    "x >= w",
  ],
  [
    "cpp",
    inMain("int best;", "best = max(best, 1);"),
    /^2: `best` is used before/,
    "best;",
    "best = 0;",
  ],
  [
    "cpp",
    `int h;\nbool f() { return 0 < h; }\n${inMain("int h;", "cin >> h;")}`,
    /^4: .*the `h` of line 1/,
    "{\nint h;",
    "{\n",
  ],
  [
    "cpp",
    inMain("int sy = 0;", "if (c) {", "int sy = 1;", "}", "f(sy);"),
    /^4: .*the `sy` of line 2/,
    "int sy = 1",
    "sy = 1",
  ],
  ["cpp", "void f(vector<vector<int>> s) { s[0][0] = 1; }", /^1: .*is a copy/, "> s", ">& s"],
  [
    "cpp",
    "int k;\nvoid f() {\nfor (k = 0; k < 3; k++) f();\n}",
    /^3: `k` is global/,
    "(k =",
    "(int k =",
  ],
  ["cpp", inMain('scanf("%d", &n);', 'scanf("%c", &c);'), /^3: The end of the line/, '"%c', '" %c'],
  ["cpp", inMain("cin >> n;", "getline(cin, s);"), /^3: The end of the line/, "n;", "n >> ws;"],
])("%s: %j gets one warning, and none once it is mended", (language, text, says, from, to) => {
  expect(warned(language, text)).toEqual([expect.stringMatching(says)]);
  expect(warned(language, text.replace(from, to))).toEqual([]);
});

test("a program that passes gets only the warnings that are certain", () => {
  expect(warned("cpp", inMain("int n;", "n++;", "int d[9] = {-1};"), [])).toEqual([
    expect.stringMatching(/^2: /),
  ]);
});

test("printed words are blamed only if no right answer has them", () => {
  const printing = (word) => {
    const results = [{ reason: "wrong-output", output: `${word}\n` }];
    return warningsOn(
      { problem: findProblem("maze-route"), text: "", warnings: "" },
      parse("python", `print("${word}")\n`),
      results,
    );
  };
  expect(printing("No")).toMatchObject([{ line: 1 }]);
  expect(printing("NO")).toEqual([]);
});

test("no model solution would get a warning, even beside a failure", () => {
  const models = EXAMPLES.filter(({ verdict, ext }) => verdict === "accepted" && LANGUAGES[ext]);
  expect(models.length).toBeGreaterThan(60);
  expect(
    models.flatMap(({ ext, source, path }) =>
      warned(LANGUAGES[ext], source).map((one) => path + one),
    ),
  ).toEqual([]);
});

test("every rule copes with a source that the parser cannot follow", () => {
  const cut = fc.tuple(
    fc.constantFrom(...Object.keys(RIGHT)),
    fc.nat(900),
    fc.integer({ min: 1, max: 40 }),
  );
  const property = fc.property(cut, ([language, at, length]) => {
    const text = RIGHT[language].slice(0, at) + RIGHT[language].slice(at + length);
    expect(warned(language, text)).toBeInstanceOf(Array);
    expect(instrumented(parse(language, text), 9).text).toContain("masume");
    if (language === "python")
      expect(candidatesFrom({ text, edits: [] }).next().value).not.toContainEqual({ text });
  });
  fc.assert(property, { numRuns: 150 });
});

test.each([
  [
    'Traceback (most recent call last):\n  File "/a/lib/m.py", line 9, in <module>\n    f()\n  File "/a/lib/m.py", line 4, in f\n    choice([])\n  File "/usr/lib/python3.11/random.py", line 373, in choice\n    raise IndexError()\nIndexError: empty\n',
    4,
    "IndexError: empty",
  ],
  [
    'Exception in thread T:\nTraceback (most recent call last):\n  File "/usr/lib/python3.11/threading.py", line 9, in run\n    go()\n  File "C:\\x\\m.py", line 7, in go\n    1 / 0\n    ~~^~~\nZeroDivisionError: division by zero\n',
    7,
    "ZeroDivisionError",
  ],
  [
    'Exception in thread "main" java.lang.IndexOutOfBoundsException: Index 3\n\tat java.base/java.util.ArrayList.get(ArrayList.java:427)\n\tat Main.main(Main.java:12)\n',
    12,
    "IndexOutOfBoundsException: Index 3",
  ],
  ["thread 'main' panicked at main.rs:5:3:\nindex out of bounds\n", 5, "index out of bounds"],
  [
    "panic: runtime error: index out of range [3]\n\ngoroutine 1 [running]:\nmain.main()\n\t/tmp/b/main.go:8 +0x1d\n",
    8,
    "index out of range",
  ],
  ["main: a.cpp:6: int main(): Assertion `n > 0' failed.\n", 6, "assert"],
])("a crash's own line is read from %j", (stderr, line, says) => {
  expect(crashIn(stderr)).toMatchObject({ line, phrase: { en: expect.stringContaining(says) } });
});

test.each([
  "",
  "debug: line 4\n",
  "main.cpp:25: rows = 4\n",
  "/usr/include/c++/12/bits/stl_vector.h:1123: Assertion '__n < this->size()' failed.\n",
])("%j names no line", (stderr) => {
  expect(crashIn(stderr)).toBeNull();
});

test("a crash in another file is put on the line of the program that called it", () => {
  const stderr =
    "TypeError: no\n    at f (/a/lib.js:3:9)\n    at /a/main.js:8:1\n    at node:internal/main:28:49\n";
  expect(crashIn(stderr)).toMatchObject({ line: 8 });
});

test.each([
  ["python", `t[0].append(${Array.from({ length: 60 }, (_, at) => `t[${at}][0]`).join(" + ")})\n`],
  ["cpp", inMain("int size;", "auto f = [&] { size++; };", "size = 0;")],
  ["cpp", inMain('if (a) assert(a == b && "sunk");')],
  ["javascript", "const s = Array(h).fill([])\n  .map(() => []);\ns[0].push(1);"],
])("%s: %j is sound", (language, text) => {
  expect(warned(language, text)).toEqual([]);
});

test.each([
  ["import sys, heapq as h\nfrom collections import deque\nn = open(0).read()\n", true],
  ["import os, sys\nopen('castle.out', 'w')\n", true],
  ["import os\nos.remove(p)\n", false],
  ["import os as system\n", false],
  ["from os import remove\n", false],
  ["from . import helper\n", false],
  ["if LOCAL: open(path, 'w')\n", false],
  ["__import__('os')\n", false],
])("%j may be edited: %s", (text, expected) => {
  expect(isHarmless(parse("python", text))).toBe(expected);
});

test("a refused source's errors come without its warnings", () => {
  const error = "a.cpp:3:1: error: no\n    3 | x\na.cpp:1:1: note: here\n";
  expect(withoutWarnings(`a.cpp:2:1: warning: hm\n    2 | y\na.cpp:2:1: note: so\n${error}`)).toBe(
    error,
  );
});

test.each([
  ["[[0] * W] * H", true],
  ["[W * [0]] * H", true],
  ["[set()] * H", true],
  ["[row] * H", true],
  ["[-1] * W", false],
  ["[10**9] * W", false],
  ['[float("inf")] * W', false],
])("whether %s is taken for shared rows is %s", (value, isShared) => {
  const texts = [...candidatesFrom({ text: `a = ${value}\n`, edits: [] })].flat();
  expect(texts.some(({ text }) => text.includes("for _ in"))).toBe(isShared);
});
