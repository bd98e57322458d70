import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "./words.ts";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}

/** Radio buttons, drawn as a row of squares. */
export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Form(props: { onSubmit: (fields: FormData) => void; children: ComponentChildren }) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit(new FormData(event.currentTarget));
      }}
    >
      {props.children}
    </form>
  );
}

export function FileButton(props: {
  text: string;
  accept?: string;
  isFolder?: boolean;
  disabled?: boolean;
  onFiles(files: File[]): void;
}) {
  const picker = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = Array.from(currentTarget.files ?? []);
    currentTarget.value = "";
    if (files.length > 0) props.onFiles(files);
  }
  return (
    <>
      <button type="button" disabled={props.disabled} onClick={() => picker.current?.click()}>
        {props.text}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={props.accept}
        {...(props.isFolder && { webkitdirectory: true })}
        onChange={take}
      />
    </>
  );
}

interface ConfirmProps {
  /** Names the action. */
  text: string;
  question: string;
  onConfirm: () => void;
}

/** Opens as it is drawn. Whatever the answer, `onClose` is called. */
export function ConfirmDialog(props: ConfirmProps & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-label={props.text} onClose={props.onClose}>
      <p>{props.question}</p>
      <div class="row">
        <button type="button" onClick={close}>
          {t.cancel}
        </button>
        <button
          type="button"
          class="primary"
          onClick={() => {
            close();
            props.onConfirm();
          }}
        >
          {props.text}
        </button>
      </div>
    </dialog>
  );
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmButton({ disabled, ...props }: ConfirmProps & { disabled?: boolean }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => setAsking(true)}>
        {props.text}
      </button>
      {asking && <ConfirmDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
