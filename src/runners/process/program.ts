// The user's program, from the words after `--`. No shell expands them.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { quote } from "../../core/quote.ts";
import type { SourceLanguage } from "../../core/source-languages.ts";
import { sourceLanguageOf } from "../../core/source-languages.ts";
import { commandName } from "./languages.ts";
import { locate } from "./locate.ts";
import { shellLine } from "./shell.ts";

export interface SourceFile {
  language: SourceLanguage;
  text: string;
  /** Absolute. */
  path: string;
}

export interface Program {
  /** As the user gave them. */
  words: readonly string[];
  /** An absolute path. */
  file: string;
  args: readonly string[];
  /** Variables that it needs besides the user's. */
  env?: Record<string, string>;
  /** For a runtime that must be told how much garbage it may keep, given the limit in MiB. */
  heapFlag?(memoryLimit: number): string;
  /** Present if the user named a source file. */
  source?: SourceFile;
  /** The copy of that source which runs, if the program's errors may name it. */
  copy?: string;
  /** Whether it was made from `source`, so that no later change to the file can reach it. */
  isBuilt?: true;
  /** What its compiler said, though it built it. */
  warnings?: string;
}

/** For files that are neither programs nor in a language that we build. */
const RUNNERS: Record<string, string> = { ".jar": "java -jar", ".rb": "ruby", ".sh": "sh" };

const readsScript = (word: string) =>
  /^(py|python|pypy|node|ruby|(ba)?sh)[\d.]*$/.test(commandName(word));
export const isInterpreter = (word: string) => readsScript(word) || commandName(word) === "java";
export const isScript = (path: string) =>
  extname(path) in RUNNERS || sourceLanguageOf(path) !== undefined;

/** The message says what to do about it. */
export class CannotStartError extends Error {
  constructor(
    name: string,
    readonly why: string,
  ) {
    super(`Cannot start ${quote(name, 200)}: ${why}`);
  }
}

/** What follows `#!` on a file's first line, up to a space. A carriage return is part of it. */
function interpreterOf(file: string): string | undefined {
  try {
    const descriptor = openSync(file, "r");
    const head = Buffer.alloc(256);
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return head.toString("utf8", 0, length).match(/^#![ \t]*([^ \t\n]+)/)?.[1];
  } catch {
    return undefined;
  }
}

export function executableNamed(name: string): string | undefined {
  const file = locate(name);
  // On a Windows drive under Linux every file counts as executable, and would be handed to a shell.
  return file && (!isScript(file) || interpreterOf(file)) ? file : undefined;
}

function whyNotFound(name: string): string {
  const isBare = basename(name) === name;
  if (name === "" || !existsSync(name)) {
    if (sourceLanguageOf(name) && !/\s/.test(name)) return "there is no such file. Check the path.";
    if (/\s/.test(name))
      return "there is no such program. Do not quote it together with its arguments.";
    return isBare
      ? "there is no such program on the PATH."
      : "there is no such file. Check the path, and that it has been compiled.";
  }
  const type = extname(name);
  const file = shellLine([name]);
  if (statSync(name).isDirectory()) return "it is a folder.";
  if (executableNamed(resolve(name))) {
    return `it is not on the PATH. Write ${shellLine([`./${name}`])}.`;
  }
  if (type in RUNNERS)
    return `it is not executable. Name what runs it: -- ${RUNNERS[type]} ${file}`;
  return process.platform === "win32"
    ? "it is not a program. Name what runs it first."
    : `it is not executable. Try "chmod +x ${file}".`;
}

/** An interpreter starts even when its script is missing, which would look like the program's fault. */
function checkScript([name, ...args]: readonly string[]): void {
  if (!isInterpreter(name)) return;
  const script = args.find((word) => !/^-(u|O|jar|-.+=.*|X.+)$/.test(word));
  if (script?.startsWith("-") !== false || !isScript(script)) return;
  if (!existsSync(script))
    throw new CannotStartError(script, "there is no such file. Check the path.");
}

/** Notepad adds .txt to a name, and Windows then hides it. */
function checkTextEnding(name: string): void {
  const meant = name.replace(/\.txt$/i, "");
  const saved = meant === name ? `${name}.txt` : name;
  if (!sourceLanguageOf(meant) || !existsSync(saved) || (meant === name && existsSync(name)))
    return;
  throw new CannotStartError(
    saved,
    `its name ends in .txt. Rename it to ${quote(basename(meant), 200)}.`,
  );
}

/** Throws a `CannotStartError` that says what to do, if the words name nothing that can be started. */
export function findProgram(words: readonly string[]): Program {
  const [name, ...args] = words;
  // Ourselves, however we were installed, and with no shim between.
  if (name === "masume") return { words, file: process.execPath, args: [process.argv[1], ...args] };
  checkTextEnding(name);
  const file = executableNamed(name);
  if (!file) throw new CannotStartError(name, whyNotFound(name));
  const interpreter = process.platform === "win32" ? undefined : interpreterOf(file);
  if (interpreter && !existsSync(interpreter)) {
    throw new CannotStartError(
      name,
      "the interpreter on its first line is missing, or that line ends in CRLF.",
    );
  }
  checkScript(words);
  return { words, file, args };
}

export function withHeapFor(program: Program, memoryLimit: number): Program {
  const flag = program.heapFlag?.(memoryLimit);
  return flag ? { ...program, args: [flag, ...program.args] } : program;
}

/** The same program, fit to start in another folder: arguments that are paths become absolute. */
export function withAbsolutePaths(program: Program, except: readonly string[]): Program {
  // A bare word may be a subcommand or a Java class, which only happens to match a file.
  const isPath = (word: string, before: string) =>
    /[./\\]/.test(word) || /^-(cp|classpath)$/.test(before) || readsScript(before);
  const args = program.args.map((word, at, all) => {
    const isMoved = isPath(word, all[at - 1] ?? program.words[0]) && !except.includes(word);
    return isMoved && existsSync(word) ? resolve(word) : word;
  });
  return { ...program, args };
}
