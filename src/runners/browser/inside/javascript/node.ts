// The globals and modules by which a program takes the worker for Node.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import type { BatchInput } from "../../../../judge/runner.ts";
import type { Lacking } from "../../messages.ts";
import type { Host } from "../host.ts";
import { fileSystem } from "./files.ts";
import { ReadlineInterface, type Stdin } from "./input.ts";
import type { Loop } from "./loop.ts";
import { type MODULE_NAMES, moduleName } from "./module-names.ts";

function writable(host: Host, loop: Loop, stream: "stdout" | "stderr") {
  return Object.assign(new EventEmitter(), {
    fd: stream === "stdout" ? 1 : 2,
    write(data: string | Uint8Array, ...rest: unknown[]): boolean {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError(`The "chunk" argument must be a string. Received ${inspect(data)}`);
      }
      host.write(stream, data);
      const done = rest.at(-1);
      if (typeof done === "function") loop.soon(() => done());
      return true;
    },
    end: (data = "") => host.write(stream, data),
  });
}

function processOf(host: Host, loop: Loop, stdin: Stdin) {
  const nanoseconds = () => BigInt(Date.now()) * 1_000_000n;
  const hrtime = ([seconds, rest] = [0, 0]) => {
    const passed = Date.now() - seconds * 1e3 - rest / 1e6;
    return [Math.floor(passed / 1e3), (passed % 1e3) * 1e6];
  };
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: writable(host, loop, "stdout"),
    stderr: writable(host, loop, "stderr"),
    argv: ["node", "main.js"],
    env: {},
    platform: "linux",
    exitCode: 0,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    uptime: () => performance.now() / 1000,
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
      loop.soon(() => callback(...values)),
    openStdin: () => stdin.resume(),
    exit(code?: number): never {
      const listeners = process.listeners("exit");
      process.removeAllListeners("exit");
      for (const listener of listeners) listener(code ?? process.exitCode);
      return host.exit(Number(code ?? process.exitCode) & 255);
    },
  });
  return process;
}

function consoleOf(host: Host, infoStream: "stdout" | "stderr") {
  const to =
    (stream: "stdout" | "stderr") =>
    (...values: unknown[]) =>
      host.write(stream, `${format(...values)}\n`);
  const log = to("stdout");
  const error = to("stderr");
  const info = to(infoStream);
  const assert = (holds: unknown, ...values: unknown[]) =>
    holds || error("Assertion failed", ...values);
  return {
    log,
    error,
    warn: error,
    trace: error,
    info,
    debug: info,
    dir: info,
    table: info,
    assert,
  };
}

function assertModule() {
  function ok(holds: unknown, message = "Assertion failed"): void {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  }
  const comparing =
    (agree: (a: unknown, b: unknown) => boolean) => (a: unknown, b: unknown, message?: string) =>
      ok(agree(a, b), message ?? `Unexpected comparison of ${inspect(a)} with ${inspect(b)}`);
  const whole = (value: unknown) =>
    inspect(value, { depth: null, maxArrayLength: null, sorted: true });
  const deepEqual = comparing((a, b) => whole(a) === whole(b));
  return Object.assign(ok, {
    ok,
    // biome-ignore lint/suspicious/noDoubleEquals: Node's is loose
    equal: comparing((a, b) => a == b),
    strictEqual: comparing(Object.is),
    notStrictEqual: comparing((a, b) => !Object.is(a, b)),
    deepEqual,
    deepStrictEqual: deepEqual,
  });
}

interface Surroundings {
  host: Host;
  loop: Loop;
  stdin: Stdin;
  input?: BatchInput;
  /** Where `console.info` and `console.debug` write. */
  infoStream: "stdout" | "stderr";
}

export function nodeGlobals({ host, loop, stdin, input, infoStream }: Surroundings) {
  const process = processOf(host, loop, stdin);
  type Output = typeof process.stdout;
  const readline = {
    createInterface: (from: Stdin | { input: Stdin; output?: Output }, output?: Output) =>
      "input" in from
        ? new ReadlineInterface(from.input, from.output)
        : new ReadlineInterface(from, output),
  };
  const join = (...parts: string[]) => parts.filter((part) => part !== ".").join("/");
  const modules: Record<(typeof MODULE_NAMES)[number], object> = {
    assert: assertModule(),
    buffer: { Buffer },
    console: Object.assign(console, consoleOf(host, infoStream)),
    events: EventEmitter,
    fs: fileSystem(host, loop, stdin, input),
    module: { createRequire: () => require },
    os: { EOL: "\n" },
    path: { join, resolve: join, basename: (path: string) => path.split("/").at(-1) },
    perf_hooks: { performance },
    process,
    readline,
    "readline/promises": readline,
    util: { format, inspect },
  };
  const module = { exports: {} };

  // These have only part of what Node's have, and a program that fails for that is not at fault.
  const missing = new Map<string, string>();
  const watched = <Part extends object>(name: string, part: Part) =>
    new Proxy(part, {
      get(target, key) {
        if (!(key in target)) missing.set(String(key), `${name}.${String(key)}`);
        return Reflect.get(target, key);
      },
    });
  function lackBehind(error: unknown): Lacking | null {
    const called =
      error instanceof TypeError && error.message.match(/([\w$]+) is not a (function|constructor)/);
    const name = called && missing.get(called[1]);
    return name ? { kind: "lacking", lack: "module", name } : null;
  }

  function require(specifier: string): object {
    const name = moduleName(specifier) as keyof typeof modules;
    if (!Object.hasOwn(modules, name)) host.exit({ kind: "lacking", lack: "module", name });
    return watched(name, Object.defineProperty(modules[name], "default", { value: modules[name] }));
  }
  require.main = module;
  const $import = Object.assign(async (specifier: string) => require(specifier), {
    meta: { url: "file:///main.js", main: true },
  });
  const globals = {
    ...loop.timerFunctions,
    global: globalThis,
    process: watched("process", process),
    Buffer,
    module,
    exports: module.exports,
    __dirname: ".",
    __filename: "main.js",
    require,
    // What the compiler turns `import` into.
    $require: require,
    $import,
  };
  return { globals, lackBehind };
}
