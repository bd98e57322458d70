// Whether a line beside a grid is more like one of its rows, or like a note.

import { hasWord, isFence, isNumber } from "./notes.ts";
import { lineAt, type TextLine } from "./paste.ts";
import { DELIMITERS } from "./splitters.ts";
import type { Block, Table } from "./table.ts";

const SAMPLE_ROWS = 20;
const SAMPLE_CELLS = 1000;
const LABELLED_LENGTH = 2000;
const TITLE_WORD = /^\s*(input|grid|maze|map|table|sample|example)\s*$/i;
/** Up to the last `=`, `:` or backtick; or up to the last word, if none of those follows it. */
const LABELS = [/^.*[=:`]/, /^.*\p{L}(?![^=:]*[=:])/u];

const samples = new WeakMap<Block, { rows: string[][]; cells: Set<string> }>();

/** The cells of a block's first rows. */
function sampleOf({ splitter }: Table, block: Block) {
  let sample = samples.get(block);
  if (!sample) {
    const rows = block.lines
      .slice(0, SAMPLE_ROWS)
      .map((line) => splitter.cells(line).slice(0, SAMPLE_CELLS));
    sample = { rows, cells: new Set(rows.flat()) };
    samples.set(block, sample);
  }
  return sample;
}

/** Where almost anything is a cell, only those that the grid uses tell. */
function isFamiliar(table: Table, cell: string, block: Block): boolean {
  const { kind, splitter } = table;
  return kind.takesAnything ? sampleOf(table, block).cells.has(cell) : kind.isCell(cell, splitter);
}

/** Whether a line could be one more of a block's rows. */
export function isLikeRows(table: Table, line: TextLine, block: Block): boolean {
  if (table.widthOf(line) !== block.cols) return false;
  return table.splitter.cells(line).every((cell) => isFamiliar(table, cell, block));
}

/** A blank line lies between it and the rows, which have none between them. */
function standsApart(note: TextLine, { lines }: Block): boolean {
  const isApart = note.start < lines[0].start ? lines[0].followsBlank : note.followsBlank;
  return Boolean(isApart) && lines.length > 1 && !lines[1].followsBlank;
}

/** `A,B,C` above nothing but numbers. `a b` above `1 2` is too little to tell by. */
function headsNumbers(table: Table, line: TextLine, block: Block): boolean {
  const { kind, splitter } = table;
  if (
    !kind.takesAnything ||
    splitter.options.split === "characters" ||
    line.start > block.lines[0].start
  )
    return false;
  const cells = splitter.cells(line);
  const areNames = cells.length * block.rows > 2 && cells.every((cell) => /^\p{L}/u.test(cell));
  return areNames && holdsNumbers(table, block);
}

export function holdsNumbers(table: Table, block: Block): boolean {
  return [...sampleOf(table, block).cells].every(isNumber);
}

/** Whether a line may be a title, a row of headings or a note, even if it has a row's shape. */
export function isUnlikeRows(table: Table, line: TextLine, block: Block): boolean {
  if (line.note === "label" || headsNumbers(table, line, block)) return true;
  if (line.note !== "words" || !/\p{L}/u.test(line.text)) return false;
  const { split } = table.splitter.options;
  const hasNumber = table.splitter.cells(line).some(isNumber);
  const rowsHaveLetters = block.lines.some(({ text }) => /[^\P{L}SG]/u.test(text));
  if (!rowsHaveLetters || TITLE_WORD.test(line.text) || (!hasNumber && standsApart(line, block)))
    return true;
  if (split === "characters" || /\d/.test(line.text)) return false;
  const { rows } = sampleOf(table, block);
  const hasNumberColumn = rows[0].some((_, j) => rows.every((row) => isNumber(row[j] ?? "")));
  return hasNumberColumn || !(split in DELIMITERS || block.lines.some(({ text }) => hasWord(text)));
}

/** As `mat = 1 2 3` and `my grid is 1 2 3` do. */
function endsWithRow(table: Table, { text, note }: TextLine, { cols }: Block): boolean {
  if (!note || note === "code" || isFence(text) || cols < 2 || text.length > LABELLED_LENGTH)
    return false;
  return LABELS.filter((label) => label.test(text)).some((label) => {
    const tail = text.replace(label, "").replace(/^[\s"']+/, "");
    return table.widthOf(lineAt(0, tail)) === cols;
  });
}

/** `beyond` is the next line away from the block. */
function mayBeDamagedRow(
  table: Table,
  line: TextLine,
  beyond: TextLine | undefined,
  block: Block,
): boolean {
  const { splitter, kind } = table;
  const cells = splitter.cells(line);
  const isMostlyCells =
    cells.filter((cell) => isFamiliar(table, cell, block)).length * 2 > cells.length;
  const firstWord = lineAt(0, line.text.trim().split(" ", 1)[0]);
  if (isMostlyCells || (block.cols > 1 && isLikeRows(table, firstWord, block))) return true;
  if (!kind.takesAnything) return cells.length === block.cols && !hasWord(line.text);
  // In a spreadsheet a title fills one cell, and closes its quotes.
  if (splitter.options.split in DELIMITERS)
    return cells.filter(Boolean).length > 1 || /^"[^"]*$/.test(line.text);
  const isSentence = splitter.options.split === "characters" && /\S\s+\S/.test(line.text);
  const isOneOfTwo = beyond?.note === "words" && splitter.cells(beyond).length === cells.length;
  return isOneOfTwo || !(isSentence || isUnlikeRows(table, line, block));
}

/** Of the notes from `from` on, away from a block with no size, one that is more likely a damaged row. */
export function damagedRowBeside(
  table: Table,
  block: Block,
  from: number,
  step: 1 | -1,
): number | undefined {
  const { lines } = table;
  if (!lines[from]) return undefined;
  if (step < 0 && endsWithRow(table, lines[from], block)) return from;
  if (standsApart(lines[from], block)) return undefined;
  for (let index = from; lines[index]?.note === "words"; index += step) {
    if (mayBeDamagedRow(table, lines[index], lines[index + step], block)) return index;
  }
  return undefined;
}
