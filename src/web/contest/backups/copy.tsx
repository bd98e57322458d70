import { useMemo, useState } from "preact/hooks";
import { randomKey } from "../../../core/random.ts";
import { MOST_SHIFT_DAYS } from "../../../server/backups/shift.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { DAY_MS } from "../../../server/contests/terms.ts";
import { api } from "../../ui/api.ts";
import { Form } from "../../ui/controls.tsx";
import { language } from "../../ui/language.ts";
import { Sheet } from "../../ui/page.tsx";
import { serverNow } from "../../ui/server-time.ts";
import { useAction } from "../../ui/use-action.ts";
import { localTime } from "../form/draft.ts";
import { enter, type KeptPass } from "../passes.ts";
import { RemarkedField } from "../remarked-field.tsx";
import { uploadKey } from "../upload-key.tsx";
import { PATIENCE_MS, TransferTrouble } from "./transfer.tsx";
import { t } from "./words.ts";

const WEEKS_IN_A_YEAR = 52;

// A day is as a date input holds it. Days are counted in UTC, where each has 24 hours.
const dayOf = (time: number) => localTime(new Date(time)).slice(0, 10);
const daysFrom = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const dayAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
const dayText = (day: string) =>
  new Date(day).toLocaleDateString(language.value, { dateStyle: "full", timeZone: "UTC" });

/** The same weekday a year on, or the next one to come if that has passed. */
function usualDayFor(firstDay: string): string {
  const weeksAgo = Math.ceil(daysFrom(firstDay, dayOf(serverNow())) / 7);
  return dayAfter(firstDay, 7 * Math.max(WEEKS_IN_A_YEAR, weeksAgo));
}

export function Copy({ pass, contest }: { pass: KeptPass; contest: Contest }) {
  const action = useAction();
  const [edits, setEdits] = useState<{ title?: string; day?: string }>({});
  const firstDay = contest.plannedStart && dayOf(Date.parse(contest.plannedStart));
  const { title = contest.title, day = firstDay ? usualDayFor(firstDay) : "" } = edits;
  const shiftDays = firstDay ? daysFrom(firstDay, day) : 0;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  // A second press, after a reply was lost, gets the same copy.
  const idempotencyKey = useMemo(randomKey, [title, shiftDays]);

  async function copy() {
    const wanted = { title, shiftDays, timeZone };
    const options = { idempotencyKey, uploadKey: uploadKey.read() };
    const made = await api(PATIENCE_MS).copyContest(pass, wanted, options);
    enter("owner", { contest: made.id, token: made.ownerToken, title: made.title });
  }

  return (
    <Sheet title={t.copyTitle}>
      <p class="aside">{t.copyNote}</p>
      <Form onSubmit={() => action.run(copy)}>
        <RemarkedField
          label={t.newTitle}
          required
          maxLength={CONTEST_LIMITS.titleLength}
          value={title}
          onChange={(changed) => setEdits({ ...edits, title: changed })}
        />
        {firstDay && (
          <RemarkedField
            label={t.firstDay}
            kind="date"
            required
            min={dayAfter(firstDay, -MOST_SHIFT_DAYS)}
            max={dayAfter(firstDay, MOST_SHIFT_DAYS)}
            value={day}
            remark={shiftDays % 7 ? { kind: "warning", text: t.otherWeekdays } : undefined}
            onChange={(changed) => setEdits({ ...edits, day: changed })}
          />
        )}
        {firstDay && Math.abs(shiftDays) <= MOST_SHIFT_DAYS && (
          <p class="aside">
            {shiftDays === 0
              ? t.stays
              : `${t.moves(dayText(firstDay), dayText(day), shiftDays)} ${t.keepsHours(timeZone)}`}
          </p>
        )}
        <TransferTrouble error={action.error} />
        <div class="row">
          <button type="submit" aria-busy={action.busy}>
            {t.copy}
          </button>
        </div>
      </Form>
    </Sheet>
  );
}
