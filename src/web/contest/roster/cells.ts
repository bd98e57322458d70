// Cutting a pasted class list into cells.
import { parse } from "csv-parse/browser/esm/sync";
import { tidyName } from "../../../server/contests/names.ts";

/** Among equals the earlier wins, since a name may hold a comma and seldom holds the others. */
const SEPARATORS = [";", "|", ",", "，", "、"];
const NUMBER = "[A-Za-z]{0,3}[0-9０-９][A-Za-z0-9０-９-]*";
const NUMBER_FIRST = new RegExp(String.raw`^(${NUMBER})(?:[.)．）:]\s*|\s+)(\D+)$`);
const NUMBER_LAST = new RegExp(String.raw`^(\D+)\s+(${NUMBER})$`);

export interface Cells {
  rows: string[][];
  /** What parted the cells. A space parts numbers from names, which "Team 1" would not want. */
  separator: string;
}

function separatorOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, "x").split("\n");
  const linesWith = (mark: string) => lines.filter((line) => line.includes(mark)).length;
  const [commonest] = SEPARATORS.toSorted((a, b) => linesWith(b) - linesWith(a));
  if (lines.filter((line) => line.trim().includes("\t")).length * 2 >= linesWith(commonest))
    return "\t";
  // A column copied from a spreadsheet has no quotation marks around its one "Smith, Jr.".
  const isRare = linesWith(commonest) * 2 < lines.filter((line) => line.trim()).length;
  return isRare ? "\t" : commonest;
}

/** Without the marks by which a spreadsheet keeps `007` as text. */
function plain(cell: string): string {
  return tidyName(cell)
    .replace(/^"(.*)"$/, "$1")
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[\d=+@-])/, "");
}

/** Null if a quotation mark is never closed. */
export function cellsIn(pasted: string): Cells | null {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/^\ufeff?(sep=.\n)?/, "");
  const separator = separatorOf(text);
  let rows: string[][];
  try {
    const options = { relax_column_count: true, relax_quotes: true, ltrim: true };
    rows = parse(text, { ...options, delimiter: separator }).map((row) => row.map(plain));
  } catch {
    return null;
  }
  const lines = rows.map((row) => row.filter(Boolean));
  const isMost = (pattern: RegExp) =>
    lines.filter(([line]) => pattern.test(line ?? "")).length * 2 > lines.flat().length;
  const pattern =
    lines.every(({ length }) => length < 2) && [NUMBER_FIRST, NUMBER_LAST].find(isMost);
  if (!pattern) return { rows, separator };
  const whole = (line: string) => (pattern === NUMBER_FIRST ? ["", line] : [line]);
  const cut = lines.map(([line = ""]) => line.match(pattern)?.slice(1).map(plain) ?? whole(line));
  return { rows: cut, separator: " " };
}
