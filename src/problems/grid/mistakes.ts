// Mistakes that a program for any grid problem can make.
import type { Size } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";
import { advising } from "../../judge/mistakes.ts";
import type { Failure, Misreading, Mistake, Suspect } from "../../judge/problem.ts";
import { VERDICT_OF } from "../../judge/verdicts.ts";

/** A run, with its input and its output read. */
export interface ParsedRun<Grid> extends Failure {
  grid: Grid;
  lines: string[];
  expected: string[];
}

/**
 * Mistakes, each with whether its model gives the run's very output, or whether each variant of it
 * does. Models are asked about runs that passed too: one that would have failed there is refuted.
 */
export type Suspects = (readonly [mistake: Mistake, fits: boolean | readonly boolean[]])[];

const NO_OUTPUT: Mistake = {
  id: "no-output",
  isSeen: true,
  summary: { en: "print nothing", ja: "何も出力していない" },
  advice: {
    en: "Nothing was written to standard output.",
    ja: "標準出力に何も書かれていません。",
  },
};

const LAYOUT: Mistake = {
  id: "layout",
  isSeen: true,
  summary: { en: "lay out right values wrongly", ja: "値は正しいが書式が違う" },
  advice: {
    en: "The values are right, but not their spacing, punctuation or capitals.",
    ja: "値は合っていますが、空白や改行、記号、大文字と小文字のどれかが違います。",
  },
};

const LINE_COUNT: Mistake = {
  id: "line-count",
  isSeen: true,
  summary: { en: "print the wrong number of lines", ja: "出力の行数が違う" },
  advice: {
    en: "The output has too many lines or too few.",
    ja: "出力の行数が合っていません。",
  },
};

const DEBUG_LINES: Mistake = {
  id: "debug-lines",
  isSeen: true,
  summary: { en: "leave debug prints in", ja: "デバッグ出力が残っている" },
  advice: {
    en: "The program prints lines besides its answer, and the judge reads them too. Remove debug prints, or send them to standard error: cerr, print(…, file=sys.stderr) or console.error.",
    ja: "答えのほかにも出力している行があり、それも解答とみなされます。デバッグ出力は消すか、標準エラー出力（cerr、print(…, file=sys.stderr)、console.error）に書いてください。",
  },
};

const OUT_OF_RANGE: Mistake = {
  id: "out-of-range",
  isSeen: true,
  summary: { en: "look outside an array", ja: "配列の範囲外を参照している" },
  advice: {
    en: "The program looks outside an array. Check 0 <= i < H and 0 <= j < W before looking at a cell, not after, and make every array large enough for the largest input.",
    ja: "配列の範囲外を参照しています。マスを見る前に 0 <= i < H と 0 <= j < W を確かめ、配列は最大の入力が入る大きさにしてください。",
  },
};

const LINE_MISREAD: Mistake = {
  id: "line-misread",
  isSeen: true,
  summary: { en: "split the input's lines wrongly", ja: "入力の行の読み方が違う" },
  advice: {
    en: "A line of the input does not hold what the program expects of it.",
    ja: "入力の行の内容が、プログラムの想定と違います。",
  },
};

export const SHARED_ROWS: Mistake = {
  id: "shared-rows",
  summary: { en: "use one list for every row", ja: "すべての行が同じリストになっている" },
  advice: {
    en: "Every row of a table seems to be the same list, as [[0] * W] * H and Array(H).fill([]) make it. Make each row anew: [[0] * W for _ in range(H)], or Array.from({ length: H }, () => []).",
    ja: "表のすべての行が同じリストになっているようです。[[0] * W] * H や Array(H).fill([]) ではそうなります。[[0] * W for _ in range(H)] や Array.from({ length: H }, () => []) で、行を1つずつ作ってください。",
  },
};

const OUT_OF_RANGE_WORDS =
  /index out of|is out of range for|IndexOutOfBounds|out_of_range|Assertion '__(n|pos) <|of undefined \((reading|setting) '-?\d/;
const MISREAD_WORDS = /values to unpack|invalid literal for int|NumberFormatException/;

