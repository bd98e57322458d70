// The ways of splitting a line into cells.
import { MAX_LINES } from "../../core/limits.ts";
import { itemsIn } from "./arrays.ts";
import type { ReadOptions, Split } from "./options.ts";
import { isAscii, isBlank, type TextLine } from "./paste.ts";

export interface Splitter {
  /** The options that choose it. */
  options: ReadOptions & { split: Split };
  /** At most one more than a row may have. An empty cell is "". */
  cells(line: TextLine): string[];
  /** Whether a line is as good as blank. */
  isEmpty(line: TextLine): boolean;
  /** It fits only a text that gives its size, or only one that does not. */
  only?: "sized" | "unsized";
  /** It is used only if the user gives this option, and is otherwise just offered. */
  needs?: keyof ReadOptions;
  /** It splits the rows of arrays, and no other lines. */
  readsLists?: boolean;
  /** What fills out a short row, if one is allowed. */
  filler?: string;
  /** A drawing without the blank columns at its sides, and with them. This splitter is one of the two. */
  margin?: { without: Splitter; within: Splitter };
  /** Where in a line its cell `index` stands, if searching for it would not tell. */
  columnOf?(index: number): number;
}

const MOST = MAX_LINES + 1;

/** In order of strength: `1,5;2,5` is two values with decimal commas. */
export const DELIMITERS = { tabs: "\t", semicolons: ";", bars: "|", commas: "," } as const;
export type Delimiter = keyof typeof DELIMITERS;

// A flag, or a character with its marks and whatever is joined to it. Intl.Segmenter would do, but
// takes quadratic time on a long line in Node 20.
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\uff9e\uff9f]|\u200d.){0,30}/gsu;
const WORD = /"[^"]{1,200}"(?!\S)|\S+/g;

function matches(text: string, pattern: RegExp): string[] {
  if (text.length < MOST) return text.match(pattern) ?? [];
  const found: string[] = [];
  for (const [match] of text.matchAll(pattern)) if (found.push(match) === MOST) break;
  return found;
}

export function charactersOf(text: string): string[] {
  return isAscii(text) ? text.split("", MOST) : matches(text, CHARACTER);
}

function unquoted(value: string): string {
  const isQuoted =
    value[0] === '"' && value.length > 1 && value.length < 500 && value.endsWith('"');
  return isQuoted ? value.slice(1, -1).replaceAll('""', '"') : value;
}

/** A spreadsheet's empty row is all delimiters. */
const hasNoValue = ({ text }: TextLine) => !/[^\s,;|]/.test(text);

export const CHARACTERS: Splitter = {
  options: { split: "characters" },
  cells: ({ text }) => charactersOf(text.trim()),
  isEmpty: isBlank,
};

export const SPACES: Splitter = {
  options: { split: "spaces" },
  cells: ({ text }) =>
    text.includes('"') ? matches(text, WORD).map(unquoted) : matches(text, /\S+/g),
  isEmpty: hasNoValue,
};

export const ITEMS: Splitter = {
  options: { split: "values" },
  cells: ({ text, isList }) => (isList ? itemsIn(text, MOST) : []),
  isEmpty: isBlank,
  readsLists: true,
};

/** An array's cells where a space does not end one, as in `[New York, Paris]`. */
export const FIELDS: Splitter = {
  ...ITEMS,
  options: { split: "commas" },
  cells: ({ text, isList }) => (isList ? itemsIn(text, MOST, "fields") : []),
};

function fieldsBy(name: Delimiter): (text: string) => string[] {
  const mark = DELIMITERS[name];
  const field = new RegExp(`(?: {0,9}"(?:[^"]|""){0,200}" {0,9}|[^${mark}]*)(?:[${mark}]|$)`, "g");
  const fields = (text: string) =>
    text.includes('"')
      ? matches(text + mark, field)
          .slice(0, -1)
          .map((one) => unquoted(one.slice(0, -1).trim()))
      : text.split(mark, MOST).map((one) => one.trim());
  if (name === "bars") return (text) => fields(text.trim().replace(/^\||\|$/g, ""));
  return fields;
}

/** Empty cells that a row may have lost at its end. With no limit, one long row would make every row as costly. */
const MOST_TRIMMED = 100;
/** 1 is for counting fields, and the others are what editors use. */
const TAB_WIDTHS = [1, 4, 8];

