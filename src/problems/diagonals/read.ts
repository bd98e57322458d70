// A grid of anything at all, where only its look says what a cell is.
import type { Size } from "../../core/cell.ts";
import { InputError } from "../../core/input-error.ts";
import { MAX_DETAILED_CELLS, MAX_VALUE_LENGTH, tooManyCells } from "../../core/limits.ts";
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { sizeOfRows } from "../../core/rows.ts";
import type { TextInput } from "../../core/text/decode.ts";
import { sizeInJson } from "../../core/text/json.ts";
import { EMPTY_SIDE } from "../../core/wording.ts";
import type { Framing } from "../paste/framing.ts";
import type { GridKind, Meaning } from "../paste/kind.ts";
import { isNumber } from "../paste/notes.ts";
import type { ReadOptions } from "../paste/options.ts";
import { endOf, isAscii, isBlank, type Paste, type TextLine } from "../paste/paste.ts";
import { type GridFile, readPaste, swappedWarnings } from "../paste/read.ts";
import {
  CHARACTERS,
  DELIMITERS,
  type Delimiter,
  delimited,
  delimitersIn,
  FIELDS,
  ITEMS,
  likelyRows,
  SPACES,
  type Splitter,
} from "../paste/splitters.ts";
import type { ValueGrid } from "./diagonals.ts";

export type DiagonalsReadOptions = Pick<ReadOptions, "layout" | "header" | "split" | "empty">;

/** Rows that are looked at to tell how all of them are split. */
const SAMPLE_ROWS = 100;
const SAMPLE_LENGTH = 10_000;

const ONE_VALUE: Splitter = { ...SPACES, options: { split: "values" } };