function crashSays({ reason, stderr }: Failure, words: RegExp): boolean {
  return VERDICT_OF[reason] === "RTE" && words.test(stderr);
}

/** Whether the program ran to its end, so that its output is all that it has to say. */
export function hasAnswered({ reason }: Failure): boolean {
  return reason === "correct" || reason === "wrong-output";
}

/** The input's first two numbers, which are its size, taken the wrong way round. */
export function swappedSize(order: Phrase): Misreading {
  return {
    mistake: {
      id: "swapped-size",
      summary: { en: "swap H and W", ja: "H と W を取り違えている" },
      advice: {
        en: `H and W are swapped, where they are read or where they are used. ${order.en}`,
        ja: `読み込むところか使うところで、H と W が逆になっています。${order.ja}`,
      },
    },
    rewrite: (input) => input.replace(/^(\d+)(\s)(\d+)/, "$3$2$1"),
  };
}

export const SWAPPED_H_W = swappedSize({
  en: "H comes first and counts the rows; W counts the columns. In grid[i][j], i < H and j < W.",
  ja: "先に来る H が行数、W が列数です。grid[i][j] では i < H、j < W です。",
});

export const SPACED_LETTERS: Misreading = {
  mistake: {
    id: "spaced-letters",
    summary: { en: "split a row at spaces", ja: "行を空白で区切って読んでいる" },
    advice: {
      en: "The program expects spaces between a row's cells, but there are none. Read each row as one string: input(), not input().split().",
      ja: "マスの間に空白があるものとして読んでいますが、空白はありません。input().split() ではなく input() のように、1行を1つの文字列として読んでください。",
    },
  },
  rewrite: (input) => input.replace(/[#.SG](?!\n)/g, "$& "),
};

/** What is left without spacing, brackets, commas, capitals and a float's `.0`. */
const bare = (lines: readonly string[]) =>
  lines
    .join(" ")
    .replace(/\.0\b|[\s,[\]()'"]/g, "")
    .toLowerCase();

function holdsInOrder(lines: readonly string[], wanted: readonly string[]): boolean {
  return lines.reduce((found, line) => found + Number(line === wanted[found]), 0) === wanted.length;
}

interface Rules {
  input: readonly Phrase[];
  output: readonly Phrase[];
  accepts(lines: string[]): boolean;
}

/** A problem's own suspects, and then those of any grid problem. */
export function suspectsAmong(own: Suspects, run: ParsedRun<Size>, rules: Rules): Suspect[] {
  const { reason, lines, expected } = run;
  const isWrong = reason === "wrong-output";
  const [format] = rules.output;
  const isLaidOutWrongly =
    bare(lines) === bare(expected) ||
    rules.accepts(lines.map((line) => bare([line]).toUpperCase())) ||
    rules.accepts(lines.join(" ").trim().split(/\s+/));
  const hasStrayLines =
    lines.filter((line) => line !== "").length > expected.length &&
    (holdsInOrder(lines, expected) ||
      rules.accepts(lines.slice(-expected.length)) ||
      rules.accepts(lines.slice(0, expected.length)));
  const suspects: Suspects = [
    ...own,
    [advising(NO_OUTPUT, format), isWrong && lines.length === 0],
    [advising(LAYOUT, format), isWrong && isLaidOutWrongly],
    [DEBUG_LINES, isWrong && hasStrayLines],
    [advising(LINE_MISREAD, ...rules.input), crashSays(run, MISREAD_WORDS)],
    [OUT_OF_RANGE, crashSays(run, OUT_OF_RANGE_WORDS)],
    [advising(LINE_COUNT, format), isWrong && lines.length !== expected.length],
  ];
  const found = new Map<string, Suspect>();
  for (const [mistake, fits] of suspects) {
    const variants = [fits].flat().flatMap((fit, variant) => (fit ? variant : []));
    const earlier = found.get(mistake.id)?.variants ?? [];
    if (variants.length > 0)
      found.set(mistake.id, { ...mistake, variants: [...earlier, ...variants] });
  }
  return [...found.values()];
}
