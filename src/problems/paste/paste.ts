// A text as it was pasted or saved, and its lines.
import { InputError, type Place, type Remedy } from "../../core/input-error.ts";
import { grouped, MAX_LINES } from "../../core/limits.ts";
import type { Phrase } from "../../core/phrase.ts";
import { quote } from "../../core/quote.ts";
import { encodingOf, type TextInput } from "../../core/text/decode.ts";
import { holdsText, textInJson } from "../../core/text/json.ts";

/**
 * Text that may stand around a grid. `code` passes in silence, and a `title` with a warning.
 * A `label` is a title unless it has the shape of a row. `words` could also be a row, whole or damaged.
 */
export type Note = "code" | "title" | "label" | "words";

export interface TextLine {
  /** Its offset in the whole text. */
  start: number;
  /** With ASCII for each character that is another form of it. */
  text: string;
  /** Set if it holds a few whole numbers and nothing else, as a size or the ends do. */
  numbers?: number[];
  note?: Note;
  /** It is the inside of an array's row. */
  isList?: boolean;
  /** It is the inside of a string, so a space at either end of it was meant. */
  isQuoted?: boolean;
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
const HAS_PLAIN_FORM = new RegExp(`[\uff01-\uff5e${[...TWINS.keys()].join("")}]|[^\\S\\0-~]`);
/** Replacing one character at a time would hold some 50 bytes for each. */
const RUN = /[\s\S]{1,4096}/g;
const LINE = /[^\r\n\u0085\u2028\u2029]+/g;
const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/g;
/** Ctrl-D and Ctrl-Z end a file. Node's Shift_JIS decoder turns the second into \x1c. */
const END_MARKS = "\0\x04\x1a\x1c\r\n";
const PIECE_BYTES = 2 ** 20;
const LINE_FEED = 0x0a;
const QUOTED_LENGTH = 40;

const HAS_NUL: Phrase = {
  en: "this is not text, or is UTF-16 with no byte order mark; save the file as UTF-8",
  ja: "テキストとして読めません（BOM のない UTF-16 かもしれません）。UTF-8 で保存し直してください",
};

const UNSURE_ENCODING: Phrase = {
  en: "this line is not plain ASCII, and the file's encoding is uncertain; save it as UTF-8",
  ja: "この行には ASCII 以外の文字がありますが、文字コードを判定できません。UTF-8 で保存し直してください",
};

function plainCode(code: number): number {
  if (code >= 0xff01 && code <= 0xff5e) return code - 0xfee0;
  if (code < 0x80) return code;
  const character = String.fromCharCode(code);
  return (TWINS.get(character) ?? (character.trim() || " ")).charCodeAt(0);
}

/** The text with ASCII for each character that is another form of it. Nothing moves. */
export function plainText(text: string): string {
  if (!HAS_PLAIN_FORM.test(text)) return text;
  return text.replace(RUN, (run) =>
    String.fromCharCode(
      ...Uint16Array.from({ length: run.length }, (_, at) => plainCode(run.charCodeAt(at))),
    ),
  );
}

export function tooManyLines(): InputError {
  return new InputError("too-large", {
    en: `more than ${grouped(MAX_LINES)} lines, the limit unless the text is in a judge's exact format`,
    ja: `行数が上限 ${grouped(MAX_LINES)} を超えています（ジャッジの入力形式どおりの場合を除く）`,
  });
}

/**
 * A file's text in pieces of whole lines. As one string, a title in Japanese would make every digit
 * below it take two bytes, and the decoder would hold a copy of them all.
 */
function piecesOf(bytes: Uint8Array, encoding: string): string[] {
  const decoder = new TextDecoder(encoding);
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    const feed = encoding.startsWith("UTF-16") ? -1 : bytes.indexOf(LINE_FEED, start + PIECE_BYTES);
    end = feed < 0 ? bytes.length : feed + 1;
    pieces.push(decoder.decode(bytes.subarray(start, end)));
  }
  return pieces;
}

