// Rust and Go.
import { basename, dirname } from "node:path";
import { linkerStackFlags, STACK_BYTES } from "../stack.ts";
import type { Builder } from "./build.ts";
import { copyName, executableIn, executableName } from "./executable.ts";

/** `version` is what `rustc -vV` prints, which names the linker's kind. */
export function rustArguments(version: string, platform: NodeJS.Platform): string[] {
  const linkerFlags = linkerStackFlags(platform, /^host: .*-msvc/m.test(version));
  return [
    "-O",
    "--edition=2021",
    "--crate-name=main",
    "--cap-lints=allow",
    ...linkerFlags.map((flag) => `-Clink-arg=${flag}`),
  ];
}

export const buildRust: Builder = async (build) => {
  const { source, platform, isOnDisk } = build;
  const version = platform === "win32" ? await build.run(["-vV"]) : "";
  // Where it lies, it finds its modules.
  const path = isOnDisk ? source.path : build.write(basename(source.path), source.text);
  const built = executableIn(build);
  const files = ["-o", built.file, "--", basename(path)];
  await build.run([...rustArguments(version, platform), ...files], dirname(path));
  return built;
};

/** Go's own limit is a gigabyte. */
const GO_STACK = `package main

import "runtime/debug"

func init() { debug.SetMaxStack(${STACK_BYTES}) }
`;

export const buildGo: Builder = async (build) => {
  const { source, platform } = build;
  // Go takes the end of a name such as a_test.go for an instruction.
  const file = copyName(source.path, ".go").replaceAll("_", "-");
  build.write(file, source.text);
  build.write("masume_stack.go", GO_STACK);
  await build.run(["build", "-o", executableName(platform), file, "masume_stack.go"]);
  return executableIn(build);
};
