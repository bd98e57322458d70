// The options that say how a text is to be read.

/** What a cell is. `values` is any but a character, and `alternate` every other column of a drawing. */
export const SPLITS = [
  "characters",
  "values",
  "spaces",
  "commas",
  "semicolons",
  "tabs",
  "bars",
  "alternate",
] as const;
export type Split = (typeof SPLITS)[number];

export const EMPTIES = ["drop", "keep"] as const;

export const SIZES = ["height,width", "width,height", "side"];

/**
 * What a text's lines hold, in order. `rows` are a line each, `cells` are broken anywhere, and
 * `blocks` are several grids with blank lines between. `text` is a line that could be a row.
 */
export const LAYOUTS = [
  ...["", "count,"].flatMap((count) =>
    ["rows", "ends,rows", "rows,ends", "cells"].flatMap((body) =>
      SIZES.map((size) => `${count}${size},${body}`),
    ),
  ),
  "rows",
  "ends,rows",
  "rows,ends",
  "blocks",
  "text,rows",
  "rows,text",
  "text,rows,text",
];

export interface ReadOptions {
  layout?: string;
  /** Whether the text gives the grid's size. */
  header?: boolean;
  split?: Split;
  /** Whether empty fields, and the missing end of a drawn row, are cells. */
  empty?: (typeof EMPTIES)[number];
  /** The digit that is open ground in a maze of 0 and 1. */
  open?: 0 | 1;
  /** What a maze's text counts the rows and columns of its ends from. */
  origin?: 0 | 1;
}
