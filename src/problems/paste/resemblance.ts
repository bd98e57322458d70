// Whether a line beside a grid is more like one of its rows, or like a note.

import type { Block } from "./framing.ts";
import { hasWord, isFence, isNumber } from "./notes.ts";
import { type Line, lineAt } from "./paste.ts";
import { DELIMITERS } from "./splitters.ts";
import type { Table } from "./table.ts";

const SAMPLE_ROWS = 20;
const SAMPLE_CELLS = 1000;
const LABELLED_LENGTH = 2000;
const TITLE_WORD = /^\s*(input|grid|maze|map|table|sample|example)\s*$/i;
/** Up to the last `=`, `:` or backtick; or up to the last word, if none of those follows it. */
const LABELS = [/^.*[=:`]/, /^.*\p{L}(?![^=:]*[=:])/u];

const samples = new WeakMap<Block, { rows: string[][]; cells: Set<string> }>();

/** The cells of a block's first rows. */
function sampleOf({ cut }: Table, block: Block) {
  let sample = samples.get(block);
  if (!sample) {
    const rows = block.lines
      .slice(0, SAMPLE_ROWS)
      .map((line) => cut.cells(line).slice(0, SAMPLE_CELLS));
    sample = { rows, cells: new Set(rows.flat()) };
    samples.set(block, sample);
  }
  return sample;
}

/** Where almost anything is a cell, only those that the grid uses tell. */
function isFamiliar(table: Table, cell: string, block: Block): boolean {
  const { kind, cut } = table;
  return kind.takesAnything ? sampleOf(table, block).cells.has(cell) : kind.isCell(cell, cut);
}

/** Whether a line could be one more of a block's rows. */
export function isLikeRows(table: Table, line: Line, block: Block): boolean {
  if (table.widthOf(line) !== block.cols) return false;
  return table.cut.cells(line).every((cell) => isFamiliar(table, cell, block));
}

/** A blank line lies between it and the rows, which have none between them. */
function standsApart(note: Line, { lines }: Block): boolean {
  const isApart = note.start < lines[0].start ? lines[0].followsBlank : note.followsBlank;
  return Boolean(isApart) && lines.length > 1 && !lines[1].followsBlank;
}

/** `A,B,C` above nothing but numbers. `a b` above `1 2` is too little to tell by. */
function headsNumbers(table: Table, line: Line, block: Block): boolean {
  const { kind, cut } = table;
  if (
    !kind.takesAnything ||
    cut.options.split === "characters" ||
    line.start > block.lines[0].start
  )
    return false;
  const cells = cut.cells(line);
  const areNames = cells.length * block.rows > 2 && cells.every((cell) => /^\p{L}/u.test(cell));
  return areNames && [...sampleOf(table, block).cells].every(isNumber);
}

/** Whether a line may be a title, a row of headings or a note, even if it has a row's shape. */
export function isUnlikeRows(table: Table, line: Line, block: Block): boolean {
  if (headsNumbers(table, line, block)) return true;
  if (line.note !== "words" || !/\p{L}/u.test(line.text)) return false;
  const { split } = table.cut.options;
  const hasNumber = table.cut.cells(line).some(isNumber);
  const rowsHaveLetters = block.lines.some(({ text }) => /[^\P{L}SG]/u.test(text));
  if (!rowsHaveLetters || TITLE_WORD.test(line.text) || (!hasNumber && standsApart(line, block)))
    return true;
  if (split === "characters" || /\d/.test(line.text)) return false;
  const { rows } = sampleOf(table, block);
  const hasNumberColumn = rows[0].some((_, j) => rows.every((row) => isNumber(row[j] ?? "")));
  return hasNumberColumn || !(split in DELIMITERS || block.lines.some(({ text }) => hasWord(text)));
}

/** As `mat = 1 2 3` and `my grid is 1 2 3` do. */
function endsWithRow(table: Table, { text, note }: Line, { cols }: Block): boolean {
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
  line: Line,
  beyond: Line | undefined,
  block: Block,
): boolean {
  const { cut, kind } = table;
  const cells = cut.cells(line);
  const isMostlyCells =
    cells.filter((cell) => isFamiliar(table, cell, block)).length * 2 > cells.length;
  const firstWord = lineAt(0, line.text.trim().split(" ", 1)[0]);
  if (isMostlyCells || (block.cols > 1 && isLikeRows(table, firstWord, block))) return true;
  if (!kind.takesAnything) return cells.length === block.cols && !hasWord(line.text);
  // In a spreadsheet a title fills one cell, and closes its quotes.
  if (cut.options.split in DELIMITERS)
    return cells.filter(Boolean).length > 1 || /^"[^"]*$/.test(line.text);
  const isSentence = cut.options.split === "characters" && /\S\s+\S/.test(line.text);
  const isOneOfTwo = beyond?.note === "words" && cut.cells(beyond).length === cells.length;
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
