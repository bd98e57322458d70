// The few of GCC's and Clang's warnings that mean a bug, in our own words.
import { certain, neverSet, suspect, type Warning } from "./warning.ts";

/** The student's file is the only one that is named without a folder. */
const WARNING = /^[^:\n/\\]+\.c(?:pp)?:(\d+):\d+: warning: (.*)$/gm;

const PRECEDENCE = /around comparison in operand of '([&|^])'|^([&|^]) has lower precedence than/;

/** GCC's words, or Clang's. */
const KINDS: [words: RegExp, describe: (place: { line: number }, word: string) => Warning][] = [
  [
    PRECEDENCE,
    (place, sign) =>
      certain(
        place,
        `A comparison is worked out before \`${sign}\`: \`a ${sign} b == c\` means \`a ${sign} (b == c)\`.`,
        `比較は \`${sign}\` より先に計算されます。\`a ${sign} b == c\` は \`a ${sign} (b == c)\` という意味です。`,
      ),
  ],
  [
    /^comparisons like 'X<=Y<=Z'|^chained comparison/,
    (place) =>
      certain(
        place,
        "In `a <= b < c`, the first comparison gives 0 or 1, and that is compared with `c`.",
        "`a <= b < c` は、最初の比較の結果（0 か 1）と `c` を比べてしまいます。",
      ),
  ],
  [/^(?:variable )?'(\w+)' is (?:used uninitialized|uninitialized when used)/, neverSet],
  [
    /^multi-character character constant/,
    (place) =>
      certain(
        place,
        "Single quotes hold one character. Several in them make a number.",
        "シングルクォートに書けるのは1文字です。複数書くと数値になってしまいます。",
      ),
  ],
  [
    /assignment used as truth value|result of an assignment as a condition/,
    (place) =>
      suspect(
        place,
        "This condition assigns with `=`, and does not compare.",
        "この条件の `=` は、比較ではなく代入です。",
      ),
  ],
  [
    /^left operand of comma operator has no effect/,
    (place) =>
      suspect(
        place,
        "What stands before this comma is thrown away: `a[i, j]` means `a[j]`.",
        "カンマの前の値は捨てられます。`a[i, j]` は `a[j]` という意味です。",
      ),
  ],
  [
    /^format '(%\w+)' expects argument of type '[^']*\*'/,
    (place, format) =>
      certain(
        place,
        `The argument for \`${format}\` has the wrong type, or lacks its \`&\`.`,
        `\`${format}\` に対応する引数の型が違うか、\`&\` がありません。`,
      ),
  ],
  [
    /sizeof-(?:pointer-memaccess|array-argument)|memset-elt-size/,
    (place) =>
      suspect(
        place,
        "This size is not the number of bytes in the whole array.",
        "ここで指定している大きさは、配列全体のバイト数ではありません。",
      ),
  ],
];

/** In `y < 0 | y >= h` the comparisons are meant to come first. */
function joinsComparisons(code = ""): boolean {
  const terms = code
    .replace(/<<|>>/g, "")
    .split(/&&|\|\|/)
    .map((term) => term.split(/[&|^]/));
  return terms.every(
    (parts) => parts.length === 1 || parts.every((part) => /[<>]|[=!]=/.test(part)),
  );
}

export function compilerWarnings(said: string, source: string): Warning[] {
  const lines = source.split("\n");
  return [...said.replace(/[‘’]/g, "'").matchAll(WARNING)].flatMap(([, line, message]) =>
    KINDS.flatMap(([words, describe]) => {
      const found = message.match(words);
      if (words === PRECEDENCE && joinsComparisons(lines[Number(line) - 1])) return [];
      return found ? describe({ line: Number(line) }, found.slice(1).join("")) : [];
    }),
  );
}
