import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../support/masume.ts";
import { Site } from "../../support/web/site.ts";
import { javascript, openLab } from "./lab.ts";

const lab = await openLab(await Site.shared());
afterAll(() => lab.close());

const run = (source, ...rest) => lab.run(javascript(source), ...rest);
async function jigsaw(source, name = "a5") {
  const played = await lab.play(javascript(source), "jigsaw", [name]);
  return played[0] ?? played;
}

const STARTER = readFileSync("examples/jigsaw.js", "utf8");
const SAVED = readFileSync(new URL("starter-1.0.0.txt", import.meta.url), "utf8");

describe("a program does what it does in Node", () => {
  const INPUT = "2 3\n1 2 3\n日本語 5 6\n";
  const PROGRAMS = {
    "readFileSync(0)": `const lines = require("fs").readFileSync(0, "utf8").split("\\n"); console.log(lines[2], lines.length)`,
    "/dev/stdin as bytes": `const bytes = require("node:fs").readFileSync("/dev/stdin"); console.log(bytes.length, bytes[0], bytes.toString().trim())`,
    "line events": `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout, terminal: false });
      const lines = []; rl.on("line", (line) => lines.push(line)).on("close", () => console.log(lines))`,
    "data events": `"use strict"; process.stdin.resume(); process.stdin.setEncoding("utf8"); let all = "";
      process.stdin.on("data", (chunk) => (all += chunk)); process.stdin.on("end", () => process.stdout.write(all))`,
    "a module": `import { createInterface as open } from "node:readline";\nimport fs, * as all from "fs";
      for await (const line of open({ input: process.stdin })) fs.writeSync(1, line + typeof all.readFileSync);\nexport {};`,
    question: `const rl = require("readline").createInterface(process.stdin); rl.question("", (line) => { console.log(line); rl.close(); })`,
    readSync: `const bytes = Buffer.alloc(4); console.log(require("fs").readSync(0, bytes, 0, 4), bytes.toString())`,
    files: `const fs = require("fs"); fs.writeFileSync("castle.out", "x"); console.log(fs.readFileSync("./castle.in", "utf8"), fs.existsSync("input.txt"))`,
    values: `console.log(new Map([[1, new Set([2])]]), [1, "a"], 5n, -0, { a: null }); console.info("%d apples", 3)`,
    "a main that first waits": `async function main() { await new Promise((go) => setTimeout(go, 150)); console.log("late"); }\nif (require.main === module) main();`,
    "a last timer that is cleared after other waiting": `const timer = setTimeout(() => {}, 1e6);
      (async () => { for (let n = 0; n < 50; n++) await new Blob(["a"]).text(); clearTimeout(timer); console.log(1); })()`,
    "an exit status": `#!/usr/bin/env node\nconsole.log(1); process.on("exit", () => console.log(2)); process.exit(3); console.log(4)`,
    "its own readLine": `const process = require("process"); const readLine = () => 7; console.log(readLine()); process.exitCode = 0`,
  };

  test.each(Object.entries(PROGRAMS))("%s", async (name, source) => {
    const folder = scratchFolder();
    const file = name === "a module" ? "main.mjs" : "main.cjs";
    const inputFile = join(folder.path, "castle.in");
    await Promise.all([writeFile(join(folder.path, file), source), writeFile(inputFile, INPUT)]);
    const options = {
      cwd: folder.path,
      stdin: { file: inputFile },
      reject: false,
      stripFinalNewline: false,
    };
    const portable = source.includes("/dev/stdin")
      ? ["-e", source.replace('"/dev/stdin"', "0")]
      : [file];
    const native = await execa(process.execPath, portable, {
      ...options,
      env: { FORCE_COLOR: "0" },
    });
    folder.remove();

    const { output, reason, stderr } = await run(source, INPUT);
    expect({ output, stderr, reason }).toEqual({
      output: name === "files" ? "x" : native.stdout,
      stderr: "",
      reason: native.exitCode === 0 ? null : "exit-code",
    });
  });
});

describe("the jigsaw", () => {
  test("the starter passes unchanged, with several cases side by side", async () => {
    const played = await lab.play(javascript(STARTER), "jigsaw", ["a1", "a3", "a5", "b4"]);
    expect(played).toMatchObject(Array(4).fill({ reason: "correct", afterAnswer: null }));
  });

  test("a program saved by 1.0.0 passes, with console.info still for debugging", async () => {
    const played = await jigsaw(`console.info("hello");\n${SAVED}`, "a3");
    expect(played).toMatchObject({ reason: "correct", stderr: "hello\n", afterAnswer: null });
  });

  test("a throw after the answer is shown, and changes no verdict", async () => {
    const played = await jigsaw(`${SAVED}\nthrow new Error("late");`);
    expect(played).toMatchObject({
      reason: "correct",
      stderr: expect.stringContaining("Error: late"),
    });
    expect(played.afterAnswer.en).toContain("status 1");
  });

  test("a loop after the answer is stopped", async () => {
    expect((await jigsaw(`${SAVED}\nfor (;;);`)).afterAnswer.en).toContain("did not exit");
  });

  test.each([
    [
      "reads a line too many",
      "for (let i = 0; i < 6; i++) await readLine(); for (;;) console.log('? 1 2 2 4'), await readLine();",
      "waiting-for-input",
      "more lines",
    ],
    ["reads to the end", `require("fs").readFileSync(0)`, "waiting-for-input", "to the end"],
    [
      "leaves a line open",
      `process.stdout.write("? 1 2 2 4"); for (;;) await readLine();`,
      "not-flushed",
      "no newline",
    ],
    ["says nothing", "await readLine();", "no-answer", "without an answer"],
  ])("a program that %s is told so", async (_, source, reason, words) => {
    expect(await jigsaw(source)).toMatchObject({
      reason,
      phrase: { en: expect.stringContaining(words) },
    });
  });

  test("readSync, which cannot wait here, is refused before any case", async () => {
    const refusal = await jigsaw(`require("fs").readSync(0, Buffer.alloc(1))`);
    expect(refusal).toMatchObject({
      error: "BrowserLimitError",
      message: expect.stringContaining("masume judge"),
    });
  });
});

describe("errors", () => {
  test("a syntax error has its line and column", async () => {
    expect(await run("let a = 1;\nlet b = ;")).toMatchObject({
      error: "CompileError",
      diagnostics: [{ line: 2, column: 9, message: "SyntaxError: Unexpected token" }],
    });
  });

  test.each([
    ["at the top", "\n\nnull.x;"],
    ["in a timer", "setTimeout(() => {\n\n  null.x;\n});"],
    ["in a promise", "(async () => {\n  await 0;\n  null.x;\n})();"],
    ["below an import", `import {\nreadFileSync } from "fs";\nnull.x;`],
  ])("an error %s has its line", async (_, source) => {
    expect(await run(source)).toMatchObject({
      reason: "exit-code",
      line: 3,
      stderr: expect.stringContaining("TypeError"),
    });
  });

  test("a module that is missing is named before any case", async () => {
    expect((await run(`require("child_process")`)).message).toMatch(/browser.*child_process/);
  });

  test("debug output keeps its end, and marks the cut", async () => {
    const { stderr, reason } = await run(
      `for (let i = 0; i <= 50000; i++) console.error("line " + i);`,
    );
    expect([reason, stderr[0], stderr.slice(-11)]).toEqual([null, "…", "line 50000\n"]);
  });
});