/** Whether the values of all rows start in the same columns, with tab stops of some width. */
function areLinedUp(rows: TextLine[]): boolean {
  const startsIn = (text: string, stop: number) => {
    let column = 0;
    return text.split("\t", MOST).flatMap((field) => {
      const start = column;
      column += stop === 1 ? 1 : Math.floor(field.length / stop) + 1;
      return field.trim() ? start : [];
    });
  };
  return TAB_WIDTHS.some((stop) => {
    const columns = new Map<number, number>();
    return rows.every(({ text }) =>
      startsIn(text, stop).every((start, index) => {
        if (!columns.has(index)) columns.set(index, start);
        return columns.get(index) === start;
      }),
    );
  });
}

/**
 * Between delimiters: without the empty columns at either side of `rows`, and then with them.
 * With `isShifted`, the first closes gaps between tabs that may be empty cells.
 */
export function delimited(
  name: Delimiter,
  rows: TextLine[],
): { dropping: Splitter; keeping: Splitter; isShifted: boolean } {
  const written = fieldsBy(name);
  // A spreadsheet gives every row as many tabs, unless its end was trimmed. People double them to line values up.
  const counts = new Set(
    name === "tabs" ? rows.map(({ text }) => text.split("\t", MOST).length) : [],
  );
  const fields = counts.size > 1 ? (text: string) => written(text).filter(Boolean) : written;
  const isShifted = counts.size > 1 && !areLinedUp(rows);
  const widest = Math.max(0, ...counts);
  const filledOut = (text: string) => {
    const all = written(text);
    const missing = Math.min(Math.max(0, widest - all.length), MOST_TRIMMED);
    return all.length > 1 ? all.concat(Array(missing).fill("")) : all;
  };
  const margin =
    rows.reduce((least, { text }) => {
      return least === 0 || !text.includes(DELIMITERS[name])
        ? least
        : Math.min(least, fields(text).findIndex(Boolean));
    }, MOST) % MOST;
  return {
    dropping: {
      options: { split: name, empty: "drop" },
      cells({ text }) {
        const all = fields(text);
        const first = Math.min(margin, all.findIndex(Boolean));
        return all.slice(Math.max(first, 0), all.findLastIndex(Boolean) + 1);
      },
      isEmpty: hasNoValue,
    },
    keeping: {
      options: { split: name, empty: "keep" },
      cells: ({ text }) => (isShifted ? filledOut(text) : fields(text)),
      isEmpty: (line) => isBlank(line) && !line.text.includes(DELIMITERS[name]),
      needs: "empty",
    },
    isShifted,
  };
}

/** The delimiters that some of the lines have, the strongest first. A tab at either end is a blank. */
export function delimitersIn(lines: TextLine[], share = 0): Delimiter[] {
  const names = Object.keys(DELIMITERS) as Delimiter[];
  return names.filter((name) => {
    const count = lines.filter(({ text }) => text.trim().includes(DELIMITERS[name])).length;
    return count > share * lines.length;
  });
}

/** The lines that are most likely rows: not a size above the rest, and words only if they outnumber the others. */
export function likelyRows(lines: TextLine[]): TextLine[] {
  const filled = lines.filter((line) => !hasNoValue(line) && (!line.note || line.note === "words"));
  const first = filled.findIndex(({ note }) => !note);
  const mayBeSize = (index: number) =>
    index < filled.length - 1 && (filled[index]?.numbers?.length ?? 3) < 3;
  const body = mayBeSize(first)
    ? filled.slice(mayBeSize(first + 1) ? first + 2 : first + 1)
    : filled;
  const data = body.filter(({ note }) => !note);
  return data.length * 2 >= body.length ? data : body;
}

/** Where a row's cells are written. One that is not found, such as an escaped one, has no length. */
export function spansOf(line: TextLine, splitter: Splitter): [start: number, end: number][] {
  let at = 0;
  return splitter.cells(line).map((cell, index) => {
    const found = splitter.columnOf?.(index) ?? line.text.indexOf(cell, at);
    const start = line.start + (found < 0 ? at : found);
    if (found < 0) return [start, start];
    at = found + Math.max(cell.length, Number(index > 0));
    return [start, start + cell.length];
  });
}
