import picocolors from "picocolors";
import stringWidth from "string-width";
import { clip, printable } from "../../core/quote.ts";

const WIDEST_PROSE = 100;
const LONGEST_SHOWN_LINE = 200;
const STDERR_LINES = 20;

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

// picocolors by itself would also colour a pipe, on Windows and in CI.
export const paint = picocolors.createColors(isTerminal(process.stdout) && !process.env.NO_COLOR);

/** Breaks a sentence between words to fit the terminal. A pipe gets it on one line. */
export function wrapped(sentence: string, indent = "  "): string {
  if (!isTerminal(process.stdout)) return indent + sentence;
  const width = Math.min(process.stdout.columns || WIDEST_PROSE, WIDEST_PROSE);
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) < width) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines.join("\n");
}

/** A line that a program wrote, without its colours and with nothing else that steers a terminal. */
export function harmless(line: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour starts with an escape
  const plain = line.replace(/\x1b\[[\d;]*m|\r$/g, "").replaceAll("\t", "    ");
  return printable(clip(plain, LONGEST_SHOWN_LINE));
}

/** A program's text as lines. Of a long one, the first `head` and the last `tail` are kept. */
export function excerpt(text: string, head: number, tail: number): string[] {
  const lines = text.trim() === "" ? [] : text.trimEnd().split("\n");
  const skipped = lines.length - head - tail;
  if (skipped <= 1) return lines.map(harmless);
  return [
    ...lines.slice(0, head).map(harmless),
    paint.dim(`… ${skipped} lines left out`),
    ...lines.slice(head + skipped).map(harmless),
  ];
}

export function stderrLines(stderr: string): string[] {
  return excerpt(stderr, 0, STDERR_LINES);
}

/** The API writes times in UTC, and a person wants them by their own clock. */
export function withLocalTimes(text: string): string {
  return text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (time) =>
    new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" }),
  );
}

/** A heading over indented lines, after a blank line; nothing if there are no lines. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", paint.bold(heading), ...lines.map((line) => `  ${line}`)];
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.join("\n"));
}

/** JSON leaves some characters that steer a terminal as they are, so those are escaped too. */
export function printJson(value: unknown): void {
  console.log(printable(JSON.stringify(value)));
}
