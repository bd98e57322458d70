// A grid that is written in some program: as an array, or as strings.
import { MAX_LINES } from "../../core/limits.ts";
import { type Literal, type Span, scanArray, stringEnd, unescaped } from "./arrays.ts";
import { declaredSize, isDeclaredTable } from "./declared.ts";
import { numbersIn } from "./notes.ts";
import {
  endOf,
  firstOf,
  isBlank,
  lineAt,
  type Paste,
  type TextLine,
  tooManyLines,
} from "./paste.ts";

/** What may stand before the first bracket: `grid = np.array(`, `Input:`, `new int[][]`, nothing. */
const LEAD = /(^|[=:]|\breturn|> ?\w+)\s*([\w.]+\(|vec!|new \w+(\[\d*\])+|(\[\d*\])+\w+)?\s*$/;
const LEAD_LENGTH = 200;
/** `{"name":` opens an object. */
const OPENER = /[[(]|\{(?!\s*"[^"]{0,99}"\s*:)/g;
const SURELY_OPENS = /^([[{(]\s*){2,}["'\d-]|^[[{]\s*(["']|-?\d+\s*,)/;
const PUNCTUATION = /^[\s()[\]{};,\\]*(dtype=[\w.'"<]+\)\s*)?$/;
/** Each bracket that proves to be no array may have cost a scan of the whole text. */
const MOST_MISSES = 8;
const MOST_STRAYS = 5000;

const BRACKETS_AS_CELLS = {
  when: { en: "if the brackets are cells", ja: "括弧もマスとして読む場合" },
  options: { split: "characters" },
};

const UNFILLED_TABLE = {
  en: "this list is declared as a table, but its size does not say where the rows end; put each row in braces, or on a line of its own",
  ja: "表として宣言されていますが、宣言の大きさからは行の区切りが分かりません。各行を波括弧で囲むか、1行ずつ書いてください",
};

interface Found extends Literal {
  /** What is written before it on its line. */
  lead: string;
}

const holdsLines = ({ strings }: Literal) => strings?.some(([start, end]) => end - start > 1);

/** Brackets are also cells in a grid of characters, so an array must show that it is one. */
function isArray(text: string, { start, end, items, values, rows, isNested }: Literal): boolean {
  const after = text.slice(end, end + LEAD_LENGTH).split(/[\r\n]/)[0];
  if (!isNested && !PUNCTUATION.test(after) && !/^\s*([,;]\s*["a-z]|#|\/\/)/i.test(after))
    return false;
  return values > 0 || items > rows.length || text.slice(start, end).includes(",");
}

function findArrays(paste: Paste, lines: TextLine[], areBracketsCells: boolean): Found[] {
  const found: Found[] = [];
  let misses = 0;
  let strays = 0;
  for (const line of lines) {
    for (const { index } of /[[({]/.test(line.text) ? line.text.matchAll(OPENER) : []) {
      const start = line.start + index;
      const from = Math.max(line.start, found.at(-1)?.end ?? 0, start - LEAD_LENGTH);
      if (start < from) continue;
      if (++strays > found.length + MOST_STRAYS) return [];
      const lead = paste.slice(from, start);
      const ahead = paste.slice(start, start + LEAD_LENGTH);
      if (/^\{\s*"[^"]*"\s*:/.test(ahead)) continue;
      if (!LEAD.test(lead) && !/^(\[\[|\{\{)["'\d-]/.test(ahead)) continue;
      if (/^\s*(#|\/\/) ?[a-z]/i.test(lead)) continue;
      const literal = { ...scanArray(paste.whole(), start), lead };
      if (literal.fault && SURELY_OPENS.test(ahead) && !areBracketsCells) {
        throw paste.fault("bad-value", literal.fault, literal.end, BRACKETS_AS_CELLS);
      }
      const isWanted = !areBracketsCells || holdsLines(literal);
      if (!literal.fault && isWanted && isArray(paste.whole(), literal)) found.push(literal);
      else if (literal.rows.length > 1 || literal.fault || literal.end - start > LEAD_LENGTH)
        misses++;
      if (misses > MOST_MISSES) return [];
    }
  }
  return found;
}

/** The rows of one list. Where its declared size leaves them open, they are as written, with those `sides`. */
function rowsOfList(paste: Paste, literal: Literal): { rows: Span[]; sides?: number[] } {
  const text = paste.whole();
  const { start, rows, hasCommas, hasSemicolons } = literal;
  const of = hasCommas ? "fields" : "items";
  const size = hasSemicolons ? undefined : declaredSize(text, literal, literal[of]);
  if (!size && rows.length === 1 && isDeclaredTable(text, start))
    throw paste.fault("wrong-count", UNFILLED_TABLE, start);
  if (!size) return { rows };
  const { sides, by } = size;
  const folded = (cols: number) => scanArray(text, start, { cols, of }).rows;
  if (by === "subscripts") return { rows: folded(sides[1]) };

  const width = literal[of] / rows.length;
  const isTable =
    rows.length > 1 &&
    Number.isInteger(width) &&
    folded(width).every(([from], index) => from === rows[index][0]);
  const widths = by === "names" ? [sides[1]] : [...new Set(sides)];
  if (isTable && widths.includes(width)) return { rows };
  // A value to a line is how a formatter breaks any list.
  const saysNothing = !isTable || width === 1;
  return saysNothing && widths.length === 1 ? { rows: folded(widths[0]) } : { rows, sides };
}

/** The lines of a string's text, which may have `\n` within it or at its end. */
function stringLines(paste: Paste, [start, end]: Span): TextLine[] {
  const lines: TextLine[] = [];
  let at = start;
  for (const piece of paste.slice(start, end).split(/(?<!\\)\\[rn]/, 2 * MAX_LINES + 1)) {
    if (piece) lines.push(lineAt(at, unescaped(piece), { isQuoted: true }));
    at += piece.length + 2;
  }
  return lines;
}

function linesOfArray(
  paste: Paste,
  literal: Found,
  isAlone: boolean,
  isBesideRows: boolean,
): TextLine[] {
  const text = paste.whole();
  const { start, isNested, strings } = literal;
  if (isAlone && strings && holdsLines(literal))
    return strings.flatMap((span) => stringLines(paste, span));
  const { rows, sides } =
    isAlone && !isNested ? rowsOfList(paste, literal) : { rows: literal.rows, sides: undefined };
  const lines = rows.map(([from, to]) => lineAt(from, text.slice(from, to), { isList: true }));
  // A list by itself may be a size or an end. An array of rows has neither, and joins no other.
  if (isNested || rows.length > 1 || sides)
    return [{ ...lineAt(start, text[start], { note: "code" }), numbers: sides }, ...lines];
  if (isBesideRows) lines[0].numbers = numbersIn(lines[0].text);
  return lines;
}

/** The text between arrays. What shares a line with one is never a row. */
function linesBetween(
  paste: Paste,
  before: Found | undefined,
  after: Found | undefined,
  span: Span,
  hasRows: boolean,
): TextLine[] {
  const [from, to] = span;
  return paste.lines(from, to).flatMap((line) => {
    if (PUNCTUATION.test(line.text.slice(0, LEAD_LENGTH))) return [];
    const isLead = after !== undefined && endOf(line) === to;
    const isTail = before !== undefined && line.start === from;
    if (isLead || isTail) {
      const isCode = isLead ? !/[=:].*,.*[=:]/.test(line.text) : /^[\s,;]*(#|\/\/)/.test(line.text);
      if (isCode) return isLead ? lineAt(line.start, line.text, { note: "code" }) : [];
      line.note = "title";
    }
    // Beside an array of rows, any other code is no row.
    if (hasRows && /\p{L}/u.test(line.text) && !numbersIn(line.text)) line.note = "title";
    return line;
  });
}

function withArrays(paste: Paste, lines: TextLine[], areBracketsCells: boolean): TextLine[] {
  const all = findArrays(paste, lines, areBracketsCells);
  // Beside other data, `start = [0, 4]` is a note.
  const isNamedList = (one: Found) =>
    /\S/.test(one.lead) && one.rows.length === 1 && !one.isNested && !holdsLines(one);
  const isOutside = (line: TextLine) => endOf(line) < all[0].start || line.start > all[0].end;
  const hasOtherData = () =>
    all.length > 1 || lines.some((line) => isOutside(line) && !line.note && !isBlank(line));
  const arrays = all.length > 0 && hasOtherData() ? all.filter((one) => !isNamedList(one)) : all;
  if (arrays.length === 0) return lines;

  const first = lines[0].start;
  const last = endOf(lines[lines.length - 1]);
  const isNumbers = ({ start, end }: Found) => numbersIn(paste.slice(start, end)) !== undefined;
  const grids =
    arrays.length > 1 && arrays.length <= 4 ? arrays.filter((one) => !isNumbers(one)) : arrays;
  const isAlone = (one: Found) => grids.length === 1 && one === grids[0];
  const hasRows =
    arrays.length <= 4 &&
    (arrays.some((one) => one.isNested || holdsLines(one)) || lines.length > arrays.length + 1);
  const hasNested = arrays.some(({ isNested }) => isNested);
  return [...arrays, undefined].flatMap((after, index) => {
    const before = arrays[index - 1];
    const between = linesBetween(
      paste,
      before,
      after,
      [before?.end ?? first, after?.start ?? last],
      hasNested,
    );
    return after ? between.concat(linesOfArray(paste, after, isAlone(after), hasRows)) : between;
  });
}

/** `"S.#\n"`, alone or after `maze =`, with whatever joins it to the next. */
function unquoted(paste: Paste, line: TextLine): TextLine[] {
  const indent = firstOf(line) - line.start;
  const lead = /^([\w .*[\]]{1,99}= ?)?([(+] ?)?(?=["'])/.exec(line.text.slice(indent))?.[0];
  if (lead === undefined || line.isList) return [line];
  const start = indent + lead.length;
  const end = stringEnd(line.text, start);
  const isWhole = /^[,;+)]{0,2} ?\\?$/.test(line.text.slice(end).trim());
  const isNote = lead.includes("=") && !line.text.includes("\\n");
  return isWhole && !isNote && end - start > 2
    ? stringLines(paste, [line.start + start + 1, line.start + end - 1])
    : [line];
}

/** Python's `"""`, with the code outside it. */
function withoutTripleQuotes(line: TextLine): TextLine[] {
  const opening = /^([\w\s.]{1,99}=)?\s*r?("""|''')\\?(?!["'])/.exec(line.text)?.[0].length ?? 0;
  const closing = line.text.slice(opening).search(/(?<!["',;])("""|''')[\w.()]*\s*$/);
  if (line.isList || (opening === 0 && closing < 0)) return [line];
  const text = line.text.slice(opening, closing < 0 ? undefined : opening + closing);
  return /^[\w.()]*\(\)\s*$|^\s*$/.test(text) ? [] : [lineAt(line.start + opening, text)];
}

/** Lines that follow one another, with arrays and strings laid out as the rows that they hold. With none, `lines` itself. */
export function withoutCode(
  paste: Paste,
  lines: TextLine[],
  areBracketsCells: boolean,
): TextLine[] {
  const laidOut = withArrays(paste, lines, areBracketsCells);
  const isQuoted = (line: TextLine) => /["']/.test(line.text);
  const isOneString =
    laidOut.filter(({ text }) => text.split(/"""|'''/, 3).length === 2).length === 2;
  const inside = isOneString ? laidOut.flatMap(withoutTripleQuotes) : laidOut;
  const all = inside.some(isQuoted) ? inside.flatMap((line) => unquoted(paste, line)) : inside;
  if (all.length > MAX_LINES) throw tooManyLines();
  return all;
}
