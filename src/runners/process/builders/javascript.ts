// A .js file is run as what its text is, whatever the package.json above it says.
import { realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { CompileError } from "../../../judge/runner.ts";
import { STACK_BYTES } from "../stack.ts";
import type { Build, Builder } from "./build.ts";

/** The page gives its programs this. One of the program's own hides it. */
const READ_LINE = `const fs = require("node:fs");
const decoder = new TextDecoder();
const chunk = Buffer.alloc(65536);
let unread = "";
globalThis.readLine = async () => {
  while (!unread.includes("\\n")) {
    const length = fs.readSync(0, chunk);
    if (length === 0 && unread === "") return undefined;
    unread += length === 0 ? "\\n" : decoder.decode(chunk.subarray(0, length), { stream: true });
  }
  const end = unread.indexOf("\\n");
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
};`;

/**
 * On Windows only a new thread can have a large stack. A thread's streams go through the main
 * one, which would hold output back, so they are joined directly. Contest code also reads /dev/stdin.
 */
const inLargeThread = (
  start: string,
) => `const { Worker, isMainThread } = require("node:worker_threads");
if (isMainThread) {
  const resourceLimits = { stackSizeMb: ${STACK_BYTES / 2 ** 20} };
  new Worker(__filename, { argv: process.argv.slice(2), execArgv: [], resourceLimits })
    .on("exit", (code) => { process.exitCode ||= code; });
} else {
  let stdin;
  Object.defineProperty(process, "stdin", {
    get: () => (stdin ??= Object.assign(fs.fstatSync(0).isFile()
      ? fs.createReadStream("", { fd: 0, autoClose: false })
      : new (require("node:net").Socket)({ fd: 0, readable: true, writable: false }), { fd: 0 })),
  });
  for (const [fd, stream] of [[1, process.stdout], [2, process.stderr]]) {
    stream.fd = fd;
    stream._writev = (pieces, done) => {
      for (const { chunk } of pieces) fs.writeFileSync(fd, chunk);
      done();
    };
  }
  const { readFileSync } = fs;
  fs.readFileSync = (path, options) => readFileSync(path === "/dev/stdin" ? 0 : path, options);
  require("node:module").syncBuiltinESMExports();
  ${start}
}`;

function syntaxErrorIn(script: string, filename: string): Error | null {
  try {
    compileFunction(script, ["exports", "require", "module"], { filename });
    return null;
  } catch (error) {
    return error as Error;
  }
}

const withoutTrace = (report: string) => report.replace(/\n+ {4}at [\s\S]*/, "");

function startScript(script: string, path: string): string {
  return `module.filename = process.argv[1] = ${JSON.stringify(path)};
module.paths = require("node:module").createRequire(module.filename).resolve.paths("any");
module._compile(${JSON.stringify(script)}, module.filename, "commonjs");`;
}

function importsFiles(text: string): boolean {
  const names = text.matchAll(/\b(?:from|import)[\s(]*["']([^"'\n]+)/g);
  return [...names].some(([, name]) => !isBuiltin(name));
}

/** Has the copy's imports found from where the source lies. It takes a thread, which is slow to start. */
function importingFromHome(copy: string, path: string): string {
  const [from, home] = [copy, path].map((file) => JSON.stringify(pathToFileURL(file)));
  const hook = `export const resolve = (name, context, next) =>
  next(name, context.parentURL === ${from} ? { ...context, parentURL: ${home} } : context);`;
  return `require("node:module").register("data:text/javascript,${encodeURIComponent(hook)}");`;
}

async function startModule(build: Build): Promise<string> {
  const { path, text } = build.source;
  // Node knows a module by its real path.
  const copy = realpathSync(build.write(`${basename(path, extname(path))}.mjs`, text));
  await build.run(["--check", copy]).catch((error: Error) => {
    throw new CompileError(withoutTrace(error.message).replace(copy, basename(path)));
  });
  return `${importsFiles(text) ? importingFromHome(copy, path) : ""}
process.argv[1] = ${JSON.stringify(copy)};
import(${JSON.stringify(pathToFileURL(copy))});`;
}

async function startOf(build: Build): Promise<string> {
  const { path } = build.source;
  const text = build.source.text.replace(/^#!/, "//");
  if (extname(path) === ".mjs") return startModule(build);
  // The page runs a program as the body of an async function.
  const scripts = [text, `(async () => {${text}\n})();`];
  const errors = scripts.map((script) => syntaxErrorIn(script, basename(path)));
  if (errors.includes(null)) return startScript(scripts[errors.indexOf(null)], path);
  // A module may await too, so its errors are the true ones for both.
  if (/\b(import|export|await)\b/.test(text)) return startModule(build);
  throw new CompileError(withoutTrace(String(errors[0]?.stack)));
}

/** What Node holds besides its heap, in MiB. */
const NODE_MEMORY = 56;
const heapFlag = (limit: number) => `--max-heap-size=${limit - NODE_MEMORY}`;

export const buildJavaScript: Builder = async (build) => {
  const start = await startOf(build);
  const { text } = build.source;
  // In a program written for the page, which knows nothing of Node, these are for debugging.
  const isForThePage = /\breadLine\b/.test(text) && !/\b(require|import|process)\b/.test(text);
  const launcher = [
    READ_LINE,
    isForThePage ? "console.info = console.debug = console.error;" : "",
    build.platform === "win32" ? inLargeThread(start) : start,
  ];
  return { file: build.tool, args: [build.write("start.cjs", launcher.join("\n"))], heapFlag };
};
