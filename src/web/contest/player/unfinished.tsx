import type { Pass } from "../../../client/client.ts";
import { clientLine } from "../../../core/shell.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import { addressOf } from "../../ui/address.ts";
import { CommandLines } from "../../ui/command-lines.tsx";
import { CopyLine } from "../../ui/copy.tsx";
import { timeText } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { remainingText, useNow } from "../clock.tsx";
import { joinCommand } from "../commands.tsx";
import { codelessJoinLink } from "../passes.ts";
import { titleOf } from "../problems.tsx";
import { t } from "./words.ts";

export function TimeToFinish({
  expiresAt,
  open,
  waiting,
}: NonNullable<ProblemProgress["unfinished"]>) {
  const left = remainingText(expiresAt, useNow());
  return (
    <p class="time-to-finish">{t.toFinish(open.length + waiting, timeText(expiresAt), left)}</p>
  );
}

/** Running such cases here again would meet the same limit. */
export function FinishInCommand({ pass, progress }: { pass: Pass; progress: ProblemProgress }) {
  const resume = ["submit", "--resume", "--problem", progress.id];
  return (
    <div class="stack">
      <p>{t.finishInCommand(progress.unfinished?.notJudged ?? 0)}</p>
      <CommandLines>
        {(shell) => (
          <>
            <CopyLine
              label={t.signIn}
              text={joinCommand(codelessJoinLink(pass.contest), pass.token, shell)}
              secret={pass.token}
            />
            <CopyLine label={t.thenResume} text={clientLine(shell, resume)} />
          </>
        )}
      </CommandLines>
    </div>
  );
}

export function Unfinished({ contest, progress }: { contest: Contest; progress: ProblemProgress }) {
  const { id, unfinished } = progress;
  if (!unfinished) return null;
  const { number } = unfinished;
  return (
    <Notice kind="warning">
      <p>
        <b>{t.unfinished(number, titleOf(contest, id))}</b> {t.costsNothing}
      </p>
      <TimeToFinish {...unfinished} />
      <div class="row">
        <a class="button primary" href={addressOf("problems", id, contest.id)}>
          {t.finish(number)}
        </a>
      </div>
    </Notice>
  );
}
