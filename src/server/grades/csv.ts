// The CSV files, written so that a spreadsheet opens them as they are meant.
import { type Options, stringify } from "csv-stringify/browser/esm/sync";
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
function label(text: string) {
  return looksLikeValue(text) ? { formula: `="${text}"` } : text;
}

/** Marked as UTF-8, and with no cell of a user's that Excel would run as a formula. */
function csvText(columns: Options["columns"], rows: object[], isStart = true): string {
  const text = stringify(rows, {
    columns,
    header: isStart && columns !== undefined,
    record_delimiter: "windows",
    // Where Excel splits at semicolons, a formula could otherwise hide after one.
    quoted_match: /;/,
    escape_formulas: true,
    cast: { object: ({ formula }) => ({ value: String(formula), escape_formulas: false }) },
  });
  return isStart ? `\ufeff${text}` : text;
}

export function scoreboardCsv({ standings }: Scoreboard): string {
  return csvText(["rank", "id", "name", "score", "used", "submissions"], standings);
}

export function resultsCsv({ results }: Results, isStart: boolean): string {
  const columns = ["player", "name", "submission", "case", "session", "verdict", "reason", "used"];
  return csvText(columns, results, isStart);
}

export function gradebookCsv({ problems, players }: Gradebook): string {
  const detailsOf = (...details: (keyof Gradebook["players"][number]["problems"][string])[]) =>
    problems.flatMap((problem) => details.map((detail) => ({ problem, detail })));
  const details = [
    ...detailsOf("state", "submissions", "bestAt", "lastAt"),
    ...detailsOf("basis", "note"),
  ];
  const columns = [
    "rank",
    "id",
    "name",
    "score",
    ...problems.map(label),
    ...details.map(({ problem, detail }) => `${problem} ${detail}`),
  ];
  const rows = players.map(({ rank, id, name, score, problems: grades }) => [
    rank,
    label(id),
    label(name),
    score,
    ...problems.map((problem) => grades[problem].score),
    ...details.map(({ problem, detail }) =>
      detail === "note" ? label(grades[problem].note) : grades[problem][detail],
    ),
  ]);
  // The header is a row like the others, since a coach may call a problem 4-12.
  return csvText(undefined, [columns, ...rows]);
}
