// The layouts in which each grid has a header.
import {
  DATA_AFTER_END,
  EMPTY_SIDE,
  NEEDS_HEADER,
  wrongCaseCount,
  wrongCellCount,
  wrongRowCount,
} from "../../core/wording.ts";
import { type Framing, Misfit } from "./framing.ts";
import { firstOf, isDeclaration, type TextLine } from "./paste.ts";
import { holdsNumbers, isLikeRows } from "./resemblance.ts";
import { rowFault } from "./row-fault.ts";
import type { Block, WrittenNumbers } from "./table.ts";

const ANSWER = /^(-?\d+|yes|no|\d+ \d+ [NE]|[UDLR]+)$/i;
const MOST_ANSWER_LINES = 4;

/** The size and any ends after it, which may share its line. */
function takeHeader(framing: Framing): Block & { size: WrittenNumbers } {
  const { layout } = framing;
  const sides = layout.includes("side") ? 1 : 2;
  const hasEnds = layout.includes("ends,rows");
  const { numbers, lines } = framing.takeNumbers(sides + (hasEnds ? 4 : 0));
  const written = [numbers[0], numbers[sides - 1]];
  const [rows, cols] = layout.includes("width,height") ? written.toReversed() : written;
  if (rows * cols === 0) throw framing.misfit("bad-value", EMPTY_SIDE, lines[0]);
  const sizeLines = lines[0].numbers?.length === 1 ? sides : 1;
  const endLines = lines.length > sizeLines ? lines.slice(sizeLines) : lines;
  const ends = hasEnds ? { numbers: numbers.slice(sides), lines: endLines } : undefined;
  return { rows, cols, lines: [], size: { numbers: written, lines }, ends };
}

/** How far the lines from `first` bear a size out: by rows that fit, also after a damaged one, and by their number. */
function supportFor(
  { table }: Framing,
  first: number,
  { rows, cols, size }: Block & { size: WrittenNumbers },
): number {
  const lines = table.lines.slice(first, first + rows + 1);
  const fits = lines.map((_, index) => table.isRow(first + index, cols));
  const fitting = fits.slice(0, rows).filter(Boolean).length;
  const data = lines.filter(({ note }, index) => fits[index] || !note).length;
  const understood = fitting + size.lines.length - (fits[0] ? 0 : 1);
  return (fitting > 0 ? 2 * understood : 1) + (data === rows ? 2 : 0);
}

/** `k = 3` does not make up for a row that a grid of numbers lacks. */
function checkLabels(framing: Framing, block: Block & { size: WrittenNumbers }): void {
  const { rows, size } = block;
  const lines = block.lines.filter(({ note }) => note !== "label");
  if (framing.isChosen || lines.length === 0 || lines.length === rows) return;
  if (!holdsNumbers(framing.table, { ...block, lines })) return;
  const phrase = wrongRowCount(size.numbers, rows, lines.length);
  throw framing.misfit("wrong-count", phrase, size.lines[0]);
}

function takeRows(framing: Framing, block: Block & { size: WrittenNumbers }): void {
  const { table, at: first } = framing;
  const { rows, cols, size } = block;
  const mayFollow = ({ numbers }: TextLine) =>
    table.kind.hasCases && numbers && (numbers.length <= 2 || framing.layout.endsWith("ends"));
  let end = first;
  while (end < first + rows && table.mayBeRow(end, cols)) end++;
  while (table.isRow(end, cols) && !mayFollow(table.lines[end])) end++;
  if (end === first + rows && table.hasFullRow(first, end, cols)) {
    block.lines = table.lines.slice(first, end);
    framing.at = end;
    framing.reach += 2 * rows;
    checkLabels(framing, block);
    return;
  }
  const reach = framing.reach + supportFor(framing, first, block);
  const isNextHeader =
    end > first && table.widthAt(end) < 0 && (table.lines[end]?.numbers?.length ?? 3) <= 2;
  if (end < first + rows && end <= table.lastData && !isNextHeader) {
    throw new Misfit(reach, () => rowFault(table, end, block));
  }
  throw framing.misfit(
    "wrong-count",
    wrongRowCount(size.numbers, rows, end - first),
    size.lines[0],
    reach,
  );
}

