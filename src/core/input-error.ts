import type { Language, Phrase } from "./phrase.ts";

/** A place in the text as its author saved it. Both count from 1; columns count code points. */
export interface Place {
  line: number;
  column: number;
}

/** Options that would help. A route, the command and the page each name them in their own way. */
export interface Remedy {
  /** `if 1 is open ground`, `1 が通路の場合`. */
  when: Phrase;
  /** A value is undefined if only the user can know it. */
  options: Record<string, string | undefined>;
}

export interface Warning {
  code: string;
  phrase: Phrase;
  place?: Place;
}

/** Tells apart refusals that share a code. */
export const REFUSAL_CAUSES = [
  "player-removed",
  "token-replaced",
  "joining-stopped",
  "wrong-join-code",
  "allowance-spent",
  "storage-full",
  "upload-key",
  "tests-replaced",
] as const;

/** What a client needs in order to put a refusal in words of its own. */
export interface RefusalFacts {
  cause?: (typeof REFUSAL_CAUSES)[number];
  /** The field at fault, such as `problems[0].closesAt`. */
  field?: string;
  /** When a problem opens or closed, or an allowance returns; in milliseconds since the epoch. */
  time?: number;
  retryAfterSeconds?: number;
  remedies?: Remedy[];
}

/** Input that we refuse. `code` is stable; the words may change. */
export class InputError extends Error {
  constructor(
    readonly code: string,
    readonly phrase: Phrase,
    readonly place?: Place,
    readonly facts: RefusalFacts = {},
  ) {
    super(placed(phrase, place, "en"));
  }
}

/** What a warning becomes under `strict`. */
export function errorOf({ code, phrase, place }: Warning): InputError {
  return new InputError(code, phrase, place);
}

/** The cause, and then each remedy, with its options as `spell` writes them. */
export function advised(phrase: Phrase, remedies: Remedy[] = [], spell = asParameters): Phrase {
  return remedies.reduce(
    ({ en, ja }, remedy) => ({
      en: `${en}; ${remedy.when.en}, use ${spell(remedy)}`,
      ja: `${ja}。${remedy.when.ja}は ${spell(remedy)} を使ってください`,
    }),
    phrase,
  );
}

function asParameters({ options }: Remedy): string {
  const encoded = (value: string) => encodeURIComponent(value).replaceAll("%2C", ",");
  return Object.entries(options)
    .map(([name, value]) => `${name}=${value === undefined ? "…" : encoded(value)}`)
    .join("&");
}

/** In Japanese, 3行3列 would be a cell. */
export function placeName({ line, column }: Place): Phrase {
  return { en: `line ${line}, column ${column}`, ja: `${line}行目${column}文字目` };
}

/** The one-line form of a fault: `line 3, column 7: …`. */
export function placed(phrase: Phrase, place: Place | undefined, language: Language): string {
  return place ? `${placeName(place)[language]}: ${phrase[language]}` : phrase[language];
}
