// Options that a query parameter and a flag write in the same way.
import type { Cell } from "./cell.ts";
import type { Phrase } from "./phrase.ts";

export interface OptionText<Value> {
  /** Undefined if the text is not of this form. */
  parse(text: string): Value | undefined;
  expected: Phrase;
}

function pair(text: string): [number, number] | undefined {
  const match = /^ *(-?\d{1,9}) *, *(-?\d{1,9}) *$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export const CELL_TEXT: OptionText<Cell> = {
  parse(text) {
    const numbers = pair(text);
    return numbers && { row: numbers[0], col: numbers[1] };
  },
  expected: {
    en: "must be row,col, counted from 1, such as 2,5",
    ja: "2,5 のように、1始まりの「行,列」で指定してください",
  },
};

export const KEYS_TEXT: OptionText<[number, number]> = {
  parse: pair,
  expected: {
    en: "must be the keys of two diagonals, such as 1,-3",
    ja: "1,-3 のように、2本の対角線のキーで指定してください",
  },
};

/** Some of `names`, with commas between. */
export function listText<Name extends string>(names: readonly Name[]): OptionText<Name[]> {
  const isName = (text: string): text is Name => names.some((name) => name === text);
  return {
    parse(text) {
      const listed = text.split(",").map((item) => item.trim());
      return listed.every(isName) ? listed : undefined;
    },
    expected: {
      en: `must be one or more of ${names.join(", ")}, with commas between`,
      ja: `${names.join(", ")} から選び、カンマで区切って指定してください`,
    },
  };
}
