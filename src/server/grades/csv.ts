// The CSV files, written so that a spreadsheet opens them as they are meant.
import { type Options, stringify } from "csv-stringify/browser/esm/sync";
import { localTimes } from "./file-names.ts";
import type { Gradebook, Results, Scoreboard } from "./schemas.ts";

const WORDS_IN_VALUES =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m?|[erhst]|令和|平成|昭和/g;

/** Whether a spreadsheet might read it as a number, a date, a time or a truth value. */
function looksLikeValue(text: string): boolean {
  const plain = text.normalize("NFKC").toLowerCase();
  const rest = plain.replace(WORDS_IN_VALUES, "");
  return /^(true|false)$/.test(plain) || /^(?=.*\d)[\d .,:/%$¥€£()+\-年月日時分秒]+$/.test(rest);
}

/** Text that must stay text. The formula holds no quotation mark, so it can be nothing else. */
export function label(text: string) {
  return looksLikeValue(text) ? { formula: `="${text}"` } : text;
}

/** Marked as UTF-8, and with no cell of a user's that Excel would run as a formula. */
export function csvText(columns: Options["columns"], rows: object[], isStart = true): string {
  const text = stringify(rows, {
    columns,
    header: isStart && columns !== undefined,
    record_delimiter: "windows",
    // Where Excel splits at semicolons, a formula could otherwise hide after one. And the
    // library quotes only a whole CRLF, so a note's own line break would end its row.
    quoted_match: /[;\r\n]/,
    escape_formulas: true,
    cast: { object: ({ formula }) => ({ value: String(formula), escape_formulas: false }) },
  });
  return isStart ? `\ufeff${text}` : text;
}

export function scoreboardCsv({ standings }: Scoreboard): string {
  return csvText(
    ["rank", "id", "name", "score", "used", "submissions"],
    standings.map((row) => ({ ...row, id: label(row.id), name: label(row.name) })),
  );
}

export function resultsCsv({ results }: Results, isStart: boolean): string {
  const columns = ["player", "name", "submission", "case", "session", "verdict", "reason", "used"];
  return csvText(
    columns,
    results.map((row) => ({
      ...row,
      player: label(row.player),
      name: label(row.name),
      case: label(row.case),
    })),
    isStart,
  );
}

type Cell = Gradebook["players"][number]["problems"][string];

/** With a zone, times are that zone's, in a form that spreadsheets read as times. */
export function gradebookCsv({ problems, players }: Gradebook, timeZone?: string): string {
  const local = timeZone && localTimes(timeZone);
  const time = (iso: string | null) => (iso && local ? local(Date.parse(iso)) : iso);
  const sections: Record<string, (cell: Cell) => unknown>[] = [
    {
      "": (cell) => (cell.opened ? cell.score : null),
      lateScore: (cell) => (cell.opened ? cell.lateScore : null),
    },
    {
      state: (cell) => cell.state,
      submissions: (cell) => cell.submissions,
      bestAt: (cell) => time(cell.bestAt),
      lastAt: (cell) => time(cell.lastAt),
    },
    {
      lateBasis: (cell) => cell.lateBasis,
      basis: (cell) => cell.basis,
      note: (cell) => label(cell.note),
    },
  ];
  const details = sections.flatMap((section) =>
    problems.flatMap((problem) =>
      Object.entries(section).map(([name, read]) => ({ problem, name, read })),
    ),
  );
  const totals = ["score", "lateScore", "percent", "latePercent"] as const;
  const header = [
    "rank",
    "id",
    "name",
    "studentId",
    ...totals,
    ...details.map(({ problem, name }) => (name ? `${problem} ${name}` : label(problem))),
  ];
  const rows = players.map((player) => [
    player.rank,
    ...[player.id, player.name, player.studentId ?? ""].map(label),
    ...totals.map((total) => player[total]),
    ...details.map(({ problem, read }) => read(player.problems[problem])),
  ]);
  // The header is a row like the others, since a coach may call a problem 4-12.
  return csvText(undefined, [header, ...rows]);
}
