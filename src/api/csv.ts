import { stringify } from "csv-stringify/browser/esm/sync";

/** CSV that Excel opens correctly: marked as UTF-8, and with no cell that it would run as a formula. */
export function csvText<Row extends object>(
  columns: (keyof Row & string)[],
  rows: Row[],
  { isStart = true } = {},
): string {
  const text = stringify(rows, {
    columns,
    header: isStart,
    record_delimiter: "windows",
    // Where Excel splits at semicolons, a formula could otherwise hide after one.
    quoted_match: /;/,
    escape_formulas: true,
  });
  return isStart ? `\ufeff${text}` : text;
}

export function asDownload(response: Response, fileName: string): Response {
  if (response.headers.get("content-type")?.startsWith("text/csv")) {
    response.headers.set("content-disposition", `attachment; filename="${fileName}"`);
  }
  return response;
}
