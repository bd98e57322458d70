// The languages that compile to an executable.
import { basename, dirname, extname, join } from "node:path";
import { linkerStackFlags, OVERFLOW_REPORTER, STACK_BYTES } from "../stack.ts";
import { type Builder, CompileError, UnusableTool, type Workshop } from "./workshop.ts";

/** The newest first. Schools keep compilers for a long time. */
const STANDARDS = { c: ["gnu17", "gnu11"], cpp: ["gnu++20", "gnu++17", "gnu++14"] };
const UNKNOWN_STANDARD = /^\S*:? ?error: .*-std=/;

const STANDARD_HEADERS =
  `algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes
  climits cmath compare complex concepts cstddef cstdint cstdio cstdlib cstring ctime deque
  forward_list fstream functional iomanip iostream iterator limits list map memory numbers numeric
  optional queue random ranges regex set span sstream stack stdexcept string string_view tuple
  type_traits unordered_map unordered_set utility valarray variant vector`.split(/\s+/);

/** Stands in for GCC's bits/stdc++.h where the library has none, as with Apple's clang. */
const EVERY_HEADER = STANDARD_HEADERS.map(
  (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`,
).join("");

const executableName = (platform: NodeJS.Platform) => (platform === "win32" ? "main.exe" : "main");

function executableIn({ folder, platform }: Workshop) {
  return { file: join(folder, executableName(platform)), args: [] };
}

/** The compiler's arguments after `-std`, in a folder that holds the files that they name. */
export function cArguments(file: string, home: string, platform: NodeJS.Platform): string[] {
  return [
    ...["-O2", "-DONLINE_JUDGE", "-idirafter", home, "-idirafter", "include"],
    ...["-o", executableName(platform), file],
    // Without -static, Windows looks for the compiler's DLLs on the PATH.
    platform === "win32" ? "-static" : `_overflow${extname(file)}`,
    ...linkerStackFlags(platform),
    "-lm",
  ];
}

/** The name of the source's UTF-8 copy: its own, for the messages, if every compiler can take it. */
function copyName(path: string, extension: string): string {
  const name = basename(path);
  return /^[a-z\d][\w .-]*$/i.test(name) && name.endsWith(extension) ? name : `main${extension}`;
}

export const buildC: Builder = async (workshop) => {
  const { source, platform } = workshop;
  const language = source.language === "c" ? "c" : "cpp";
  const file = copyName(source.path, `.${language}`);
  workshop.write(file, source.text);
  workshop.write(`_overflow.${language}`, OVERFLOW_REPORTER);
  workshop.write("include/bits/stdc++.h", EVERY_HEADER);
  const args = cArguments(file, dirname(source.path), platform);
  for (const standard of STANDARDS[language]) {
    try {
      await workshop.run([`-std=${standard}`, ...args]);
      return executableIn(workshop);
    } catch (error) {
      if (!(error instanceof CompileError && UNKNOWN_STANDARD.test(error.message))) throw error;
    }
  }
  throw new UnusableTool();
};

/** `version` is what `rustc -vV` prints, which names the linker's kind. */
export function rustArguments(version: string, platform: NodeJS.Platform): string[] {
  const linkerFlags = linkerStackFlags(platform, /^host: .*-msvc/m.test(version));
  return [
    ...["-O", "--edition=2021", "--crate-name=main", "--cap-lints=allow"],
    ...linkerFlags.map((flag) => `-Clink-arg=${flag}`),
  ];
}

export const buildRust: Builder = async (workshop) => {
  const { source, platform, isOnDisk } = workshop;
  const version = platform === "win32" ? await workshop.run(["-vV"]) : "";
  // Where it lies, it finds its modules.
  const path = isOnDisk ? source.path : workshop.write(basename(source.path), source.text);
  const built = executableIn(workshop);
  const files = ["-o", built.file, "--", basename(path)];
  await workshop.run([...rustArguments(version, platform), ...files], dirname(path));
  return built;
};

/** Go's own limit is a gigabyte. */
const GO_STACK = `package main

import "runtime/debug"

func init() { debug.SetMaxStack(${STACK_BYTES}) }
`;

export const buildGo: Builder = async (workshop) => {
  const { source, platform } = workshop;
  // Go takes the end of a name such as a_test.go for an instruction.
  const file = copyName(source.path, ".go").replaceAll("_", "-");
  workshop.write(file, source.text);
  workshop.write("masume_stack.go", GO_STACK);
  await workshop.run(["build", "-o", executableName(platform), file, "masume_stack.go"]);
  return executableIn(workshop);
};
