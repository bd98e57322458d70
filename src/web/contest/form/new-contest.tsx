import type { NewContest } from "../../../server/contests/schemas.ts";
import { Choice } from "../../ui/controls.tsx";
import { serverNow } from "../../ui/server-time.ts";
import { fieldsLike, Stored, useStored } from "../../ui/storage.ts";
import { RemarkedField } from "../remarked-field.tsx";
import { ContestForm } from "./contest-form.tsx";
import { BLANK, changeOf, type Edits, edited, localTime, NO_EDITS } from "./draft.ts";
import { editsOf, isWeekly, READY_SETS, type ReadySet } from "./ready-sets.ts";
import { t } from "./words.ts";

/** A set that is chosen decides which problems are in. What else was set by hand stays. */
function withoutTicks({ contest, problems }: Edits): Edits {
  const adjusted = Object.entries(problems).map(([id, { isIncluded, ...rest }]) => [id, rest]);
  return { contest, problems: Object.fromEntries(adjusted) };
}

/** The edits lie over a ready set, so the set's days can move under them. */
export function NewContestForm({ onSubmit }: { onSubmit(settings: NewContest): Promise<void> }) {
  const today = localTime(new Date(serverNow())).slice(0, 10);
  const blank = { ...NO_EDITS, set: "", firstDay: today };
  const stored = new Stored("newContest", fieldsLike(blank), "tab");
  const form = useStored(stored);
  const set = READY_SETS.find((one) => one === form.set) ?? "jigsawOnly";
  const base = edited(BLANK, editsOf(set, form.firstDay));

  const change = (parts: Partial<typeof blank>) => stored.update((now) => ({ ...now, ...parts }));
  const chooseSet = (chosen: ReadySet) => change({ ...withoutTicks(form), set: chosen });

  async function create() {
    await onSubmit({ title: "", problems: [], ...changeOf(BLANK, edited(base, form)) });
    stored.clear();
  }

  const sets = (
    <>
      <div class="ready-sets">
        <Choice
          label={t.readySet}
          value={set}
          options={READY_SETS.map((one) => [one, t[one]] as const)}
          onChange={chooseSet}
        />
      </div>
      {isWeekly(set) && (
        <div class="fields settings first-day">
          <RemarkedField
            label={t.firstDay}
            kind="date"
            value={form.firstDay}
            onChange={(firstDay) => change({ firstDay })}
          />
          <p class="aside">{t[`${set}Plan`]}</p>
        </div>
      )}
    </>
  );
  return (
    <ContestForm
      base={base}
      edits={form}
      onEdits={change}
      sets={sets}
      submitText={t.create}
      onSubmit={create}
    />
  );
}
