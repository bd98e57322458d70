// The flags of every subcommand that runs a program.
import { type Command, InvalidArgumentError } from "commander";
import { distance } from "fastest-levenshtein";
import { TIME_LIMIT_SECONDS } from "../judge/limits.ts";

export interface ProgramOptions {
  /** In seconds; Infinity when the clocks are off. */
  timeLimit: number;
  json?: boolean;
}

const LONGEST_TIME_LIMIT = 86_400;

export function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= LONGEST_TIME_LIMIT) {
    return Number(text) || Infinity;
  }
  throw new InvalidArgumentError(
    `It must be a number of seconds up to ${LONGEST_TIME_LIMIT}, such as 2 or 0.5, or 0 for no limit.`,
  );
}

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
      "the program's own time for each run; 0 turns the clocks off, for a debugger",
      seconds,
      TIME_LIMIT_SECONDS,
    )
    .option("--json", "print the results as JSON, and nothing else");
}

/** The flag that repeats a time limit in another command. */
export function timeLimitWords(timeLimit: number): string[] {
  if (timeLimit === TIME_LIMIT_SECONDS) return [];
  return ["--time-limit", String(timeLimit === Infinity ? 0 : timeLimit)];
}
