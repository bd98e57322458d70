// Pyodide and Clang fetch their own files, and nothing in the sandbox can. This answers them from
// what the frame has handed over. Import it before either, since they look around as they load.
import type { Unpacked } from "../messages.ts";

let held: Unpacked = {};
let adapt = (_imports: WebAssembly.Imports) => {};

/** `adaptImports` may change a module's imports just before it is instantiated. */
export function serveFiles(files: Unpacked, adaptImports = adapt): void {
  held = files;
  adapt = adaptImports;
}

// A module is compiled already, so its response holds only its name.
globalThis.fetch = async (address) => {
  const name = String(address).split("/").at(-1) ?? "";
  const file = held[name];
  if (!file) throw new TypeError("There is no network here.");
  return new Response(file instanceof ArrayBuffer ? file : name);
};

WebAssembly.compileStreaming = async (response) => held[await (await response).text()];

WebAssembly.instantiateStreaming = async (response, imports = {}) => {
  const module = await WebAssembly.compileStreaming(response);
  adapt(imports);
  return { module, instance: await WebAssembly.instantiate(module, imports) };
};

// Pyodide refuses a worker that has this, though it never loads a script here.
Object.assign(globalThis, { importScripts: undefined });
