import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { highlightOf } from "./place.ts";
import type { Remark } from "./subject.ts";
import { t } from "./words.ts";

/** A browser takes seconds to lay out a text box that holds megabytes. */
export const MAX_EDITABLE_LENGTH = 300_000;
const ABRIDGED_LENGTH = 10_000;

interface TextBoxProps {
  box: RefObject<HTMLTextAreaElement | null>;
  text: string;
  fault?: Remark;
  /** `kind` is the keystroke's `inputType`. */
  onType(text: string, kind: string): void;
  onPaste(text: string): void;
  /** Ctrl+Enter asks for the answer without the pause. */
  onSolve(): void;
}

/** Puts in a text that was not typed. After an undo, the caret stands where the change ends. */
function show(box: HTMLTextAreaElement, text: string): void {
  const { value: before, scrollLeft, scrollTop } = box;
  if (before === text) return;
  box.value = text;
  box.scrollTo(scrollLeft, scrollTop);
  if (document.activeElement !== box) return;
  const after = box.value;
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  box.setSelectionRange(after.length - tail, after.length - tail);
}

export function TextBox({ box, text, fault, onType, onPaste, onSolve }: TextBoxProps) {
  const abridged = text.length > MAX_EDITABLE_LENGTH;
  useLayoutEffect(() => {
    if (box.current) show(box.current, abridged ? text.slice(0, ABRIDGED_LENGTH) : text);
  }, [text]);
  return (
    <textarea
      ref={box}
      aria-label={t.input}
      aria-invalid={fault !== undefined}
      style={highlightOf(text, fault?.place)}
      placeholder={t.placeholder}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      readOnly={abridged}
      onInput={({ inputType, currentTarget: { value } }) => {
        if (inputType === "insertFromPaste" || inputType === "insertFromDrop") onPaste(value);
        else onType(value, inputType);
      }}
      onPaste={(event) => {
        const pasted = event.clipboardData?.getData("text/plain") ?? "";
        if (!abridged && pasted.length <= MAX_EDITABLE_LENGTH) return;
        event.preventDefault();
        onPaste(pasted);
      }}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        onSolve();
      }}
    />
  );
}
