// As much of Node's `fs` as programs use for their input and output.
import { Buffer } from "buffer";
import { FILE_LIMIT } from "../../../../judge/limits.ts";
import type { BatchInput } from "../../../../judge/runner.ts";
import type { Host } from "../host.ts";
import { Stdin } from "./input.ts";
import type { Loop } from "./loop.ts";

type Path = string | number;
type Data = string | Uint8Array;

const DEVICES: Record<Path, number> = { "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

/** Unwinds a program that would wait for the end of a dialogue's input. */
export class ReadsToTheEnd extends Error {}

const textOf = (data: Data) => (typeof data === "string" ? data : new TextDecoder().decode(data));

export function fileSystem(host: Host, loop: Loop, stdin: Stdin, input?: BatchInput) {
  const files = new Map(input ? [[input.fileName, input.text]] : []);
  host.readFile = (name) => files.get(name);
  const resolved = (path: Path) =>
    typeof path === "number" ? path : (DEVICES[path] ?? String(path).replace(/^\.?\//, ""));

  function contentOf(path: Path): string {
    const name = resolved(path);
    if (name === 0) {
      if (!host.isInputClosed) throw new ReadsToTheEnd();
      return String(stdin.read() ?? "");
    }
    const text = files.get(String(name));
    if (text !== undefined) return text;
    const message = `ENOENT: no such file or directory, open '${path}'`;
    throw Object.assign(new Error(message), { code: "ENOENT" });
  }

  function append(path: Path, data: Data): number {
    const name = resolved(path);
    if (typeof name === "number") host.write(name === 2 ? "stderr" : "stdout", data);
    else {
      const text = (files.get(name) ?? "") + textOf(data);
      files.set(name, text);
      if (text.length > FILE_LIMIT.bytes) host.exit("files");
    }
    return typeof data === "string" ? Buffer.byteLength(data) : data.length;
  }

  function readFileSync(path: Path, options?: string | { encoding?: string }): string | Buffer {
    const isText = typeof options === "string" || options?.encoding;
    return isText ? contentOf(path) : Buffer.from(contentOf(path));
  }

  function writeFileSync(path: Path, data: Data): void {
    files.delete(String(resolved(path)));
    append(path, data);
  }

  return {
    readFileSync,
    writeFileSync,
    appendFileSync: append,
    writeSync: append,
    existsSync: (path: Path) => path in DEVICES || files.has(String(resolved(path))),
    openSync: resolved,
    closeSync() {},
    readSync(_: Path, target: Uint8Array, offset = 0, length = target.length - offset): number {
      return host.readInto(target.subarray(offset, offset + length));
    },
    readFile(path: Path, ...rest: [string, (error: null, data: unknown) => void]) {
      const [callback, options] = rest.toReversed() as [(typeof rest)[1], string?];
      loop.soon(() => callback(null, readFileSync(path, options)));
    },
    createReadStream(path: Path): Stdin {
      if (resolved(path) === 0) return stdin;
      const file = { unread: contentOf(path), isInputClosed: true, mark: () => host.mark() };
      return new Stdin(file, loop);
    },
    promises: {
      readFile: async (path: Path, options?: string) => readFileSync(path, options),
      writeFile: async (path: Path, data: Data) => writeFileSync(path, data),
    },
  };
}
