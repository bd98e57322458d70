// The layouts with no header, where only the lines' shapes say which of them are rows.
import { NEEDS_HEADER } from "../../core/wording.ts";
import { type Framing, Misfit, NO_REACH } from "./framing.ts";
import { isTitled } from "./notes.ts";
import type { TextLine } from "./paste.ts";
import { damagedRowBeside, holdsNumbers, isUnlikeRows } from "./resemblance.ts";
import { noGrid, rowFault } from "./row-fault.ts";
import type { Block, WrittenNumbers } from "./table.ts";

const farOff = ({ table }: Framing) => new Misfit(NO_REACH, () => noGrid(table));

/** The rows that follow any notes, before the line `end`. */
function takeEvenRows(framing: Framing, end: number): Block {
  const { table, at: from } = framing;
  const cols = table.usualWidth(from, end);
  // Labels are what divides blocks.
  const isRow = (index: number) =>
    framing.layout === "blocks" ? table.isRow(index, cols) : table.mayBeRow(index, cols);
  framing.skipWhile(({ note }, index) => index < end && note && !isRow(index));
  const first = framing.at;
  while (framing.at < end && isRow(framing.at)) framing.at++;
  framing.isDoubtful ||= table.isLabelRow(first - 1, cols) || table.isLabelRow(framing.at, cols);
  const block = { rows: framing.at - first, cols, lines: table.lines.slice(first, framing.at) };
  const { line } = framing;
  if (block.lines.every(({ note }) => note === "label")) {
    const fault = () => (line ? rowFault(table, first, block) : noGrid(table));
    throw new Misfit(line?.numbers ? 0 : framing.reach, fault);
  }
  framing.reach += 2 * block.rows;
  const damaged =
    damagedRowBeside(table, block, first - 1, -1) ?? damagedRowBeside(table, block, framing.at, 1);
  if (damaged !== undefined && damaged >= from && damaged < end) {
    framing.isDoubtful = true;
    framing.damage ??= () => rowFault(table, damaged, block);
  }
  return block;
}

/** With no size to bear them out, ends must lie inside the maze. Those as wide as its rows are too like one. */
function checkEnds(
  framing: Framing,
  { rows, cols }: Block,
  { numbers, lines }: WrittenNumbers,
): void {
  if (numbers.some((number) => number > Math.max(rows, cols))) {
    throw framing.misfit("bad-value", NEEDS_HEADER, lines[0]);
  }
  const { splitter } = framing.table;
  const isAsWide = (line: TextLine) => splitter.cells(line).length === cols;
  framing.isDoubtful ||= splitter.options.split !== "characters" && lines.some(isAsWide);
}

/** The block without its first or last line, where the layout calls that `text`. Labels in a run go together. */
function withoutText(framing: Framing, whole: Block, isTextAbove: boolean): Block {
  const { parts, table, isChosen } = framing;
  const { lines, rows } = whole;
  const isLabel = ({ note }: TextLine) => note === "label";
  const top = lines.findIndex((line) => !isLabel(line));
  const bottom = lines.findLastIndex((line) => !isLabel(line)) + 1;
  const part = (from: number, to: number) => ({
    ...whole,
    rows: to - from,
    lines: lines.slice(from, to),
  });
  const first = parts[0] === "text" && !isTextAbove ? Math.max(top, 1) : 0;
  const end = parts.at(-1) === "text" ? Math.min(bottom, rows - 1) : rows;
  // `n = 3` is no row of a grid of numbers.
  const areLabelsText = (top > 0 || bottom < rows) && holdsNumbers(table, part(top, bottom));
  const keepsLabel = first < top || end > bottom;
  if (keepsLabel && areLabelsText && !isChosen) throw farOff(framing);
  // Beside ends there is no layout that leaves it out, to be this one's rival.
  framing.isDoubtful ||= keepsLabel && parts.includes("ends");

  const texts = [...lines.slice(0, first), ...lines.slice(end)];
  if (texts.length === 0) return whole;
  const block = part(first, end);
  const mayBeText = (line: TextLine) => isChosen || isUnlikeRows(table, line, block);
  const least = Math.max(1, texts.filter((line) => !isLabel(line)).length);
  if (block.rows < least || !texts.every(mayBeText)) throw farOff(framing);
  framing.skipped.push(...texts);
  framing.isDoubtful ||= !(areLabelsText && texts.every(isLabel));
  return block;
}

/** Passes over a first line that is neither a row nor a note, where the user has called it `text`. */
function skipOddLine(framing: Framing): boolean {
  const { table } = framing;
  const cols = table.usualWidth(0, table.lines.length);
  const first = table.lines.findIndex(({ note }, index) => !note || table.mayBeRow(index, cols));
  if (first < 0 || table.mayBeRow(first, cols)) return false;
  framing.skipWhile((_, index) => index <= first);
  return true;
}

/** One grid. Throws a `Misfit`. */
export function frameBare(framing: Framing): void {
  const { parts, table } = framing;
  const before = parts[0] === "ends" ? framing.takeNumbers(4) : undefined;
  const isTextChosen = framing.isChosen && parts[0] === "text";
  const hasOddLine = isTextChosen && skipOddLine(framing);
  const block = takeEvenRows(framing, table.lines.length);
  const below = framing.at;
  const isTextAbove =
    hasOddLine ||
    (isTextChosen && damagedRowBeside(table, block, below - block.rows - 1, -1) !== undefined);
  const ends = parts.at(-1) === "ends" ? framing.takeNumbers(4) : before;
  framing.skipNotes();
  // Rows that are all words have no better claim than such rows beyond a title.
  const hasRival =
    block.lines.every(({ note }) => note) &&
    table.lines.some((_, index) => index > below && table.isRow(index, block.cols));
  if (framing.line || hasRival)
    throw new Misfit(framing.reach - (ends ? 1 : 0), () => rowFault(table, below, block));
  if (ends) checkEnds(framing, block, ends);
  framing.add({ ...withoutText(framing, block, isTextAbove), ends });
}

/** Several grids, with a blank line or a title between them. Throws a `Misfit`. */
export function frameBlocks(framing: Framing): void {
  const { table, blocks } = framing;
  const { lines } = table;
  while (framing.at <= table.lastData) {
    let first = framing.at;
    while (lines[first].note) first++;
    const isApart = lines
      .slice(framing.at, first + 1)
      .some((line) => line.followsBlank || isTitled(line));
    let end = first + 1;
    while (end < lines.length && !lines[end].followsBlank && !lines[end].note) end++;
    const block = takeEvenRows(framing, end);
    if (framing.at < end || (blocks.length > 0 && !isApart)) throw farOff(framing);
    framing.add(block);
  }
  framing.skipNotes();
  // Double spacing divides nothing.
  const areSeveral = blocks.length > 1 && blocks.some(({ rows }) => rows > 1);
  if (blocks.length === 0 || !(areSeveral || framing.isChosen)) throw farOff(framing);
}
