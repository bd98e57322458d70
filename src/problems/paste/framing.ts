// One layout's way through a text's lines: what it has found so far, and why it may not fit.
import type { InputError } from "../../core/input-error.ts";
import { MAX_CASES, tooManyCases, tooManyCells } from "../../core/limits.ts";
import type { Phrase } from "../../core/phrase.ts";
import { inCase, NEEDS_HEADER } from "../../core/wording.ts";
import { firstOf, isDeclaration, type TextLine } from "./paste.ts";
import { isLikeRows } from "./resemblance.ts";
import type { Block, Table, WrittenNumbers } from "./table.ts";

/** A layout does not fit. Of all that do not, the one with most `reach` knows best what is wrong. */
export class Misfit {
  constructor(
    readonly reach: number,
    readonly fault: () => InputError,
  ) {}
}

/** For a layout so far from fitting that any other's fault is better. */
export const NO_REACH = -1;

export const isSized = (layout: string) => /height|side/.test(layout);

export class Framing {
  readonly parts: string[];
  readonly blocks: Block[] = [];
  /** The lines that were passed over. */
  readonly skipped: TextLine[] = [];
  /** The index of the next line. */
  at = 0;
  /** Two for each line that has been understood. */
  reach = 0;
  /** It takes a line that may be a row for something else, so it is only offered. */
  isDoubtful = false;
  /** Set if that line is more likely a damaged row. */
  damage?: () => InputError;
  #cells = 0;

  constructor(
    readonly table: Table,
    readonly layout: string,
    /** The user asked for this layout, so it needs no run. */
    readonly isChosen: boolean,
  ) {
    this.parts = layout.split(",");
  }

  get line(): TextLine | undefined {
    return this.table.lines[this.at];
  }

  /** In the case that is being read. */
  misfit(code: string, phrase: Phrase, line = this.line, reach = this.reach): Misfit {
    const { paste, lines } = this.table;
    const placed = inCase(phrase, this.blocks.length, this.blocks.length + 1);
    return new Misfit(reach, () => paste.fault(code, placed, firstOf(line ?? lines[0])));
  }

  skipWhile(isSkipped: (line: TextLine, index: number) => unknown): void {
    while (this.line && isSkipped(this.line, this.at)) {
      this.skipped.push(this.line);
      this.at++;
    }
  }

  skipNotes(): void {
    this.skipWhile(({ note }) => note);
  }

  /** So many numbers, which must fill their lines: one to a line, or in pairs. */
  takeNumbers(count: number): WrittenNumbers {
    const given: WrittenNumbers = { numbers: [], lines: [] };
    const isHeader = count === 2;
    while (given.numbers.length < count) {
      this.skipWhile((line) => line.note && !(isHeader && isDeclaration(line)));
      const { line } = this;
      const length = line?.numbers?.length ?? 0;
      const fits = given.numbers.length + length <= count && (length === 1 || length % 2 === 0);
      if (!line?.numbers || !fits) {
        throw this.misfit("bad-value", NEEDS_HEADER, line ?? given.lines[0], this.reach - 1);
      }
      given.numbers.push(...line.numbers);
      given.lines.push(line);
      this.at++;
    }
    return given;
  }

  checkRoom({ rows, cols, size, lines }: Block): void {
    const { kind, paste } = this.table;
    const place = () => paste.placeAt(firstOf(size?.lines[0] ?? lines[0]));
    if (this.#cells + rows * cols > kind.maxCells) {
      throw new Misfit(this.reach + 3, () => tooManyCells(kind.maxCells, place()));
    }
    if (this.blocks.length === MAX_CASES) {
      throw new Misfit(this.reach + 1, () => tooManyCases(place()));
    }
  }

  add(block: Block): void {
    this.checkRoom(block);
    const endLines = block.ends?.lines ?? [];
    const arePairs = endLines.every(({ numbers }) => numbers?.length !== 1);
    // A line that could be a row is one.
    const areRows =
      endLines.length > 0 && endLines.every((line) => isLikeRows(this.table, line, block));
    if (!arePairs || (areRows && !this.isChosen)) {
      throw this.misfit("bad-value", NEEDS_HEADER, endLines[0], 0);
    }
    this.#cells += block.rows * block.cols;
    this.blocks.push(block);
  }
}
