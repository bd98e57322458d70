// Each system's decisions, checked on whichever system this is.
import { Command } from "commander";
import { expect, test } from "vitest";
import { takesProgram } from "../../../src/cli/options/program.ts";
import { descriptorWarning } from "../../../src/cli/server/descriptors.ts";
import { linkArguments } from "../../../src/runners/process/builders/c.ts";
import { rustArguments } from "../../../src/runners/process/builders/native.ts";
import { crashOf } from "../../../src/runners/process/crash.ts";
import { flushAdvice } from "../../../src/runners/process/languages.ts";
import { environmentOf, launchOf } from "../../../src/runners/process/launch.ts";
import { aliasPaths } from "../../../src/runners/process/locate.ts";
import { missingToolAdvice } from "../../../src/runners/process/prepare.ts";
import { stackLimit } from "../../../src/runners/process/stack.ts";

const MIB = 2 ** 20;

test.for([
  [3221225477, "died of an access violation (0xC0000005)"],
  [-1073741819, "access violation"],
  [3221225725, "stack overflow"],
  [3221225620, "division by zero"],
  [3221226505, "an abort"],
  [3, "abort()"],
  [3221225781, "missing DLL"],
  [1, "exited with status 1"],
])("Windows's status %i is named", ([code, words]) => {
  const { how } = crashOf({ code, signal: null }, "win32");
  expect(how).toContain(words);
  expect(how.includes("stack overflow")).toBe(words === "stack overflow");
});

test("an app alias is looked for where the Microsoft Store keeps them", () => {
  const apps = "C:\\Users\\a b\\AppData\\Local\\Microsoft\\WindowsApps";
  expect(aliasPaths("python3", `C:\\Windows;"${apps}";`)).toEqual([`${apps}\\python3.exe`]);
  expect(aliasPaths(`${apps}\\python.EXE`, "")).toEqual([`${apps}\\python.EXE`]);
});

test("on Windows only a batch file goes through cmd.exe, and runtimes get their stack's flag", () => {
  const launch = (file) => launchOf({ file, args: ["x"] }, "win32", 8 * MIB);
  expect(launch("C:\\npm\\npx.CMD")).toMatchObject({ args: ["x"], needsCmd: true });
  expect(launch("C:\\a\\main.exe")).toMatchObject({ args: ["x"], needsCmd: false });
  expect(launch("C:\\a\\node.exe").args).toEqual(["--stack-size=7372", "x"]);
  expect(launch("C:\\a\\java.exe").args).toEqual(["-Xss64m", "x"]);
  expect(environmentOf({}, { PythonUnbuffered: "1", Path: "a" })).toEqual({ Path: "a" });
});

test.for([
  ["linux", "8388608 unlimited", 256],
  ["linux", "8388608 33554432", 32],
  ["linux", "536870912 unlimited", 512],
  ["linux", "unlimited unlimited", 1024],
  ["darwin", "", 63],
])("the stack on %s with limits %j is %i MiB", ([platform, limits, mebibytes]) => {
  expect(stackLimit(platform, `Max stack size     ${limits}  bytes\n`)).toBe(mebibytes * MIB);
});

test("Windows and macOS get their stack from the linker", () => {
  expect(linkArguments("a.cpp", "win32").join(" ")).toMatch(
    /main.exe .*-static -Wl,--stack,268435456/,
  );
  expect(linkArguments("a.cpp", "darwin")).toContain("-Wl,-stack_size,0x10000000");
  expect(linkArguments("a.cpp", "linux").join(" ")).not.toContain("-Wl");
  const rust = (host) =>
    rustArguments(`rustc 1\nhost: x86_64-pc-windows-${host}\n`, "win32").at(-1);
  expect(rust("msvc")).toBe("-Clink-arg=/STACK:268435456");
  expect(rust("gnu")).toBe("-Clink-arg=-Wl,--stack,268435456");
});

test("a missing compiler comes with that system's way to install it", () => {
  expect(missingToolAdvice("cpp", "darwin")).toMatch(/needs clang\+\+.*xcode-select/);
  expect(missingToolAdvice("cpp", "win32")).toMatch(/needs g\+\+.*msys2/);
  expect(missingToolAdvice("python", "win32")).toMatch(/needs py,/);
});

test.for([
  [["C:\\Python\\Python.exe", "-m", "main"], "Python"],
  [["main.rs"], "Rust"],
  [["java", "-jar", "a.jar"], "Java"],
  [["./a.out"], "C++"],
])("%j is told how to flush in %s", ([words, language]) => {
  expect(flushAdvice({ words, file: "" }).en).toContain(`in ${language},`);
});

function parsed(line) {
  const command = takesProgram(new Command().option("--case <name>"));
  command.exitOverride().configureOutput({ writeErr() {}, writeOut() {} });
  command.parse(line.split(" "), { from: "user" });
  return [command.args.join(" "), command.opts().case];
}

test("without --, which PowerShell drops, a program keeps its flags and we keep ours", () => {
  expect(parsed("python3 -u x.py --case 3")).toEqual(["python3 -u x.py", "3"]);
  expect(parsed("--case 3 java -cp . --enable-preview M")).toEqual([
    "java -cp . --enable-preview M",
    "3",
  ]);
  expect(parsed("python3 -u x.py -- --case 3")).toEqual(["python3 -u x.py --case 3", undefined]);
  expect(parsed("-- ./a.out --jsno")).toEqual(["./a.out --jsno", undefined]);
  expect(() => parsed("./a.out --jsno")).toThrow(/unknown option '--jsno'/);
  expect(() => parsed("-u python3 x.py")).toThrow(/unknown option '-u'/);
  expect(() => parsed("main.cpp --help")).toThrow(/outputHelp/);
});

test("too few descriptors for a class get a warning with that system's remedy", () => {
  expect(descriptorWarning(256, "darwin")).toMatch(/only 256 .*launchctl/);
  expect(descriptorWarning(1024, "linux")).toMatch(/only 1024 .*LimitNOFILE/);
  expect(descriptorWarning(4096, "linux")).toBeNull();
});
