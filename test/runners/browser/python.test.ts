import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { Site } from "../../support/web/site.ts";
import { openLab, python } from "./lab.ts";

const lab = await openLab(await Site.shared());
afterAll(() => lab.close());

const run = (source, ...rest) => lab.run(python(source), ...rest);
const STARTER = readFileSync("examples/jigsaw.py", "utf8");

test("loading tells its progress in bytes, up to the whole", async () => {
  const seen = await lab.load("python");
  const { totalBytes } = seen[0];
  expect(totalBytes).toBeGreaterThan(5e6);
  expect([seen[0].loadedBytes, seen.at(-1).loadedBytes]).toEqual([0, totalBytes]);
});

describe("a program reads and writes as on a judge", () => {
  async function expectEcho(source) {
    const text = "1 2\n日本語\n";
    expect(await run(source, text)).toMatchObject({ output: text, reason: null, stderr: "" });
  }

  test("through input()", () => expectEcho("print(input()); print(input())"));

  test.each([
    ["open(0)", `print(open(0).read(), end="")`],
    ["the buffers", "import sys\nsys.stdout.buffer.write(b''.join(sys.stdin.buffer))"],
    ["the descriptors", "import os\nos.write(1, os.read(0, os.fstat(0).st_size)); os._exit(0)"],
    [
      "files that it never closes",
      `out = open("castle.out", "w"); out.write(open("castle.in").read())`,
    ],
    [
      "a buffer that atexit empties",
      "import atexit, io, sys\nsys.stdout = held = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(held.getvalue()))\nprint(sys.stdin.read(), end='')\nexit()",
    ],
  ])("through %s", { tags: ["slow"] }, (_, source) => expectEcho(source));
});

test("deep recursion works: in a thread, through a cache, and through a sum", {
  tags: ["slow"],
}, async () => {
  const source = `import functools, resource, sys, threading
sys.setrecursionlimit(10**6)
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
def plain(n): return n and 1 + plain(n - 1)
@functools.lru_cache(maxsize=None)
def cached(n): return n and 1 + cached(n - 1)
def summed(n): return n and 1 + sum(summed(m) for m in [n - 1])
def found(n): return n == 0 or any(found(m) for m in [n - 1])
def main(): print(plain(100000), cached(5000), summed(5000), found(5000))
if __name__ == "__main__":
    threading.stack_size(1 << 26)
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()`;
  expect(await run(source)).toMatchObject({ output: "100000 5000 5000 True\n", reason: null });
});

test("a cache takes none of the recursion limit", { tags: ["slow"] }, async () => {
  const source = `import functools, sys
@functools.cache
def cached(n): return n and 1 + cached(n - 1)
print(cached(950), sys.getrecursionlimit())`;
  expect(await run(source)).toMatchObject({ output: "950 1000\n", reason: null });
});

test("recursion that the browser cannot hold gets no verdict", { tags: ["slow"] }, async () => {
  const source =
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return list(map(f, [n]))\nf(0)";
  expect((await run(source)).message).toMatch(/deeper than the browser.*masume judge/);
});

test("a syntax error, a missing library and a run-time error are each placed", async () => {
  expect(await run("x = 1\nif x\n  pass")).toMatchObject({
    error: "CompileError",
    diagnostics: [{ line: 2, column: 5, message: "SyntaxError: expected ':'" }],
  });
  expect(await run("import numpy as np")).toMatchObject({
    error: "BrowserLimitError",
    message: expect.stringContaining("numpy"),
  });
  const crashed = await run("print('so far')\ndef f():\n  1 / 0\nf()");
  expect(crashed).toMatchObject({ output: "so far\n", reason: "exit-code", line: 3 });
  expect(crashed.stderr).not.toContain("_judge");
});

test("a problem's own memory limit holds", async () => {
  const hog = "held = bytes(200_000_000)";
  expect((await run(hog, "", { memoryLimit: 128 })).fault.phrase.en).toContain("128 MiB");
  expect((await run(hog, "", { memoryLimit: 512 })).fault).toBeNull();
});

