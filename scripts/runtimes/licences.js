// The notices that go wherever the runtimes go: into the package, and onto every server.
import { readFile } from "node:fs/promises";

/** Their packages hold no licence file. */
const NOTICES = `Programs in Masume's page run on the following software.

Pyodide: Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
  Its source is at https://github.com/pyodide/pyodide, and is used unchanged.
CPython, within Pyodide: Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
  PSF License, https://docs.python.org/3/license.html, which also covers the libraries in it.
Emscripten's runtime, within Pyodide: MIT, https://github.com/emscripten-core/emscripten
Clang, LLD, libc++ and compiler-rt: Apache License 2.0 (given below) with LLVM Exceptions,
  https://llvm.org/LICENSE.txt, as built by https://github.com/YoWASP/clang.
  We have lowered the most memory that Clang may take, and changed how its files grow.
wasi-libc: Apache License 2.0 with LLVM Exceptions, Apache License 2.0 or MIT,
  https://github.com/WebAssembly/wasi-libc
`;

const FILES = [
  "@bjorn3/browser_wasi_shim/LICENSE-APACHE",
  "@bjorn3/browser_wasi_shim/LICENSE-MIT",
  ...[
    "acorn",
    "base64-js",
    "buffer",
    "events",
    "ieee754",
    "node-inspect-extracted",
    "wasmparser",
  ].map((name) => `${name}/LICENSE`),
];

export async function licences() {
  const texts = FILES.map(
    async (file) => `==== ${file}\n\n${await readFile(`node_modules/${file}`, "utf8")}`,
  );
  return [NOTICES, ...(await Promise.all(texts))].join("\n");
}
