// A text's lines under one way of cutting them: which have the shape of a row, and which do not.
import { InputError } from "../../base/input-error.ts";
import { grouped, MAX_LINES, tooManyCells } from "../../base/limits.ts";
import { emptyCell, NEEDS_HEADER, NO_GRID, unevenRow } from "../../base/wording.ts";
import { type Cut, DELIMITERS, ITEMS, spansOf } from "./cuts.ts";
import type { Block } from "./framing.ts";
import type { GridKind } from "./kind.ts";
import { hasWord, isFence, isNumber } from "./notes.ts";
import { firstOf, type Line, lineAt, type Paste } from "./paste.ts";

/** The width of a line with something in it that is no cell. */
const NO_ROW = -1;

const SAMPLE_ROWS = 20;
const LABELLED_LENGTH = 2000;
const TITLE_WORD = /^\s*(input|grid|maze|map|table|sample|example)\s*$/i;

const TOO_WIDE = {
  en: `more than ${grouped(MAX_LINES)} cells on a line, the limit unless the text is in a judge's exact format`,
  ja: `1行のマスの数が上限 ${grouped(MAX_LINES)} を超えています（ジャッジの入力形式どおりの場合を除く）`,
};

export class Table {
  readonly lines: Line[];
  /** Each is 0 until it is asked for. */
  readonly #widths: Int32Array;
  readonly #known = new WeakMap<Block, Set<string>>();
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

