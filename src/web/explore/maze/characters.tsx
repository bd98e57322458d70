import { useLayoutEffect, useState } from "preact/hooks";
import { Field } from "../../ui/controls.tsx";
import type { MazeChoices } from "./subject.ts";
import { t } from "./words.ts";

const USUAL = { wall: "#", start: "S", goal: "G" };
const NAMES = ["wall", "start", "goal"] as const;

/** For a maze drawn in other characters. It unfolds when one is set, or a message names one. */
export function Characters(props: {
  options: MazeChoices;
  advised: string[];
  onChange(change: Partial<MazeChoices>): void;
}) {
  const isNeeded = NAMES.some((name) => props.options[name] || props.advised.includes(name));
  const [isOpen, setOpen] = useState(isNeeded);
  useLayoutEffect(() => void (isNeeded && setOpen(true)), [isNeeded]);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.otherCharacters}</summary>
      {isOpen && (
        <div class="characters">
          {NAMES.map((name) => (
            <Field key={name} label={t[`${name}Mark`]}>
              <input
                type="text"
                value={props.options[name]}
                placeholder={USUAL[name]}
                spellcheck={false}
                autocapitalize="off"
                autocomplete="off"
                onInput={({ currentTarget }) => props.onChange({ [name]: currentTarget.value })}
              />
            </Field>
          ))}
        </div>
      )}
    </details>
  );
}
