// A text's lines under one way of cutting them: which have the shape of a row, and which do not.
import { MAX_LINES } from "../../core/limits.ts";
import type { GridKind } from "./kind.ts";
import type { Line, Paste } from "./paste.ts";
import { type Cut, ITEMS } from "./splitters.ts";

/** The width of a line with something in it that is no cell. */
const NO_ROW = -1;
/** So that a row outvotes one line of words, but not two. */
const VOTE_OF_WORDS = 0.6;

export class Table {
  readonly lines: Line[];
  /** Each is 0 until it is asked for. */
  readonly #widths: Int32Array;
  /** The index of the last line that is no note. */
  readonly lastData: number;

  constructor(
    readonly paste: Paste,
    lines: Line[],
    readonly cut: Cut,
    readonly kind: GridKind<unknown>,
  ) {
    this.lines = lines.filter((line) => !cut.isEmpty(line));
    this.lastData = this.lines.findLastIndex(({ note }) => !note);
    this.#widths = new Int32Array(this.lines.length);
  }

  widthOf(line: Line): number {
    if (line.note === "code" || line.note === "title") return NO_ROW;
    if (line.isList && this.cut !== ITEMS) return NO_ROW;
    const cells = this.cut.cells(line);
    const isRow =
      cells.length <= MAX_LINES && cells.every((cell) => this.kind.isCell(cell, this.cut));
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
    return width === cols ? !isRunOn : this.cut.filler !== undefined && !note && !numbers;
  }

  /** Short rows are filled out, but not all of them. */
  hasFullRow(from: number, to: number, cols: number): boolean {
    return this.#widths.subarray(from, to).includes(cols);
  }

  /** The width that most rows have, from the line `from` up to `to`. */
  usualWidth(from: number, to: number): number {
    const isDrawn = this.cut.filler !== undefined;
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
