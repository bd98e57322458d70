import { useState } from "preact/hooks";
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import { ConfirmDialog } from "../ui/controls.tsx";
import type { Program, Writing } from "./programs.ts";
import { t } from "./words.ts";

/** Puts a program from elsewhere in the editor. `dialog` asks first, if that would replace another. */
export function useOpening({ choose, write, writtenIn }: Writing) {
  const [asked, setAsked] = useState<{ program: Program; name: string }>();

  function replace({ language, source }: Program) {
    choose(language);
    // Once the editor holds the program that this replaces, so that Undo can bring it back.
    setTimeout(() => write(source, language));
  }

  /** `name` says where it came from. */
  function open(program: Program, name: string) {
    const written = writtenIn(program.language);
    if (written && written !== program.source) setAsked({ program, name });
    else replace(program);
  }

  const dialog = asked && (
    <ConfirmDialog
      text={t.replace}
      question={t.replaceQuestion(SOURCE_LANGUAGES[asked.program.language].name, asked.name)}
      onConfirm={() => replace(asked.program)}
      onClose={() => setAsked(undefined)}
    />
  );
  return { open, dialog };
}
