import { OpenAPIHono } from "@hono/zod-openapi";
import type { z } from "zod";
import type { Size } from "../../core/cell.ts";
import { errorOf, type Warning } from "../../core/input-error.ts";
import { type Report, type ReportFormat, reportJson } from "../../core/report.ts";
import { unwrapText } from "../../core/text/json.ts";
import { castleReport } from "../../problems/castle/report.ts";
import { diagonalsReport } from "../../problems/diagonals/report.ts";
import { mazeReport } from "../../problems/maze/report.ts";
import { LIMITS } from "../http/limits.ts";
import {
  type ApiContext,
  type ApiEnv,
  bodyBytes,
  hasLostLineEnds,
  withRawBody,
} from "../http/middleware.ts";
import { sendsText } from "../http/negotiate.ts";
import { replyAs } from "../http/reply.ts";
import { validatedBody } from "../http/validate.ts";
import { castleRequestSchema } from "./castle.ts";
import { diagonalsRequestSchema } from "./diagonals.ts";
import { mazeRequestSchema } from "./maze.ts";
import * as definitions from "./route-definitions.ts";

const ONE_LINE: Warning = {
  code: "one-line",
  phrase: {
    en: "the text has no line ends, so it is one row; if curl sent it with -d, use --data-binary",
    ja: "改行がないため1行として読みました。curl の -d で送った場合は、--data-binary を使ってください",
  },
};

/** A request's grid: its bytes if it is text, and otherwise its JSON, checked against `schema`. */
async function readGrid<Schema extends z.ZodType>(c: ApiContext, schema: Schema) {
  const bytes = await bodyBytes(c);
  // The readers would unwrap it too, but in a copy: these bytes are ours to overwrite.
  const text = bytes.length > LIMITS.cellsBytes ? unwrapText(bytes) : undefined;
  // JSON and arrays need no line ends, so their faults are not curl's.
  if (text || /^\s*[[{]/.test(String.fromCharCode(...bytes.subarray(0, 16)))) {
    c.set("mayHaveLostLineEnds", false);
  }
  return text ?? (sendsText(c.req, c.var.route) ? bytes : validatedBody(schema, bytes));
}

/** Warnings are listed in a header; under `strict`, the first is thrown instead. */
function replyWith<Json, Grid extends Size>(
  c: ApiContext,
  report: Report<Json, Grid>,
  read?: boolean,
): Response {
  const { format, language } = c.var;
  const { warnings } = report;
  if (warnings.length > 0 && c.req.query("strict") === "true") throw errorOf(warnings[0]);

  const renderers = {
    json: () => reportJson(report, language, read),
    text: report.text,
    svg: () => report.svg(language),
  };
  const response = replyAs(format, renderers, 200);
  if (warnings.length > 0) {
    const codes = new Set(warnings.map(({ code }) => code));
    response.headers.set("masume-warnings", [...codes].join(", "));
  }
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
function warnOfOneLine(c: ApiContext, report: Pick<Report<unknown>, "grids" | "warnings">): void {
  if (hasLostLineEnds(c) && report.grids[0].rows === 1) report.warnings.push(ONE_LINE);
}

export const gridRoutes = new OpenAPIHono<ApiEnv>();

gridRoutes.openapi(withRawBody(definitions.solveCastle), async (c) => {
  const query = c.req.valid("query");
  const body = await readGrid(c, castleRequestSchema);
  const input = body instanceof Uint8Array ? body : (body.cells ?? body.text ?? "");
  const report = castleReport(input, { ...query, format: c.var.format as ReportFormat });
  return replyWith(c, report, query.read);
});

gridRoutes.openapi(withRawBody(definitions.solveMaze), async (c) => {
  const query = c.req.valid("query");
  const body = await readGrid(c, mazeRequestSchema);
  const input = body instanceof Uint8Array ? body : (body.cells ?? body.text ?? "");
  const report = mazeReport(input, { ...query, format: c.var.format as ReportFormat });
  warnOfOneLine(c, report);
  return replyWith(c, report, query.read);
});

gridRoutes.openapi(withRawBody(definitions.listDiagonals), async (c) => {
  const query = c.req.valid("query");
  const body = await readGrid(c, diagonalsRequestSchema);
  const input =
    body instanceof Uint8Array
      ? body
      : (body.text ?? body.cells ?? { rows: body.rows ?? 0, cols: body.cols ?? 0 });
  const report = diagonalsReport(input, query);
  warnOfOneLine(c, report);
  return replyWith(c, { ...report, json: report.lazyJson }, query.read);
});
