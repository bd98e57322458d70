import type { Phrase } from "../../../core/phrase.ts";
import type { Parsed } from "../syntax.ts";

export interface Warning {
  line: number;
  phrase: Phrase;
  /** It is a fault even in a program that passes. Any other is shown only beside a failure. */
  isCertain: boolean;
}

export type Rule = (parsed: Parsed) => Iterable<Warning>;

type Place = Pick<Warning, "line">;

export function suspect({ line }: Place, en: string, ja: string): Warning {
  return { line, phrase: { en, ja }, isCertain: false };
}

export function certain(place: Place, en: string, ja: string): Warning {
  return { ...suspect(place, en, ja), isCertain: true };
}

export const neverSet = (place: Place, name: string) =>
  certain(
    place,
    `\`${name}\` is used before it has been given a value. Masume makes it 0, but on other judges it may be anything.`,
    `\`${name}\` を初期化する前に使っています。Masume では 0 になりますが、ほかのジャッジでは不定の値です。`,
  );