  #widthOf(line: Line): number {
    if (line.note === "code" || line.note === "title") return NO_ROW;
    if (line.isList && this.cut !== ITEMS) return NO_ROW;
    const cells = this.cut.cells(line);
    const isRow =
      cells.length <= MAX_LINES && cells.every((cell) => this.kind.isCell(cell, this.cut));
    return (isRow && cells.length) || NO_ROW;
  }

  widthAt(index: number): number {
    if (index < 0 || index >= this.lines.length) return NO_ROW;
    this.#widths[index] ||= this.#widthOf(this.lines[index]);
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
      const weight = this.lines[index].note ? 0.6 : 1;
      if (width > 0 && !(isDrawn && this.lines[index].note))
        votes.set(width, (votes.get(width) ?? 0) + weight);
    }
    const byVotes = [...votes].sort((a, b) => b[1] - a[1]).map(([width]) => width);
    return isDrawn ? Math.max(0, ...byVotes) : (byVotes[0] ?? 0);
  }

  /** The cells that occur in a block's first rows. */
  #cellsOfSome(block: Block): Set<string> {
    const rows = block.lines.slice(0, SAMPLE_ROWS);
    const known =
      this.#known.get(block) ??
      new Set(rows.flatMap((line) => this.cut.cells(line).slice(0, 1000)));
    this.#known.set(block, known);
    return known;
  }

  /** Whether a line could be one more of a block's rows. */
  isLikeRows(line: Line, block: Block): boolean {
    if (this.#widthOf(line) !== block.cols) return false;
    if (!this.kind.takesAnything) return true;
    const known = this.#cellsOfSome(block);
    return this.cut.cells(line).every((cell) => known.has(cell));
  }

  /** Whether a line with a row's shape may be a title, a row of headings or a note all the same. */
  isUnlike(line: Line, { lines }: Block): boolean {
    if (this.#headsNumbers(line, lines)) return true;
    if (line.note !== "words" || !/\p{L}/u.test(line.text)) return false;
    const hasNumber = this.cut.cells(line).some(isNumber);
    if (TITLE_WORD.test(line.text) || (!hasNumber && this.#standsApart(line, lines))) return true;
    if (!lines.some(({ text }) => /[^\P{L}SG]/u.test(text))) return true;
    if (this.cut.options.split === "characters" || /\d/.test(line.text)) return false;
    const rows = lines.slice(0, SAMPLE_ROWS).map((row) => this.cut.cells(row));
    const hasNumberColumn = rows[0].some((_, j) => rows.every((row) => isNumber(row[j] ?? "")));
    const isSentence =
      !(this.cut.options.split in DELIMITERS) && !lines.some(({ text }) => hasWord(text));
    return hasNumberColumn || isSentence;
  }

  /** `A,B,C` above nothing but numbers. `a b` above `1 2` is too little to tell by. */
  #headsNumbers(line: Line, rows: Line[]): boolean {
    const cells = this.cut.cells(line);
    if (!this.kind.takesAnything || line.start > rows[0].start || cells.length * rows.length < 3)
      return false;
    const isNumbers = (row: Line) => this.cut.cells(row).every(isNumber);
    return (
      this.cut.options.split !== "characters" &&
      cells.every((cell) => /^\p{L}/u.test(cell)) &&
      rows.slice(0, SAMPLE_ROWS).every(isNumbers)
    );
  }

  /** As `mat = 1 2 3` and `my grid is 1 2 3` do. */
  #endsWithRow({ text, note }: Line, block: Block): boolean {
    if (note === "code" || isFence(text) || block.cols < 2 || text.length > LABELLED_LENGTH)
      return false;
    const tails = [/^.*[=:`]/, /^.*\p{L}(?![^=:]*[=:])/u].map(
      (label) => label.test(text) && text.replace(label, "").replace(/^[\s"']+/, ""),
    );
    return tails.some((tail) => tail && this.#widthOf(lineAt(0, tail)) === block.cols);
  }

  /** A blank line lies between it and the rows, which have none between them. */
  #standsApart(note: Line, rows: Line[]): boolean {
    const isApart = note.start < rows[0].start ? rows[0].followsBlank : note.followsBlank;
    return Boolean(isApart) && rows.length > 1 && !rows[1].followsBlank;
  }

  /** Of the words next to a block with no size, a line that is more likely a damaged row than a note. */
  damagedRowBeside(block: Block, from: number, step: number): number | undefined {
    if (step < 0 && this.lines[from]?.note && this.#endsWithRow(this.lines[from], block))
      return from;
    for (let index = from; this.lines[index]?.note === "words"; index += step) {
      if (index === from && this.#standsApart(this.lines[index], block.lines)) return undefined;
      if (this.#mayBeRow(index, step, block)) return index;
    }
    return undefined;
  }

  #mayBeRow(index: number, step: number, block: Block): boolean {
    const { cut, kind } = this;
    const line = this.lines[index];
    const cells = cut.cells(line);
    const known = this.#cellsOfSome(block);
    const isFamiliar = (cell: string) =>
      kind.takesAnything ? known.has(cell) : kind.isCell(cell, cut);
    const opensWithRow = this.isLikeRows(lineAt(0, line.text.trim().split(" ", 1)[0]), block);
    if (cells.filter(isFamiliar).length * 2 > cells.length || (opensWithRow && block.cols > 1))
      return true;
    if (!kind.takesAnything) return cells.length === block.cols && !hasWord(line.text);
    if (cut.options.split in DELIMITERS)
      return cells.filter(Boolean).length > 1 || /^"[^"]*$/.test(line.text);
    const isSentence = cut.options.split === "characters" && /\S\s+\S/.test(line.text);
    const next = this.lines[index + step];
    const isOneOfTwo = next?.note === "words" && cut.cells(next).length === cells.length;
    return isOneOfTwo || !(isSentence || this.isUnlike(line, block));
  }

  noGrid(): InputError {
    const [first] = this.lines;
    const drawn = this.lines.findLastIndex(({ note }) => note === "words");
    // Rows of characters that we do not know have all been taken for notes.
    if (drawn >= 0 && this.widthAt(drawn) === NO_ROW)
      return this.rowFault(drawn, { rows: 0, cols: 0, lines: [] });
    return first
      ? this.paste.fault("wrong-count", NO_GRID, firstOf(first))
      : new InputError("wrong-count", NO_GRID);
  }

  /** Why a line is not a row of a block. */
  rowFault(index: number, { cols, size }: Block): InputError {
    const { paste, cut, kind } = this;
    const line = this.lines[index];
    const cells = cut.cells(line);
    const start = firstOf(line);
    if (cells.length > Math.min(kind.maxCells, MAX_LINES)) {
      return kind.maxCells < MAX_LINES
        ? tooManyCells(kind.maxCells, paste.placeAt(start))
        : paste.fault("too-large", TOO_WIDE, start);
    }
    const bad = cells.findIndex((cell) => !kind.isCell(cell, cut));
    const isBetweenRows =
      line.note && cols > 0 && this.isRow(index - 1, cols) && index < this.lastData;
    if (line.numbers && !cells.some((cell) => kind.isCell(cell, cut)))
      return paste.fault("bad-value", NEEDS_HEADER, start);
    if (
      (isBetweenRows && bad >= 0 && cells.length !== cols) ||
      line.note === "title" ||
      line.note === "code" ||
      cells.length === 0
    ) {
      const text = paste.quote(line.start, line.text.length);
      const phrase = {
        en: `${text} is not a row of this grid`,
        ja: `${text} はこのグリッドの行ではありません`,
      };
      return paste.fault("bad-value", phrase, start);
    }
    if (bad >= 0) {
      const [from, to] = spansOf(line, cut)[bad];
      if (cells[bad] === "")
        return paste.fault(
          "bad-value",
          emptyCell(bad + 1),
          Math.min(from + Number(bad > 0), line.start + line.text.length - 1),
        );
      const { phrase, remedy } = kind.whyNoCell(
        cells[bad],
        paste.quote(from, to - from || cells[bad].length),
        cut,
      );
      return paste.fault("bad-value", phrase, from, remedy);
    }
    const endsEmpty =
      cut.options.empty === "drop" && cells.length < cols && /[,;\t] ?$/.test(line.text);
    if (endsEmpty)
      return paste.fault(
        "bad-value",
        emptyCell(cells.length + 1),
        line.start + line.text.length - 1,
      );
    return paste.fault("wrong-count", unevenRow(cols, cells.length, size?.numbers), start);
  }
}
