// Starts the user's program for one case. A batch case runs in a folder of its own, as on USACO.
import { createReadStream, readdirSync, rmSync, statSync } from "node:fs";
import { mkdtemp, open, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { explainedCrash } from "../../judge/crashes.ts";
import { FILE_LIMIT, limitsOf, type OutputLimit } from "../../judge/limits.ts";
import { flood } from "../../judge/listener.ts";
import { type BatchInput, CASE_FILES, type RunLimits, type Runner } from "../../judge/runner.ts";
import { slownessOf, TimeLimit } from "../../judge/speed.ts";
import { type Fault, faultOf } from "../../judge/verdicts.ts";
import { activityOf, sampleActivity } from "./activity.ts";
import { crashOf, type Exit } from "./crash.ts";
import { PipedExecution, type PipedProgram } from "./execution.ts";
import { flushAdvice } from "./languages.ts";
import { prepareYardstick } from "./prepare.ts";
import { Process, type ProcessOptions, within } from "./process.ts";
import { type Program, withAbsolutePaths } from "./program.ts";
import { onExit } from "./shutdown.ts";

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };
const FOLDER_LOOK_MS = 25;

type RunOptions = Pick<ProcessOptions, "onStderr"> & { memoryLimit: number };

function withOwnName(stderr: string, { copy, source }: Program): string {
  return copy && source ? stderr.replaceAll(copy, () => source.path) : stderr;
}

function faultOfExit(exit: Exit, stderr: string, { memoryLimit }: RunOptions): Fault | null {
  const crash = crashOf(exit);
  if (!crash) return null;
  return explainedCrash(
    faultOf(crash.reason, { en: `The program ${crash.how}` }),
    stderr,
    memoryLimit,
  );
}

/** What a batch case's folder adds to a run. */
interface Folder {
  hasFlooded: Promise<boolean>;
  /** Removes it, and gives the output file's text. */
  tidy(): Promise<string>;
}

function pipedProgram(
  program: Program,
  running: Process,
  options: RunOptions,
  folder?: Folder,
): PipedProgram {
  let stopped: ReturnType<PipedProgram["stop"]> | undefined;
  return {
    output: running.stdout,
    ended: running.ended.then(async (exit) =>
      (await folder?.hasFlooded) ? flood(FILE_LIMIT) : faultOfExit(exit, running.stderr, options),
    ),
    get flushAdvice() {
      return flushAdvice(program);
    },
    write: (input) => running.write(input),
    closeInput: () => running.closeInput(),
    sample: () => sampleActivity(running.pid),
    activity: () => activityOf(running.pid),
    stop() {
      stopped ??= running.stop().then(async () => ({
        outputFile: await folder?.tidy(),
        stderr: withOwnName(running.stderr, program),
      }));
      return stopped;
    },
  };
}

/** Empty unless the program wrote the file. Enough is read to show that it is too long. */
async function writtenTo(path: string, { characters }: OutputLimit): Promise<string> {
  const isFile = (await stat(path).catch(() => null))?.isFile();
  return isFile ? text(createReadStream(path, { end: 4 * characters })) : "";
}

/** A file may go while they are counted. */
function bytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  } catch {
    return 0;
  }
}

/** Stops a program whose files grow past their limit. Says, once it has ended, whether they did. */
async function watchFiles(running: Process, folder: string, inputBytes: number): Promise<boolean> {
  for (;;) {
    const hasEnded = await within(FOLDER_LOOK_MS, running.ended);
    if (bytesIn(folder) - inputBytes > FILE_LIMIT.bytes) break;
    if (hasEnded) return false;
  }
  await running.stop();
  return true;
}

async function inOwnFolder(program: Program, input: BatchInput, options: RunOptions) {
  const cwd = await mkdtemp(join(tmpdir(), "masume-case-"));
  const forget = onExit(() => rmSync(cwd, REMOVAL));
  await writeFile(join(cwd, input.fileName), input.text);
  // `java Main` looks for its class in the current folder, which is no longer the user's.
  const env = { CLASSPATH: process.cwd(), ...process.env, PWD: cwd };
  const file = await open(join(cwd, input.fileName));
  // Nothing is awaited after the start, since what a program writes before anyone listens is lost.
  const running = await Process.start(withAbsolutePaths(program, Object.values(CASE_FILES)), {
    cwd,
    env,
    stdin: file.fd,
    ...options,
  }).finally(() => void file.close());
  return pipedProgram(program, running, options, {
    hasFlooded: watchFiles(running, cwd, Buffer.byteLength(input.text)),
    async tidy() {
      const written = await writtenTo(join(cwd, CASE_FILES.output), input.outputLimit);
      await rm(cwd, REMOVAL);
      forget();
      return written;
    },
  });
}

export async function slownessFor(program: Program): Promise<number> {
  const { language, yardstick } = await prepareYardstick(program);
  return slownessOf(language, (limits) => processRunner(yardstick, limits));
}

export function processRunner(
  program: Program,
  limits: RunLimits,
  onStderr?: ProcessOptions["onStderr"],
): Runner {
  const { timeLimit, memoryLimit } = limitsOf(limits);
  const limit = new TimeLimit(timeLimit, limits.isExact ? undefined : () => slownessFor(program));
  const options = { memoryLimit, onStderr };
  return async (input) => {
    const piped = input
      ? await inOwnFolder(program, input, options)
      : pipedProgram(program, await Process.start(program, options), options);
    return new PipedExecution(piped, limit, !input, input?.outputLimit);
  };
}
