// Fits one layout to a text's lines: finds its count, sizes, ends and rows, or says why it cannot.
import type { Size } from "../../base/cell.ts";
import type { InputError, Place } from "../../base/input-error.ts";
import { MAX_CASES, tooManyCases, tooManyCells } from "../../base/limits.ts";
import type { Phrase } from "../../base/phrase.ts";
import {
  DATA_AFTER_END,
  EMPTY_SIDE,
  inCase,
  NEEDS_HEADER,
  wrongCaseCount,
  wrongCellCount,
  wrongRowCount,
} from "../../base/wording.ts";
import { firstOf, type Line } from "./paste.ts";
import type { Table } from "./table.ts";

/** Numbers of the text, and the lines that they stand on. */
export interface Given {
  numbers: number[];
  lines: Line[];
}

/** One grid. Its cells are those of `lines`, in order. */
export interface Block extends Size {
  lines: Line[];
  size?: Given;
  ends?: Given;
}

export interface Framing {
  layout: string;
  blocks: Block[];
  /** The lines that were passed over. */
  skipped: Line[];
  /** It takes a line with a row's shape for something else, so it is only offered. */
  isDoubtful: boolean;
  /** Set if a line that it skips is more likely a damaged row. */
  damage?(): InputError;
  reach: number;
}

/** A layout does not fit. Of all that do not, the one with most `reach` knows best what is wrong. */
export class Misfit {
  constructor(
    readonly reach: number,
    readonly fault: () => InputError,
  ) {}
}

const NUMBERS_IN: Record<string, number> = { height: 1, width: 1, side: 1, ends: 4 };
const ANSWER = /^\s*(-?\d+|yes|no|\d+ \d+ [NE]|[UDLR]+)\s*$/i;
const MOST_ANSWER_LINES = 4;

class Framer {
  #at = 0;
  #cells = 0;
  /** Two for each line that has been understood. */
  #reach = 0;
  #isDoubtful = false;
  #damage?: () => InputError;
  readonly #skipped: Line[] = [];
  readonly #blocks: Block[] = [];
  readonly #parts: string[];

  constructor(
    readonly table: Table,
    readonly layout: string,
    /** The user asked for this layout, so it needs no evidence. */
    readonly isChosen: boolean,
  ) {
    this.#parts = layout.split(",");
  }

  get #line(): Line | undefined {
    return this.table.lines[this.#at];
  }

  #misfit(code: string, phrase: Phrase, line = this.#line ?? this.table.lines[0]): Misfit {
    const cases = this.#blocks.length > 0 ? Infinity : 1;
    const placed = inCase(phrase, this.#blocks.length, cases);
    return new Misfit(this.#reach, () => this.table.paste.fault(code, placed, firstOf(line)));
  }

  #skipWhile(isSkipped: (line: Line, index: number) => unknown): void {
    while (this.#line && isSkipped(this.#line, this.#at))
      this.#skipped.push(this.table.lines[this.#at++]);
  }

  /** So many numbers, which must fill their lines. */
  #numbers(count: number): Given {
    const given: Given = { numbers: [], lines: [] };
    while (given.numbers.length < count) {
      this.#skipWhile((line) => line.note);
      const line = this.#line;
      if (!line?.numbers || given.numbers.push(...line.numbers) > count) {
        const { reach, fault } = this.#misfit("bad-value", NEEDS_HEADER, line ?? given.lines[0]);
        throw new Misfit(reach - 1, fault);
      }
      given.lines.push(line);
      this.#at++;
    }
    return given;
  }

  frame(): Framing {
    const parts = this.#parts;
    if (isSized(this.layout))
      this.#sizedBlocks(parts[0] === "count" ? this.#numbers(1) : undefined);
    else if (parts[0] === "blocks") this.#separateBlocks();
    else this.#bareBlock();
    const { layout } = this;
    return {
      layout,
      blocks: this.#blocks,
      skipped: this.#skipped,
      isDoubtful: this.#isDoubtful || this.#damage !== undefined,
      damage: this.#damage,
      reach: this.#reach,
    };
  }

