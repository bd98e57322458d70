import type { Phrase } from "../../core/phrase.ts";
import { UP_TO_50, UP_TO_500 } from "../grid/statements/sides.ts";
import { fromMarkdown } from "../statement.ts";
import type { Dialect } from "./dialects.ts";
import bojEn from "./statements/boj.en.md";
import bojJa from "./statements/boj.ja.md";
import columnsFirstEn from "./statements/columns-first.en.md";
import columnsFirstJa from "./statements/columns-first.ja.md";
import ioiEn from "./statements/ioi.en.md";
import ioiJa from "./statements/ioi.ja.md";
import largeEn from "./statements/large.en.md";
import largeJa from "./statements/large.ja.md";
import pojEn from "./statements/poj.en.md";
import pojJa from "./statements/poj.ja.md";
import roomsEn from "./statements/rooms.en.md";
import roomsJa from "./statements/rooms.ja.md";
import rowsFirstEn from "./statements/rows-first.en.md";
import rowsFirstJa from "./statements/rows-first.ja.md";
import usacoEn from "./statements/usaco.en.md";
import usacoJa from "./statements/usaco.ja.md";

const ROWS_FIRST = { en: rowsFirstEn, ja: rowsFirstJa };
const COLUMNS_FIRST = { en: columnsFirstEn, ja: columnsFirstJa };
const ROOMS = { en: roomsEn, ja: roomsJa };
const USACO = { en: usacoEn, ja: usacoJa };
const LARGE = { en: largeEn, ja: largeJa };

/** Each is its size, its header, what all castles share, and what its judge asks. */
export const STATEMENTS = {
  poj: fromMarkdown(UP_TO_50, ROWS_FIRST, ROOMS, { en: pojEn, ja: pojJa }),
  ioi: fromMarkdown(UP_TO_50, ROWS_FIRST, ROOMS, { en: ioiEn, ja: ioiJa }),
  usaco: fromMarkdown(UP_TO_50, COLUMNS_FIRST, ROOMS, USACO),
  boj: fromMarkdown(UP_TO_50, COLUMNS_FIRST, ROOMS, { en: bojEn, ja: bojJa }),
};

export const LARGE_STATEMENT = fromMarkdown(UP_TO_500, COLUMNS_FIRST, ROOMS, USACO, LARGE);

/** "Print 2 lines: …", for starters and advice. */
export function linesWanted(dialect: Dialect): Phrase {
  return STATEMENTS[dialect].statement.output[0];
}
