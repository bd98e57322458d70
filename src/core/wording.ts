// Sentences that more than one reader needs.
import type { Size } from "./cell.ts";
import type { Warning } from "./input-error.ts";
import type { Phrase } from "./phrase.ts";

/** `1 room`, `2 rooms`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function sizeName({ rows, cols }: Size): Phrase {
  return { en: `${counted(rows, "row")} and ${counted(cols, "column")}`, ja: `${rows}行${cols}列` };
}

/** Names the case, by its index from 0, unless it is the only one. */
export function inCase(phrase: Phrase, index: number, cases: number): Phrase {
  if (cases === 1) return phrase;
  return { en: `case ${index + 1}: ${phrase.en}`, ja: `ケース${index + 1}: ${phrase.ja}` };
}

export function swappedHeader(size: Size): Phrase {
  const { en, ja } = sizeName(size);
  return {
    en: `the header fits only the other way round, as ${en}`,
    ja: `ヘッダーの行数と列数が逆のため、${ja}として読みました`,
  };
}

export function wrongCaseCount(expected: number, found: number): Phrase {
  return {
    en: `the count of cases is wrong: expected ${expected}, found ${found}`,
    ja: `ケース数は${expected}と書かれていますが、${found}個あります`,
  };
}

export function wrongRowCount(header: number[], expected: number, found: number): Phrase {
  const size = header.join("×");
  return {
    en: `the header says ${size}: expected ${counted(expected, "row")}, found ${found}`,
    ja: `ヘッダーは ${size} なので${expected}行必要ですが、${found}行あります`,
  };
}

export function wrongCellCount(header: number[], expected: number, found: number): Phrase {
  const size = header.join("×");
  return {
    en: `the header says ${size}: expected ${counted(expected, "cell")}, found ${found}`,
    ja: `ヘッダーは ${size} なので${expected}マス必要ですが、${found}マスあります`,
  };
}

export function unevenRow(expected: number, found: number, header?: number[]): Phrase {
  const size = header?.join("×");
  return {
    en: `this row is the wrong length${size ? ` for the header ${size}` : ""}: expected ${counted(expected, "cell")}, found ${found}`,
    ja: `${size ? `ヘッダーは ${size} なので、` : ""}この行には${expected}マス必要ですが、${found}マスあります`,
  };
}

/** `col` counts from 1. */
export function emptyCell(col: number): Phrase {
  return { en: `cell ${col} of this row is empty`, ja: `この行の${col}番目のマスが空です` };
}

export const EMPTY_SIDE: Phrase = {
  en: "a grid needs at least 1 row and 1 column",
  ja: "行数と列数は1以上にしてください",
};

export const DATA_AFTER_END: Phrase = {
  en: "there is more data after 0 0, which ends the input",
  ja: "入力の終わりを示す 0 0 の後にデータがあります",
};

export const NEEDS_HEADER: Phrase = {
  en: "expected a row, or a header of two numbers",
  ja: "ここには、グリッドの行か、行数と列数の2つの数からなるヘッダーが必要です",
};

export const NO_GRID: Phrase = {
  en: "expected a grid, found no cells",
  ja: "マスが1つも見つかりません",
};

/**
 * One warning for all the cases that `earns` it, or none, so that a thousand cases do not bring a
 * thousand warnings. Only the first is described.
 */
export function warnOnce<Case>(
  cases: readonly Case[],
  earns: (item: Case) => boolean,
  describe: (item: Case) => Warning,
): Warning[] {
  const earners = cases.filter(earns);
  if (earners.length === 0) return [];
  const warning = describe(earners[0]);
  const { en, ja } = inCase(warning.phrase, cases.indexOf(earners[0]), cases.length);
  const more = earners.length - 1;
  const phrase = more
    ? { en: `${en} (and ${counted(more, "more case")})`, ja: `${ja}（ほか${more}ケース）` }
    : { en, ja };
  return [{ ...warning, phrase }];
}
