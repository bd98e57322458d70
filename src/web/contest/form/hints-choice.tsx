import { useId } from "preact/hooks";
import { t } from "./words.ts";

export function HintsChoice({ isOn, onChange }: { isOn: boolean; onChange(isOn: boolean): void }) {
  const noteId = useId();
  return (
    <div class="hints-choice">
      <label>
        <input
          type="checkbox"
          checked={isOn}
          aria-describedby={noteId}
          onChange={() => onChange(!isOn)}
        />
        {t.hints}
      </label>
      <p class="aside" id={noteId}>
        {t.hintsNote}
      </p>
    </div>
  );
}
