// What to say of a line that should have been a row.
import { InputError } from "../../core/input-error.ts";
import { grouped, MAX_LINES, tooManyCells } from "../../core/limits.ts";
import { emptyCell, NEEDS_HEADER, NO_GRID, unevenRow } from "../../core/wording.ts";
import { endOf, firstOf, type TextLine } from "./paste.ts";
import { spansOf } from "./splitters.ts";
import type { Block, Table } from "./table.ts";

const TOO_WIDE = {
  en: `more than ${grouped(MAX_LINES)} cells on a line, the limit unless the text is in a judge's exact format`,
  ja: `1行のマスの数が上限 ${grouped(MAX_LINES)} を超えています（ジャッジの入力形式どおりの場合を除く）`,
};

function notARow({ paste }: Table, line: TextLine): InputError {
  const text = paste.quote(line.start, line.text.length);
  const phrase = {
    en: `${text} is not a row of this grid`,
    ja: `${text} はこのグリッドの行ではありません`,
  };
  return paste.fault("bad-value", phrase, firstOf(line));
}

function notACell({ paste, splitter, kind }: Table, line: TextLine, index: number): InputError {
  const cell = splitter.cells(line)[index];
  const [start, end] = spansOf(line, splitter)[index];
  if (cell === "") {
    const afterDelimiter = index > 0 ? start + 1 : start;
    return paste.fault(
      "bad-value",
      emptyCell(index + 1),
      Math.min(afterDelimiter, endOf(line) - 1),
    );
  }
  const { phrase, remedy } = kind.whyNoCell(cell, paste.quote(start, end - start || cell.length));
  return paste.fault("bad-value", phrase, start, remedy);
}

export function rowFault(
  table: Table,
  index: number,
  { cols, size }: Pick<Block, "cols" | "size">,
): InputError {
  const { paste, splitter, kind } = table;
  const line = table.lines[index];
  const cells = splitter.cells(line);
  const start = firstOf(line);
  if (cells.length > kind.maxCells) return tooManyCells(kind.maxCells, paste.placeAt(start));
  if (cells.length > MAX_LINES) return paste.fault("too-large", TOO_WIDE, start);
  const fits = cells.map((cell) => kind.isCell(cell, splitter));
  if (line.numbers && !fits.includes(true)) return paste.fault("bad-value", NEEDS_HEADER, start);

  const bad = fits.indexOf(false);
  const isBetweenRows = index < table.lastData && table.isRow(index - 1, cols);
  const isText =
    line.note === "words" ? isBetweenRows && bad >= 0 && cells.length !== cols : line.note;
  if (isText || cells.length === 0) return notARow(table, line);
  if (bad >= 0) return notACell(table, line, bad);
  if (splitter.options.empty === "drop" && cells.length < cols && /[,;\t] ?$/.test(line.text)) {
    return paste.fault("bad-value", emptyCell(cells.length + 1), endOf(line) - 1);
  }
  return paste.fault("wrong-count", unevenRow(cols, cells.length, size?.numbers), start);
}

export function noGrid(table: Table): InputError {
  const { paste, lines } = table;
  const drawn = lines.findLastIndex(({ note }) => note === "words");
  // Rows of characters that we do not know have all been taken for notes.
  if (drawn >= 0 && table.widthAt(drawn) < 0) return rowFault(table, drawn, { cols: 0 });
  return new InputError("wrong-count", NO_GRID, lines[0] && paste.placeAt(firstOf(lines[0])));
}
