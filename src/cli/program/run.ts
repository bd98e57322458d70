import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { harmless } from "../terminal/style.ts";
import { killFamily } from "./family.ts";
import { cannotStart, type Program } from "./program.ts";

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** An open file to read, in place of a pipe. */
  stdin?: number;
  /** Also shows standard error as it comes, where a debugger prints its address. */
  echoStderr?: boolean;
}

type Child = ChildProcessByStdio<Writable | null, Readable, Readable>;

/** All that one run may write to standard output: many times what any right program needs. */
export const OUTPUT_LIMIT = { characters: 4 * 1024 * 1024, name: "4 MiB" };
const STDERR_KEPT = 8 * 1024;
/** A process that has escaped the family can hold the pipes open for ever. */
const DRAIN_MS = 2000;

const running = new Set<Run>();
process.on("exit", () => {
  for (const run of running) killFamily(run.pid);
});

/** Whether the promise settles in time. */
export async function within(milliseconds: number, promise: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => {
    if (milliseconds < Infinity) timer = setTimeout(resolve, milliseconds, false);
  });
  const inTime = await Promise.race([promise.then(() => true), late]);
  clearTimeout(timer);
  return inTime;
}

/** One process of a program. Its children die with it, and it dies with this command. */
export class Run {
  /** Settles once the program has gone and all that it wrote has been read. */
  readonly ended: Promise<Exit>;
  readonly stdout: Readable;
  readonly #child: Child;
  #stderr = "";

  private constructor(
    readonly pid: number,
    child: Child,
    { echoStderr }: RunOptions,
  ) {
    this.#child = child;
    this.stdout = child.stdout.setEncoding("utf8");
    // A program is free to stop reading.
    child.stdin?.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
      if (echoStderr) process.stderr.write(text.split("\n").map(harmless).join("\n"));
    });
    running.add(this);
    this.ended = this.#end();
  }

  /** Throws a `CommandError` if the system refuses. */
  static async start({ words, file, args }: Program, options: RunOptions = {}): Promise<Run> {
    const { cwd, env, stdin = "pipe" } = options;
    const detached = process.platform !== "win32";
    try {
      const child = spawn(file, args, { cwd, env, detached, stdio: [stdin, "pipe", "pipe"] });
      if (child.pid === undefined) throw (await once(child, "error"))[0];
      return new Run(child.pid, child as Child, options);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw cannotStart(
        words[0],
        code === "ENOENT"
          ? "the interpreter that its first line names is missing, or that line ends in CRLF."
          : `the system refused (${code}).`,
      );
    }
  }

  /** The end of what it has written to standard error. */
  get stderr(): string {
    return this.#stderr.length < STDERR_KEPT
      ? this.#stderr
      : `…${this.#stderr.replace(/^\p{Cs}/u, "")}`;
  }

  /** Never blocks, so a program that does not read cannot hold up the judge. */
  write(text: string): void {
    if (this.#child.stdin?.writable) this.#child.stdin.write(text);
  }

  closeInput(): void {
    this.#child.stdin?.end();
  }

  async stop(): Promise<void> {
    if (running.has(this)) killFamily(this.pid);
    await this.ended;
  }

  async #end(): Promise<Exit> {
    const closed = once(this.#child, "close");
    const [code, signal] = await once(this.#child, "exit");
    killFamily(this.pid);
    running.delete(this);
    await within(DRAIN_MS, closed);
    for (const stream of this.#child.stdio) stream?.destroy();
    return { code, signal };
  }
}
