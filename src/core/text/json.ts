// The API's JSON bodies, wherever they are given in place of a text.
import type { Size } from "../cell.ts";
import { InputError } from "../input-error.ts";
import { decodeText, type TextInput } from "./decode.ts";

const HEAD_BYTES = 64;
const PIECE_BYTES = 16_384;
const SIZE_BYTES = 200;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;

const NOT_A_BODY = {
  en: 'this is not valid JSON of the form {"text": "…"}',
  ja: '{"text": "…"} の形の JSON として読めません',
};

const ascii = (bytes: Uint8Array): string => Reflect.apply(String.fromCharCode, null, bytes);

/** Whether a text opens as `{"text": …}` does. */
export const holdsText = (text: string) => /^\s*\{\s*"text"\s*:/.test(text);

export function textInJson(text: string): string {
  const { depth, values } = weightOf(text);
  try {
    const inner = depth === 1 && values === 1 && JSON.parse(text).text;
    if (typeof inner === "string") return inner;
  } catch {}
  throw new InputError("bad-value", NOT_A_BODY);
}

/** The size, if the input is `{"rows": …, "cols": …}`. */
export function sizeInJson(input: TextInput): Size | undefined {
  if (input.length > SIZE_BYTES) return undefined;
  try {
    const { rows, cols, ...others } = JSON.parse(
      typeof input === "string" ? input.trim() : decodeText(input),
    );
    const isSize =
      Number.isInteger(rows) && Number.isInteger(cols) && Object.keys(others).length === 0;
    return isSize ? { rows, cols } : undefined;
  } catch {
    return undefined;
  }
}

/** How deep JSON nests, and roughly how many values it has. Parsing either multiplies its size. */
export function weightOf(json: string): { depth: number; values: number } {
  let depth = 0;
  let deepest = 0;
  let values = 1;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") deepest = Math.max(deepest, ++depth);
    else if (character === "]" || character === "}") depth--;
    else if (character === ",") values++;
  }
  return { depth: deepest, values };
}

/**
 * Unescapes UTF-8 of the form `{"text": "…"}` in place, a piece at a time: parsed whole, 8 MiB
 * would be held five times over. Anything else is left untouched.
 */
export function unwrapText(bytes: Uint8Array): Uint8Array | undefined {
  const opening = /^(\xef\xbb\xbf)?[ \t\r\n]*\{[ \t\r\n]*"text"[ \t\r\n]*:[ \t\r\n]*"/.exec(
    ascii(bytes.subarray(0, HEAD_BYTES)),
  );
  const closing = /"[ \t\r\n]*\}[ \t\r\n]*$/.exec(ascii(bytes.subarray(-HEAD_BYTES)));
  if (!opening || !closing) return undefined;
  const literal = bytes.subarray(opening[0].length, -closing[0].length);
  try {
    for (const _piece of unescapedPieces(literal));
  } catch {
    return undefined;
  }
  let length = 0;
  for (const piece of unescapedPieces(literal)) {
    length += new TextEncoder().encodeInto(piece, literal.subarray(length)).written;
  }
  return literal.subarray(0, length);
}

/** Throws if `literal` is not the inside of one JSON string. */
function* unescapedPieces(literal: Uint8Array): Generator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  for (let start = 0, end = 0; start < literal.length; start = end) {
    while (end < start + PIECE_BYTES) {
      if (literal[end] !== BACKSLASH) end++;
      else end += literal[end + 1] === LETTER_U ? 6 : 2;
    }
    // A piece must not end inside a character, in UTF-8 or as a pair of escapes.
    while ((literal[end] & 0xc0) === 0x80) end++;
    if (/^\\ud[c-f]/i.test(ascii(literal.subarray(end, end + 4)))) end += 6;
    yield JSON.parse(`"${decoder.decode(literal.subarray(start, end))}"`);
  }
}
