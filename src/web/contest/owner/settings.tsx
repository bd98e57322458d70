import type { ContestChange } from "../../../server/contests/schemas.ts";
import { JIGSAW } from "../../../server/sessions/view.ts";
import { go } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Backup } from "../backups/backup.tsx";
import { Copy } from "../backups/copy.tsx";
import { submittingPhaseOf, useNow } from "../clock.tsx";
import { ChangeContestForm } from "../form/change-contest.tsx";
import type { Admitted } from "../gate.tsx";
import { forgetContest, keepPass } from "../passes.ts";
import { Refused } from "../refused.tsx";
import { Downloads } from "./downloads.tsx";
import { t } from "./words.ts";

export function Settings({ pass, contest, onContest }: Admitted) {
  const deletion = useAction();
  const closing = useAction();
  const now = useNow();
  const isClosed =
    contest.problems.length > 0 &&
    contest.problems.every((problem) => submittingPhaseOf(problem, now) === "closed");
  const roster = useLoad(
    async () => (isClosed ? api().players(pass) : undefined),
    [isClosed, contest.revision],
  );
  const ownTimes = roster.value?.players.flatMap(({ closesAt }) => Object.values(closesAt));
  const isAllClosed = isClosed && ownTimes?.every((time) => Date.parse(time) <= now);

  async function save(change: ContestChange) {
    const changed = await api().changeContest(pass, change);
    keepPass("owner", { ...pass, title: changed.title });
    onContest(changed);
  }

  async function deleteContest() {
    await api().deleteContest(pass);
    forgetContest(pass.contest);
    go("contests");
  }

  return (
    <div class="columns mostly-left">
      <Sheet title={t.settings}>
        <ChangeContestForm contest={contest} onSubmit={save} />
      </Sheet>
      <div class="stack">
        <Backup pass={pass} />
        <Copy pass={pass} contest={contest} />
        <Sheet title={t.deleteTitle}>
          {isAllClosed ? (
            <p role="status">{t.allClosed}</p>
          ) : (
            <div class="row">
              <ConfirmButton
                text={t.closeAll}
                question={t.closeAllQuestion}
                onConfirm={() => closing.run(() => save({ close: true }))}
              />
            </div>
          )}
          <Refused error={closing.error} />
          <p class="aside">{t.deleteNote}</p>
          <div class="row">
            <Downloads
              pass={pass}
              title={contest.title}
              tables={[
                "gradebook",
                "scoreboard",
                ...(contest.problems.some(({ id }) => id === JIGSAW) ? ["results" as const] : []),
              ]}
            />
          </div>
          <div class="row">
            <ConfirmButton
              text={t.delete}
              question={t.deleteQuestion}
              onConfirm={() => deletion.run(deleteContest)}
            />
          </div>
          <Refused error={deletion.error} />
        </Sheet>
      </div>
    </div>
  );
}
