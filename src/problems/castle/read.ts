import { InputError, type Warning } from "../../core/input-error.ts";
import { clip } from "../../core/quote.ts";
import { sizeOfRows } from "../../core/rows.ts";
import type { TextInput } from "../../core/text/decode.ts";
import { emptyCell, inCase, sizeName } from "../../core/wording.ts";
import type { Framing } from "../paste/framing.ts";
import type { GridKind, Meaning } from "../paste/kind.ts";
import type { ReadOptions } from "../paste/options.ts";
import { endOf, firstOf, isDeclaration, type Paste, type TextLine } from "../paste/paste.ts";
import { type GridFile, readExactOrPaste, swappedWarnings } from "../paste/read.ts";
import {
  delimited,
  delimitersIn,
  ITEMS,
  likelyRows,
  SPACES,
  type Splitter,
  spansOf,
} from "../paste/splitters.ts";
import type { Block } from "../paste/table.ts";
import { type Castle, MAX_VALUE } from "./castle.ts";
import { DIALECTS, type Dialect } from "./dialects.ts";
import { exactCastles } from "./exact.ts";
import { castleOf, type Draft, draftError, inspect, repairWarnings } from "./inspect.ts";

/** Spreadsheets and NumPy write 11 as 11.0 or 1.1e+01. But 11.000 might be eleven thousand. */
const WHOLE = /^\d+(\.0?0?|(\.\d+)?e\+\d+)?$/i;
const TOO_HIGH = MAX_VALUE + 1;

const orderOf = (dialect: Dialect) =>
  DIALECTS[dialect].colsFirst ? "width,height" : "height,width";

function draftOf(paste: Paste, { rows, cols, lines }: Block, splitter: Splitter) {
  const values = new Uint8Array(rows * cols);
  const firstCells: number[] = [];
  let cell = 0;
  for (const line of lines) {
    firstCells.push(cell);
    for (const text of splitter.cells(line)) values[cell++] = Math.min(Number(text), TOO_HIGH);
  }
  const spanOf = (wanted: number) => {
    const index = firstCells.findLastIndex((first) => first <= wanted);
    return spansOf(lines[index], splitter)[wanted - firstCells[index]];
  };
  const written = (wanted: number) => {
    const [start, end] = spanOf(wanted);
    return paste.quote(start, end - start);
  };
  const draft: Draft = {
    rows,
    cols,
    values,
    placeOf: (wanted) => paste.placeAt(spanOf(wanted)[0]),
  };
  return { draft, written };
}

function headerWarnings(paste: Paste, { blocks }: Framing, isSwapped: boolean): Warning[] {
  const [first] = blocks;
  if (!first.size && !first.lines[0].isList) {
    const { en, ja } = sizeName(first);
    const phrase = {
      en: `there is no header, so the lines are read as ${en}`,
      ja: `ヘッダーがないため、行の並びから${ja}として読みました`,
    };
    return [{ code: "no-header", phrase, place: paste.placeAt(firstOf(first.lines[0])) }];
  }
  return swappedWarnings(paste, isSwapped ? blocks : []);
}

function meanings(
  paste: Paste,
  framing: Framing,
  splitter: Splitter,
  dialect: Dialect,
): Meaning<Castle>[] {
  const { layout, blocks } = framing;
  const fits = blocks.map((block, index) => {
    const { draft, written } = draftOf(paste, block, splitter);
    const fit = inspect(draft);
    if (fit) return fit;
    const { code, phrase, place } = draftError(draft, written);
    throw new InputError(code, inCase(phrase, index, blocks.length), place);
  });
  const [first] = blocks;
  const hasGaps = fits.some(({ gap }) => gap >= 0);
  const isSwapped = layout.includes("height") && !layout.includes(orderOf(dialect));
  // Where lines say nothing of the shape, the dialect does.
  const isAgainstDialect =
    isSwapped && layout.includes("cells") && !first.size?.lines.some(isDeclaration);
  // Almost any few numbers are a castle with gaps, so that takes a header or the lines' support.
  const isFew = !first.size && !first.lines[0].isList && (first.rows < 2 || first.cols < 3);
  if (hasGaps && (isFew || layout === "blocks" || isAgainstDialect)) return [];
  const [top] = first.lines;
  if (hasGaps && !first.size && /[,;] *$/.test(top.text)) {
    throw paste.fault("bad-value", emptyCell(first.cols + 1), endOf(top) - 1);
  }
  const warnings = [...headerWarnings(paste, framing, isSwapped), ...repairWarnings(fits)];
  return [{ grids: fits.map(castleOf), warnings, isWeak: hasGaps || isAgainstDialect }];
}

function castleKind(
  paste: Paste,
  lines: TextLine[],
  dialect: Dialect,
  maxCells: number,
): GridKind<Castle> {
  const rows = likelyRows(lines);
  const separated = delimitersIn(rows).map((name) => delimited(name, rows).dropping);
  return {
    maxCells,
    hasCases: true,
    hasEnds: false,
    breaksAnywhere: true,
    takesAnything: false,
    splitters: [...(lines.some(({ isList }) => isList) ? [ITEMS] : []), ...separated, SPACES],
    isCell: (cell) => WHOLE.test(cell) && Number.isInteger(Number(cell)),
    whyNoCell: (_, written) => ({
      phrase: {
        en: `${written} is not a whole number of 0 or more`,
        ja: `${written} は0以上の整数ではありません`,
      },
    }),
    meanings: (framing, splitter) => meanings(paste, framing, splitter, dialect),
  };
}

export interface CastleReadOptions extends Pick<ReadOptions, "layout" | "header" | "split"> {
  dialect: Dialect;
  maxCells: number;
  answerTo(castles: Castle[]): string;
}

/** Every castle in a text, or an `InputError`. O(n). */
export function readCastles(input: TextInput, options: CastleReadOptions): GridFile<Castle> {
  const { dialect, maxCells, answerTo, layout, header, split } = options;
  const reader = {
    answerTo,
    kindOf: (paste: Paste, lines: TextLine[]) => castleKind(paste, lines, dialect, maxCells),
  };
  const exact = (bytes: Uint8Array) => {
    const grids = exactCastles(bytes, DIALECTS[dialect].colsFirst, maxCells);
    return (
      grids && { grids, options: { split: "spaces", layout: `${orderOf(dialect)},rows` } as const }
    );
  };
  return readExactOrPaste(input, { layout, header, split }, reader, exact);
}

/** The castle in an array of rows, or an `InputError`. O(cells). */
export function castleFromCells(cells: number[][], maxCells: number): GridFile<Castle> {
  const { rows, cols } = sizeOfRows(cells, maxCells);
  const written = (cell: number) => cells[Math.floor(cell / cols)][cell % cols];
  const values = new Uint8Array(rows * cols).map((_, cell) => {
    const value = written(cell);
    return Number.isInteger(value) && value >= 0 ? Math.min(value, TOO_HIGH) : TOO_HIGH;
  });
  const draft = { rows, cols, values, placeOf: () => undefined };
  const fit = inspect(draft);
  if (!fit) throw draftError(draft, (cell) => clip(JSON.stringify(written(cell)), 40));
  return { grids: [castleOf(fit)], warnings: repairWarnings([fit]), options: {} };
}
