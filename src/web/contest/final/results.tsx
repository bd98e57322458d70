import type { Contest } from "../../../server/contests/schemas.ts";
import type { FinalEntry, FinalTest } from "../../../server/final-tests/schemas.ts";
import { t as reasons } from "../../jigsaw/words.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Sheet, Table } from "../../ui/page.tsx";
import type { Admitted } from "../gate.tsx";
import { hasQuestions, ProblemName } from "../problems.tsx";
import { t as shared } from "../words.ts";
import { EntryHeading } from "./entry-heading.tsx";
import { canComeLater, entryKey, isHeld } from "./sources.ts";
import { t } from "./words.ts";

const MOST_NAMED = 3;

const CHOICES: Partial<Record<FinalEntry["state"], boolean | null>> = {
  unrunnable: null,
  "live-accepted": true,
  "live-refused": false,
};
const hasNoRun = ({ state }: FinalEntry) => state in CHOICES;
const hasScore = (entry: FinalEntry) =>
  !isHeld(entry) && entry.state !== "waiting" && entry.state !== "unrunnable";
const differs = ({ state, score, live }: FinalEntry) => state === "tested" && score !== live.score;

function Change(props: { by: number }) {
  const by = Number(props.by.toFixed(4));
  if (by === 0) return null;
  return <span class={by > 0 ? "change up" : "change"}>{by > 0 ? `+${by}` : `−${-by}`}</span>;
}

function failuresText({ failed, unlisted = 0 }: FinalEntry): string {
  if (failed.length === 0) return t.allPassed;
  const named = failed.slice(0, MOST_NAMED).map((one) => `${one.case}: ${reasons[one.reason]}`);
  return t.failures(named, failed.length + unlisted - named.length);
}

interface ResultsProps extends Admitted {
  test: FinalTest;
  onAccept(entry: FinalEntry, isAccepted: boolean): void;
  onAcceptAll(isAccepted: boolean): void;
}

function Difference({
  contest,
  addressFor,
  test,
  entry,
  onAccept,
}: ResultsProps & { entry: FinalEntry }) {
  const { problem, source, live, score, state } = entry;
  return (
    <tr>
      <EntryHeading addressFor={addressFor} entry={entry} />
      <td>
        <ProblemName contest={contest} problem={problem} />{" "}
        {entry.late && <span class="tag">{shared.late}</span>}
      </td>
      <td class="figure">
        {live.score} →{" "}
        {state === "unrunnable" ? (
          "?"
        ) : (
          <>
            <b>{score}</b> <Change by={score - live.score} />
          </>
        )}
        {entry.overruled && <span class="tag">{t.overruled}</span>}
      </td>
      <td>
        {hasNoRun(entry) ? (
          <div class="row">
            <span class="tag">{source ? t.cannotRun : t.noSource}</span>
            {[true, false].map((accepts) => (
              <label key={String(accepts)}>
                <input
                  type="radio"
                  name={entryKey(entry)}
                  checked={CHOICES[state] === accepts}
                  disabled={test.published && state !== "unrunnable"}
                  onChange={() => onAccept(entry, accepts)}
                />
                {accepts ? t.accept : t.refuse}
              </label>
            ))}
          </div>
        ) : (
          <span class="aside">{failuresText(entry)}</span>
        )}
      </td>
    </tr>
  );
}

/** What the owner must look at before publishing: sources that were not run, then scores that moved. */
export function Differences(props: ResultsProps) {
  const { entries } = props.test;
  const shown = [...entries.filter(hasNoRun), ...entries.filter(differs)];
  const undecided = entries.filter(({ state }) => state === "unrunnable").length;
  return (
    <Sheet title={t.differences} class="differences">
      {undecided > 0 && (
        <Notice kind="warning">
          <p>{t.undecided(undecided)}</p>
          <div class="row">
            <button type="button" onClick={() => props.onAcceptAll(true)}>
              {t.acceptAll}
            </button>
            <ConfirmButton
              text={t.refuseAll}
              question={t.refuseAllQuestion}
              onConfirm={() => props.onAcceptAll(false)}
            />
          </div>
        </Notice>
      )}
      {shown.length === 0 ? (
        <p class="empty">{t.noDifferences}</p>
      ) : (
        <Table label={t.differences} columns={[shared.name, t.problem, t.liveToFinal, t.why]}>
          {shown.map((entry) => (
            <Difference key={entryKey(entry)} {...props} entry={entry} />
          ))}
        </Table>
      )}
      {entries.some(hasNoRun) && <p class="aside">{t.noRunNote}</p>}
    </Sheet>
  );
}

export function FinalStandings(props: { contest: Contest; test: FinalTest; isFinal: boolean }) {
  const { contest, test, isFinal } = props;
  const { standings, entries, problems, published } = test;
  // Of a player's entries in time on one problem, the last is the one that counts.
  const inTime = entries.filter((entry) => !canComeLater(entry));
  const counted = [
    ...new Map(inTime.map((one) => [`${one.player.id} ${one.problem}`, one])).values(),
  ];
  const changeOf = (player: string) =>
    counted
      .filter((entry) => entry.player.id === player && !entry.overruled && hasScore(entry))
      .reduce((sum, { score, live }) => sum + score - live.score, 0);
  const title = isFinal ? shared.finalStandings : published ? t.standingsNow : t.preview;
  const asks = hasQuestions(contest, problems);
  return (
    <Sheet title={title} class="final-standings">
      <Table
        label={title}
        columns={[shared.rank, shared.name, shared.score, ...(asks ? [shared.questions] : [])]}
      >
        {standings.map(({ id, rank, name, score, used }) => (
          <tr key={id}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td class="figure">
              <b>{score}</b> <Change by={changeOf(id)} />
            </td>
            {asks && <td>{used}</td>}
          </tr>
        ))}
      </Table>
    </Sheet>
  );
}
