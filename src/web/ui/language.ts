import { LANGUAGES, type Language, type Phrase } from "../../core/phrase.ts";
import { Stored } from "./storage.ts";
import { Store } from "./store.ts";

const known = (code: unknown) => LANGUAGES.find((language) => language === code);
const chosen = new Stored("language", known);
const preferred = navigator.languages.map((tag) => known(tag.split("-")[0])).find(Boolean);

/** The app draws itself again when this changes, so components need not watch it. */
export const language = new Store<Language>(chosen.read() ?? preferred ?? "en");

export function chooseLanguage(next: Language): void {
  chosen.write(next);
  language.set(next);
}

export function say(phrase: Phrase): string {
  return phrase[language.value];
}

type Entry = Phrase | ((...values: never[]) => Phrase);
type Spoken<Pairs> = {
  readonly [Name in keyof Pairs]: Pairs[Name] extends (...values: infer Values) => Phrase
    ? (...values: Values) => string
    : string;
};

/** A view's words, each read in the language of the moment. */
export function words<Pairs extends Record<string, Entry>>(pairs: Pairs): Spoken<Pairs> {
  const spoken = {};
  for (const [name, entry] of Object.entries(pairs)) {
    const get = () =>
      typeof entry === "function" ? (...values: never[]) => say(entry(...values)) : say(entry);
    Object.defineProperty(spoken, name, { get });
  }
  return spoken as Spoken<Pairs>;
}

export function timeText(iso: string): string {
  return new Date(iso).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
