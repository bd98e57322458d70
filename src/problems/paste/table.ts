// A text's lines under one way of splitting them: which have the shape of a row, and which do not.

import type { Size } from "../../core/cell.ts";
import type { Remedy } from "../../core/input-error.ts";
import { MAX_LINES } from "../../core/limits.ts";
import type { Phrase } from "../../core/phrase.ts";
import type { Paste, TextLine } from "./paste.ts";
import type { Splitter } from "./splitters.ts";

/** Numbers of the text, and the lines that they stand on. */
export interface WrittenNumbers {
  numbers: number[];
  lines: TextLine[];
}

/** One grid. Its cells are those of `lines`, in order. */
export interface Block extends Size {
  lines: TextLine[];
  size?: WrittenNumbers;
  ends?: WrittenNumbers;
}

/** What the rows and cells of one kind of grid may be. */
export interface RowRules {
  maxCells: number;
  /** A text may hold several grids. */
  hasCases: boolean;
  hasEnds: boolean;
  /** Its judges read a number at a time, so after a size, lines may be broken anywhere. */
  breaksAnywhere: boolean;
  /** Almost anything is a cell, so only its shape tells a row from a title. */
  takesAnything: boolean;
  isCell(cell: string, splitter: Splitter): boolean;
  /** `written` is the cell as it was written, in quotes. */
  whyNoCell(cell: string, written: string): { phrase: Phrase; remedy?: Remedy };
}

/** The width of a line with something in it that is no cell. */
const NO_ROW = -1;
/** So that a row outvotes one line of words, but not two. */
const VOTE_OF_WORDS = 0.6;

export class Table {
  readonly lines: TextLine[];
  /** Each is 0 until it is asked for. */
  readonly #widths: Int32Array;
  /** The index of the last line that is no note. */
  readonly lastData: number;

  constructor(
    readonly paste: Paste,
    lines: TextLine[],
    readonly splitter: Splitter,
    readonly kind: RowRules,
  ) {
    this.lines = lines.filter((line) => !splitter.isEmpty(line));
    this.lastData = this.lines.findLastIndex(({ note }) => !note);
    this.#widths = new Int32Array(this.lines.length);
  }

  widthOf(line: TextLine): number {
    return line.note && line.note !== "words" ? NO_ROW : this.#cellsIn(line);
  }

  #cellsIn(line: TextLine): number {
    if (line.isList && !this.splitter.readsLists) return NO_ROW;
    const cells = this.splitter.cells(line);
    const isRow =
      cells.length <= MAX_LINES && cells.every((cell) => this.kind.isCell(cell, this.splitter));
    return (isRow && cells.length) || NO_ROW;
  }

  widthAt(index: number): number {
    if (index < 0 || index >= this.lines.length) return NO_ROW;
    this.#widths[index] ||= this.widthOf(this.lines[index]);
    return this.#widths[index];
  }

  isRow(index: number, cols: number): boolean {
    const width = this.widthAt(index);
    if (width === NO_ROW || width > cols) return false;
    const { note, numbers, isRunOn } = this.lines[index];
    return width === cols ? !isRunOn : this.splitter.filler !== undefined && !note && !numbers;
  }

  /** A label has no say in how wide the rows are, but may be as wide as they. */
  isLabelRow(index: number, cols: number): boolean {
    return this.lines[index]?.note === "label" && this.#cellsIn(this.lines[index]) === cols;
  }

  mayBeRow(index: number, cols: number): boolean {
    return this.isRow(index, cols) || this.isLabelRow(index, cols);
  }

  /** Short rows are filled out, but not all of them. */
  hasFullRow(from: number, to: number, cols: number): boolean {
    return this.#widths.subarray(from, to).includes(cols);
  }

  /** The width that most rows have, from the line `from` up to `to`. */
  usualWidth(from: number, to: number): number {
    const isDrawn = this.splitter.filler !== undefined;
    const votes = new Map<number, number>();
    for (let index = from; index < to; index++) {
      const width = this.widthAt(index);
      const weight = this.lines[index].note ? VOTE_OF_WORDS : 1;
      if (width > 0 && !(isDrawn && this.lines[index].note))
        votes.set(width, (votes.get(width) ?? 0) + weight);
    }
    const byVotes = [...votes].sort((a, b) => b[1] - a[1]).map(([width]) => width);
    return isDrawn ? Math.max(0, ...byVotes) : (byVotes[0] ?? 0);
  }
}
