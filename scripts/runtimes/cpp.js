import { build } from "esbuild";
import { packedFiles, readAll } from "./packed.js";

const PACKAGE = "node_modules/@yowasp/clang";
const OURS = "src/runners/browser/inside/cpp";
const OUR_FILES = [
  "stdc++.h",
  "gnu.h",
  "__assertion_handler",
  "start.c",
  "unsynced.cpp",
  "numbers.cpp",
];
const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];

/** Clang's memory section, with 4 GiB as its most; and with 1 GiB, for sources that would take it all. */
const MEMORY_SECTION = { given: "050701019602808004", limited: "050701019602808001" };

function limitMemory(module) {
  const at = module.indexOf(MEMORY_SECTION.given, 0, "hex");
  if (at < 0) throw new Error("Clang's memory section has changed: see scripts/runtimes/cpp.js.");
  module.write(MEMORY_SECTION.limited, at, "hex");
}

async function sharedSettings() {
  const options = { entryPoints: [`${OURS}/flags.ts`], bundle: true, format: "esm", write: false };
  const [{ text }] = (await build(options)).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

async function make() {
  const { commands } = await import("@yowasp/clang");
  await commands.clang(null, {}, { fetchProgress() {} });
  const theirs = await readAll(`${PACKAGE}/gen`, [...MODULES, "llvm-resources.tar"]);
  limitMemory(theirs["llvm.core.wasm"]);
  const { COMPILE_FLAGS, CHECK_HANDLERS } = await sharedSettings();
  const {
    "start.c": start,
    "unsynced.cpp": unsynced,
    "numbers.cpp": numbers,
    ...headers
  } = await readAll(OURS, OUR_FILES);
  const tree = {
    "start.c": start,
    "checks.c": CHECK_HANDLERS,
    "unsynced.cpp": unsynced,
    "numbers.cpp": numbers,
    judge: { ...headers, bits: { "stdc++.h": headers["stdc++.h"] } },
  };
  async function made(compiler, words) {
    const options = { decodeASCII: false };
    return (await commands[compiler]([...words, "-o", "made"], tree, options)).made;
  }
  return {
    ...theirs,
    ...headers,
    "start.o": await made("clang", ["-O2", "-c", "start.c"]),
    "checks.o": await made("clang", ["-O2", "-c", "checks.c"]),
    "unsynced.o": await made("clang++", ["-O2", "-fno-exceptions", "-c", "unsynced.cpp"]),
    "numbers.o": await made("clang++", ["-O2", "-fno-exceptions", "-c", "numbers.cpp"]),
    "stdc++.pch": await made("clang++", [
      ...COMPILE_FLAGS,
      ...["-fpch-instantiate-templates", "-include", "/judge/gnu.h"],
      ...["-x", "c++-header", "/judge/bits/stdc++.h"],
    ]),
  };
}

export function cppFiles() {
  const ours = [...OUR_FILES, "flags.ts"].map((name) => `${OURS}/${name}`);
  const shared = ["checks", "standards"].map((name) => `src/judge/cpp/${name}.ts`);
  return packedFiles("cpp", { sources: [`${PACKAGE}/package.json`, ...ours, ...shared], make });
}
