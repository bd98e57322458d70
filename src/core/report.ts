import type { Size } from "./cell.ts";
import type { Warning } from "./input-error.ts";
import { MAX_CELLS, MAX_DETAILED_CELLS } from "./limits.ts";
import type { Language } from "./phrase.ts";
import type { SvgNode } from "./svg.ts";

export type ReportFormat = "text" | "json" | "svg";

/** A problem that has been read, ready to be answered in any format. Routes and commands share it. */
export interface Report<Json, Grid extends Size = Size> {
  warnings: Warning[];
  grids: readonly Grid[];
  /** With these the text is read in this way and no other. */
  options: object;
  /** For each grid, the offsets at which each of its cells starts and ends, if they are known. */
  spans?(): (number[] | undefined)[];
  /** A grid's cells in reading order. */
  cellsOf(grid: Grid): (string | number)[];
  json(): Json;
  text(): string;
  svg(language: Language): SvgNode;
}

/** The limit on cells is lower when the reply grows with the grid. */
export function maxCellsFor(format: ReportFormat, include: readonly string[]): number {
  return include.length > 0 || format === "svg" ? MAX_DETAILED_CELLS : MAX_CELLS;
}

/** What was read, and the answer as text: all that a client needs in order to show both. */
function whatWasRead<Grid extends Size>(report: Report<unknown, Grid>) {
  const { grids } = report;
  const isSmall = grids.reduce((sum, { rows, cols }) => sum + rows * cols, 0) <= MAX_DETAILED_CELLS;
  const spans = isSmall ? report.spans?.() : undefined;
  return {
    options: optionTexts(report.options),
    grids: grids.map((grid, index) => ({
      rows: grid.rows,
      cols: grid.cols,
      cells: isSmall ? report.cellsOf(grid) : undefined,
      spans: spans?.[index],
    })),
    text: report.text(),
  };
}

export function optionTexts(options: object): Record<string, string> {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));
}

/** A list whose items are made as they are written out, so that they are never all held at once. */
export class LazyList<Item> {
  constructor(
    readonly length: number,
    readonly itemAt: (index: number) => Item,
  ) {}

  slice(start = 0, end = this.length): Item[] {
    const length = Math.min(end, this.length) - start;
    return Array.from({ length }, (_, index) => this.itemAt(start + index));
  }

  toJSON(): Item[] {
    return this.slice();
  }
}

/** The JSON reply: the answer, what was read if that is wanted, and the warnings. */
export function reportJson<Json, Grid extends Size>(
  report: Report<Json, Grid>,
  language: Language,
  withRead = false,
) {
  const warnings = report.warnings.map(({ code, phrase, place }) => ({
    code,
    message: phrase[language],
    ...place,
  }));
  return { ...report.json(), ...(withRead && { read: whatWasRead(report) }), warnings };
}

/** Rows of values as lines of text. */
export function tableText(rows: readonly (readonly unknown[])[]): string {
  return `${rows.map((row) => row.join(" ")).join("\n")}\n`;
}
