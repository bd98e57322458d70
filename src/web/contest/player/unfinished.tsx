import type { Contest } from "../../../contract/contest-schemas.ts";
import type { ProblemProgress } from "../../../contract/player-schemas.ts";
import { addressOf } from "../../kit/address.ts";
import { timeText } from "../../kit/language.ts";
import { Notice } from "../../kit/notice.tsx";
import { remainingText, useNow } from "../clock.tsx";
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

export function Unfinished({ contest, progress }: { contest: Contest; progress: ProblemProgress }) {
  const { id, unfinished } = progress;
  if (!unfinished) return null;
  const { number } = unfinished;
  return (
    <Notice kind="warning">
      <p>
        <b>{t.unfinished(number, titleOf(id))}</b> {t.costsNothing}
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
