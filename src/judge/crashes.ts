// What a crashed program's last words show, in the same way under both runners.
import type { Phrase } from "../core/phrase.ts";
import { type Fault, faultOf, outOfMemory, VERDICT_OF } from "./verdicts.ts";

/** As each language says that it was refused memory. */
const OUT_OF_MEMORY =
  /^MemoryError|bad_alloc|OutOfMemoryError|heap out of memory|buffer allocation failed|^memory allocation of|runtime: out of memory/m;

/** With 32 bits, as in the page, C++ cannot tell a negative size from one of 2 GiB. */
const IMPOSSIBLE_SIZE = /bad_array_new_length|length_error/;
const TOO_LARGE_OR_NEGATIVE: Phrase = {
  en: "The program asked for an array or a container of an impossible size: either gigabytes, or a negative number, which is taken for a huge one.",
  ja: "ありえない大きさの配列やコンテナを作ろうとしました。大きさが数 GB あるか、負の数（巨大な値とみなされます）になっています。",
};

/** What the checks of `cpp/checks.ts` say, and those of the two C++ libraries. */
const CHECKED: [words: RegExp, phrase: (found: RegExpMatchArray) => Phrase][] = [
  [
    /: index (-?\d+) is out of range for '(.{1,80})'/,
    ([, index, type]) => ({
      en: `The program used index ${index} of an array of type ${type}, which is outside it.`,
      ja: `${type} 型の配列の範囲外（添字 ${index}）を参照しました。`,
    }),
  ],
  [
    /Assertion '(__n <|__pos <|!.*empty\(\))|Hardening assertion/,
    () => ({
      en: "The program reached outside a vector, a string or another container, or into an empty one.",
      ja: "vector や string などのコンテナの範囲外、または空のコンテナを参照しました。",
    }),
  ],
  [
    /: (-?\d+ [-+*] -?\d+) overflows '(.{1,40}?)'/,
    ([, sum, type]) => ({
      en: `The program worked out ${sum}, which does not fit in the type ${type}.`,
      ja: `${sum} の結果が ${type} 型に収まりません。`,
    }),
  ],
  [
    /: null pointer$/m,
    () => ({
      en: "The program went through a null pointer.",
      ja: "ヌルポインタを参照しました。",
    }),
  ],
  [
    /:\d+: division by zero$/m,
    () => ({ en: "The program divided by zero.", ja: "0 で割り算をしました。" }),
  ],
  [
    /: no value returned$/m,
    () => ({
      en: "A function ended without returning its value. Give it a return, or make it void.",
      ja: "関数が値を返さずに終わりました。return を書くか、戻り値の型を void にしてください。",
    }),
  ],
];

const LAST_WORDS = 4000;

/** What a check stopped the program for, if one did. */
export function checkedCrashIn(lastWords: string): Phrase | null {
  for (const [words, phrase] of CHECKED) {
    const found = lastWords.match(words);
    if (found) return phrase(found);
  }
  return null;
}

/** The fault of a program that crashed, in better words where its standard error has them. */
export function explainedCrash(crash: Fault, stderr: string, memoryLimit: number): Fault {
  if (crash.reason === "memory-limit") return outOfMemory(memoryLimit);
  if (VERDICT_OF[crash.reason] !== "RTE") return crash;
  const lastWords = stderr.slice(-LAST_WORDS);
  if (OUT_OF_MEMORY.test(lastWords)) return outOfMemory(memoryLimit);
  if (IMPOSSIBLE_SIZE.test(lastWords)) return faultOf("memory-limit", TOO_LARGE_OR_NEGATIVE);
  const checked = checkedCrashIn(lastWords);
  return checked ? faultOf("signal", checked) : crash;
}
