import { useState } from "preact/hooks";
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import type { BrowserSource } from "../../runners/browser/prepare.ts";
import { ConfirmDialog } from "../ui/controls.tsx";
import type { Editing } from "./sources.ts";
import { t } from "./words.ts";

/** Puts a program from elsewhere in the editor. `dialog` asks first, if that would replace another. */
export function useOpening({ choose, write, writtenIn }: Editing) {
  const [asked, setAsked] = useState<{ source: BrowserSource; name: string }>();

  function replace({ language, text }: BrowserSource) {
    choose(language);
    // Once the editor holds the program that this replaces, so that Undo can bring it back.
    setTimeout(() => write(text, language));
  }

  /** `name` says where it came from. */
  function open(source: BrowserSource, name: string) {
    const written = writtenIn(source.language);
    if (written && written !== source.text) setAsked({ source, name });
    else replace(source);
  }

  const dialog = asked && (
    <ConfirmDialog
      text={t.replace}
      question={t.replaceQuestion(SOURCE_LANGUAGES[asked.source.language].name, asked.name)}
      onConfirm={() => replace(asked.source)}
      onClose={() => setAsked(undefined)}
    />
  );
  return { open, dialog };
}
