// The few of GCC's and Clang's warnings that mean a bug, in our own words.
import type { Warning } from "./warning.ts";

const WARNING = /^(?![/\\]|\w:)[^:\n]+\.c(?:pp)?:(\d+):\d+: warning: (.*)$/gm;

/** GCC's words, or Clang's. */
const KINDS: [words: RegExp, describe: (name: string) => Omit<Warning, "line">][] = [
  [
    /around comparison in operand of '([&|^])'|^([&|^]) has lower precedence than/,
    (sign) => ({
      isCertain: true,
      phrase: {
        en: `A comparison is worked out before \`${sign}\`: \`a ${sign} b == c\` means \`a ${sign} (b == c)\`.`,
        ja: `比較は \`${sign}\` より先に計算されます。\`a ${sign} b == c\` は \`a ${sign} (b == c)\` という意味です。`,
      },
    }),
  ],
  [
    /^comparisons like 'X<=Y<=Z'|^chained comparison/,
    () => ({
      isCertain: true,
      phrase: {
        en: "In `a <= b < c`, the first comparison gives 0 or 1, and that is compared with `c`.",
        ja: "`a <= b < c` は、最初の比較の結果（0 か 1）と `c` を比べてしまいます。",
      },
    }),
  ],
  [
    /^(?:variable )?'(\w+)' is (?:used uninitialized|uninitialized when used)/,
    (name) => ({ isCertain: true, phrase: neverSet(name) }),
  ],
  [
    /^multi-character character constant/,
    () => ({
      isCertain: true,
      phrase: {
        en: "Single quotes hold one character. Several in them make a number.",
        ja: "シングルクォートに書けるのは1文字です。複数書くと数値になってしまいます。",
      },
    }),
  ],
  [
    /assignment used as truth value|result of an assignment as a condition/,
    () => ({
      phrase: {
        en: "This condition assigns with `=`, and does not compare.",
        ja: "この条件の `=` は、比較ではなく代入です。",
      },
    }),
  ],
  [
    /^left operand of comma operator has no effect/,
    () => ({
      phrase: {
        en: "What stands before this comma is thrown away: `a[i, j]` means `a[j]`.",
        ja: "カンマの前の値は捨てられます。`a[i, j]` は `a[j]` という意味です。",
      },
    }),
  ],
  [
    /^format '(%\w+)' expects argument of type '[^']*\*'/,
    (format) => ({
      phrase: {
        en: `The argument for \`${format}\` has another type than it takes.`,
        ja: `\`${format}\` に対応する引数の型が合っていません。`,
      },
    }),
  ],
  [
    /sizeof-(?:pointer-memaccess|array-argument)|memset-elt-size/,
    () => ({
      phrase: {
        en: "This size is not the number of bytes in the whole array.",
        ja: "ここで指定している大きさは、配列全体のバイト数ではありません。",
      },
    }),
  ],
];

export const neverSet = (name: string) => ({
  en: `\`${name}\` is used here before it has been given a value. Masume makes it 0, but on other judges it may be anything.`,
  ja: `\`${name}\` を初期化する前に使っています。Masume では 0 になりますが、ほかのジャッジでは不定の値です。`,
});

export function compilerWarnings(said: string): Warning[] {
  return [...said.replace(/[‘’]/g, "'").matchAll(WARNING)].flatMap(([, line, message]) =>
    KINDS.flatMap(([words, describe]) => {
      const found = message.match(words);
      return found ? { line: Number(line), ...describe(found.slice(1).join("")) } : [];
    }),
  );
}