function takeCells(framing: Framing, block: Block & { size: WrittenNumbers }): void {
  const { table } = framing;
  const { rows, cols, size, lines } = block;
  let found = 0;
  while (found < rows * cols && table.widthAt(framing.at) > 0) {
    found += table.widthAt(framing.at);
    lines.push(table.lines[framing.at++]);
  }
  // A line below `4 1` is a row under a swapped header, and not a column that lost its line ends.
  const isRunOn = lines.length === 1 && (Math.min(rows, cols) > 1 || lines[0].isRunOn);
  if (isRunOn) framing.reach += 2;
  const breaksAnywhere = table.kind.breaksAnywhere || isDeclaration(size.lines[0]);
  if (found === rows * cols && (isRunOn || breaksAnywhere || framing.isChosen)) return;
  throw framing.misfit(
    "wrong-count",
    wrongCellCount(size.numbers, rows * cols, found),
    size.lines[0],
  );
}

/** Passes over the notes above the rows. A label is a row if without it there would be one too few. */
function skipToRows(framing: Framing, { rows, cols }: Block): void {
  const { table } = framing;
  let end = 0;
  framing.skipWhile(({ note }, index) => {
    if (!table.isLabelRow(index, cols)) return note && !table.isRow(index, cols);
    end = Math.max(end, index);
    while (end <= index + rows && table.mayBeRow(end, cols)) end++;
    return end !== index + rows;
  });
}

function takeBlock(framing: Framing): void {
  const block = takeHeader(framing);
  framing.checkRoom(block);
  skipToRows(framing, block);
  if (framing.layout.endsWith("cells")) takeCells(framing, block);
  else takeRows(framing, block);
  framing.reach += 2 * block.size.lines.length;
  if (framing.layout.endsWith("ends")) block.ends = framing.takeNumbers(4);
  framing.add(block);
  framing.skipNotes();
}

/** Passes over the `0 0` that ends the cases, or the `0` that ends squares. */
function takeTerminator(framing: Framing): boolean {
  const { line, table } = framing;
  if (line?.numbers?.join() !== (framing.layout.includes("side") ? "0" : "0,0")) return false;
  if (framing.at < table.lastData) {
    throw new Misfit(framing.reach + 1, () =>
      table.paste.fault("wrong-count", DATA_AFTER_END, firstOf(line)),
    );
  }
  framing.at++;
  return true;
}

/** Whether all that is left is the answer to the one grid above it. */
function isAnswerLeft({ table, at, blocks }: Framing): boolean {
  if (blocks.length > 1 || table.lastData - at > 2 * MOST_ANSWER_LINES) return false;
  const rest = table.lines.slice(at, table.lastData + 1).filter(({ note }) => !note);
  // `1`, `1` and `15` on a line each are another castle.
  const [height, width] = rest.map(({ text }) => Number(text));
  const isAnswer = (line: TextLine) =>
    ANSWER.test(line.text.trim()) && !isLikeRows(table, line, blocks[0]);
  return (
    rest.length <= MOST_ANSWER_LINES && rest.every(isAnswer) && height * width !== rest.length - 2
  );
}

/** Throws a `Misfit`. */
export function frameSized(framing: Framing): void {
  const { kind, paste } = framing.table;
  const count = framing.parts[0] === "count" ? framing.takeNumbers(1) : undefined;
  takeBlock(framing);
  while (framing.line && !(kind.hasCases && (takeTerminator(framing) || isAnswerLeft(framing)))) {
    if (!kind.hasCases)
      throw framing.misfit("bad-value", NEEDS_HEADER, framing.line, framing.reach - 1);
    takeBlock(framing);
  }
  framing.skipWhile(() => true);
  if (count && count.numbers[0] !== framing.blocks.length) {
    const phrase = wrongCaseCount(count.numbers[0], framing.blocks.length);
    throw new Misfit(framing.reach + 2, () =>
      paste.fault("wrong-count", phrase, firstOf(count.lines[0])),
    );
  }
}
