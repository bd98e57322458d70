import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { bytesIn, MEMORY_LIMIT } from "../../judge/limits.ts";
import type { Exit } from "./crash.ts";
import { killFamily } from "./family.ts";
import { launch } from "./launch.ts";
import { watchMemory } from "./memory.ts";
import { realPipes } from "./pipes.ts";
import { CannotStartError, type Program, withHeapFor } from "./program.ts";
import { onExit } from "./shutdown.ts";
import { OVERFLOW_REPORT } from "./stack.ts";

export interface ProcessOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** An open file to read, in place of a pipe. */
  stdin?: number;
  /** Hears all of standard error, of which only the end is kept. */
  onStderr?: (text: string) => void;
  /** In MiB, where it is not the usual. */
  memoryLimit?: number;
}

type Streams = [stdin: Writable | null, stdout: Readable, stderr: Readable];

const STDERR_KEPT = 8 * 1024;
/** Java and Python say this, and then exit as if all were well. */
const THREAD_REPORT = /^Exception in thread \S/m;
/** A process that has escaped the family can hold the pipes open for ever. */
const DRAIN_MS = 2000;

/** Whether the promise settles in time. The time may be Infinity. */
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
export class Process {
  /** Settles once the program has gone and all that it wrote has been read. */
  readonly ended: Promise<Exit>;
  readonly #streams: Streams;
  #stderr = "";
  #exhausted: Exit["exhausted"];
  #hasLostThread = false;
  #isRunning = true;

  private constructor(
    readonly pid: number,
    child: ChildProcess,
    streams: Streams,
    { onStderr, memoryLimit = MEMORY_LIMIT }: ProcessOptions,
  ) {
    const [stdin, stdout, stderr] = streams;
    this.#streams = streams;
    // A program is free to stop reading.
    stdin?.on("error", () => {});
    stdout.setEncoding("utf8");
    stderr.setEncoding("utf8").on("data", (text: string) => {
      const recent = this.#stderr + text;
      if (OVERFLOW_REPORT.test(recent)) this.#exhausted ??= "stack";
      this.#hasLostThread ||= THREAD_REPORT.test(recent);
      this.#stderr = recent.slice(-STDERR_KEPT);
      onStderr?.(text);
    });
    this.ended = this.#end(child, bytesIn(memoryLimit));
  }

  /** Throws a `CannotStartError` if the system refuses. */
  static async start(program: Program, options: ProcessOptions = {}): Promise<Process> {
    const { cwd, env, memoryLimit = MEMORY_LIMIT } = options;
    const pipes = await realPipes();
    const [stdin, ...outputs] = [0, 1, 2].map((at) => pipes.at(at)?.theirs ?? ("pipe" as const));
    const stdio = [options.stdin ?? stdin, ...outputs];
    try {
      const child = launch(withHeapFor(program, memoryLimit), { cwd, env, stdio });
      if (child.pid === undefined) throw (await once(child, "error"))[0];
      const streams = child.stdio.map((stream, at) => pipes.at(at)?.ours ?? stream);
      return new Process(child.pid, child, streams as Streams, options);
    } catch (error) {
      for (const { ours } of pipes) ours.destroy();
      const { code } = error as NodeJS.ErrnoException;
      throw new CannotStartError(program.words[0], `the system refused (${code}).`);
    } finally {
      for (const { theirs } of pipes) closeSync(theirs);
    }
  }

  get stdout(): Readable {
    return this.#streams[1];
  }

  /** The end of what it has written to standard error. */
  get stderr(): string {
    const isCut = this.#stderr.length === STDERR_KEPT;
    return isCut ? `…${this.#stderr.replace(/^\p{Cs}/u, "")}` : this.#stderr;
  }

  /** Never blocks, so a program that does not read cannot hold up the judge. */
  write(text: string): void {
    if (this.#streams[0]?.writable) this.#streams[0].write(text);
  }

  closeInput(): void {
    // Only closing a pipe ends it, where `end` would merely shut a socket down.
    this.#streams[0]?.destroy();
  }

  async stop(): Promise<void> {
    if (this.#isRunning) killFamily(this.pid);
    await this.ended;
  }

  async #end(child: ChildProcess, memoryLimit: number): Promise<Exit> {
    const forget = onExit(() => killFamily(this.pid));
    const memory = watchMemory(this.pid, memoryLimit, () => {
      this.#exhausted = "memory";
      killFamily(this.pid);
    });
    const [code, signal] = await once(child, "exit");
    this.#isRunning = false;
    memory.stop();
    forget();
    // Windows finds children through a living parent, and may have given its id to another by now.
    if (process.platform !== "win32") killFamily(this.pid);
    if (signal === "SIGSEGV" && memory.wasStackRunningAway()) this.#exhausted ??= "stack";
    const [, ...outputs] = this.#streams;
    await within(DRAIN_MS, Promise.allSettled(outputs.map((stream) => finished(stream.resume()))));
    for (const stream of this.#streams) stream?.destroy();
    return { code, signal, exhausted: this.#exhausted, hasLostThread: this.#hasLostThread };
  }
}
