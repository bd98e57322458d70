import { castleReport } from "../../castle/report.ts";
import { solveCastle } from "../../contract/grid/castle.ts";
import { listDiagonals } from "../../contract/grid/diagonals.ts";
import { solveMaze } from "../../contract/grid/maze.ts";
import { diagonalsReport } from "../../grid/diagonals/report.ts";
import type { Warning } from "../../grid/input-error.ts";
import { mazeReport } from "../../grid/maze/report.ts";
import type { Language } from "../../grid/phrase.ts";
import { type Report, reportJson } from "../../grid/report.ts";
import type { Call } from "../http/call.ts";
import { type Route, route } from "../http/route.ts";

const ONE_LINE: Warning = {
  code: "one-line",
  phrase: {
    en: "the text has no line ends, so it is one row; with curl, use --data-binary instead of -d",
    ja: "改行がないため1行として読みました。curl では -d ではなく --data-binary を使ってください",
  },
};

function renderers<Json>(report: Report<Json>, language: Language) {
  return {
    json: () => reportJson(report, language),
    text: report.text,
    svg: () => report.svg(language),
  };
}

/** A maze or a grid that has lost its line ends is often still valid, as one long row. */
function warnOfOneLine(
  call: Pick<Call, "mayHaveLostLineEnds">,
  { warnings }: Report<unknown>,
): void {
  if (call.mayHaveLostLineEnds) warnings.push(ONE_LINE);
}

export const gridRoutes: Route[] = [
  route(solveCastle, async (call) => {
    const body = call.sendsText
      ? { text: await call.bytes(), cells: undefined }
      : await call.json();
    const options = { ...call.query, picture: call.format === "svg" };
    const report = castleReport(body.cells ?? body.text ?? "", options);
    return call.reply(renderers(report, call.language), report.warnings);
  }),

  route(solveMaze, async (call) => {
    const text = call.sendsText ? await call.bytes() : (await call.json()).text;
    const open = call.query.open === "1" ? 1 : 0;
    const report = mazeReport(text, { ...call.query, open, picture: call.format === "svg" });
    warnOfOneLine(call, report);
    return call.reply(renderers(report, call.language), report.warnings);
  }),

  route(listDiagonals, async (call) => {
    const { text, cells, rows = 0, cols = 0 } = call.sendsText ? {} : await call.json();
    const input = call.sendsText ? await call.bytes() : (text ?? cells ?? { rows, cols });
    const header = call.query.header && call.query.header === "true";
    const report = diagonalsReport(input, { ...call.query, header });
    warnOfOneLine(call, report);
    return call.reply(renderers(report, call.language), report.warnings);
  }),
];
