// A batch program's output as the judge reads it: line by line, whatever ends the lines.
import type { Phrase } from "../core/phrase.ts";
import { quote } from "../core/quote.ts";
import { counted } from "../core/wording.ts";

const QUOTED = 40;

/** An output's lines, without a BOM and the white space that ends each line and the whole. */
export function linesOf(output: string): string[] {
  const text = output.replace(/^\ufeff/, "").trimEnd();
  return text === "" ? [] : text.split("\n").map((line) => line.trimEnd());
}

/** Two long lines are quoted from a little before the place where they part. */
function quotedApart(expected: string, given: string): [string, string] {
  const parting = [...expected, "\n"].findIndex((letter, at) => letter !== given[at]);
  const from = parting < QUOTED - 8 ? 0 : expected.lastIndexOf(" ", parting - 8) + 1;
  const quoted = (line: string) => quote(from > 0 ? `…${line.slice(from)}` : line, QUOTED);
  return [quoted(expected), quoted(given)];
}

/** What is wrong with the first line that differs, or null if none does. */
export function firstDifference(
  expected: readonly string[],
  lines: readonly string[],
): Phrase | null {
  const index = expected.findIndex((line, at) => line !== lines[at]);
  if (index < 0) {
    if (lines.length === expected.length) return null;
    const extra = lines.findIndex((line, at) => at >= expected.length && line !== "");
    const given = quote(lines[extra], QUOTED);
    return {
      en: `The output should end after ${counted(expected.length, "line")}, but line ${extra + 1} is ${given}.`,
      ja: `出力は${expected.length}行で終わるはずですが、${extra + 1}行目に ${given} があります。`,
    };
  }
  const [wanted, given] = quotedApart(expected[index], lines[index] ?? "");
  const en = `Line ${index + 1} should be ${wanted}`;
  const ja = `${index + 1}行目は ${wanted} のはずですが`;
  if (lines.length === 0)
    return { en: `${en}, but the output is empty.`, ja: `${ja}、出力が空です。` };
  return index < lines.length
    ? { en: `${en}, but is ${given}.`, ja: `${ja}、${given} になっています。` }
    : { en: `${en}, but the output ends before it.`, ja: `${ja}、その前で出力が終わっています。` };
}
