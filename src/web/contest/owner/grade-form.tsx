import { useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { api } from "../../ui/api.ts";
import { Form } from "../../ui/controls.tsx";
import { fieldsLike, Stored, useStored } from "../../ui/storage.ts";
import { useAction } from "../../ui/use-action.ts";
import { Refused } from "../refused.tsx";
import { RemarkedField } from "../remarked-field.tsx";
import { t } from "./words.ts";

interface GradeFormProps {
  pass: Pass;
  player: string;
  progress: ProblemProgress;
  points: number;
  onChange(): void;
}

/** The owner's own score for one player on one problem. */
export function GradeForm({ pass, player, progress, points, onChange }: GradeFormProps) {
  const standing = { score: String(progress.score ?? ""), note: progress.note };
  const name = `grade.${pass.contest}.${player}.${progress.id}`;
  // Only what was typed is stored, so an untouched score follows the player's submissions.
  const stored = new Stored<Partial<typeof standing>>(name, Object, "tab");
  const { score, note } = fieldsLike(standing)(useStored(stored));
  const [cameUnsaved] = useState(score !== standing.score || note !== standing.note);
  const edit = (parts: Partial<typeof standing>) => stored.update((now) => ({ ...now, ...parts }));
  const action = useAction();
  const act = (work: () => Promise<unknown>) =>
    action.run(async () => {
      const sent = stored.text;
      await work();
      // Whatever was typed while it was being saved stays.
      if (stored.text === sent) stored.clear();
      onChange();
    });
  const give = (given: number | null) =>
    act(() => api().setGrade(pass, player, progress.id, { score: given, note }));
  const isOver = Number(score) > points;
  return (
    <details open={cameUnsaved}>
      <summary>{t.overrule}</summary>
      <Form onSubmit={() => give(Number(score))}>
        <RemarkedField
          label={t.ownScore(points)}
          kind="number"
          required
          min={0}
          max={CONTEST_LIMITS.maxScore}
          value={score}
          remark={isOver ? { kind: "warning", text: t.overPoints(points) } : undefined}
          onChange={(typed) => edit({ score: typed })}
        />
        <RemarkedField
          label={t.note}
          kind="lines"
          maxLength={CONTEST_LIMITS.noteLength}
          value={note}
          onChange={(typed) => edit({ note: typed })}
        />
        <p class="aside">{t.replacesBoth}</p>
        <Refused error={action.error} />
        <div class="row">
          <button type="submit" class="primary" aria-busy={action.busy}>
            {t.setScore}
          </button>
          <button type="button" onClick={() => give(null)}>
            {t.excuse}
          </button>
          {progress.basis === "owner" && (
            <button
              type="button"
              onClick={() => act(() => api().clearGrade(pass, player, progress.id))}
            >
              {t.takeBack}
            </button>
          )}
        </div>
      </Form>
    </details>
  );
}