/** `2 3` and `(1` are what is left by splitting at the wrong places. `2 400` is one number. */
function isFragment(cell: string): boolean {
  const isNumbers =
    /^[-\d.,]+ +[-\d., ]+$/.test(cell) && !/^-?\d{1,3}( \d{3})+([.,]\d+)?$/.test(cell);
  return isNumbers || /^[[({]+["'\d-][^\])}]*$/.test(cell);
}

function sampleOf(rows: TextLine[], splitter: Splitter): string[] {
  return rows
    .slice(0, SAMPLE_ROWS)
    .flatMap((row) =>
      splitter.cells({ ...row, text: row.text.slice(0, SAMPLE_LENGTH) }).slice(0, 20),
    );
}

function byDelimiter(
  name: Delimiter,
  lines: TextLine[],
  likeliest: TextLine[],
  given: DiagonalsReadOptions,
): Splitter[] {
  const likely = new Set(likeliest);
  const hasTwoCells = new RegExp(
    `[^\\s,;|][${DELIMITERS[name]}][\\s${DELIMITERS[name]}]*[^\\s,;|]`,
  );
  const rows = lines.filter(
    (line) => likely.has(line) || (line.note === "words" && hasTwoCells.test(line.text)),
  );
  const { dropping, keeping, isShifted } = delimited(name, rows);
  const hasEmpties = rows.some((row) => keeping.cells(row).includes(""));
  const isEven = new Set(rows.map((row) => dropping.cells(row).length)).size === 1;
  // Empty columns at the sides may be margins or cells. Tabs there are only blanks.
  const hasMargins =
    hasEmpties && name !== "tabs" && isEven && !sampleOf(rows, dropping).includes("");
  return hasMargins || (isShifted && isEven) || given.empty ? [dropping, keeping] : [dropping];
}

/** Lines with no separator hold characters, or one value each. A size tells which. */
function unseparated(lines: TextLine[]): Splitter[] {
  const texts = lines.filter((line) => !line.note && !isBlank(line)).map(({ text }) => text.trim());
  const ifSized = (splitter: Splitter): Splitter => ({ ...splitter, only: "sized" });
  // Nobody writes a column of numbers with leading zeros.
  const words = lines.filter(({ note }) => note === "words").length;
  const isNumbers =
    texts.length > 0 && words < 2 && texts.every((text) => isNumber(text) && !/^0\d/.test(text));
  if (!isNumbers) return [CHARACTERS, ifSized(ONE_VALUE)];
  if (!texts.every((text) => /^\d+$/.test(text))) return [ONE_VALUE, ifSized(CHARACTERS)];
  const isEven = texts.every(({ length }) => length === texts[0].length);
  return [
    CHARACTERS,
    ifSized(ONE_VALUE),
    { ...ONE_VALUE, only: "unsized", needs: isEven ? undefined : "split" },
  ];
}

/** In an array, spaces divide cells unless commas do. */
function byItem(paste: Paste, rows: TextLine[], { split }: DiagonalsReadOptions): Splitter[] {
  const hasPhrase = (row: TextLine) => FIELDS.cells(row).length < ITEMS.cells(row).length;
  const spaced = rows.filter(hasPhrase);
  if (spaced.length === 0) return [ITEMS];
  const both: Splitter[] = [FIELDS, { ...ITEMS, options: { split: "spaces" } }];
  if (split === "commas" || split === "spaces") return both;
  const hasCommas = rows.some((row) => row.text.includes(",") && FIELDS.cells(row).length > 1);
  // `[1 2, 3]` may have lost a comma.
  if (hasCommas)
    return sampleOf(spaced, FIELDS).some((cell) => /^[-\d.]+(\s+-?[\d.]+)+$/.test(cell))
      ? both
      : [FIELDS];
  // `[[New York], [Los Angeles]]` may be one column.
  const mayBeColumn =
    rows.length > 1 &&
    paste.slice(endOf(rows[0]), rows[1].start).includes(",") &&
    sampleOf(spaced, ITEMS).some((cell) => !/^[-+]?\.?\d/.test(cell));
  return mayBeColumn ? both : [ITEMS];
}

function splittersFor(paste: Paste, lines: TextLine[], given: DiagonalsReadOptions): Splitter[] {
  const { split } = given;
  const lists = lines.filter(({ isList }) => isList);
  if (lists.length > 0) return byItem(paste, lists, given);
  if (split === "characters") return [CHARACTERS];
  if (split === "spaces") return [SPACES];
  const rows = likelyRows(lines);
  if (split && split in DELIMITERS) return byDelimiter(split as Delimiter, lines, rows, given);

  const hasSpaces = rows.filter(({ text }) => /\S\s+\S/.test(text)).length * 2 > rows.length;
  const isDrawn = (name: Delimiter) =>
    name === "bars" && !rows.some(({ text }) => /\w"? ?\| ?"?[-\w]|^\| .* \|$/.test(text));
  for (const name of delimitersIn(rows, 0.5).filter((one) => !isDrawn(one))) {
    const splitters = byDelimiter(name, lines, rows, given);
    const isQuoted = rows.some(({ text }) => text.includes('"'));
    if (!isQuoted && sampleOf(rows, splitters[0]).some(isFragment)) continue;
    // `1,5 200` may be 1 and 5,200, or 1.5 and 200.
    const mayBeDecimal =
      name === "commas" && hasSpaces && !isQuoted && sampleOf(rows, SPACES).every(isNumber);
    return mayBeDecimal ? [...splitters, SPACES] : splitters;
  }
  if (hasSpaces) return [SPACES];
  return split ? [ONE_VALUE] : unseparated(lines);
}

function isValue(cell: string, splitter: Splitter): boolean {
  if (cell === "") return splitter.options.empty === "keep";
  return cell.length <= MAX_VALUE_LENGTH && !/[\p{Cc}\ufffd]/u.test(cell);
}

function whyNoValue(cell: string, written: string): { phrase: Phrase } {
  const tooLong = {
    en: `${written} is longer than ${MAX_VALUE_LENGTH} characters`,
    ja: `${written} は${MAX_VALUE_LENGTH}文字を超えています`,
  };
  const noText = {
    en: `${written} cannot be a cell here`,
    ja: `${written} はマスとして読めません`,
  };
  return { phrase: cell.length > MAX_VALUE_LENGTH ? tooLong : noText };
}

/** Punctuation within a value, but for a time, numbers in parentheses or an apostrophe. */
const CODE = /^(?!\d+(:\d+)+$|\([-\d., ]+\)$|\p{L}+'\p{L}+$)(?=..).*([[\](){}=;:`'<>\\「」]|\/\/)/u;
const MARGIN = /^[>|│&*-]$/;

/** A cell that is more likely code or decoration: `4;`, or a whole column of `>` beside longer values or numbers. */
function decorationIn({ rows, cols, values }: Size & { values: string[] }): string | undefined {
  const isMargin = (value: string, j: number) =>
    MARGIN.test(value) && values.every((other, cell) => cell % cols !== j || other === value);
  const isSpacedOut = rows === 1 || values.every((value) => value.length === 1 && !isNumber(value));
  return (
    values.find((value) => value.length > 1 && CODE.test(value)) ??
    (isSpacedOut ? undefined : values.slice(0, cols).find(isMargin))
  );
}

function meanings(
  paste: Paste,
  { layout, blocks }: Framing,
  splitter: Splitter,
): Meaning<ValueGrid>[] {
  const [{ rows, cols, lines }] = blocks;
  const isSwapped = layout.includes("width,height");
  const values: string[] = [];
  for (const line of lines) {
    const cells = splitter.cells(line);
    for (const value of isAscii(line.text) && !line.isList
      ? cells
      : cells.map((cell) => cell.normalize()))
      values.push(value);
  }
  // Numbers that give the size of the letters below them are no row of those.
  const isWeak =
    layout === "rows" &&
    rows > 2 &&
    lines[0].numbers !== undefined &&
    !values.slice(cols).some((value) => /\d/.test(value));
  const grid = { rows, cols, values };
  const isPlain = lines.every(({ text }) => /^[\w\s,.]*$/.test(text));
  const odd =
    splitter === CHARACTERS || splitter.readsLists || isPlain ? undefined : decorationIn(grid);
  const warnings = swappedWarnings(paste, isSwapped ? blocks : []);
  const about = odd ? { en: `${quote(odd)} is a cell`, ja: `${quote(odd)} もマス` } : undefined;
  return [{ grids: [grid], warnings, isWeak, about, needs: odd ? "split" : undefined }];
}

function diagonalsKind(
  paste: Paste,
  lines: TextLine[],
  given: DiagonalsReadOptions,
): GridKind<ValueGrid> {
  return {
    maxCells: MAX_DETAILED_CELLS,
    hasCases: false,
    hasEnds: false,
    breaksAnywhere: false,
    takesAnything: true,
    splitters: splittersFor(paste, lines, given),
    // A header's space is no character.
    isCell: (cell, splitter) =>
      isValue(cell, splitter) &&
      (cell !== " " || splitter !== CHARACTERS || given.split !== undefined),
    whyNoCell: whyNoValue,
    meanings: (framing, splitter) => meanings(paste, framing, splitter),
  };
}

/** A grid whose cells are numbered from 0 in reading order. The sides must be whole numbers. */
function numberedGrid({ rows, cols }: Size): ValueGrid {
  if (rows < 1 || cols < 1) throw new InputError("bad-value", EMPTY_SIDE);
  if (rows * cols > MAX_DETAILED_CELLS) throw tooManyCells(MAX_DETAILED_CELLS);
  return { rows, cols, values: Array.from({ length: rows * cols }, (_, index) => index) };
}

export type GridInput = TextInput | (string | number)[][] | Size;

/** The one grid of a request, or an `InputError`. O(n). */
export function readGrid(
  input: GridInput,
  { layout, header, split, empty }: DiagonalsReadOptions = {},
): GridFile<ValueGrid> {
  const ready = (grid: ValueGrid) => ({ grids: [grid], warnings: [], options: {} });
  if (Array.isArray(input))
    return ready({ ...sizeOfRows(input, MAX_DETAILED_CELLS), values: input.flat() });
  if (typeof input !== "string" && !(input instanceof Uint8Array))
    return ready(numberedGrid(input));
  const size = sizeInJson(input);
  if (size) return ready(numberedGrid(size));
  const given = { layout, header, split, empty };
  return readPaste(input, given, {
    kindOf: (paste, lines) => diagonalsKind(paste, lines, given),
    answerTo: ([{ cols, values }]) => `${cols}\n${values.join("\n")}`,
  });
}
