// Which language a file or a command is in.
import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Phrase } from "../../core/phrase.ts";
import {
  KNOWN_LANGUAGES,
  type KnownLanguage,
  SOURCE_LANGUAGES,
} from "../../core/source-languages.ts";

/** A command's name on any system: `node` for `C:\nodejs\Node.exe`. */
export function commandName(word: string): string {
  return basename(word.replaceAll("\\", "/"))
    .toLowerCase()
    .replace(/\.(exe|cmd|bat)$/, "");
}

function namedBy(words: readonly string[]): KnownLanguage | undefined {
  return KNOWN_LANGUAGES.find(({ command, extensions }) =>
    words.some((word) => command?.test(commandName(word)) || extensions.includes(extname(word))),
  );
}

function markedIn(file: string): KnownLanguage | undefined {
  try {
    const content = readFileSync(file);
    const firstLine = content.toString("latin1", 0, 200).match(/^#!.*/)?.[0] ?? "";
    return (
      namedBy(firstLine.split(" ")) ??
      KNOWN_LANGUAGES.find(({ mark }) => mark && content.includes(mark))
    );
  } catch {
    return undefined;
  }
}

type Command = { words: readonly string[]; file: string };

/** As far as a program's command and its file show. */
export function languageOf({ words, file }: Command): KnownLanguage | undefined {
  return namedBy(words) ?? markedIn(file);
}

export function flushAdvice(program: Command): Phrase {
  return (languageOf(program) ?? SOURCE_LANGUAGES.cpp).flush;
}
