import { printable } from "../../core/quote.ts";

/** A name or a title as it is shown: composed, on one line, with single spaces. */
export function tidyName(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Equal for texts that differ only in width, case, extra spaces or invisible characters. */
export function comparable(text: string): string {
  const visible = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // Lower, then upper, also folds ß with ss and ς with σ.
  return tidyName(visible.toLowerCase().toUpperCase());
}

/** Whether a tidied name shows something, and holds nothing that steers a terminal. */
export function isShowable(name: string): boolean {
  return comparable(name) !== "" && printable(name) === name;
}

/** A description as it is shown. */
export function tidyLines(text: string): string {
  return text.normalize("NFC").replace(/\r\n?/g, "\n").trim();
}

export function hasPrintableLines(text: string): boolean {
  return text.split(/[\n\t]/).every((part) => printable(part) === part);
}
