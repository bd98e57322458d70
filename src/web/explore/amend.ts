// A click changes a grid, and then as little of its text as it can.
import type { WhatWasRead } from "../../server/grids/shared.ts";

/** A text, and where each grid's cells are written in it. */
export interface Written {
  text: string;
  spans: (number[] | undefined)[];
}

export const writtenIn = (text: string, { grids }: WhatWasRead): Written => ({
  text,
  spans: grids.map(({ spans }) => spans),
});

/** The text with other spellings for some cells of one grid, whose spans must be known. */
export function respelled(written: Written, index: number, changes: Map<number, string>): Written {
  return [...changes].reduce(({ text, spans }, [cell, spelling]) => {
    const [start, end] = spans[index]?.slice(2 * cell) ?? [];
    const shift = spelling.length - (end - start);
    return {
      text: text.slice(0, start) + spelling + text.slice(end),
      spans: spans.map((offsets) =>
        offsets?.map((offset) => (offset >= end ? offset + shift : offset)),
      ),
    };
  }, written);
}

/** `plain` in place of a text's grids, below any title that it had. */
export function rewritten({ text }: Written, plain: string): Written {
  const title = /^((?=.*\p{L}{2})(?=.*\p{Ll}|.*\p{Lo})(?!.*\d\D+\d)[\p{L}\d :]+\r?\n)*/u.exec(
    text.slice(0, 1000),
  );
  return { text: (title?.[0] ?? "") + plain, spans: [] };
}
