import type { Warning } from "../../core/input-error.ts";
import type { Phrase } from "../../core/phrase.ts";
import type { Framing } from "./framing.ts";
import type { ReadOptions } from "./options.ts";
import type { TextLine } from "./paste.ts";
import type { Splitter } from "./splitters.ts";
import type { RowRules } from "./table.ts";

/** What the cells that a framing found can mean. */
export interface Meaning<Grid> {
  grids: Grid[];
  warnings: Warning[];
  /** The options that choose it, besides those of its splitter and its layout. */
  options?: ReadOptions;
  /** It is used only if the user gives this option, and is otherwise just offered. */
  needs?: keyof ReadOptions;
  /** What tells it from others of its size. */
  about?: Phrase;
  /** Notes that it took something from. */
  used?: TextLine[];
  /** It gives way to any reading that is not. */
  isWeak?: boolean;
}

export interface Reading<Grid> extends Meaning<Grid> {
  options: ReadOptions;
  /** The options that it needs, and that were not given. */
  lacks: (keyof ReadOptions)[];
  framing: Framing;
}

/** What tells castles, mazes and diagonals apart, for one text. */
export interface GridKind<Grid> extends RowRules {
  splitters: Splitter[];
  /** Throws an `InputError` if the cells are no such grid. */
  meanings(framing: Framing, splitter: Splitter): Meaning<Grid>[];
}
