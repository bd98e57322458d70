// Makes the program that the user named ready for the judge.
import { readFileSync, statSync } from "node:fs";
import type { Problem } from "../../judge/problem.ts";
import { CompileError } from "../../judge/runner.ts";
import type { Attempt } from "../../judge/suite.ts";
import type { Program } from "../../runners/process/program.ts";
import { processRunner } from "../../runners/process/runner.ts";
import { EXIT_FAILED } from "../exit.ts";
import type { ProgramOptions, Timing } from "../options/program.ts";
import { excerpt, harmless, paint, print, printJson } from "../terminal/style.ts";
import { verdictText } from "./table.ts";

/** The first error is the one to mend, and the rest often follow from it. */
const COMPILER_LINES = 40;
const LARGEST_PROGRAM_READ = 1024 * 1024;

/** An attempt whose program runs as processes. */
export interface ProcessAttempt<P extends Problem = Problem> extends Attempt<P>, Timing {
  program: Program;
}

/** A compiler's refusal, in the fields of any other result. */
interface CompileResult {
  case: null;
  verdict: "CE";
  reason: "compile-error";
  message: string;
}

function echo(stderr: string): void {
  process.stderr.write(stderr.split("\n").map(harmless).join("\n"));
}

/** Null once a compiler's error has been reported, with `--json` in the shape that `asJson` gives. */
export async function attemptOf<P extends Problem>(
  problem: P,
  preparing: Promise<Program>,
  { timeLimit, isExact, json }: ProgramOptions,
  asJson: (result: CompileResult) => object,
): Promise<ProcessAttempt<P> | null> {
  try {
    const program = await preparing;
    // A debugger prints its address on standard error.
    const onStderr = timeLimit === Infinity ? echo : undefined;
    const runner = processRunner(
      program,
      { timeLimit, isExact, memoryLimit: problem.memoryLimit },
      onStderr,
    );
    return { problem, program, runner, timeLimit, isExact, sourceText: textOf(program) };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const result = {
      case: null,
      verdict: "CE",
      reason: "compile-error",
      message: error.message,
    } as const;
    const verdict = paint.bold(`Verdict: ${verdictText(result)}`);
    if (json) printJson(asJson(result));
    else print([...excerpt(error.message, COMPILER_LINES, 0), "", verdict]);
    process.exitCode = EXIT_FAILED;
    return null;
  }
}

/** The program's own words: its script, or else its executable, which holds its strings too. */
function textOf({ source, file, args }: Program): string {
  if (source) return source.text;
  const isSmallFile = (path: string) => {
    const found = statSync(path, { throwIfNoEntry: false });
    return found?.isFile() && found.size <= LARGEST_PROGRAM_READ;
  };
  try {
    const path = [...args.filter((word) => /\.\w+$/.test(word)), file].find(isSmallFile);
    return path ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}
