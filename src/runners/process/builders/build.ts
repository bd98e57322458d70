// What making one source file ready to run needs: a folder, and the language's tool.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CompileError } from "../../../judge/runner.ts";
import { crashOf } from "../crash.ts";
import { Process, within } from "../process.ts";
import type { Program, SourceFile } from "../program.ts";

const COMPILE_SECONDS = 120;
const COMPILE_MEMORY = 4096;
/** The first errors are the ones to mend, and templates can bring megabytes more. */
const COMPILER_TEXT_KEPT = 16 * 1024;

/** The tool is only a stand-in that offers to install the real one, or is too old. */
export class UnusableTool extends Error {}

/** What the stand-ins of macOS, the Microsoft Store, rustup and pyenv say. */
const STAND_IN =
  /^(xcode-select: |xcrun: error|Python was not found|No installed Python|pyenv: |error: rustup could not)|Unable to locate a Java Runtime/;

export type Runnable = Pick<Program, "file" | "args" | "env" | "heapFlag" | "copy">;
export type Builder = (build: Build) => Promise<Runnable>;

export class Build {
  /** What the tool has said in the runs that succeeded. */
  warnings = "";

  constructor(
    readonly source: SourceFile,
    /** Whether the file holds this text in UTF-8, so that a compiler can read it where it lies. */
    readonly isOnDisk: boolean,
    readonly tool: string,
    readonly folder: string,
    readonly platform: NodeJS.Platform,
    readonly stopsAtOverflow = false,
  ) {}

  /** Gives the file's absolute path. */
  write(name: string, text: string): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** Runs the tool, and gives its standard output. Throws a `CompileError` if it fails. */
  async run(args: readonly string[], cwd = this.folder): Promise<string> {
    let output = "";
    let text = "";
    const keep = (more: string) => {
      text = (text + more).slice(0, COMPILER_TEXT_KEPT);
    };
    const program = { words: [this.tool], file: this.tool, args };
    const run = await Process.start(program, { cwd, onStderr: keep, memoryLimit: COMPILE_MEMORY });
    run.closeInput();
    run.stdout.on("data", (more: string) => {
      output += more;
      keep(more);
    });
    if (!(await within(COMPILE_SECONDS * 1000, run.ended))) {
      await run.stop();
      throw new CompileError(`The compiler had not finished after ${COMPILE_SECONDS} s.`);
    }
    const crash = crashOf(await run.ended);
    if (!crash) {
      this.warnings += text;
      return output;
    }
    if (STAND_IN.test(text)) throw new UnusableTool();
    throw new CompileError(text.trimEnd() || `The compiler ${crash.how}`);
  }
}
