// A grid in ASCII, for a terminal.
import type { Size } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";

import type { Sketch } from "../../judge/problem.ts";

/** With its indent, a wider sketch would not fit a terminal. */
const WIDEST = 76;

/** A grid of short texts in columns, with its rows and columns numbered; null if too wide. */
export function sketchGrid(
  heading: Phrase,
  { rows, cols }: Size,
  cells: readonly string[],
  countFrom: 0 | 1,
): Sketch | null {
  const numbers = (length: number) => Array.from({ length }, (_, at) => String(at + countFrom));
  const width =
    1 + cells.concat(numbers(cols)).reduce((most, { length }) => Math.max(most, length), 0);
  const margin = String(rows).length;
  if (margin + 2 + cols * width > WIDEST) return null;
  const across = (texts: readonly string[]) => texts.map((text) => text.padStart(width)).join("");
  const body = numbers(rows).map(
    (number, i) => `${number.padStart(margin)} |${across(cells.slice(i * cols, (i + 1) * cols))}`,
  );
  const indent = " ".repeat(margin + 1);
  const top = [`${indent} ${across(numbers(cols))}`, `${indent}+${"-".repeat(cols * width)}`];
  return { heading, lines: [...top, ...body].map((line) => line.trimEnd()) };
}
