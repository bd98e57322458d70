// Why someone's own text is no case of a problem, with the part of the statement that it breaks.
import type { Size } from "../../core/cell.ts";
import type { Phrase } from "../../core/phrase.ts";
import { sizeName } from "../../core/wording.ts";
import type { Statement } from "../../judge/problem.ts";
import { type GridFormat, readSize } from "./format.ts";

/** More than any case has. Reading millions would take all of an object's memory. */
const MOST_WORDS = 700_000;

const wordsOf = (text: string) => text.trim().split(/\s+/).join(" ");

interface Rules<Grid> {
  format: GridFormat<Grid>;
  side: number;
  statement: Statement;
  isValid(grid: Grid): boolean;
}

export function caseFault<Grid extends Size>(own: Rules<Grid>, input: string): Phrase | null {
  const { format, side, statement } = own;
  const says = (en: string, ja: string, rules: readonly Phrase[]): Phrase => ({
    en: [en, ...rules.map((one) => one.en.replace(/[^.]$/, "$&."))].join(" "),
    ja: [ja, ...rules.map((one) => one.ja.replace(/[^。]$/, "$&。"))].join(""),
  });
  const size = readSize(input, format.header);
  if (![size.rows, size.cols].every((one) => Number.isInteger(one) && one >= 1 && one <= side)) {
    return says(
      `it must begin with two sides from 1 to ${side}.`,
      `最初に 1 以上 ${side} 以下の辺の長さが2つ必要です。`,
      statement.input.slice(0, 1),
    );
  }
  const grid = input.split(/\s+/, MOST_WORDS).length < MOST_WORDS ? format.read(input) : null;
  if (!grid || !format.hasLegalCells(grid) || wordsOf(format.write(grid)) !== wordsOf(input)) {
    const { en, ja } = sizeName(size);
    return says(
      `it has ${en}, but too many or too few values follow, or one that is not allowed.`,
      `${ja}ですが、続く値の個数が合わないか、使えない値があります。`,
      [...statement.input, ...statement.constraints],
    );
  }
  return own.isValid(grid)
    ? null
    : says("it breaks a constraint.", "制約を満たしていません。", statement.constraints);
}
