import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Program } from "./program.ts";

interface Language {
  /** Matches a word of the command, or of a script's first line. */
  word: RegExp;
  /** Text that the compiler leaves in every executable. */
  mark?: string;
  advice: string;
}

const C_ADVICE = "in C++, end the line with std::endl, or call fflush(stdout) after printf";

const LANGUAGES: Language[] = [
  {
    word: /^(python|pypy)|\.py$/,
    advice: "in Python, use print(..., flush=True) or sys.stdout.flush()",
  },
  {
    word: /^(java|kotlin|scala)(\.exe)?$|\.(java|jar|kt)$/,
    advice: "in Java, call flush() on your PrintWriter, or System.out.flush()",
  },
  {
    word: /^(node|deno|bun)(\.exe)?$|\.[cm]?[jt]s$/,
    advice: "in JavaScript, print each question at once with console.log, and do not collect them",
  },
  { word: /^ruby|\.rb$/, advice: "in Ruby, call $stdout.flush" },
  { word: /^(dotnet|mono)(\.exe)?$/, advice: "in C#, call Console.Out.Flush()" },
  {
    word: /^cargo(\.exe)?$/,
    mark: "/rustc/",
    advice: "in Rust, call flush() on your BufWriter or on stdout",
  },
  {
    word: /^go(\.exe)?$/,
    mark: "Go buildinf:",
    advice: "in Go, call Flush() on your bufio.Writer",
  },
];

function contentOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch {
    return Buffer.alloc(0);
  }
}

function namedBy(words: readonly string[]): Language | undefined {
  return LANGUAGES.find(({ word }) => words.some((one) => word.test(basename(one))));
}

/** How to flush in the program's language, as far as its command and its file show which that is. */
export function flushCall({ words, file }: Program): string {
  const named = namedBy(words);
  if (named) return named.advice;
  const content = contentOf(file);
  const firstLine = content.toString("latin1", 0, 200).match(/^#!.*/)?.[0] ?? "";
  const found =
    namedBy(firstLine.split(" ")) ?? LANGUAGES.find(({ mark }) => mark && content.includes(mark));
  return found?.advice ?? C_ADVICE;
}
