// Compares an output with its answer word by word, as the Kattis format's default validator does.
import type { Phrase } from "../core/phrase.ts";
import { quote } from "../core/quote.ts";

export interface Comparison {
  isCaseSensitive: boolean;
  isSpaceSensitive: boolean;
  /** With either, a number in the answer is matched by any that is this near. */
  absoluteTolerance?: number;
  relativeTolerance?: number;
}

interface Token {
  text: string;
  index: number;
}

const WORDS = /[^ \t\n\v\f\r]+/g;
const WORDS_AND_SPACES = /[^ \t\n\v\f\r]+|[ \t\n\v\f\r]+/g;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const QUOTED = 40;

function numberIn(word: string): number | null {
  const value = NUMBER.test(word) ? Number(word) : Number.NaN;
  return Number.isFinite(value) ? value : null;
}

/** The comparison that a package's flags ask for, or the first flag that makes no sense. */
export function comparisonOf(flags: readonly string[]): Comparison | { badFlag: string } {
  const comparison: Comparison = { isCaseSensitive: false, isSpaceSensitive: false };
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at];
    if (flag === "case_sensitive") comparison.isCaseSensitive = true;
    else if (flag === "space_change_sensitive") comparison.isSpaceSensitive = true;
    else {
      const isTolerance = /^float_(absolute_|relative_)?tolerance$/.test(flag);
      const tolerance = numberIn(flags[++at] ?? "");
      if (!isTolerance || tolerance === null || tolerance < 0) return { badFlag: flag };
      if (flag !== "float_relative_tolerance") comparison.absoluteTolerance = tolerance;
      if (flag !== "float_absolute_tolerance") comparison.relativeTolerance = tolerance;
    }
  }
  return comparison;
}

const lowerAscii = (word: string) => word.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function matches(wanted: string, given: string, comparison: Comparison): boolean {
  if (wanted === given) return true;
  const { isCaseSensitive, absoluteTolerance, relativeTolerance } = comparison;
  const hasTolerance = absoluteTolerance !== undefined || relativeTolerance !== undefined;
  const right = hasTolerance ? numberIn(wanted) : null;
  if (right === null) return !isCaseSensitive && lowerAscii(wanted) === lowerAscii(given);
  const value = numberIn(given);
  const allowed = Math.max(absoluteTolerance ?? 0, (relativeTolerance ?? 0) * Math.abs(right));
  return value !== null && Math.abs(value - right) <= allowed;
}

function* tokensIn(text: string, { isSpaceSensitive }: Comparison): Generator<Token, undefined> {
  for (const found of text.matchAll(isSpaceSensitive ? WORDS_AND_SPACES : WORDS)) {
    yield { text: found[0], index: found.index };
  }
}

function lineOf(text: string, { index }: Token): number {
  return text.slice(0, index).split("\n").length;
}

/** Two long words are quoted from a little before the place where they part. */
function quotedApart(wanted: string, given: string): string[] {
  let parting = 0;
  while (parting < wanted.length && wanted[parting] === given[parting]) parting++;
  const from = parting < QUOTED - 8 ? 0 : parting - 8;
  return [wanted, given].map((word) => quote(from > 0 ? `…${word.slice(from)}` : word, QUOTED));
}

/** Either is missing where its text has ended. Null if they do not differ. O(length). */
function firstDifference(
  answer: string,
  output: string,
  comparison: Comparison,
): { wanted?: Token; given?: Token } | null {
  if (output === answer) return null;
  const givenTokens = tokensIn(output, comparison);
  for (const wanted of tokensIn(answer, comparison)) {
    const given = givenTokens.next().value;
    if (!given || !matches(wanted.text, given.text, comparison)) return { wanted, given };
  }
  const extra = givenTokens.next().value;
  return extra ? { given: extra } : null;
}

/** Where each first differs from the other, counted from 0. */
export function differingLines(answer: string, output: string, comparison: Comparison) {
  const { wanted, given } = firstDifference(answer, output, comparison) ?? {};
  return {
    answer: wanted && lineOf(answer, wanted) - 1,
    output: given && lineOf(output, given) - 1,
  };
}

/** What is wrong at the first place that differs, or null if none does. */
export function firstWrongToken(
  answer: string,
  output: string,
  comparison: Comparison,
): Phrase | null {
  const { wanted, given } = firstDifference(answer, output, comparison) ?? {};
  if (wanted && given) {
    const line = lineOf(output, given);
    const [right, wrong] = quotedApart(wanted.text, given.text);
    return {
      en: `Line ${line} should have ${right}, but has ${wrong}.`,
      ja: `${line}行目は ${right} のはずですが、${wrong} になっています。`,
    };
  }
  if (wanted) {
    const line = lineOf(answer, wanted);
    const word = quote(wanted.text, QUOTED);
    return {
      en: `The output ends too soon: line ${line} of the answer goes on with ${word}.`,
      ja: `出力が途中で終わっています。正解の${line}行目は ${word} と続きます。`,
    };
  }
  if (!given) return null;
  const line = lineOf(output, given);
  const word = quote(given.text, QUOTED);
  return {
    en: `The output should have ended, but line ${line} goes on with ${word}.`,
    ja: `出力は終わっているはずですが、${line}行目に ${word} があります。`,
  };
}
