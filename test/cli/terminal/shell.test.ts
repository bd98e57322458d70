import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { calledAs, withoutStrayQuotes } from "../../../src/cli/terminal/shell.ts";
import { printable } from "../../../src/core/quote.ts";
import { downloadLine, shellWords } from "../../../src/core/shell.ts";
import { locate } from "../../../src/runners/process/locate.ts";
import { shellOf } from "../../../src/runners/process/shell.ts";
import { scratchFolder } from "../../support/masume.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

const WORDS = [
  ...["--", "./a.out", "a b", "it's", "it’s", "$HOME", "`id`", "#1", "!", "a\\b", "種"],
  ...["-Da.b=c", "-a:b", "@a", "a,b", "007", "1e3", "a&b|c", "%PATH%", "C:\\my folder\\"],
  "http://192.0.2.7:8787/#/join/ID/%E7%A8%AE",
];
const AWKWARD = ["", '"$HOME"', 'a\\"b'];
// PowerShell on POSIX expands these within a shim, however they were quoted.
const PATTERNS = ["*", "~"];
const CONTROLS = ["\x1b[2J'\\\n\"$`"];

describe("a real shell reads a printed line back word for word", () => {
  writeFileSync(
    join(scratch.path, "echo.js"),
    "console.log(JSON.stringify(process.argv.slice(2)))",
  );
  // npm's shim for PowerShell hands on its arguments like this.
  writeFileSync(join(scratch.path, "shim.ps1"), "& node echo.js $args");
  const encoded = (line) => Buffer.from(line, "utf16le").toString("base64");

  test.for([
    [
      "sh",
      "bash",
      (rest) => ["-c", `node echo.js ${rest}`],
      [...AWKWARD, ...PATTERNS, ...CONTROLS],
    ],
    [
      "powershell",
      "pwsh",
      (rest) => ["-nop", "-e", encoded(`./shim.ps1 ${rest}`)],
      [...AWKWARD, ...CONTROLS],
    ],
    [
      "cmd",
      "cmd",
      (rest) => ["/d", "/s", "/c", `"node echo.js ${rest}"`],
      [...AWKWARD, ...PATTERNS],
    ],
  ])("%s", ([shell, command, argsFor, more], { skip }) => {
    if (!locate(command) || (shell === "sh" && process.platform === "win32")) skip();
    const line = shellWords(shell, [...WORDS, ...more]);
    expect(printable(line)).toBe(line);
    const { stdout } = spawnSync(command, argsFor(line), {
      cwd: scratch.path,
      encoding: "utf8",
      env: { ...process.env, POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" },
      windowsVerbatimArguments: shell === "cmd",
    });
    expect(JSON.parse(stdout)).toEqual([...WORDS, ...more]);
  });
});

test("cmd.exe gets double quotes, and no percent sign that it would expand", () => {
  expect(shellWords("cmd", ["C:\\a.exe", "http://a/#/b", "a b\\", 'a"b', "%A%"])).toBe(
    'C:\\a.exe "http://a/#/b" "a b\\\\" "a""b" ""^%"A"^%""',
  );
  expect(withoutStrayQuotes("'http://a/#/join/b/c'")).toBe("http://a/#/join/b/c");
  expect(withoutStrayQuotes("'Aoi'")).toBe("'Aoi'");
});

test("PowerShell is given the real curl", () => {
  expect(downloadLine("powershell", "http://a:1")).toBe("curl.exe -fO http://a:1/masume.mjs");
});

test.for([
  ["darwin", { PROMPT: "%" }, "sh"],
  ["win32", {}, "powershell"],
  ["win32", { PROMPT: "$P$G" }, "cmd"],
  ["win32", { PROMPT: "$P$G", MSYSTEM: "MINGW64" }, "sh"],
])("the shell on %s with %j is %s", ([platform, env, shell]) => {
  expect(shellOf(platform, env)).toBe(shell);
});

const NPX = { npm_lifecycle_event: "npx", npm_lifecycle_script: '"masume"' };
const IN_PACKAGE = "C:\\npm\\node_modules\\masume\\dist\\cli\\masume.js";

test.for([
  ["linux", "/home/a/masume.mjs", {}, "node masume.mjs"],
  ["linux", "/home/masume.mjs", {}, "node ../masume.mjs"],
  ["linux", "/opt/masume.mjs", {}, "node /opt/masume.mjs"],
  ["linux", "/usr/bin/masume", { PATH: "/bin:/usr/bin/" }, "masume"],
  ["linux", "/home/a/bin/masume", { PATH: "/bin" }, "node bin/masume"],
  ["linux", "/home/a/bin/masume", { PATH: "/home/a/bin", ...NPX }, "npx masume"],
  ["linux", "/home/a/masume.mjs", { MASUME_COMMAND: "m" }, "m"],
  ["win32", "C:\\a\\masume.mjs", { PATH: "C:\\npm" }, "node masume.mjs"],
  ["win32", IN_PACKAGE, { PATH: "C:\\bin;C:\\npm" }, "masume"],
  ["win32", IN_PACKAGE, { PATH: "C:\\bin" }, `node ${IN_PACKAGE}`],
])("on %s, %s with %j is called %s", ([platform, script, env, name]) => {
  const cwd = platform === "win32" ? "C:\\a" : "/home/a";
  const exists = (path) => path === "C:\\npm\\masume.cmd";
  expect(calledAs({ platform, env, script, cwd, exists }).join(" ")).toBe(name);
});
