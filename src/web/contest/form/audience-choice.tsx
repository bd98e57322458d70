import { AUDIENCES } from "../../../server/contests/settings.ts";
import { Choice } from "../../ui/controls.tsx";
import type { ContestFields } from "./draft.ts";
import { t } from "./words.ts";

/** Who sees other players' names and scores. */
export function AudienceChoice(props: {
  contest: ContestFields;
  onEdit(edit: Partial<ContestFields>): void;
}) {
  const chosen = props.contest.scoreboard;
  return (
    <div class="audience-choice">
      <Choice
        label={t.audience}
        value={chosen}
        options={AUDIENCES.map((one) => [one, t[`${one}Sees`]] as const)}
        onChange={(scoreboard) => props.onEdit({ scoreboard })}
      />
      <p class="aside">{t[`${chosen}SeesNote`]}</p>
    </div>
  );
}
