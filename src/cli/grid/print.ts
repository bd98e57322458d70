import type { Size } from "../../core/cell.ts";
import {
  advised,
  errorOf,
  InputError,
  placed,
  type Remedy,
  type Warning,
} from "../../core/input-error.ts";
import { optionTexts, type Report, reportJson } from "../../core/report.ts";
import { shellWords } from "../../core/shell.ts";
import { svgText } from "../../core/svg.ts";
import { sizeName } from "../../core/wording.ts";
import { CommandError, EXIT_FAILED } from "../exit.ts";
import { formatOf, type OutputFlags } from "../options/grid.ts";

export function printReport<Grid extends Size>(
  read: () => Report<object, Grid>,
  flags: OutputFlags,
): void {
  const report = readOrRefuse(read, flags.strict);
  const format = formatOf(flags);
  for (const warning of report.warnings) console.error(`masume: warning: ${lineOf(warning)}`);
  if (flags.read && format !== "json") {
    const sizes = [...new Set(report.grids.map((grid) => sizeName(grid).en))].join("; ");
    console.error(
      `masume: read ${sizes}, as with ${asFlags({ options: optionTexts(report.options) })}`,
    );
  }
  if (format === "json") console.log(JSON.stringify(reportJson(report, "en", flags.read)));
  else if (format === "svg") console.log(svgText(report.svg("en")));
  else process.stdout.write(report.text());
}

function asFlags({ options }: Pick<Remedy, "options">): string {
  const words = Object.entries(options).flatMap(([name, value]) => {
    if (value === "false") return `--no-${name}`;
    return value === undefined || value === "true" ? `--${name}` : [`--${name}`, value];
  });
  // Double quotes are the ones that both of Windows' shells know.
  return shellWords(process.platform === "win32" ? "cmd" : "sh", words);
}

/** It ends with its code, so that a script can match on it. */
function lineOf({ code, phrase, place }: Warning, remedies?: Remedy[]): string {
  return `${placed(advised(phrase, remedies, asFlags), place, "en")} (${code})`;
}

function readOrRefuse<Read extends { warnings: Warning[] }>(
  read: () => Read,
  strict = false,
): Read {
  try {
    const report = read();
    const [first] = report.warnings;
    if (strict && first) throw errorOf(first);
    return report;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new CommandError(lineOf(error, error.facts.remedies), EXIT_FAILED);
  }
}
