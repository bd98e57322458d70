// The line that a crashed program's last words name.
import type { Phrase } from "../../core/phrase.ts";
import { clip } from "../../core/quote.ts";
import { checkedCrashIn } from "../crashes.ts";
import type { Finding } from "./finding.ts";

const LONGEST_ERROR = 160;

/** A frame that is not the runtime's or its launcher's, with its file and line. The innermost comes first. */
const FRAME =
  /^(?!.*(?:\bnode:|node_modules|\bstart\.cjs|java\.base\/|\/rustc\/|\/src\/runtime\/)).*?([\w.-]+\.(?:[cm]?js|java|rs|go)):(\d+)/gm;
const ERROR = /\b(?:[A-Z]\w*)?(?:Error|Exception)(?::.*|$)|^panic: .*|(?<=panicked at .*\n).*/m;

const stoppedWith = (error: string): Phrase => ({
  en: `The program stopped here with \`${clip(error, LONGEST_ERROR)}\`.`,
  ja: `ここで \`${clip(error, LONGEST_ERROR)}\` が起きて停止しました。`,
});

/** Its own file is the outermost, but for a thread's start. An endless recursion ends anywhere, but repeats its call. */
function inPython(stderr: string): [line: number, phrase: Phrase] | null {
  const traceback = stderr.slice(Math.max(0, stderr.lastIndexOf("Traceback (most recent")));
  const frames = [...traceback.matchAll(/^ +File "(.*)", line (\d+).*\n(?:(?! +File ") .*\n)*/gm)];
  const file = frames.find(([, name]) => !/\bthreading\.py$|^</.test(name))?.[1];
  const own = frames.filter(([, name]) => name === file);
  const last = frames.at(-1);
  const error = last && traceback.slice(last.index + last[0].length).split("\n")[0];
  if (!error || own.length === 0) return null;
  const isTooDeep = error.startsWith("RecursionError") && own.length > 1;
  return [Number(own[own.length - (isTooDeep ? 2 : 1)][2]), stoppedWith(error)];
}

/** A check names its place at the start of its line, and a failed `assert` within it. */
function inC(stderr: string): [line: number, phrase: Phrase] | null {
  const last = stderr.trimEnd().split("\n").at(-1) ?? "";
  const [, ...lines] = last.match(/\.c(?:pp)?:(\d+): |\(main\.cpp: .*: (\d+)\)$/) ?? [];
  const line = Number(lines.join(""));
  const phrase = checkedCrashIn(last) ?? (/Assertion.*failed/.test(last) && stoppedWith("assert"));
  return line && phrase ? [line, phrase] : null;
}

/** Its own file is the outermost. */
function inOthers(stderr: string): [line: number, phrase: Phrase] | null {
  const frames = [...stderr.matchAll(FRAME)];
  const line = Number(frames.find(([, file]) => file === frames.at(-1)?.[1])?.[2]);
  const error = stderr.match(ERROR)?.[0];
  return line && error ? [line, stoppedWith(error)] : null;
}

export function crashIn(stderr: string): Finding | null {
  const found = inPython(stderr) ?? inC(stderr) ?? inOthers(stderr);
  return found && { line: found[0], basis: "crash", phrase: found[1] };
}
