// Builds what runs inside the sandbox, and the list by which the page finds it.
import { stat, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { quickClangWrites } from "./clang-writes.js";
import { cppFiles } from "./cpp.js";
import { licences } from "./licences.js";
import { pythonFiles } from "./python.js";

const INSIDE = "src/runners/browser/inside";

async function listed(file) {
  return { path: file.replace(/^public/, ""), bytes: (await stat(file)).size };
}

/** `options` are the page's own, for esbuild. */
export async function buildSandbox(options) {
  const [python, cpp] = [await pythonFiles(), await cppFiles()];
  const files = {
    "javascript-compile": {},
    "javascript-run": {},
    "python-compile": python,
    "python-run": python,
    "cpp-compile": cpp,
    "cpp-run": {},
  };
  const sourceOf = (name) => `${INSIDE}/${name.replace("-", "/")}.ts`;
  const { metafile } = await build({
    ...options,
    entryPoints: ["frame", ...Object.keys(files)].map((name) => ({
      in: sourceOf(name),
      out: name,
    })),
    entryNames: "parts/[name]-[hash]",
    format: "iife",
    // What Pyodide and Clang would use under Node, and where they take their files to lie.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    plugins: [quickClangWrites],
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs);
  const scriptOf = (name) =>
    listed(outputs.find(([, { entryPoint }]) => entryPoint === sourceOf(name))[0]);
  const manifest = { frame: await scriptOf("frame"), workers: {} };
  for (const name of Object.keys(files)) {
    manifest.workers[name] = { script: await scriptOf(name), files: files[name] };
  }
  await writeFile(`${options.outdir}/licences.txt`, await licences());
  await writeFile(`${options.outdir}/sandbox.json`, JSON.stringify(manifest));
}
