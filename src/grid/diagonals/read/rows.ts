import { InputError, type Warning } from "../../input-error.ts";
import { MAX_DETAILED_CELLS, MAX_VALUE_LENGTH, tooManyCells } from "../../limits.ts";
import type { Phrase } from "../../phrase.ts";
import { printable } from "../../quote.ts";
import type { Source } from "../../text/source.ts";
import { unevenRow } from "../../wording.ts";
import type { Split, ValueGrid } from "../diagonals.ts";
import type { Line } from "./lines.ts";
import { CUTTERS, type Cutter, isNumber, valueCutter } from "./split.ts";

export interface GridFile {
  grid: ValueGrid;
  warnings: Warning[];
}

const GUESSES: Record<Split, Phrase> = {
  characters: {
    en: "read as one cell per character; set split to values if the lines hold whole values",
    ja: "1文字を1マスとして読みました。値として読むには split を values にしてください",
  },
  values: {
    en: "the lines differ in length, so each is read as one number; set split to say what a cell is",
    ja: "行の長さがそろっていないため、各行を1つの数として読みました。split で読み方を指定できます",
  },
};

/** Lines, at least one, as the rows of a grid. Without `split`, their look decides. O(n). */
export function readRows(source: Source, lines: readonly Line[], split?: Split): GridFile {
  const texts = lines.map(({ text }) => text);
  const separated = split === "characters" ? undefined : valueCutter(texts);
  if (separated || split) {
    return { grid: cutRows(source, lines, separated ?? CUTTERS[split ?? "values"]), warnings: [] };
  }
  const digits = texts.every((text) => /^\d+$/.test(text));
  const even = texts.every((text) => text.length === texts[0].length);
  const guess = texts.every(isNumber) && !(digits && even) ? "values" : "characters";
  const grid = cutRows(source, lines, CUTTERS[guess]);
  const doubtful = digits
    ? !even || grid.cols > 1
    : guess === "characters" && texts.some((text) => /\w[,;]\w/.test(text));
  const warning = {
    code: "ambiguous",
    phrase: GUESSES[guess],
    place: source.placeAt(lines[0].start),
  };
  return { grid, warnings: doubtful ? [warning] : [] };
}

function cutRows(source: Source, lines: readonly Line[], cut: Cutter): ValueGrid {
  const values: string[] = [];
  let cols = 0;
  for (const line of lines) {
    const place = (units = 0) =>
      source.placeAt(line.start + [...line.text.slice(0, Math.min(units, 100_000))].length);
    const row = cut(line.text);
    if (values.length + row.length > MAX_DETAILED_CELLS)
      throw tooManyCells(MAX_DETAILED_CELLS, place());
    for (const [j, value] of row.entries()) {
      const fault = valueFault(value, j);
      if (fault)
        throw new InputError("bad-value", fault, place(Math.max(0, line.text.indexOf(value))));
      values.push(value.normalize());
    }
    cols ||= row.length;
    if (row.length !== cols || cols === 0) {
      throw new InputError("wrong-count", unevenRow(cols || 1, row.length), place());
    }
  }
  return { rows: lines.length, cols, values };
}

function valueFault(value: string, j: number): Phrase | undefined {
  const [en, ja] = [`cell ${j + 1} of this row`, `この行の${j + 1}番目のマス`];
  if (value === "") return { en: `${en} is empty`, ja: `${ja}が空です` };
  if (value.length > MAX_VALUE_LENGTH) {
    return {
      en: `${en} is longer than ${MAX_VALUE_LENGTH} characters`,
      ja: `${ja}が${MAX_VALUE_LENGTH}文字を超えています`,
    };
  }
  if (!/[\p{Cc}\ufffd]/u.test(value)) return undefined;
  const shown = printable(value.slice(0, 20));
  return { en: `${en}, "${shown}", is not text`, ja: `${ja} "${shown}" は文字として読めません` };
}
