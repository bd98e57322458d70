import type { FinalEntry, FinalTest } from "../../../server/final-tests/schemas.ts";
import { timeText } from "../../ui/language.ts";
import { Sheet, Table } from "../../ui/page.tsx";
import type { Admitted } from "../gate.tsx";
import { ProblemName } from "../problems.tsx";
import { t as shared } from "../words.ts";
import { EntryHeading } from "./entry-heading.tsx";
import { canComeLater, entryKey } from "./sources.ts";
import { t } from "./words.ts";

function stateText({ state, endsAt = "", score }: FinalEntry): string {
  if (state === "extended" || state === "under-way") return t[state](timeText(endsAt));
  return state === "waiting" || state === "unrunnable" ? t[state] : t.scored(score);
}

/** The entries that publishing does not wait for. */
export function LaterWork({ contest, addressFor, test }: Admitted & { test: FinalTest }) {
  const entries = test.entries.filter(canComeLater);
  if (entries.length === 0) return null;
  return (
    <Sheet title={t.laterWork} class="later-work">
      <Table label={t.laterWork} columns={[shared.name, t.problem, t.whenSubmitted, t.title]}>
        {entries.map((entry) => {
          const { problem, late, live } = entry;
          return (
            <tr key={entryKey(entry)}>
              <EntryHeading addressFor={addressFor} entry={entry} />
              <td>
                <ProblemName contest={contest} problem={problem} />{" "}
                <span class="tag">{late ? shared.late : shared.moreTime}</span>
              </td>
              <td>{live.score}</td>
              <td>{stateText(entry)}</td>
            </tr>
          );
        })}
      </Table>
      <p class="aside">{t.laterNote}</p>
    </Sheet>
  );
}
