// What the visitor has written. It comes only from this browser's storage or a file, never from an address.
import { useState } from "preact/hooks";
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../judge/problem.ts";
import { COURSE_ORDER } from "../../problems/course/steps.ts";
import type { BrowserSource } from "../../runners/browser/prepare.ts";
import { say } from "../ui/language.ts";
import { listWith, Stored, useStored } from "../ui/storage.ts";
import type { PageProblem } from "./page-problem.ts";

export function languageOfFile(name: string): StarterLanguage | undefined {
  const hasEnding = (extension: string) => name.toLowerCase().endsWith(extension);
  return STARTER_LANGUAGES.find((one) => SOURCE_LANGUAGES[one].extensions.some(hasEnding));
}

export function isStarter({ starters }: PageProblem, { language, text }: BrowserSource): boolean {
  return Object.values(starters[language]).includes(text);
}

/** A shelf holds one program in each language. A problem's id names the one for practice. */
function storedText(shelf: string, language: StarterLanguage): Stored<string | null> {
  // Release 1.0.0 kept one program, which was for the jigsaw and in JavaScript.
  const isFirst = shelf === "jigsaw" && language === "javascript";
  const name = isFirst ? "program" : `program.${shelf}.${language}`;
  return new Stored(name, (found) => (typeof found === "string" ? found : null));
}

export function languagesWritten(shelf: string): StarterLanguage[] {
  return STARTER_LANGUAGES.filter((language) => storedText(shelf, language).read() !== null);
}

/** The latest first. `problem` names a shelf. */
const choices = new Stored(
  "programLanguages",
  listWith<{ problem: string; language: string }>("problem", "language"),
);

/** A newcomer gets Python. */
function languageFor(shelves: string[]): StarterLanguage {
  const made = choices.read();
  const wishes = [
    ...shelves.flatMap((shelf) => [
      made.find(({ problem }) => problem === shelf)?.language,
      ...languagesWritten(shelf),
    ]),
    made.at(0)?.language,
    // JavaScript was once the default, so those who write it may never have chosen it.
    ...COURSE_ORDER.flatMap(languagesWritten),
  ];
  const known = wishes.map((wish) => STARTER_LANGUAGES.find((language) => language === wish));
  return known.find(Boolean) ?? "python";
}

/** An author's own, or the browser's for practice. */
export const shelfOf = (problem: string, author: string | null) =>
  author ? `${problem}.${author}` : problem;

/** The program for a problem, on its shelf. */
export function useSource(problem: PageProblem, author: string | null) {
  const { id, starters } = problem;
  const shelf = shelfOf(id, author);
  const [language, setLanguage] = useState(() => languageFor([shelf, id]));
  const stored = storedText(shelf, language);
  const found = useStored(stored);

  function choose(chosen: StarterLanguage) {
    const others = choices.read().filter((choice) => choice.problem !== shelf);
    choices.write([{ problem: shelf, language: chosen }, ...others]);
    setLanguage(chosen);
  }

  function write(text: string, into = language) {
    storedText(shelf, into).write(text);
  }

  /** What somebody wrote there, which a starter is not. */
  function writtenOn(place: string, one: StarterLanguage): string | null {
    const text = storedText(place, one).read();
    return text === null || isStarter(problem, { language: one, text }) ? null : text;
  }

  // A starter that has not been edited follows the page's language.
  const isWritten = found !== null && !isStarter(problem, { language, text: found });
  return {
    shelf,
    source: { language, text: isWritten ? found : say(starters[language]) },
    /** Anyone at this computer may have written it, so an author gets it only by asking. */
    practice: author && !isWritten ? writtenOn(id, language) : null,
    isSaved: stored.isSaved,
    writtenIn: (one: StarterLanguage) => writtenOn(shelf, one),
    choose,
    write,
  };
}

export type Editing = ReturnType<typeof useSource>;