  #placeOf({ size, lines }: Block): Place {
    return this.table.paste.placeAt(firstOf(size?.lines[0] ?? lines[0]));
  }

  #checkRoom(block: Block): void {
    const { maxCells } = this.table.kind;
    if (this.#cells + block.rows * block.cols > maxCells) {
      throw new Misfit(this.#reach + 3, () => tooManyCells(maxCells, this.#placeOf(block)));
    }
    if (this.#blocks.length === MAX_CASES)
      throw new Misfit(this.#reach + 1, () => tooManyCases(this.#placeOf(block)));
  }

  #add(block: Block): void {
    this.#checkRoom(block);
    this.#cells += block.rows * block.cols;
    this.#blocks.push(block);
    const endLines = block.ends?.lines ?? [];
    const isInside = (number: number) => number <= Math.max(block.rows, block.cols);
    const arePairs = endLines.every(({ numbers = [] }) => numbers.length % 2 === 0);
    if (!arePairs || (!block.size && !block.ends?.numbers.every(isInside) && block.ends))
      throw this.#misfit("bad-value", NEEDS_HEADER, endLines[0]);
    // A line that could be a row is one, and four numbers beside rows of four are too like one.
    if (
      endLines.length > 0 &&
      !this.isChosen &&
      endLines.every((line) => this.table.isLikeRows(line, block))
    ) {
      throw new Misfit(0, () =>
        this.table.paste.fault("bad-value", NEEDS_HEADER, endLines[0].start),
      );
    }
    this.#isDoubtful ||=
      !block.size &&
      endLines.some(
        (line) =>
          this.table.cut.cells(line).length === block.cols &&
          this.table.cut.options.split !== "characters",
      );
  }

  #sizedBlocks(count?: Given): void {
    const { kind } = this.table;
    do {
      this.#add(this.#sizedBlock());
      this.#skipWhile((line) => line.note);
    } while (kind.hasCases && this.#line?.numbers && !this.#isOver());
    if (this.#line && !(kind.hasCases && this.#isOver())) {
      const { reach, fault } = this.#misfit("bad-value", NEEDS_HEADER);
      throw new Misfit(reach - 1, fault);
    }
    const [expected = this.#blocks.length] = count?.numbers ?? [];
    if (count && expected !== this.#blocks.length) {
      const phrase = wrongCaseCount(expected, this.#blocks.length);
      throw new Misfit(this.#reach + 2, () =>
        this.table.paste.fault("wrong-count", phrase, firstOf(count.lines[0])),
      );
    }
    if (this.#isTerminator()) this.#at++;
    this.#skipWhile(() => true);
  }

  #isTerminator(): boolean {
    return this.#line?.numbers?.join() === (this.#parts.includes("side") ? "0" : "0,0");
  }

  /** Whether nothing is left but a closing `0 0`, or the answer. */
  #isOver(): boolean {
    const { lines } = this.table;
    const rest = lines
      .slice(this.#at, this.#at + 2 * MOST_ANSWER_LINES + 1)
      .filter(({ note }) => !note);
    if (this.#isTerminator()) {
      if (this.table.lastData === this.#at) return true;
      throw new Misfit(this.#reach + 1, () =>
        this.table.paste.fault("wrong-count", DATA_AFTER_END, firstOf(rest[0])),
      );
    }
    const [block, second] = this.#blocks;
    const isAnswer = (line: Line) => ANSWER.test(line.text) && !this.table.isLikeRows(line, block);
    const isLast = rest.at(-1) === lines[this.table.lastData];
    // `1`, `1` and `15` on a line each are another castle.
    const [height, width] = rest.map(({ text }) => Number(text));
    if (height * width === rest.length - 2) return false;
    return !second && isLast && rest.length <= MOST_ANSWER_LINES && rest.every(isAnswer);
  }

  #sizedBlock(): Block {
    const parts = this.#parts;
    const leading = parts.slice(
      0,
      parts.findIndex((part) => part === "rows" || part === "cells"),
    );
    const given = this.#numbers(leading.reduce((sum, part) => sum + (NUMBERS_IN[part] ?? 0), 0));
    const sides = given.numbers.slice(0, parts.includes("side") ? 1 : 2);
    const [rows, cols = rows] =
      leading.indexOf("width") < leading.indexOf("height") ? sides.toReversed() : sides;
    const size = { numbers: sides.length > 1 ? sides : [rows, cols], lines: given.lines };
    if (given.lines.some(({ numbers = [] }) => numbers.length > 1 && numbers.length % 2 === 1)) {
      throw new Misfit(-1, this.#misfit("bad-value", NEEDS_HEADER, given.lines[0]).fault);
    }
    if (rows * cols === 0) throw this.#misfit("bad-value", EMPTY_SIDE, given.lines[0]);
    const block: Block = { rows, cols, lines: [], size };
    this.#checkRoom(block);
    if (leading.includes("ends")) {
      const lines = given.lines.filter(
        (_, index) =>
          given.lines.slice(0, index).flatMap((one) => one.numbers).length >= sides.length,
      );
      block.ends = {
        numbers: given.numbers.slice(sides.length),
        lines: lines.length > 0 ? lines : given.lines,
      };
    }
    this.#skipWhile((line, index) => line.note && !this.table.isRow(index, cols));
    if (parts.includes("cells")) this.#takeCells(block, size);
    else this.#takeRows(block, size);
    this.#reach += 2 * given.lines.length;
    if (parts.at(-1) === "ends") block.ends = this.#numbers(4);
    return block;
  }

  #takeRows(block: Block, size: Given): void {
    const { table } = this;
    const { rows, cols } = block;
    const first = this.#at;
    while (this.#at < first + rows && table.isRow(this.#at, cols)) this.#at++;
    let end = this.#at;
    while (table.isRow(end, cols) && !this.#mayFollow(end)) end++;
    block.lines = table.lines.slice(first, this.#at);
    if (this.#at === first + rows && end === this.#at && table.hasFullRow(first, end, cols)) {
      this.#reach += 2 * rows;
      return;
    }
    // A size is borne out by rows that fit it, also after a damaged one, and by the number of lines.
    // It counts for less if the first row is the one that does not fit.
    const rest = table.lines
      .slice(first, first + rows + 1)
      .filter((line, index) => !line.note || table.isRow(first + index, cols));
    const fitting = rest.filter(
      (_, index) => index < rows && table.isRow(first + index, cols),
    ).length;
    this.#reach +=
      (fitting > 0 ? 2 * (fitting + size.lines.length - Number(this.#at === first)) : 1) +
      (rest.length === rows ? 2 : 0);
    const at = this.#at;
    const isShort =
      !this.#line ||
      (at > first &&
        this.#line.numbers &&
        table.widthAt(at) < 0 &&
        this.#line.numbers.length <= 2) ||
      at > table.lastData;
    if (at < first + rows && !isShort)
      throw new Misfit(this.#reach, () => table.rowFault(at, block));
    throw this.#misfit(
      "wrong-count",
      wrongRowCount(size.numbers, rows, end - first),
      size.lines[0],
    );
  }

  /** Whether a line with a row's shape may be the numbers that follow a grid. */
  #mayFollow(index: number): boolean {
    return (
      this.table.kind.hasCases &&
      this.table.lines[index].numbers !== undefined &&
      (this.table.lines[index].numbers.length <= 2 || this.#parts.at(-1) === "ends")
    );
  }

  #takeCells(block: Block, size: Given): void {
    const { table } = this;
    const expected = block.rows * block.cols;
    let found = 0;
    while (this.#line && found < expected && table.widthAt(this.#at) > 0) {
      found += table.widthAt(this.#at);
      block.lines.push(table.lines[this.#at++]);
    }
    const isOneLine =
      block.lines.length === 1 && (Math.min(block.rows, block.cols) > 1 || block.lines[0].isRunOn);
    this.#reach += isOneLine ? 2 : 0;
    if (found === expected && (isOneLine || table.kind.breaksAnywhere || this.isChosen)) return;
    throw this.#misfit("wrong-count", wrongCellCount(size.numbers, expected, found), size.lines[0]);
  }

  /** The rows that follow, which must be even, up to the line `end`. */
  #evenRows(end: number): Block {
    const { table } = this;
    const cols = table.usualWidth(this.#at, end);
    const from = this.#at;
    this.#skipWhile((line, index) => index < end && line.note && !table.isRow(index, cols));
    const first = this.#at;
    while (this.#at < end && table.isRow(this.#at, cols)) this.#at++;
    const block = { rows: this.#at - first, cols, lines: table.lines.slice(first, this.#at) };
    this.#reach += 2 * block.rows;
    const at = this.#at;
    if (block.rows === 0) {
      const line = table.lines[at];
      throw new Misfit(line?.numbers ? 0 : this.#reach, () =>
        line ? table.rowFault(at, block) : table.noGrid(),
      );
    }
    for (const step of [-1, 1]) {
      const damaged = table.damagedRowBeside(block, step < 0 ? first - 1 : at, step);
      if (damaged !== undefined && damaged >= from && damaged < end) {
        this.#damage ??= () => table.rowFault(damaged, block);
      }
    }
    return block;
  }

  #bareBlock(): void {
    const { table } = this;
    const parts = this.#parts;
    const ends = parts[0] === "ends" ? this.#numbers(4) : undefined;
    const block: Block = { ...this.#evenRows(table.lines.length), ends };
    const after = this.#at;
    if (parts.at(-1) === "ends") block.ends = this.#numbers(4);
    this.#skipWhile((line) => line.note);
    if (this.#line)
      throw new Misfit(this.#reach - (block.ends ? 1 : 0), () => table.rowFault(after, block));

    const texts = [
      parts[0] === "text" && block.lines.shift(),
      parts.at(-1) === "text" && block.lines.pop(),
    ];
    block.rows = block.lines.length;
    for (const text of texts) {
      if (text === false) continue;
      if (
        !text ||
        block.rows < texts.filter((one) => one !== false).length ||
        !(this.isChosen || table.isUnlike(text, block))
      ) {
        throw new Misfit(-1, () => table.noGrid());
      }
      this.#skipped.push(text);
      this.#isDoubtful = true;
    }
    this.#add(block);
  }

  #separateBlocks(): void {
    const { lines } = this.table;
    while (this.#line) {
      let end = this.#at;
      while (lines[end]?.note) end++;
      if (end === lines.length) break;
      do end++;
      while (end < lines.length && !lines[end].followsBlank && !lines[end].note);
      const block = this.#evenRows(end);
      const at = this.#at;
      if (at < end) throw new Misfit(0, () => this.table.rowFault(at, block));
      // Double spacing divides nothing, and nor do words between rows.
      if (this.#blocks.length > 0 && !this.#isAfterGap(block))
        throw new Misfit(-1, () => this.table.noGrid());
      this.#add(block);
    }
    this.#skipWhile(() => true);
    if (this.isChosen || (this.#blocks.length > 1 && this.#blocks.some(({ rows }) => rows > 1)))
      return;
    throw new Misfit(-1, () => this.table.noGrid());
  }

  #isAfterGap(block: Block): boolean {
    const { lines } = this.table;
    let at = this.#at - block.rows;
    while (!lines[at].followsBlank && lines[at].note !== "title" && lines[at - 1].note) at--;
    return Boolean(lines[at].followsBlank) || lines[at].note === "title";
  }
}

export const isSized = (layout: string) => /height|side/.test(layout);

/** Throws a `Misfit`. O(lines), besides cutting each line once for all layouts. */
export function frame(table: Table, layout: string, isChosen: boolean): Framing {
  return new Framer(table, layout, isChosen).frame();
}