function withoutEndMarks(text = ""): string {
  let end = text.length;
  while (end > 0 && END_MARKS.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

export class Paste {
  /** Characters beyond ASCII may be the wrong ones, so no answer may depend on them. */
  readonly isGuess: boolean = false;
  #pieces: string[];

  constructor(input: TextInput) {
    if (typeof input === "string") {
      this.#pieces = [input.replace(/^\ufeff/, "")];
    } else {
      const { name, isGuess } = encodingOf(input);
      this.#pieces = piecesOf(input, name);
      this.isGuess = isGuess;
    }
    if (holdsText(this.#pieces[0] ?? "")) this.#pieces = [textInJson(this.whole())];
    this.#pieces.push(withoutEndMarks(this.#pieces.pop()));
    for (const { start, text } of this.#between(0)) {
      if (text.includes("\0")) throw this.fault("bad-value", HAS_NUL, start + text.indexOf("\0"));
    }
  }

  *#between(from: number, to = Infinity): Generator<{ start: number; text: string }> {
    let start = 0;
    for (const piece of this.#pieces) {
      const first = Math.max(from, start);
      if (first < Math.min(to, start + piece.length))
        yield { start: first, text: piece.slice(first - start, to - start) };
      start += piece.length;
    }
  }

  /** For what runs over many lines, as an array does. */
  whole(): string {
    if (this.#pieces.length > 1) this.#pieces = [this.#pieces.join("")];
    return this.#pieces[0];
  }

  slice(from: number, to: number): string {
    return Array.from(this.#between(from, to), ({ text }) => text).join("");
  }

  /** The lines that are not empty between two offsets. */
  lines(from = 0, to = Infinity): TextLine[] {
    const lines: TextLine[] = [];
    for (const { start, text } of this.#between(from, to)) {
      for (const { 0: line, index } of text.matchAll(LINE)) {
        if (lines.push(lineAt(start + index, line)) > MAX_LINES) throw tooManyLines();
      }
    }
    return lines;
  }

  /** O(offset). */
  placeAt(offset: number): Place {
    let line = 1;
    let lineStart = 0;
    for (const { start, text } of this.#between(0, offset)) {
      for (const { 0: end, index } of text.matchAll(LINE_END)) {
        line++;
        lineStart = start + index + end.length;
      }
    }
    let column = 1;
    for (const _character of this.slice(lineStart, offset)) column++;
    return { line, column };
  }

  /** A stretch as its author wrote it, fit to stand in a message. */
  quote(start: number, length: number): string {
    const text = this.slice(start, start + length);
    return quote(text.trim() || text, QUOTED_LENGTH);
  }

  /** No answer may rest on characters that may be the wrong ones. */
  checkEncoding(rows: TextLine[]): void {
    const unsure = this.isGuess && rows.find(({ text }) => !isAscii(text));
    if (unsure) throw new InputError("bad-value", UNSURE_ENCODING, this.placeAt(firstOf(unsure)));
  }

  /** Where a guess at the encoding may be to blame, that is the fault. */
  fault(code: string, phrase: Phrase, offset: number, remedy?: Remedy): InputError {
    const [rest = ""] = this.slice(offset, offset + QUOTED_LENGTH).match(LINE) ?? [];
    if (this.isGuess && !isAscii(plainText(rest)))
      return new InputError("bad-value", UNSURE_ENCODING, this.placeAt(offset));
    return new InputError(code, phrase, this.placeAt(offset), { remedies: remedy && [remedy] });
  }
}

/** Every field is there from the start, since an object that gains one takes far more memory. */
export function lineAt(start: number, text: string, more?: Partial<TextLine>): TextLine {
  return {
    start,
    text: plainText(text),
    numbers: undefined,
    note: more?.note,
    isList: more?.isList,
    isQuoted: more?.isQuoted,
    isRunOn: more?.isRunOn,
    followsBlank: false,
  };
}

export const endOf = (line: TextLine) => line.start + line.text.length;

/** The offset of its first character that shows. */
export const firstOf = (line: TextLine) => line.start + Math.max(0, line.text.search(/\S/));

/** It opens a list, and has the sides that code declares for it. They may be its header, in either order. */
export const isDeclaration = ({ note, numbers }: TextLine) =>
  note === "code" && numbers !== undefined;

export const isBlank = ({ text }: TextLine) => !/\S/.test(text);

export const isAscii = (text: string) => !/[\u0080-\uffff]/.test(text);
