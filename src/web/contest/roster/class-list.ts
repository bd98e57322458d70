// What a pasted class list seems to say. The coach sees it, and can change it, before anything is made.
import { type Cells, cellsIn } from "./cells.ts";

/** Columns that are each `name` are joined in their order. */
export const ROLES = ["unused", "number", "name", "family", "given"] as const;
export type Role = (typeof ROLES)[number];

export interface Row {
  cells: string[];
  /** False for a title, a header or a total. */
  isStudent: boolean;
}

export interface ClassList {
  roles: Role[];
  /** Without the empty ones. */
  rows: Row[];
  /** Whether it could well be read another way, so that the coach must confirm this one. */
  isUnclear: boolean;
}

/** A `count` may be a student number, or may only count the rows. */
const HEADINGS = {
  number:
    /^((student|pupil|matriculation|matric|registration|roll|candidate)(id|no|number|#|code)|id(number)?|sid|(学籍|学生|生徒|児童|受験|学生証)(番号|id|no|コード))$/,
  count: /^(no|nr|number|#|番号?|出席番号|名簿番号)$/,
  name: /^((student|pupil|full|player|team|display)?names?|students?|pupils?|(学生|生徒|児童|漢字)?(氏名|お?名前|姓名)|(学生|生徒|児童|参加者|チーム)名)$/,
  family: /^((last|family|sur)name|last|姓|氏|名字|苗字)$/,
  given: /^((first|given|fore)names?|first|名|下の名前)$/,
  other:
    /^(e?mail(address)?|メール(アドレス)?|(学生|生徒|児童)?(氏名|お?名前|姓名?|氏|名)\(?(かな|カナ|よみ(がな)?|ローマ字)\)?|.*(ふりがな|フリガナ).*|読み(がな)?|よみ(がな)?|カナ|ローマ字|class|form|group|section|year|grade|score|reading|gender|notes?|クラス|学級|組|学?年|性別|備考|点数|セイ|メイ|せい|めい)$/,
};
type Heading = keyof typeof HEADINGS;

const TOTAL = /^(grand total|total|sum|count|合計|計|以上|人数)[\s:\d]*(students|名|人)?$/i;
const TITLE = /^#|\b(class|roster|list)\b|名簿|一覧|年度|\d\s*[年組]/i;
const NUMBER = /^[\w./-]*\d[\w./+-]*$/;
const DATE = /^(\d{4}([./-])\d\d?\2\d\d?|\d\d?([./-])\d\d?\3(\d\d){1,2})$/;
/** By separator, how a name that held it is put together again. */
const WITHIN_A_NAME: Record<string, string> = { ",": ", ", "，": ", ", "、": "、", " ": " " };
const KANA = /^[\p{scx=Hiragana}\p{scx=Katakana}\s]+$/u;
const FAMILY_FIRST = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const narrow = (cell: string) => cell.normalize("NFKC");
const filled = (cells: readonly string[]) => cells.filter(Boolean);
const isNumber = (cell: string) => NUMBER.test(narrow(cell));
const most = (cells: readonly string[], test: (cell: string) => boolean) =>
  cells.filter(test).length * 2 > cells.length;

function headingOf(cell: string): Heading | undefined {
  const word = narrow(cell)
    .toLowerCase()
    .replace(/'s|[\s_.:*-]/g, "");
  // "氏名(カナ)" is a reading, and "氏名(漢字)" is the name.
  if (HEADINGS.other.test(word) && !word.includes("@")) return "other";
  const kinds = Object.keys(HEADINGS) as Heading[];
  return kinds.find((kind) => HEADINGS[kind].test(word.replace(/\(.*\)/, "")));
}

/** The first of the rows with most headings, if they are half of its cells. */
function headerAmong(rows: readonly string[][]): number {
  const counts = rows.map((cells) => {
    const headings = filled(cells).flatMap((cell) => headingOf(cell) ?? []);
    const hasName = headings.includes("name") && !cells.some(isNumber);
    // One word such as メイ or Reading is as likely to be somebody's name.
    if (headings.join() === "other") return 0;
    return hasName || headings.length * 2 > filled(cells).length ? headings.length : 0;
  });
  const best = counts.reduce((a, b) => Math.max(a, b), 0);
  return best > 0 ? counts.indexOf(best) : -1;
}

/** A row that is longer than the header was cut inside its name, as "King, Ada" is. */
function withWholeNames({ rows, separator }: Cells): string[][] {
  const headerAt = headerAmong(rows);
  const header = rows[headerAt] ?? [];
  const from = header.findIndex((cell) => headingOf(cell) === "name");
  const joint = WITHIN_A_NAME[separator];
  if (from < 0 || !joint) return rows;
  const isOfAName = (cell: string) => separator === " " || /^[^\d@]+$/.test(narrow(cell));
  return rows.map((cells, at) => {
    if (at <= headerAt || cells.length <= header.length) return cells;
    const parts = cells.slice(from, from + 1 + cells.length - header.length);
    return parts.every(isOfAName) ? cells.toSpliced(from, parts.length, parts.join(joint)) : cells;
  });
}

/** Beside a word such as "Sum", a total has only figures. */
function isTotal(cells: readonly string[]): boolean {
  const [first, ...rest] = filled(cells).map(narrow);
  return TOTAL.test(first) && rest.every((cell) => /\d/.test(cell));
}

/** The columns that might hold the numbers and the names, the likeliest first. */
function candidates(columns: readonly string[][], headings: readonly (Heading | undefined)[]) {
  const headed = (kind: Heading) => headings.flatMap((one, at) => (one === kind ? at : []));
  const variety = (at: number) => new Set(columns[at]).size;
  const unheaded = [...columns.keys()].filter(
    (at) =>
      !headings[at] &&
      !most(columns[at], (cell) => cell.includes("@")) &&
      // A column of one value is the class.
      variety(at) > (columns[at].length > 2 ? 1 : 0),
  );
  const numeric = unheaded.filter((at) => most(columns[at], isNumber));
  return {
    headed,
    numeric: numeric.toSorted((a, b) => variety(b) - variety(a)),
    isDates: (at: number) => most(columns[at], (cell) => DATE.test(narrow(cell))),
    textual: unheaded.filter((at) => !numeric.includes(at)),
  };
}

function rolesOf(columns: readonly string[][], header: readonly string[]): Omit<ClassList, "rows"> {
  const { headed, numeric, isDates, textual } = candidates(columns, header.map(headingOf));
  const roles = columns.map((): Role => "unused");
  const [names, families, givens] = [headed("name"), headed("family"), headed("given")];
  let isUnclear = [names, families, givens].some(({ length }) => length > 1);

  const numbers = [...headed("number"), ...headed("count")];
  const number = numbers.at(0) ?? numeric.find((at) => !isDates(at));
  if (number !== undefined) roles[number] = "number";
  // Only a heading tells a student number from a mark.
  isUnclear ||= numbers.length > 1 || (!numbers.length && numeric.length > 0);

  // Beside a family name, "Name" and "名前" are the given name.
  const given = givens.at(0) ?? names.at(0);
  if (families.length > 0 && given !== undefined) {
    roles[families[0]] = "family";
    roles[given] = "given";
    isUnclear ||= givens.length === 0;
  } else if (names.length > 0) {
    roles[names[0]] = "name";
    isUnclear ||= givens.length > 0;
  } else {
    const found = [...families, ...givens, ...textual].sort((a, b) => a - b);
    const isWord = (at: number) => most(columns[at], (cell) => !cell.includes(" "));
    const isKana = (at: number) => most(columns[at], (cell) => KANA.test(narrow(cell)));
    const [first, second] = found;
    const isPair = second === first + 1 && isWord(first) && isWord(second);
    if (found.length > 0) roles[first] = "name";
    if (isPair && isKana(first) === isKana(second)) roles[second] = "name";
    isUnclear ||= found.length !== 1 || header.length > 0;
  }
  return { roles, isUnclear };
}

const isPlainTitle = (cells: string[]) =>
  !cells.some(isNumber) && TITLE.test(narrow(cells.join(" ")));

/** Without a header that we know: how many rows at the top are unlike those below. */
function titleCount(rows: readonly string[][]): number {
  const rest = rows.slice(Math.floor(rows.length / 2));
  const isWide = rest.every((cells) => filled(cells).length > 1);
  const isNumbered = rest.every((cells) => cells.some(isNumber));
  const isTitle = (cells: string[]) =>
    (isNumbered && !cells.some(isNumber)) ||
    (filled(cells).length === 1 && (isWide || TITLE.test(narrow(cells.join("")))));
  return Math.max(
    rows.findIndex((cells) => !isTitle(cells)),
    0,
  );
}

/** Null if a quotation mark is never closed. */
export function readClassList(text: string): ClassList | null {
  const cut = cellsIn(text);
  if (!cut) return null;
  const whole = withWholeNames(cut);
  const written = whole.filter((cells) => !/^([\s:=-]*|```\w*)$/.test(cells.join("")));
  const width = written.reduce((widest, { length }) => Math.max(widest, length), 0);
  const used = [...Array(width).keys()].filter((at) => written.some((cells) => cells[at]));
  const table = written.map((cells) => used.map((at) => cells[at] ?? ""));

  const headerAt = headerAmong(table);
  const header = table[headerAt] ?? [];
  const start = headerAt < 0 ? titleCount(table) : headerAt + 1;
  const body = table.slice(start).filter((cells) => cells.join() !== header.join());
  const students = body.filter((cells) => !isTotal(cells));
  const chosen = new Set(students);
  const rows = table.map((cells) => ({ cells, isStudent: chosen.has(cells) }));
  const columns = used.map((_, at) => filled(students.map((cells) => cells[at])));
  const { roles, isUnclear } = rolesOf(columns, header);

  const numberAt = roles.indexOf("number");
  const hasDigits = numberAt >= 0 && most(columns[numberAt], isNumber);
  const doubts = [
    isUnclear,
    cut.separator === " ",
    whole.some((cells, at) => cells !== cut.rows[at]),
    // What is left out may be a student, unless it is plainly a title or has no name.
    headerAt < 0 ? start > 0 : !table.slice(0, headerAt).every(isPlainTitle),
    body.some((cells) => isTotal(cells) && /^\D+$/.test(narrow(studentIn(cells, roles).name))),
    // A row without a number, or with more cells than the header, may be a note or be cut wrongly.
    numberAt >= 0 && students.some((cells) => !cells[numberAt]),
    hasDigits && !columns[numberAt].every(isNumber),
    headerAt >= 0 && columns.some((cells, at) => !header[at] && cells.length > 0),
    // Names alone, with a gap below the first: that may be a title.
    headerAt < 0 && used.length === 1 && students.length > 2 && /^\s*\S.*\n\s*\n.+\n\S/.test(text),
  ];
  return { roles, rows, isUnclear: doubts.includes(true) };
}

/** A family name comes first in Japanese, Chinese and Korean, and otherwise last. */
export function studentIn(cells: readonly string[], roles: readonly Role[]) {
  const cellsOf = (role: Role) => filled(cells.filter((_, at) => roles[at] === role));
  const [family, given] = [cellsOf("family"), cellsOf("given")];
  const parts = FAMILY_FIRST.test(`${family}${given}`)
    ? [...family, ...given]
    : [...given, ...family];
  return {
    name: [...cellsOf("name"), ...parts].join(" "),
    // A class and a seat in it make one number, such as 2-15.
    studentId: narrow(cellsOf("number").join("-")) || undefined,
  };
}