test("a program that hangs is stopped once the machine has been measured", async () => {
  const { fault } = await run("while True: pass", "", { timeLimit: 0.2 });
  expect(fault.phrase.en).toMatch(/used up its (0\.2 s\.|[\d.]+ s \(0\.2 s, times [\d.]+ for)/);
});

test("a memory hog is stopped", { tags: ["slow"] }, async () => {
  const { reason, stderr } = await run("rows = []\nwhile True: rows.append(bytes(10**8))", "", {
    isExact: true,
    timeLimit: 100,
  });
  expect([reason, stderr]).toEqual(["memory-limit", expect.stringContaining("MemoryError")]);
});

test("its luck comes from the case", { tags: ["slow"] }, async () => {
  const source =
    "import os, random, time\nprint(random.random(), time.time(), os.urandom(4).hex())";
  const [first, again, other] = (await lab.runEach(python(source), ["a", "a", "b"])).map(
    ({ output }) => output,
  );
  expect(again).toBe(first);
  expect(other.split(" ").filter((word) => first.includes(word))).toEqual([]);
});

async function expectNothingLeftBy(leaving) {
  const source = `import builtins, collections, os, sys, textwrap
state = repr([hasattr(builtins, "left"), hasattr(collections, "left"), sys.getrecursionlimit(), sorted(os.environ), sorted(sys.modules), os.getcwd(),
  sorted(os.listdir() + os.listdir("/tmp")), os.open("main.py", 0), os.write(2, b"."), input(), open("castle.in").read(), any(bytearray(60_000_000))])
print(state, end="")
${leaving}`;
  const [first, ...later] = await lab.runEach(python(source), ["a", "a", "a"]);
  expect(first.output).toMatch(/^\[False, False, 1000, .*'a', 'a', False\]$/);
  expect(later.map(({ output, fault }) => ({ output, fault }))).toEqual(
    Array(2).fill({ output: first.output, fault: first.fault }),
  );
}

test("a case leaves nothing in the interpreter for the next", () =>
  expectNothingLeftBy(
    "builtins.left = collections.left = 1; sys.setrecursionlimit(77); os.environ['LEFT'] = '1'; import wave",
  ));

test.each([
  "os.chdir('/tmp'); os.open('/dev/null', 0); os.close(2); open('/dev/stdin', 'w').write('left')",
  "open('castle.out', 'w').write(state); open('castle.in', 'w').write('left'); os.remove('main.py')",
  "open('left', 'w').close(); os.mkdir('/tmp/left')",
  "open([path for path in sys.path if path.endswith('.zip')][0], 'w').close()",
  "kept = bytearray(b'x') * 50_000_000; sys.stdout.flush(); os._exit(3)",
  "raise ValueError",
])("a case leaves nothing for the next: %s", { tags: ["slow"] }, expectNothingLeftBy);

test("a program has no way out to JavaScript, where it could leave something", async () => {
  for (const name of ["js", "pyodide_js", "pyodide.code", "ctypes"]) {
    expect((await run("__import__(input())", name)).error).toBe("BrowserLimitError");
  }
});

describe.runIf(lab.canWait)("the jigsaw", () => {
  test("the starter passes unchanged", async () => {
    const played = await lab.play(python(STARTER), "jigsaw", ["a3", "b4"]);
    expect(played).toMatchObject(Array(2).fill({ reason: "correct", afterAnswer: null }));
  });

  test.each([
    [
      "does not flush",
      STARTER.replace(", flush=True", "").replace(
        "return input()",
        "return sys.stdin.readline().strip()",
      ),
      "flush=True",
    ],
    ["reads to the end", "open('/dev/stdin').read()", "to the end"],
  ])("a program that %s is told so", { tags: ["slow"] }, async (_, source, words) => {
    const [{ phrase }] = await lab.play(python(source), "jigsaw", ["a5"]);
    expect(phrase.en).toContain(words);
  });
});

test("a browser that cannot wait for a reply says so before any case", async () => {
  await lab.page.evaluate("delete WebAssembly.Suspending");
  const { error, phrase } = await lab.play(python(STARTER), "jigsaw", ["a5"]);
  expect([error, phrase.en]).toEqual([
    "BrowserLimitError",
    expect.stringMatching(/browser.*masume submit/),
  ]);
});
