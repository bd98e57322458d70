import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { packedFiles, readAll } from "./packed.js";

const PACKAGE = "node_modules/pyodide";
const JUDGE = "src/runners/browser/inside/python/judge.py";

/** The memory of a started interpreter. Restoring it is some ten times quicker than starting one. */
async function snapshot() {
  const { loadPyodide } = await import("pyodide");
  // Left to itself it finds its files by a stack trace, which source maps change.
  const python = await loadPyodide({
    indexURL: `${resolve(PACKAGE)}/`,
    _makeSnapshot: true,
    env: { PYTHONHASHSEED: "0" },
  });
  python.FS.writeFile("_judge.py", await readFile(JUDGE));
  python.runPython("import _judge; _judge.prepare()");
  return python.makeMemorySnapshot();
}

export function pythonFiles() {
  return packedFiles("python", {
    sources: [`${PACKAGE}/package.json`, JUDGE],
    make: async () => ({
      ...(await readAll(PACKAGE, ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"])),
      "python.snapshot": await snapshot(),
    }),
  });
}
