// What a line looks like by itself: a few numbers, a note, or neither.
import type { Note, TextLine } from "./paste.ts";

/** This much of a line tells what it is. */
const HEAD_LENGTH = 200;
/** A size and two ends. */
const MOST_NUMBERS = 6;

const NUMBERS = /^[\s,;|"([]*\d+(\.0+)?(([\s,;|"()[\]]+|\s*[x×]\s*)\d+(\.0+)?){0,5}[\s,;|")\]]*$/;
const RULE = /^([-=*_~])\1{2,}\w*$/;
const TITLES = [
  /^[#*\s【]*((sample|example|test|standard) )?(input|case|data)\b[\s#]*\d*( ?\(.*\))?\W*(copy)?$/i,
  /^[#*\s【]*(入力例?|サンプル|例|[样樣]例|[输輸]入|예제|입력)(\s|[\d#:】]|入力|[样樣]例|[输輸]入|입력|コピー|copy|复制|복사)*$/i,
  /^sep=.$/,
];
/** A numbered name, a comment, a caption or an assignment. */
const LABELS = [
  /^(sample|example|ex|no|q|test|grid|table|sheet|maze|castle)[\s.]*#?\d+\W*$/i,
  /^(#+|\/\/) [a-z]{3}/i,
  /^\p{L}[\p{L}\d ]+:$/u,
  /^[a-z_][\w.[\], ]{0,60}=\s*[-\d"'[({\\]/i,
  // MATLAB prints this above a matrix.
  /^[a-z]\w* =$/i,
];

/** Three different letters in a row, or one from beyond ASCII: `Maze`, but not `xxxx` or `S.x`. */
export function hasWord(text: string): boolean {
  return /([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|[^\P{L}\0-~]/iu.test(text.slice(0, HEAD_LENGTH));
}

export const isTitled = ({ note }: TextLine) => note === "title" || note === "label";

export const isFence = (text: string) => /^```+ ?[\w+#.-]*$/.test(text.trim());

export const isNumber = (text: string) =>
  text.length < 100 && /^[-+]?(\.\d+|\d+(\.|([.,]\d+)*))(e[-+]?\d+)?$/i.test(text);

/** True for `Week 1`; false for `3 and 7` and `sum 6 7`, which are more likely data. */
function isMostlyWords(text: string): boolean {
  const tokens = text.split(/[\s,;|"]+/).filter(Boolean);
  const numbers = tokens.filter(isNumber).length;
  return !isNumber(tokens[0] ?? "") && numbers * 2 <= tokens.length;
}

function noteIn(text: string, isGuess: boolean): Note | undefined {
  if (isFence(text)) return "title";
  if (RULE.test(text)) return "words";
  const bare = text.replace(/^"|"?[\s,;]*$/g, "");
  // A title with no space in it, such as `Input`, could be a row of letters.
  const isTitle = TITLES.some((title) => title.test(bare));
  if (isTitle || LABELS.some((label) => label.test(bare))) {
    if (!/[\s:=]/.test(bare)) return "words";
    return isTitle ? "title" : "label";
  }
  const isGarbled = isGuess && /[\u0080-\uffff].?[\u0080-\uffff]/.test(text);
  return (hasWord(text) || isGarbled) && isMostlyWords(text) ? "words" : undefined;
}

/** The line under a Markdown table's first row. `- | -` is a row of two dashes. */
export function isTableRule({ text }: TextLine): boolean {
  return /^[\s|:-]+$/.test(text) && text.includes("|") && /--|:-|-:|^\s*\|-\|/.test(text);
}

export function numbersIn(line: string): number[] | undefined {
  const text = line.length < HEAD_LENGTH ? line.replace(/\s(\/\/|# [a-z]{2}).*/i, "") : line;
  // `01` is a row of digits, and `3,,6` a row with a gap.
  if (!NUMBERS.test(text) || /^\W*0\d+\W*$|\d *[,;|\t] *[,;|\t][\s,;|]*\d/.test(text))
    return undefined;
  return text
    .match(/[\d.]+/g)
    ?.slice(0, MOST_NUMBERS)
    .map(Number);
}

/** Sets `numbers` or `note` on a line of plain text. */
export function classify(line: TextLine, isGuess: boolean): void {
  if (line.note || line.isList) return;
  line.numbers = numbersIn(line.text);
  if (!line.numbers) line.note = noteIn(line.text.trim().slice(0, HEAD_LENGTH), isGuess);
}
