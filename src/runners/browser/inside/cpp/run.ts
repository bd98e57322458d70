import {
  Directory,
  Fd,
  File,
  Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { bytesIn } from "../../../../judge/limits.ts";
import { type Host, serveRunner } from "../host.ts";
import { enter, promising, Suspending, type SystemCalls, superviseCalls } from "../wasi.ts";

/** A recursion beyond either is taken for endless. Chromium never gives back all of a stack. */
const DEEPEST = { calls: 2 ** 21, stacks: 4096 };
/** The stack lies above these bytes, so only a null pointer leads to them. */
const NULL_PAGE_BYTES = 1024;

/** A standard stream. It is no terminal, as on a judge. */
class Pipe extends Fd {
  constructor(
    readonly host: Host,
    readonly name: "stdin" | "stdout" | "stderr",
  ) {
    super();
  }

  override fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  override fd_read(size: number) {
    const data = new Uint8Array(this.name === "stdin" ? size : 0);
    return { ret: 0, data: data.subarray(0, this.host.readInto(data)) };
  }

  override fd_write(data: Uint8Array) {
    if (this.name !== "stdin") this.host.write(this.name, data);
    return { ret: 0, nwritten: data.length };
  }
}

/** A stream under its name in /dev. */
class Device extends Inode {
  constructor(readonly stream: Fd) {
    super();
  }

  path_open() {
    return { ret: 0, fd_obj: this.stream };
  }

  stat() {
    return new wasi.Filestat(this.ino, wasi.FILETYPE_UNKNOWN, 0n);
  }
}

// The library copies a whole file to lengthen it, which makes many small writes take minutes.
const { fd_write: writeToFile } = OpenFile.prototype;
OpenFile.prototype.fd_write = function (this: OpenFile, data) {
  const held = this.file.data;
  const length = Number(this.file_pos) + data.length;
  if (length > held.length) {
    const isRoomy = length <= held.buffer.byteLength;
    this.file.data = new Uint8Array(isRoomy ? held.buffer : new ArrayBuffer(2 * length), 0, length);
    if (!isRoomy) this.file.data.set(held);
  }
  return writeToFile.call(this, data);
};

serveRunner(async ({ executable, input, memoryLimit }, host) => {
  const fileOf = (text: string) => new File(new TextEncoder().encode(text));
  const pipes = (["stdin", "stdout", "stderr"] as const).map((name) => new Pipe(host, name));
  // A real file, whose size a program may ask before reading it whole.
  const stdin = input ? fileOf(input.text).path_open(0, 0n, 0).fd_obj : pipes[0];
  const streams = [stdin, pipes[1], pipes[2]];
  const given = input ? { [input.fileName]: input.text, ...input.call?.files } : {};
  const folder = new Map<string, Inode>(
    Object.entries(given).map(([name, text]) => [name, fileOf(text)]),
  );
  folder.set("dev", new Directory(pipes.map(({ name }, at) => [name, new Device(streams[at])])));
  host.readFile = (name) => {
    const file = folder.get(name);
    return file instanceof File ? new TextDecoder().decode(file.data.slice()) : undefined;
  };

  const descriptors = [...streams, new PreopenDirectory("/", folder)];
  const system = new WASI(["main", ...(input?.call?.args ?? [])], [], descriptors, {
    debug: false,
  });
  const calls = system.wasiImport as SystemCalls;
  const memory = () => system.inst.exports.memory.buffer;
  // One each for time(), steady_clock and clock(), which differ in what they ask for.
  const clocks: Record<string, () => number> = {};
  calls.clock_time_get = (id, precision, at) => {
    const kind = `${id} ${precision}`;
    clocks[kind] ??= host.newClock();
    new DataView(memory()).setBigUint64(at, BigInt(clocks[kind]()) * 1_000_000n, true);
    return 0;
  };
  superviseCalls(calls, {
    host,
    fileBytes: 0,
    memory,
    streamOf(descriptor) {
      const stream = system.fds[descriptor];
      if (!(stream instanceof Pipe)) return "file";
      return stream.name === "stdin" ? "input" : "output";
    },
  });

  let stacks = 0;
  async function onNewStack(index: number, depth: number): Promise<number> {
    if (++stacks > DEEPEST.stacks || depth > DEEPEST.calls) host.exit("stack");
    // Only once the caller is suspended does a call get a stack of its own.
    await null;
    await enter(instance.exports[`resume${index}`]);
    return stacks--;
  }
  const masume = {
    on_new_stack: promising ? new Suspending(onNewStack) : onNewStack,
    out_of_memory: () => host.exit("memory"),
  };
  // Address 0 is ordinary memory here, and the library's own writes are not checked.
  const hasWrittenToNull = () => new Uint8Array(memory(), 0, NULL_PAGE_BYTES).some(Boolean);
  // The stack grows down from the globals, and the heap up from them.
  function checkMemory(): void {
    const { value: lowest } = instance.exports.lowest_stack as WebAssembly.Global;
    if (memory().byteLength - Math.max(0, lowest) > bytesIn(memoryLimit)) host.exit("memory");
  }
  function exit(status: number): never {
    checkMemory();
    return host.exit(hasWrittenToNull() ? "bounds" : status & 255);
  }

  const { instance } = await WebAssembly.instantiate(executable as Uint8Array<ArrayBuffer>, {
    wasi_snapshot_preview1: { ...calls, proc_exit: exit },
    masume,
  });
  system.inst = instance as unknown as WASI["inst"];
  await host.ready();
  try {
    await enter(instance.exports._start);
  } finally {
    // On a judge it would have been stopped before it could crash.
    checkMemory();
  }
  exit(0);
});
