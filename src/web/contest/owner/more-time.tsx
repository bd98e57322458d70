import { useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { hasMoreTime } from "../../../client/own-times.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import type { ContestProblem } from "../../../server/contests/schemas.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton, Form } from "../../ui/controls.tsx";
import { timeText } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { localTime } from "../form/draft.ts";
import { Refused } from "../refused.tsx";
import { RemarkedField } from "../remarked-field.tsx";
import { t } from "./words.ts";

interface MoreTimeProps {
  pass: Pass;
  player: string;
  problem: ContestProblem;
  progress: ProblemProgress;
  onChange(): void;
}

/** One player's own due time on one problem. A problem with no due time needs none. */
export function MoreTime({ pass, player, problem, progress, onChange }: MoreTimeProps) {
  const [typed, setTyped] = useState<string>();
  const [isTried, setTried] = useState(false);
  const action = useAction();
  if (!problem.closesAt || !progress.closesAt) return null;
  const isGiven = hasMoreTime(problem, progress);
  const due = typed ?? localTime(new Date(progress.closesAt));
  const isLater = Date.parse(due) > Date.parse(problem.closesAt);
  const give = (time: string | null) =>
    action.run(async () => {
      await api().changePlayer(pass, player, { closesAt: { [problem.id]: time } });
      onChange();
    });
  function submit() {
    setTried(true);
    if (isLater) void give(new Date(due).toISOString());
  }
  return (
    <details class="more-time">
      <summary>
        {isGiven ? <mark>{t.hasTime(timeText(progress.closesAt))}</mark> : t.giveTime}
      </summary>
      <Form onSubmit={submit}>
        <RemarkedField
          label={t.ownDue}
          kind="datetime-local"
          max="9999-12-30T23:59"
          required
          value={due}
          remark={isTried && !isLater ? { kind: "fault", text: t.notLater } : undefined}
          onChange={setTyped}
        />
        <p class="aside">{t.ownDueNote(timeText(problem.closesAt))}</p>
        {problem.final && <Notice kind="warning">{t.ownDueTested}</Notice>}
        <Refused error={action.error} />
        <div class="row">
          <button type="submit" class="primary" aria-busy={action.busy}>
            {t.setTime}
          </button>
          {isGiven && (
            <ConfirmButton
              text={t.takeTimeBack}
              question={t.takeTimeBackQuestion}
              onConfirm={() => give(null)}
            />
          )}
        </div>
      </Form>
    </details>
  );
}
