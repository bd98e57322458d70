import { useState } from "preact/hooks";
import type { Contest, ContestChange } from "../../../server/contests/schemas.ts";
import { fieldsLike, Stored, useStored } from "../../ui/storage.ts";
import { ContestForm } from "./contest-form.tsx";
import { changeOf, draftOf, NO_EDITS } from "./draft.ts";
import { t } from "./words.ts";

export function ChangeContestForm(props: {
  contest: Contest;
  onSubmit(change: ContestChange): Promise<void>;
}) {
  const { contest, onSubmit } = props;
  const stored = new Stored(`settings.${contest.id}`, fieldsLike(NO_EDITS), "tab");
  const edits = useStored(stored);
  const [isSaved, setSaved] = useState(false);
  const base = draftOf(contest);
  const change = changeOf(base, edits);
  const isIdle = Object.keys(change).length === 0;

  async function save() {
    const sent = stored.text;
    await onSubmit(change);
    // Whatever was typed while it was being saved stays.
    if (stored.text === sent) stored.clear();
    setSaved(true);
  }

  function discard() {
    stored.clear();
    setSaved(false);
  }
  return (
    <ContestForm
      base={base}
      edits={edits}
      onEdits={(next) => stored.write(next)}
      started={contest.problems.filter(({ started }) => started).map(({ id }) => id)}
      final={contest.problems.filter(({ final }) => final).map(({ id }) => id)}
      submitText={t.save}
      isIdle={isIdle}
      onSubmit={save}
    >
      {!isIdle && (
        <button type="button" onClick={discard}>
          {t.discard}
        </button>
      )}
      <span role="status">{isIdle ? isSaved && t.saved : t.unsaved}</span>
    </ContestForm>
  );
}
