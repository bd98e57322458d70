// A text as it was pasted or saved, and its lines.
import { InputError, type Place, type Remedy } from "../../base/input-error.ts";
import { grouped, MAX_LINES } from "../../base/limits.ts";
import type { Phrase } from "../../base/phrase.ts";
import { quote } from "../../base/quote.ts";
import { decode, type TextInput } from "../../base/text/decode.ts";
import { textInJson } from "../../base/text/json.ts";

/**
 * Text that may stand around a grid. `code` passes in silence, and a `title` with a warning.
 * `words` could also be a row, whole or damaged.
 */
export type Note = "code" | "title" | "words";

export interface Line {
  /** Its offset in the whole text. */
  start: number;
  /** With ASCII for each character that is another form of it. */
  text: string;
  /** Set if it holds a few whole numbers and nothing else, as a size or the ends do. */
  numbers?: number[];
  note?: Note;
  /** It is the inside of an array's row. */
  isList?: boolean;
  /** It holds all of a grid's cells, whose line ends were lost. */
  isRunOn?: boolean;
  followsBlank?: boolean;
}

/** What a Japanese keyboard gives for `.`, `,` and `-`, and other twins of ASCII. */
const TWINS = new Map(
  Object.entries({
    ".": "。｡",
    ",": "、､",
    "-": "−",
    "#": "♯",
    '"': "“”",
    " ": "\u200b\u2060\u200e\u200f",
  }).flatMap(([plain, twins]) => [...twins].map((twin) => [twin, plain] as const)),
);
const HAS_PLAIN_FORM = new RegExp(`[\uff01-\uff5e${[...TWINS.keys()].join("")}]|[^\\S\\0-~]`, "g");
/** Replacing in a whole long line at once would hold some 50 bytes for each character. */
const PIECE = /[\s\S]{1,16384}/g;
const LINE = /[^\r\n\u0085\u2028\u2029]+/g;
const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/g;
/** Ctrl-D and Ctrl-Z end a file. Node's Shift_JIS decoder turns the second into \x1c. */
const END_MARKS = "\0\x04\x1a\x1c\r\n";
const QUOTED_LENGTH = 40;

const HAS_NUL: Phrase = {
  en: "this is not text, or is UTF-16 with no byte order mark; save the file as UTF-8",
  ja: "テキストとして読めません（BOM のない UTF-16 かもしれません）。UTF-8 で保存し直してください",
};

function plainForm(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0);
  return TWINS.get(character) ?? " ";
}

/** The text with ASCII for each character that is another form of it. Nothing moves. */
export function plainText(text: string): string {
  if (text.search(HAS_PLAIN_FORM) < 0) return text;
  return text.replace(PIECE, (piece) => piece.replace(HAS_PLAIN_FORM, plainForm));
}

export function tooManyLines(): InputError {
  return new InputError("too-large", {
    en: `more than ${grouped(MAX_LINES)} lines, the limit unless the text is in a judge's exact format`,
    ja: `行数が上限 ${grouped(MAX_LINES)} を超えています（ジャッジの入力形式どおりの場合を除く）`,
  });
}

export class Paste {
  readonly text: string;
  /** Characters beyond ASCII may be the wrong ones, so no answer may depend on them. */
  readonly isGuess: boolean;

  constructor(input: TextInput) {
    const decoded = typeof input === "string" ? { text: input, isGuess: false } : decode(input);
    const text = textInJson(decoded.text.replace(/^\ufeff/, ""));
    let end = text.length;
    while (end > 0 && END_MARKS.includes(text[end - 1])) end--;
    this.text = text.slice(0, end);
    this.isGuess = decoded.isGuess;
    const nul = this.text.indexOf("\0");
    if (nul >= 0) throw this.fault("bad-value", HAS_NUL, nul);
  }

  /** The lines that are not empty between two offsets. */
  lines(from = 0, to = this.text.length): Line[] {
    const lines: Line[] = [];
    for (const { 0: text, index } of this.text.slice(from, to).matchAll(LINE)) {
      if (lines.push(lineAt(from + index, text)) > MAX_LINES) throw tooManyLines();
    }
    return lines;
  }

  /** O(offset). */
  placeAt(offset: number): Place {
    let line = 1;
    let lineStart = 0;
    for (const { 0: end, index } of this.text.slice(0, offset).matchAll(LINE_END)) {
      line++;
      lineStart = index + end.length;
    }
    let column = 1;
    for (const _character of this.text.slice(lineStart, offset)) column++;
    return { line, column };
  }

  /** A stretch as its author wrote it, fit to stand in a message. */
  quote(start: number, length: number): string {
    return quote(
      this.text.slice(start, start + length).trim() || " ".repeat(length),
      QUOTED_LENGTH,
    );
  }

  fault(code: string, phrase: Phrase, offset: number, remedy?: Remedy): InputError {
    return new InputError(code, phrase, this.placeAt(offset), { remedies: remedy && [remedy] });
  }
}

/** Every field is there from the start, since an object that gains one takes far more memory. */
export function lineAt(start: number, text: string, more?: Partial<Line>): Line {
  return {
    start,
    text: plainText(text),
    numbers: undefined,
    note: more?.note,
    isList: more?.isList,
    isRunOn: more?.isRunOn,
    followsBlank: false,
  };
}

export const endOf = (line: Line) => line.start + line.text.length;

/** The offset of its first character that shows. */
export const firstOf = (line: Line) => line.start + Math.max(0, line.text.search(/\S/));

export const isBlank = ({ text }: Line) => !/\S/.test(text);

export const isAscii = (text: string) => !/[\u0080-\uffff]/.test(text);
