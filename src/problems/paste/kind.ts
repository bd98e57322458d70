import type { Remedy, Warning } from "../../core/input-error.ts";
import type { Phrase } from "../../core/phrase.ts";
import type { Framing } from "./framing.ts";
import type { ReadOptions } from "./options.ts";
import type { Line } from "./paste.ts";
import type { Cut } from "./splitters.ts";

/** What the cells that a framing found can mean. */
export interface Meaning<Grid> {
  grids: Grid[];
  warnings: Warning[];
  /** The options that choose it, besides those of its cut and its layout. */
  options?: ReadOptions;
  /** It is used only if the user gives this option, and is otherwise just offered. */
  needs?: keyof ReadOptions;
  /** What tells it from others of its size. */
  about?: Phrase;
  /** Notes that it took something from. */
  used?: Line[];
  /** It gives way to any reading that is not. */
  isWeak?: boolean;
}

/** What tells castles, mazes and diagonals apart, for one text. */
export interface GridKind<Grid> {
  maxCells: number;
  /** A text may hold several grids. */
  hasCases: boolean;
  hasEnds: boolean;
  /** Its judges read a number at a time, so after a size, lines may be broken anywhere. */
  breaksAnywhere: boolean;
  /** Almost anything is a cell, so only its shape tells a row from a title. */
  takesAnything: boolean;
  cuts: Cut[];
  isCell(cell: string, cut: Cut): boolean;
  /** `written` is the cell as it was written, in quotes. */
  whyNoCell(cell: string, written: string): { phrase: Phrase; remedy?: Remedy };
  /** Throws an `InputError` if the cells are no such grid. */
  meanings(framing: Framing, cut: Cut): Meaning<Grid>[];
}
