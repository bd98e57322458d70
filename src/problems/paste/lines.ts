// From a pasted text to the lines in which a grid is looked for.
import type { Warning } from "../../core/input-error.ts";
import { MAX_CASES, MAX_LINES } from "../../core/limits.ts";
import { withoutCode } from "./code.ts";
import { classify, isFence, isTableRule, isTitled, numbersIn } from "./notes.ts";
import { endOf, firstOf, isBlank, lineAt, type Paste, type TextLine } from "./paste.ts";
import { findOutputs } from "./sample-output.ts";

const BLANK_LINE = /\r\r(?!\n)|\n[^\S\n]*\n/;

const shapeOf = ({ text }: TextLine) =>
  text
    .slice(0, 80)
    .trim()
    .replace(/\p{L}+/gu, "a")
    .replace(/\d+/g, "0");

/** The lines of a text's input, with its arrays laid out as rows. */
export function inputLines(
  paste: Paste,
  areBracketsCells: boolean,
): { lines: TextLine[]; warnings: Warning[] } {
  const all = paste.lines();
  for (const line of all) classify(line, paste.isGuess);
  const outputs = all.some(({ note }) => note) ? findOutputs(all).slice(0, MAX_CASES) : [];
  const lines = [...outputs, undefined]
    .flatMap((output, index) => {
      const from = outputs[index - 1]?.end ?? 0;
      const to = output?.heading.start ?? Infinity;
      const input = all.filter(({ start }) => start >= from && start < to);
      const laidOut = withoutCode(paste, input, areBracketsCells);
      if (laidOut !== input)
        for (const line of laidOut) if (!line.numbers) classify(line, paste.isGuess);
      return laidOut;
    })
    .filter((line) => !isTableRule(line));

  let above: TextLine | undefined;
  for (const line of lines) {
    if (isBlank(line)) continue;
    const gap =
      above && line.start - endOf(above) > 1 && !line.isList
        ? paste.slice(endOf(above), line.start)
        : "";
    line.followsBlank = BLANK_LINE.test(gap);
    above = line;
  }
  // `Case 1` above `Case 2` is a title, but `Q 1` above `A 2` is a row, and `Case 1` above that may be.
  for (const [index, line] of lines.entries()) {
    const below = lines[index + 1];
    if (isTitled(line) && below && !isTitled(below) && shapeOf(line) === shapeOf(below))
      line.note = line.note === "title" ? "label" : "words";
  }
  const fences = lines.filter(({ text }) => isFence(text));
  if (fences.length === 2) {
    const outside = lines.filter(({ start }) => start < fences[0].start || start > fences[1].start);
    for (const line of outside) if (line.note) line.note = "title";
  }
  const warnings = outputs.slice(0, 1).map(({ heading }) => {
    const text = paste.quote(heading.start, heading.text.length);
    const phrase = {
      en: `skipped ${text} and what follows it, which is output`,
      ja: `${text} に続く部分は出力なので読み飛ばしました`,
    };
    return { code: "skipped-text", phrase, place: paste.placeAt(firstOf(heading)) };
  });
  return { lines, warnings };
}

/** Breaks each size off its cells, and rows of characters off each other. None if they do not add up. */
function broken(
  line: TextLine,
  tokens: RegExpExecArray[],
  from: number,
  leastSide: number,
): TextLine[] | undefined {
  const piece = (first: number, count: number) => {
    const last = tokens[first + count - 1];
    const text = line.text.slice(tokens[first].index, last.index + last[0].length);
    const part = lineAt(line.start + tokens[first].index, text);
    classify(part, false);
    return part;
  };
  const lines = from > 0 ? [piece(0, 1)] : [];
  for (let at = from; at < tokens.length; ) {
    if (at + 2 > tokens.length) return undefined;
    const size = piece(at, 2);
    const [height, width] = size.numbers ?? [];
    at += 2;
    lines.push(size);
    if (height === 0 && at === tokens.length) break;
    const length = [...(tokens[at]?.[0] ?? "")].length;
    const isCharacters =
      !/^[\d.]{1,2}$/.test(tokens[at]?.[0] ?? "") || at + height * width > tokens.length;
    const rows =
      isCharacters && length === width ? height : isCharacters && length === height ? width : 0;
    const count = rows || height * width;
    if (!(Math.min(height, width) >= leastSide && at + count <= tokens.length)) return undefined;
    if (rows) for (let row = 0; row < rows; row++) lines.push(piece(at + row, 1));
    else lines.push({ ...piece(at, count), isRunOn: true });
    at += count;
  }
  return lines;
}

/** A sample that has lost its line ends, as it would be with some: without a count of cases, and with one. */
export function unwrapped(lines: TextLine[], breaksAnywhere: boolean): TextLine[][] {
  const data = lines.filter((line) => !line.note && !isBlank(line));
  const [line] = data;
  const size = line && !line.isList && /^\s*\d+\s+\d+\s(?=\s*\S)/.exec(line.text)?.[0];
  if (!size) return [];
  const instead = (parts: TextLine[]) =>
    lines.flatMap((other) => (other === line ? parts : [other]));
  if (data.length > 1) {
    const rest = lineAt(line.start + size.length, line.text.slice(size.length), { isRunOn: true });
    return breaksAnywhere
      ? [instead([{ ...lineAt(line.start, size), numbers: numbersIn(size) }, rest])]
      : [];
  }
  const tokens: RegExpExecArray[] = [];
  for (const token of line.text.matchAll(/\S+/g)) if (tokens.push(token) > MAX_LINES) return [];
  return [0, 1].flatMap((from) => {
    // `1 2 3 4` is no header above a row.
    const parts = broken(line, tokens, from, breaksAnywhere ? 1 : 2);
    return parts ? [instead(parts)] : [];
  });
}
