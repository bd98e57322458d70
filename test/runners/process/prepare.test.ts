import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { afterAll, describe, expect, test, vi } from "vitest";
import { CompileError } from "../../../src/judge/runner.ts";
import { javaNames } from "../../../src/runners/process/builders/java.ts";
import { crashOf } from "../../../src/runners/process/crash.ts";
import { locate } from "../../../src/runners/process/locate.ts";
import { prepareProgram } from "../../../src/runners/process/prepare.ts";
import { Process } from "../../../src/runners/process/process.ts";
import { compiled } from "../../cli/programs.ts";
import { scratchFolder } from "../../support/masume.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

function saved(name, content, mode = 0o644) {
  const path = join(scratch.path, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
  return path;
}

async function outcomeOf(program, input = "") {
  const run = await Process.start(program);
  run.write(input);
  const [output, exit] = await Promise.all([textOf(run.stdout), run.ended]);
  return { output: output.trim(), crash: crashOf(exit)?.how ?? null, stderr: run.stderr };
}

/** The katakana ソ in Shift_JIS, whose second byte is a backslash. */
const shiftJis = (text) => Buffer.from(text.replaceAll("ソ", "\x83\x5c"), "latin1");

// Each reads a depth, recurses that far, and prints it. From -1 it never ends.
const RECURSIONS = {
  "my deep.c": `#include <stdio.h>
    // ソ
    int down(int n) { volatile char pad[200]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }
    int main() { int n; scanf("%d", &n); if (n == 0) *(volatile int *)8 = 1; printf("%d", down(n)); }`,
  "深い.cc": `#include <iostream>
    #ifdef ONLINE_JUDGE // ソ
    int down(int n) { volatile char pad[200]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }
    #endif
    int main() { int n; std::cin >> n; std::cout << down(n); }`,
  "deep.js": `const down = (n) => (n ? down(n - 1) + 1 : 0); // ソ
    console.log(down(Number(await readLine())));`,
  "deep.py": `import sys # ソ\nsys.setrecursionlimit(300000)\ndef down(n): return down(n - 1) + 1 if n else 0\nprint(down(int(input())))`,
  "a-1.java": `package week.one; // ソ
    public class Deep {
      static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
      public static void main(String[] a) { System.out.println(down(new java.util.Scanner(System.in).nextInt())); }
    }`,
  "my deep.rs": `// ソ
    fn down(n: i64) -> i64 { let pad = [1i64; 20]; if n == 0 { 0 } else { down(n - 1) + std::hint::black_box(&pad)[0] } }
    fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{}", down(s.trim().parse().unwrap())); }`,
  "deep_test.go": `package main // ソ
    import "fmt"
    func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }
    func main() { var n int; fmt.Scan(&n); fmt.Println(down(n)) }`,
};
const OPTIONAL_TOOLS = { java: "javac", rs: "rustc", go: "go" };

describe("a source file in Shift_JIS recurses 200,000 deep, but not for ever", () => {
  test.for(Object.keys(RECURSIONS))("%s", async (name, { skip }) => {
    const tool = OPTIONAL_TOOLS[name.split(".")[1]];
    if (tool && !locate(tool)) skip();
    const program = await prepareProgram([saved(name, shiftJis(RECURSIONS[name]))]);
    expect(program.source.text).toBe(RECURSIONS[name]);
    expect(await outcomeOf(program, "200000\n")).toMatchObject({ output: "200000", crash: null });
    const { crash, stderr } = await outcomeOf(program, "-1\n");
    if (/\.(py|js)$/.test(name)) expect(stderr).toMatch(/RecursionError|Maximum call stack/);
    else expect(crash).toContain("stack overflow");
    if (name.endsWith(".c")) {
      expect((await outcomeOf(program, "0\n")).crash).toMatch(/SIGSEGV\. Check|access violation/);
    }
  });
});

test.runIf(process.platform === "linux")(
  "an executable's overflow is told from a bad pointer",
  async () => {
    const source = `#include <cstdio>
    #include <unistd.h>
    int down(int n) { char pad[2000]; if (n % 4000 == 0) usleep(10000); return n ? down(n - 1) + 1 : *(int *)8; }
    int main() { int n; scanf("%d", &n); return down(n); }`;
    const program = await prepareProgram([compiled(saved("built.cpp", source), scratch.path)]);
    expect((await outcomeOf(program, "-1\n")).crash).toContain("stack overflow");
    expect((await outcomeOf(program, "10000\n")).crash).toContain("killed by SIGSEGV");
  },
);

describe("JavaScript runs as what it is, in any folder", () => {
  saved("module/package.json", '{"type": "module"}');
  saved("module/two.cjs", "module.exports = 2;");
  saved("commonjs/package.json", '{"type": "commonjs"}');
  saved("two.mjs", "export default 2;");
  const firstLine =
    'createInterface({ input: process.stdin }).on("line", (line) => { console.log(line); process.exit(); });';

  describe.for([process.platform, "win32"])("as on %s", (platform) => {
    test.for([
      ["module/a.js", '\ufeffif (require.main === module) console.log(require("./two.cjs"));'],
      ["commonjs/a.js", `import { createInterface } from "node:readline"; ${firstLine}`],
      ["a.js", 'import two from "./two.mjs"; console.log(await two);'],
      ["page.js", "depth = await readLine();\nconsole.log(depth);\nreturn;"],
      ["own.js", "#!/usr/bin/env node\nconst readLine = () => 2, fs = 0; console.log(readLine());"],
      ["deep.js", "const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(2e5) / 1e5);"],
    ])("%s", async ([name, text]) => {
      const program = await prepareProgram([saved(name, text)], platform);
      expect(await outcomeOf(program, "2\n")).toEqual({ output: "2", crash: null, stderr: "" });
    });

    test("an exception is a crash", async () => {
      const program = await prepareProgram([saved("throws.js", "await 0; null.x;")], platform);
      const { crash, stderr } = await outcomeOf(program);
      expect(crash).toContain("status 1");
      expect(stderr).toContain("throws.js:1");
    });
  });
});

test.for([
  ["wrong.cpp", "int main() {\n  retrun 0;\n}", /^wrong.cpp:2:\d+: error/m],
  ["wrong.py", "x = 1\nprint x", /wrong.py", line 2[\s\S]*SyntaxError/],
  ["wrong.js", "let x;\nlet x;", /^wrong.js:2[\s\S]*SyntaxError[^\n]*$/],
  ["awaits.js", "await readLine();\nif (;", /^awaits.js:2[\s\S]*SyntaxError[^\n]*$/],
])("%s fails with the compiler's text", async ([name, text, expected]) => {
  const error = await prepareProgram([saved(name, text)]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CompileError);
  expect(error.message).toMatch(expected);
});

test.skipIf(process.platform === "win32")(
  "a compiler that is missing, or only a stand-in, is named",
  async () => {
    saved(
      "bin/python3",
      "#!/bin/sh\necho 'Python was not found; see the Store' >&2; exit 49",
      0o755,
    );
    vi.stubEnv("PATH", join(scratch.path, "bin"));
    try {
      await expect(prepareProgram([saved("a.go", "")])).rejects.toThrow(/Go needs go.*go\.dev/);
      await expect(prepareProgram([saved("a.py", "")])).rejects.toThrow(/Python needs python3/);
    } finally {
      vi.unstubAllEnvs();
    }
  },
);

test.skipIf(process.platform === "win32")(
  "an executable script runs as it is, without PYTHONUNBUFFERED",
  async () => {
    const script = saved("shell.py", '#!/bin/sh\necho "[$PYTHONUNBUFFERED]" "$1"', 0o755);
    vi.stubEnv("PYTHONUNBUFFERED", "1");
    const { output } = await outcomeOf(await prepareProgram([script, "$HOME *"]));
    vi.unstubAllEnvs();
    expect(output).toBe("[] $HOME *");
  },
);

test.for([
  ["class A { static void main(String[] a) {} }", "A.java", "A"],
  ["public final class B {} class C { public static void main (String[] a) {} }", "B.java", "C"],
  ["class T { void main() {} } public class M { void main() {} }", "M.java", "M"],
  ["class A { public static class B { public static void main(String[] a) {} } }", "A.java", "A$B"],
  [
    "/* public class X { */ package a.b; class Y { char c = '}'; void main() {} }",
    "Y.java",
    "a.b.Y",
  ],
  ["void main() {}", "Main.java", "Main"],
  ['public class N { String s = "void main("; }', "N.java", null],
])("Java's names in %s", ([text, fileName, mainClass]) => {
  expect(javaNames(text)).toEqual({ fileName, mainClass });
});
