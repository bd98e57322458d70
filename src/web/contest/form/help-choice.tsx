import { useId } from "preact/hooks";
import type { ContestFields } from "./draft.ts";
import { t } from "./words.ts";

interface HelpChoiceProps {
  name: "hints" | "edits";
  contest: ContestFields;
  onEdit(edit: Partial<ContestFields>): void;
}

/** Whether a contest's players get one kind of help. */
export function HelpChoice({ name, contest, onEdit }: HelpChoiceProps) {
  const noteId = useId();
  return (
    <div class="help-choice">
      <label>
        <input
          type="checkbox"
          checked={contest[name]}
          aria-describedby={noteId}
          onChange={() => onEdit({ [name]: !contest[name] })}
        />
        {t[name]}
      </label>
      <p class="aside" id={noteId}>
        {t[`${name}Note`]}
      </p>
    </div>
  );
}
