import "./contest.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CONTEST_LIMITS } from "../../contest/settings.ts";
import type { Contest, NewContest } from "../../contract/contest-schemas.ts";
import { Field, Form } from "../kit/controls.tsx";
import { Notice, Trouble } from "../kit/notice.tsx";
import { useAction } from "../kit/use-action.ts";
import { CasePicker } from "./case-picker.tsx";
import { t } from "./words.ts";

const TIMES = ["opensAt", "closesAt"] as const;
const COUNTS = ["maxSubmissions", "maxPlayers"] as const;

type Settings = Pick<Contest, "title" | "cases" | (typeof TIMES | typeof COUNTS)[number]>;

/** A time as `datetime-local` wants it: on the reader's clock, to the minute. */
function localTime(iso: string | null): string {
  if (!iso) return "";
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function settingsIn(fields: FormData, before: Settings, cases: string[]): NewContest {
  const settings: NewContest = { title: String(fields.get("title")), cases };
  for (const name of COUNTS) settings[name] = Number(fields.get(name));
  for (const name of TIMES) {
    const given = String(fields.get(name));
    // A time that was not touched keeps its seconds.
    if (given !== localTime(before[name]))
      settings[name] = given ? new Date(given).toISOString() : null;
  }
  return settings;
}

interface SettingsFormProps {
  settings: Settings;
  submitText: string;
  onSubmit(settings: NewContest): Promise<void>;
  /** Shown beside the button. */
  children?: ComponentChildren;
}

export function SettingsForm({ settings, submitText, onSubmit, children }: SettingsFormProps) {
  const [cases, setCases] = useState(settings.cases);
  const action = useAction();
  return (
    <Form onSubmit={(fields) => action.run(() => onSubmit(settingsIn(fields, settings, cases)))}>
      <Field label={t.title}>
        <input
          name="title"
          required
          maxLength={CONTEST_LIMITS.titleLength}
          defaultValue={settings.title}
        />
      </Field>
      <CasePicker cases={cases} onChange={setCases} />
      {cases.length === 0 && <Notice kind="warning">{t.noCases}</Notice>}
      <div class="fields settings">
        {TIMES.map((name) => (
          <Field key={name} label={t[name]}>
            <input
              name={name}
              type="datetime-local"
              max="9999-12-30T23:59"
              defaultValue={localTime(settings[name])}
            />
          </Field>
        ))}
        {COUNTS.map((name) => (
          <Field key={name} label={t[name]}>
            <input
              name={name}
              type="number"
              required
              min={1}
              max={CONTEST_LIMITS[name]}
              defaultValue={settings[name]}
            />
          </Field>
        ))}
      </div>
      <Trouble error={action.error} />
      <div class="row">
        <button type="submit" class="primary" disabled={cases.length === 0} aria-busy={action.busy}>
          {submitText}
        </button>
        {!action.error && !action.busy && children}
      </div>
    </Form>
  );
}
