import { InputError, type Warning } from "./input-error.ts";
import type { Language } from "./phrase.ts";
import type { SvgNode } from "./svg.ts";

export const FORMATS = ["json", "text", "svg"] as const;
export type Format = (typeof FORMATS)[number];

/** A problem that has been read, ready to be answered in any format. Routes and commands share it. */
export interface Report<Json> {
  warnings: Warning[];
  json(): Json;
  text(): string;
  svg(language: Language): SvgNode;
}

/** For problem setters: throws the first warning as an error. */
export function refuseWarnings(warnings: readonly Warning[]): void {
  for (const { code, phrase, place } of warnings) throw new InputError(code, phrase, place);
}

/** Rows of values as lines of text. */
export function tableText(rows: readonly (readonly unknown[])[]): string {
  return `${rows.map((row) => row.join(" ")).join("\n")}\n`;
}
