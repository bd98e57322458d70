// A source file's text. A wrong guess at its encoding may garble a comment, but never the program.
import type { Phrase } from "../phrase.ts";
import type { SourceLanguage } from "../source-languages.ts";
import { decodeText, encodingOf } from "./decode.ts";

/** Each finds strings, which may hold what looks like a comment, and comments, as its first group. */
const IN_PYTHON = /(#.*|^[ \t]*[ru]?("""|''')[\s\S]*?\2)|("""|'''|"|')(?:\\[\s\S]|[^\\])*?\3/gm;
/** Numbers are passed over whole, since `1'000` opens no string. */
const IN_OTHERS =
  /(\/\/.*|\/\*[\s\S]*?\*\/)|\b\d+(?:'\d+)+|(["'])(?:\\.|[^\\\n])*?\2|`(?:\\[\s\S]|[^\\])*?`/g;

const lineWith = (pattern: RegExp, text: string) =>
  text.split("\n").findIndex((line) => pattern.test(line)) + 1;

/** The first line, from 1, that may be other code in another encoding; or 0. */
function unsureLine(bytes: Uint8Array, text: string, language: SourceLanguage): number {
  // A byte at a time, since a wrong guess may have swallowed a quotation mark.
  const code = new TextDecoder("latin1")
    .decode(bytes)
    .replace(language === "python" ? IN_PYTHON : IN_OTHERS, (all, comment) =>
      comment ? comment.replace(/[^\n]/g, "") : all,
    );
  // Half of a character may pass for a backslash, which in C joins the next line to a comment.
  const joining = language === "c" || language === "cpp" ? lineWith(/[^\0-~]\\\s*$/, text) : 0;
  return lineWith(/[^\0-\x7f]/, code) || joining;
}

/** `doubt` says why the text must not be run. */
export function decodeSource(
  bytes: Uint8Array,
  language: SourceLanguage,
): { text: string; doubt?: Phrase } {
  const text = decodeText(bytes);
  const line = encodingOf(bytes).isGuess && unsureLine(bytes, text, language);
  if (!line) return { text };
  const doubt = {
    en: `its encoding is uncertain, and line ${line} depends on it. Save the file as UTF-8.`,
    ja: `文字コードを判定できず、${line}行目の意味が変わるおそれがあります。UTF-8 で保存し直してください。`,
  };
  return { text, doubt };
}
