import type { Phrase } from "../../../core/phrase.ts";

export interface Warning {
  line: number;
  phrase: Phrase;
  /** It is a fault even in a program that passes. Any other is shown only beside a failure. */
  isCertain?: true;
}
