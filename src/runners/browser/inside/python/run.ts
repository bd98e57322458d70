// Starting Python takes longer than most cases, so a worker puts its interpreter back as it was.
import type { PyodideAPI } from "pyodide";
import { bytesIn } from "../../../../judge/limits.ts";
import { type BatchInput, CASE_FILES } from "../../../../judge/runner.ts";
import type { Lacking, Unpacked } from "../../messages.ts";
import { type Host, serveRunner } from "../host.ts";
import { enter, type SystemCalls, superviseCalls, type WasiProcess } from "../wasi.ts";
import { startPython } from "./interpreter.ts";

/** The parts of Emscripten's module that Pyodide's types leave out. */
interface Emscripten {
  HEAPU8: Uint8Array;
  FS: PyodideAPI["FS"] & {
    streams: ({ node: { rdev: number } } | null)[];
  };
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyGILState_Ensure(): number;
  _PyRun_SimpleString: unknown;
}

/** Device numbers that Emscripten does not use. `judge.py` writes to the last. */
const DEVICES = { stdin: 0x7000, stdout: 0x7001, stderr: 0x7002, lack: 0x7003 };
const PAGE_BYTES = 2 ** 16;
/** Memory never shrinks, so a worker that has taken more than this is not kept. */
const MOST_KEPT_BYTES = 2 ** 27;

/** Python then raises a MemoryError. */
function limitMemory(memoryLimit: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages) {
    const wanted = this.buffer.byteLength + Number(pages) * PAGE_BYTES;
    if (wanted > bytesIn(memoryLimit)) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

function addDevices({ FS }: Emscripten, process: WasiProcess): void {
  const bytesOf = (heap: Int8Array, at: number, length: number) =>
    new Uint8Array(heap.buffer, heap.byteOffset + at, length);
  for (const [name, device] of Object.entries(DEVICES)) {
    const operations = {
      open: (stream: object) => Object.assign(stream, { seekable: false }),
      read: (_: unknown, heap: Int8Array, at: number, length: number) =>
        process.host.readInto(bytesOf(heap, at, length)),
      write(_: unknown, heap: Int8Array, at: number, length: number) {
        const bytes = bytesOf(heap, at, length);
        if (name === "stdout" || name === "stderr") process.host.write(name, bytes);
        if (name !== "lack") return length;
        const [lack, module] = new TextDecoder().decode(bytes).split(" ");
        return process.host.exit({ kind: "lacking", lack: lack as Lacking["lack"], name: module });
      },
    };
    FS.registerDevice(device, operations as never);
    if (name !== "lack") FS.unlink(`/dev/${name}`);
    if (name !== "stdin") FS.mkdev(`/dev/${name}`, device);
  }
}

/** Every file and folder, with enough of each to tell whether it has changed. */
function listing(FS: Emscripten["FS"], folder = ""): string[] {
  const names: string[] = FS.readdir(`${folder}/`);
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    if (name === "." || name === ".." || path === "/proc") return [];
    const { mode, size, mtime } = FS.lstat(path);
    if (FS.isDir(mode)) return [`${path} ${mode}`, ...listing(FS, path)];
    return `${path} ${mode} ${FS.isFile(mode) ? `${size} ${Number(mtime)}` : ""}`;
  });
}

async function newInterpreter(files: Unpacked, firstHost: Host, memoryLimit: number) {
  limitMemory(memoryLimit);
  let started: Emscripten | undefined;
  const process: WasiProcess = {
    host: firstHost,
    fileBytes: 0,
    memory: () => started?.HEAPU8.buffer ?? new ArrayBuffer(0),
    streamOf(descriptor) {
      const device = started?.FS.streams[descriptor]?.node.rdev;
      if (device === DEVICES.stdin) return "input";
      return started && !device ? "file" : "output";
    },
  };
  const python = await startPython(files, (imports) => {
    superviseCalls(imports.wasi_snapshot_preview1 as SystemCalls, process);
  });
  const module = (python as unknown as { _module: Emscripten })._module;
  started = module;
  const { FS } = module;
  addDevices(module, process);
  const home = FS.cwd();
  const clean = {
    heap: module.HEAPU8.slice(),
    stack: module.stackSave(),
    files: listing(FS).join(),
  };

  function setUp(source: string, input?: BatchInput): void {
    module.HEAPU8.set(clean.heap);
    module.HEAPU8.fill(0, clean.heap.length);
    module.stackRestore(clean.stack);
    FS.chdir(home);
    FS.writeFile("main.py", source);
    // A real file, whose size a program may ask before reading it whole.
    if (input) for (const path of ["/dev/stdin", input.fileName]) FS.writeFile(path, input.text);
    else FS.mkdev("/dev/stdin", DEVICES.stdin);
    for (const [name, text] of Object.entries(input?.call?.files ?? {})) FS.writeFile(name, text);
    for (const stream of FS.streams) if (stream) FS.close(stream as never);
    FS.open("/dev/stdin", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
  }

  /** Files lie outside the heap. If the program has left any but the usual, the worker must go. */
  function tidy({ fileName = CASE_FILES.input, call }: Partial<BatchInput> = {}): boolean {
    const others = call ? [...Object.keys(call.files), ...call.collect] : [CASE_FILES.output];
    const usual = ["main.py", fileName, ...others].map((name) => `${home}/${name}`);
    try {
      for (const path of ["/dev/stdin", ...usual]) if (FS.analyzePath(path).exists) FS.unlink(path);
      return module.HEAPU8.length <= MOST_KEPT_BYTES && listing(FS).join() === clean.files;
    } catch {
      return false;
    }
  }

  return async (source: string, input: BatchInput | undefined, host: Host) => {
    Object.assign(process, { host, fileBytes: 0 });
    setUp(source, input);
    host.readFile = (name) => {
      const path = `${home}/${name}`;
      return FS.analyzePath(path).exists ? new TextDecoder().decode(FS.readFile(path)) : undefined;
    };
    host.tidy = () => tidy(input);
    await host.ready();
    // Straight into C: a read can be suspended only while no JavaScript lies between it and here.
    module._PyGILState_Ensure();
    const call = `import _judge; _judge.run(${JSON.stringify(input?.call?.args ?? [])})`;
    await enter(module._PyRun_SimpleString, module.stringToNewUTF8(call));
    host.end(1);
  };
}

let run: Awaited<ReturnType<typeof newInterpreter>> | undefined;

serveRunner(async ({ executable, input, memoryLimit }, host, files) => {
  run ??= await newInterpreter(files, host, memoryLimit);
  await run(String(executable), input, host);
});
