// Node's "pipes" are sockets, which Linux will not open again as /dev/stdin or /dev/stderr. Programs
// that do so work on other judges, so here too they get real pipes.
import { execFile } from "node:child_process";
import { constants, openSync, unlinkSync } from "node:fs";
import { Socket } from "node:net";
import { promisify } from "node:util";
import { temporaryFolder } from "./shutdown.ts";

interface Pipe {
  /** The program's end, for the caller to close once the program has it. */
  theirs: number;
  ours: Socket;
}

function opened(path: string, isInput: boolean): Pipe {
  const reading = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writing = openSync(path, constants.O_WRONLY);
  unlinkSync(path);
  const [theirs, fd] = isInput ? [reading, writing] : [writing, reading];
  return { theirs, ours: new Socket({ fd, readable: !isInput, writable: isInput }) };
}

/** Node cannot make one, and starting mkfifo costs as much as starting the program. */
const MADE_AT_ONCE = 3 * 40;
const unused: string[] = [];
let making: Promise<void> | undefined;

async function makeMore(): Promise<void> {
  const folder = temporaryFolder("pipes");
  const paths = Array.from({ length: MADE_AT_ONCE }, (_, index) => `${folder}/${index}`);
  await promisify(execFile)("mkfifo", paths);
  unused.push(...paths);
  making = undefined;
}

/** Pipes for standard input, output and error; none where Node's own will have to do. */
export async function realPipes(): Promise<Pipe[]> {
  if (process.platform !== "linux") return [];
  try {
    while (unused.length === 0) {
      making ??= makeMore();
      await making;
    }
    return unused.splice(0, 3).map((path, index) => opened(path, index === 0));
  } catch {
    return [];
  }
}
