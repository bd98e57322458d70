// The syntax that array literals share in JSON, Python, NumPy's print, C and their kin.
import { MAX_LINES } from "../../core/limits.ts";
import type { Phrase } from "../../core/phrase.ts";
import { hasWord } from "./notes.ts";
import { tooManyLines } from "./paste.ts";

export type Span = [start: number, end: number];

export interface Literal {
  start: number;
  end: number;
  isNested: boolean;
  items: number;
  /** Runs of items with only spaces between them, as `New York` is one. */
  fields: number;
  /** A comma stands between two items of a row, so its cells are its fields. */
  hasCommas: boolean;
  /** A semicolon ends one of its rows. */
  hasSemicolons: boolean;
  /** Items that are numbers or strings, which no grid of characters has between brackets. */
  values: number;
  /** Each from its first item to its last: by brackets, or else by lines and semicolons. */
  rows: Span[];
  /** Inside their quotes, if it is one list of strings alone. */
  strings?: Span[];
  /** Why it stops at `end`, if it is damaged. */
  fault?: Phrase;
}

const CLOSER_OF: Record<string, string> = { "[": "]", "{": "}", "(": ")" };
const COMMAS = ",，、";
const BARE = /[^\s[\]{}(),;，、]+/y;
/** Bare items with spaces between them, up to a string or a comment. */
const FIELD = new RegExp(`${BARE.source}(?:[ \\t]+(?!["']|/[/*])${BARE.source}){0,99}`, "y");
const COMMENT = /\/\*[\s\S]*?(\*\/|$)|(\/\/|#).*/y;

const FAULTS = {
  unclosed: { en: "this bracket is never closed", ja: "この括弧が閉じられていません" },
  mismatched: { en: "this bracket closes another kind", ja: "開き括弧と種類が違います" },
  unquoted: { en: "this quote is never closed", ja: "この引用符が閉じられていません" },
  empty: { en: "this cell of the array is empty", ja: "配列のこのマスが空です" },
  emptyRow: { en: "this row of the array is empty", ja: "配列のこの行が空です" },
  depth: {
    en: "expected an array of rows, each an array of cells",
    ja: "マスの配列を行とする、2次元の配列にしてください",
  },
  abridged: {
    en: "the array was printed with … in place of some cells; print all of it",
    ja: "配列の一部が … で省略されています。すべてを出力して貼り付けてください",
  },
} satisfies Record<string, Phrase>;

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** The offset past the string that opens at `at`, or `at` if its line ends first. */
export function stringEnd(text: string, at: number): number {
  for (let end = at + 1; end < text.length && !"\r\n".includes(text[end]); end++) {
    if (text[end] === text[at]) return end + 1;
    if (text[end] === "\\") end++;
  }
  return at;
}

/** The literal that opens at `start`. With `fold`, one list has a row for every `cols` items or fields. */
export function scanArray(
  text: string,
  start: number,
  fold?: { cols: number; of: "items" | "fields" },
): Literal {
  const literal: Literal = {
    start,
    end: start,
    isNested: false,
    items: 0,
    fields: 0,
    hasCommas: false,
    hasSemicolons: false,
    values: 0,
    rows: [],
    strings: [],
  };
  const open: number[] = [];
  let opensRow = true;
  let wantsItem = true;
  let followsSemicolon = false;
  const stop = (end: number, fault?: Phrase) => ({ ...literal, end, fault });

  function addItem(from: number, to: number, isString: boolean): void {
    const opensField = opensRow || wantsItem;
    const opensCell = opensField || fold?.of === "items";
    if (fold ? opensCell && literal[fold.of] % fold.cols === 0 : opensRow)
      literal.rows.push([from, to]);
    else literal.rows[literal.rows.length - 1][1] = to;
    if (literal.rows.length > MAX_LINES) throw tooManyLines();
    if (!isString || literal.isNested || literal.items > MAX_LINES) literal.strings = undefined;
    literal.strings?.push([from + 1, to - 1]);
    literal.items++;
    if (opensField) literal.fields++;
    literal.hasCommas ||= wantsItem && !opensRow;
    literal.hasSemicolons ||= followsSemicolon;
    if (isString || "-0123456789".includes(text[from])) literal.values++;
    opensRow = false;
    wantsItem = false;
  }

  /** In a row, `#` is a wall as Java and Go print one. */
  function isComment(at: number): boolean {
    if (text[at] === "/") return text[at + 1] === "/" || text[at + 1] === "*";
    if (text[at] !== "#" || open.length > 1) return false;
    const isBetweenRows = literal.isNested || Boolean(literal.strings?.length);
    return isBetweenRows || hasWord(text.slice(at, at + 12).split(/[\r\n]/)[0]);
  }

  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === ";" || character.trim() === "") {
      opensRow ||= !literal.isNested && ";\r\n".includes(character);
      followsSemicolon ||= character === ";";
    } else if (COMMAS.includes(character)) {
      if (wantsItem) return stop(at, FAULTS.empty);
      wantsItem = true;
    } else if (character in CLOSER_OF) {
      const isLate = open.length === 1 && !literal.isNested && literal.items > 0;
      if (open.push(at) > 2 || isLate) return stop(at, FAULTS.depth);
      literal.isNested = open.length === 2;
      opensRow = true;
      wantsItem = true;
    } else if ("]})".includes(character)) {
      if (CLOSER_OF[text[open.pop() ?? 0]] !== character) return stop(at, FAULTS.mismatched);
      if (open.length === 1 ? opensRow : literal.items === 0) return stop(at, FAULTS.emptyRow);
      if (open.length === 0) return stop(at + 1);
      wantsItem = false;
    } else if (isComment(at)) {
      at = matchEnd(COMMENT, text, at) - 1;
    } else {
      const isString = character === '"' || character === "'";
      const end = isString ? stringEnd(text, at) : matchEnd(BARE, text, at);
      if (end === at) return stop(at, FAULTS.unquoted);
      if (end - at === 3 && text.startsWith("...", at)) return stop(at, FAULTS.abridged);
      const namesRow = text[end] in CLOSER_OF && /[a-z]/i.test(character); // As in `vec![`.
      if (!namesRow && literal.isNested && open.length === 1) return stop(at, FAULTS.depth);
      if (!namesRow) addItem(at, end, isString);
      at = end - 1;
    }
  }
  return stop(open.at(-1) ?? start, FAULTS.unclosed);
}

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

export function unescaped(text: string): string {
  if (!text.includes("\\") || text.length > 6 * MAX_LINES) return text;
  return text.replace(/\\(?:u([\da-fA-F]{4})|([nrt\\/"']))/g, (_, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );
}

/** The first `most` items or fields of a row that `scanArray` found, without their quotes. */
export function itemsIn(row: string, most: number, of: "items" | "fields" = "items"): string[] {
  const bare = of === "items" ? BARE : FIELD;
  const items: string[] = [];
  for (let at = 0; at < row.length && items.length < most; ) {
    const isComment = row.startsWith("//", at) || row.startsWith("/*", at);
    const isString = row[at] === '"' || row[at] === "'";
    const end = isString ? stringEnd(row, at) : matchEnd(isComment ? COMMENT : bare, row, at);
    if (end > at && !isComment) {
      items.push(isString ? unescaped(row.slice(at + 1, end - 1)) : row.slice(at, end));
    }
    at = Math.max(end, at + 1);
  }
  return items;
}
