// The flags of every subcommand that runs a program.

import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { distance } from "fastest-levenshtein";
import { limitsOf } from "../../judge/limits.ts";
import type { Manifest } from "../../judge/manifest.ts";
import { type ModelOptions, takesModel } from "./model.ts";
import { seconds, wholeNumber } from "./numbers.ts";

export interface ProgramOptions extends ModelOptions {
  problem?: string;
  jobs?: number;
  /** In seconds; Infinity when the clocks are off. */
  timeLimit: number;
  /** Whether the user gave that, so that a slow machine gets no more. */
  isExact?: boolean;
  json?: boolean;
  findings?: boolean;
  showChange?: boolean;
  /** By the choice of a contest's owner. */
  withholdsEdits?: boolean;
}

const MOST_JOBS = 64;
const MOST_DEFAULT_JOBS = 8;

/** Whether a flag that we do not know was still meant for us. */
function isMeantForUs(word: string, ours: readonly string[]): boolean {
  const [flag] = word.split("=");
  const isNear = (our: string) => flag.startsWith("--") && distance(flag, our) <= 2;
  return word === "-h" || ["--help", ...ours].some(isNear);
}

/**
 * PowerShell drops `--` before npm's shims. So after a command's name, flags that are not ours are
 * its own, as in `python3 -u x.py`. A slip in one of ours stays an error.
 */
function passOnUnknownFlags(command: Command): void {
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (words) => {
    const { operands, unknown } = parse(words);
    const end = unknown.includes("--") ? unknown.indexOf("--") : unknown.length;
    const ours = command.options.flatMap(({ long }) => long ?? []);
    const isOurs =
      operands.length === 0 || unknown.slice(0, end).some((word) => isMeantForUs(word, ours));
    if (isOurs) return { operands, unknown };
    return { operands: [...operands, ...unknown.toSpliced(end, 1)], unknown: [] };
  };
}

export function takesProgram(command: Command, { isOptional = false } = {}): Command {
  passOnUnknownFlags(command);
  return command
    .usage("[options] <source file, or -- program...>")
    .argument(
      isOptional ? "[program...]" : "<program...>",
      "a C, C++, Python, JavaScript, Java, Rust or Go file; or a command and its arguments",
    )
    .option(
      "--time-limit <seconds>",
      "the program's own time for each run; 0 turns the clocks off, for a debugger (default: the problem's, and more on a slow machine)",
      seconds,
    )
    .option("--show-change", "print the edit that makes a Python program pass, if one is found")
    .option("--no-findings", "do not look for the lines at fault")
    .option("--json", "print the results as JSON, and nothing else");
}

export type Timing = Pick<ProgramOptions, "timeLimit" | "isExact">;

/** The problem's own limit, unless the user has given one. */
export function timingOf(problem: Manifest, command: Command): Timing {
  const { timeLimit: given } = command.opts<Partial<ProgramOptions>>();
  return { timeLimit: given ?? limitsOf(problem).timeLimit, isExact: given !== undefined };
}

/** The flag that repeats a time limit in another command. */
export function timeLimitWords({ timeLimit, isExact }: Timing): string[] {
  if (!isExact) return [];
  return ["--time-limit", String(timeLimit === Infinity ? 0 : timeLimit)];
}

/** The second argument gives the defaults, as the help words them. */
export function takesSuite(
  command: Command,
  help: { problem: string; jobs?: string; takesPath?: true },
): Command {
  const { problem, jobs = "one for each core", takesPath } = help;
  const orPath = takesPath ? ", or a folder or zip of your own tests, such as ./tests" : "";
  command.option(
    "--problem <id>",
    `one that "masume problem" lists${orPath} (default: ${problem})`,
  );
  if (takesPath) takesModel(command);
  return command.option(
    "--jobs <count>",
    `cases to run side by side (default: ${jobs})`,
    wholeNumber(1, MOST_JOBS),
  );
}

/** Under a debugger, cases take turns. */
export function jobsOf({ jobs, timeLimit }: ProgramOptions, usual?: number): number {
  if (timeLimit === Infinity) return 1;
  return jobs ?? usual ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS);
}
