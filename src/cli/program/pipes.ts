// Node's "pipes" are sockets, which Linux will not open again as /dev/stdin or /dev/stderr. Programs
// that do so work on other judges, so here too they get real pipes.
import { execFileSync } from "node:child_process";
import { constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface Pipe {
  /** The program's end, for the caller to close once the program has it. */
  theirs: number;
  ours: Socket;
}

function opened(path: string, isInput: boolean): Pipe {
  const reading = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writing = openSync(path, constants.O_WRONLY);
  const [theirs, fd] = isInput ? [reading, writing] : [writing, reading];
  return { theirs, ours: new Socket({ fd, readable: !isInput, writable: isInput }) };
}

/** Pipes for standard input, output and error; none where Node's own will have to do. */
export function realPipes(): Pipe[] {
  if (process.platform !== "linux") return [];
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "masume-pipes-"));
    const paths = ["in", "out", "err"].map((name) => `${folder}/${name}`);
    execFileSync("mkfifo", paths, { stdio: "ignore" });
    return paths.map((path, index) => opened(path, index === 0));
  } catch {
    return [];
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}
