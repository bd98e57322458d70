// biome-ignore assist/source/organizeImports: this must load before Pyodide does
import { serveFiles } from "../offline.ts";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Unpacked } from "../../messages.ts";

interface Unstarted {
  HEAP32: Int32Array;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
  API: { restoreSnapshot(snapshot: Uint8Array): unknown };
}

/**
 * Python calls C through a trampoline: in WebAssembly where the engine allows, else in JavaScript,
 * through which no read can be suspended. The choice must be this browser's, not the snapshot's.
 */
function keepTrampoline<Module extends Unstarted>(module: Module): Module {
  const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  const slot = (module.__PyRuntime + offset) / 4;
  const trampoline = module.HEAP32[slot];
  const { restoreSnapshot } = module.API;
  module.API.restoreSnapshot = (snapshot) => {
    const restored = restoreSnapshot(snapshot);
    module.HEAP32[slot] = trampoline;
    return restored;
  };
  return module;
}

/** A new interpreter, from the snapshot that scripts/runtimes/python.js made with judge.py in it. */
export function startPython(
  files: Unpacked,
  adaptImports?: (imports: WebAssembly.Imports) => void,
): Promise<PyodideAPI> {
  serveFiles(files, adaptImports);
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule: async (settings) => keepTrampoline(await createPyodideModule(settings)),
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"] as ArrayBuffer),
    _loadSnapshot: files["python.snapshot"],
  } as PyodideConfig);
}
