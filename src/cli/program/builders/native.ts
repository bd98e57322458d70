// Rust and Go, and what they share with C.
import { basename, dirname, join } from "node:path";
import { linkerStackFlags, STACK_BYTES } from "../stack.ts";
import type { Builder, Workshop } from "./workshop.ts";

export const executableName = (platform: NodeJS.Platform) =>
  platform === "win32" ? "main.exe" : "main";

export function executableIn({ folder, platform }: Workshop) {
  return { file: join(folder, executableName(platform)), args: [] };
}

/** The name of the source's UTF-8 copy: its own, for the messages, if every compiler can take it. */
export function copyName(path: string, extension: string): string {
  const name = basename(path);
  return /^[a-z\d][\w .-]*$/i.test(name) && name.endsWith(extension) ? name : `main${extension}`;
}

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
