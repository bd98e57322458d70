import type { Size } from "../../core/cell.ts";
import type { Warning } from "../../core/input-error.ts";
import { type Report, type ReportFormat, reportJson } from "../../core/report.ts";
import { unwrapText } from "../../core/text/json.ts";
import { castleReport } from "../../problems/castle/report.ts";
import { diagonalsReport } from "../../problems/diagonals/report.ts";
import { mazeReport } from "../../problems/maze/report.ts";
import type { Call, Renderers } from "../http/call.ts";
import type { Endpoint } from "../http/endpoint.ts";
import { LIMITS } from "../http/limits.ts";
import { type Route, route } from "../http/route.ts";
import { solveCastle } from "./castle.ts";
import { listDiagonals } from "./diagonals.ts";
import { solveMaze } from "./maze.ts";

const ONE_LINE: Warning = {
  code: "one-line",
  phrase: {
    en: "the text has no line ends, so it is one row; with curl, use --data-binary instead of -d",
    ja: "改行がないため1行として読みました。curl では -d ではなく --data-binary を使ってください",
  },
};

/** A request's grid: its bytes if it is text, and otherwise its JSON body. */
async function gridBody<E extends Endpoint>(call: Call<E>) {
  const bytes = await call.bytes();
  // The readers would unwrap it too, but in a copy: these bytes are ours to overwrite.
  const text = bytes.length > LIMITS.cellsBytes ? unwrapText(bytes) : undefined;
  // JSON and arrays need no line ends, so their faults are not curl's.
  if (text || /^\s*[[{]/.test(String.fromCharCode(...bytes.subarray(0, 16)))) {
    call.mayHaveLostLineEnds = false;
  }
  return text ?? (call.sendsText ? bytes : call.parse(bytes));
}

function replyTo<E extends Endpoint, Json, Grid extends Size>(
  call: Call<E>,
  report: Report<Json, Grid>,
  read?: boolean,
): Response {
  const renderers = {
    json: () => reportJson(report, call.language, read),
    text: report.text,
    svg: () => report.svg(call.language),
  };
  const response = call.reply(renderers as unknown as Renderers<E>, report.warnings);
  const { rows, cols } = report.grids[0];
  const summary = { rows, cols, cases: report.grids.length, ...report.options };
  response.headers.set(
    "masume-read",
    Object.entries(summary)
      .map((entry) => entry.join("="))
      .join("; "),
  );
  return response;
}

/** A maze or a grid that has lost its line ends is often still valid, as one long row. */
function warnOfOneLine(
  call: Pick<Call, "hasLostLineEnds">,
  report: Pick<Report<unknown>, "grids" | "warnings">,
): void {
  if (call.hasLostLineEnds && report.grids[0].rows === 1) report.warnings.push(ONE_LINE);
}

export const gridRoutes: Route[] = [
  route(solveCastle, async (call) => {
    const body = await gridBody(call);
    const input = body instanceof Uint8Array ? body : (body.cells ?? body.text ?? "");
    const report = castleReport(input, { ...call.query, format: call.format as ReportFormat });
    return replyTo(call, report, call.query.read);
  }),

  route(solveMaze, async (call) => {
    const body = await gridBody(call);
    const input = body instanceof Uint8Array ? body : (body.cells ?? body.text ?? "");
    const report = mazeReport(input, { ...call.query, format: call.format as ReportFormat });
    warnOfOneLine(call, report);
    return replyTo(call, report, call.query.read);
  }),

  route(listDiagonals, async (call) => {
    const body = await gridBody(call);
    const input =
      body instanceof Uint8Array
        ? body
        : (body.text ?? body.cells ?? { rows: body.rows ?? 0, cols: body.cols ?? 0 });
    const report = diagonalsReport(input, call.query);
    warnOfOneLine(call, report);
    // As JSON, a lazy list is the array that the contract names.
    const json = report.lazyJson as unknown as typeof report.json;
    return replyTo(call, { ...report, json }, call.query.read);
  }),
];
