// One final test: of problems that were started together, and are all published or all not.
import type { Contest } from "../../../server/contests/schemas.ts";
import type { FinalEntry, FinalTest } from "../../../server/final-tests/schemas.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { timeText } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { Load } from "../../ui/use-load.ts";
import { phaseOf, useNow } from "../clock.tsx";
import type { Admitted } from "../gate.tsx";
import { Downloads } from "../owner/downloads.tsx";
import { Refresh } from "../owner/use-class-report.tsx";
import { titleOf } from "../problems.tsx";
import { Refused } from "../refused.tsx";
import { LaterWork } from "./later-work.tsx";
import { Progress } from "./progress.tsx";
import { Differences, FinalStandings } from "./results.tsx";
import { canComeLater, isHeld } from "./sources.ts";
import { t } from "./words.ts";

interface PublishProps extends Admitted {
  ids: string[];
  isReady: boolean;
  onPublish(): void;
}

function Publish({ contest, ids, isReady, onPublish }: PublishProps) {
  const now = useNow();
  const open = contest.problems.filter(
    (one) => ids.includes(one.id) && phaseOf(one, now) !== "closed",
  );
  const isLast = contest.problems.every(({ id, final }) => final || ids.includes(id));
  const text = isLast ? t.publishLast : t.publish;
  if (open.length > 0) {
    const question = t.closesQuestion(open.map(({ id }) => titleOf(contest, id)));
    return (
      <ConfirmButton text={text} question={question} disabled={!isReady} onConfirm={onPublish} />
    );
  }
  return (
    <button type="button" class="primary" disabled={!isReady} onClick={onPublish}>
      {text}
    </button>
  );
}

function UnderWay({ contest, entries }: { contest: Contest; entries: FinalEntry[] }) {
  const underWay = entries.flatMap(({ player, problem, endsAt }) =>
    endsAt ? t.until(player.name, titleOf(contest, problem), timeText(endsAt)) : [],
  );
  if (underWay.length === 0) return null;
  return (
    <Notice>
      <p>{t.underWay}</p>
      <ul>
        {underWay.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function Test(props: Admitted & { test: FinalTest; load: Load<unknown> }) {
  const { pass, contest, scoreboard, test, load } = props;
  const ids = test.problems.map(({ id }) => id);
  const action = useAction();
  // Also after a refusal, which a submission that has just come would cause.
  const act = (work: () => Promise<unknown>) => action.run(() => work().finally(load.reload));
  const publish = (isPublished: boolean) =>
    act(() => api().publishFinalTest(pass, isPublished, ids));
  const awaited = test.published ? [] : test.entries.filter((entry) => !canComeLater(entry));
  const has = (state: string) => awaited.some((entry) => entry.state === state);
  const isOutdated = test.problems.some(({ outdated }) => outdated);
  // New work on a published test counts at once, so it runs only when the owner says so.
  const isRunning =
    !test.published && !isOutdated && test.entries.some(({ state }) => state === "waiting");
  const done = isRunning || test.entries.some(isHeld) ? t.doneButLate : t.done;
  const isTested = !isOutdated && !has("waiting") && !has("under-way");
  const isReady = isTested && !has("unrunnable");
  return (
    <>
      <Sheet title={t.title} class="final-test" tools={<Refresh load={load} />}>
        <p class="aside">
          {t.begun(
            timeText(test.startedAt),
            ids.map((id) => titleOf(contest, id)),
          )}
        </p>
        {isRunning && (
          <Progress
            key={test.seed}
            pass={pass}
            contest={contest}
            test={test}
            onChange={load.reload}
          />
        )}
        {isOutdated && <Notice kind="warning">{t.outdated}</Notice>}
        <UnderWay contest={contest} entries={awaited} />
        {isTested && (
          <p role="status">{test.published ? t.published : isReady ? done : t.choicesLeft}</p>
        )}
        <Refused error={action.error} />
        <div class="row">
          {test.published ? (
            <>
              <Downloads pass={pass} title={contest.title} tables={["gradebook", "scoreboard"]} />
              <ConfirmButton
                text={t.withdraw}
                question={t.withdrawQuestion}
                onConfirm={() => publish(false)}
              />
            </>
          ) : (
            <>
              <Publish {...props} ids={ids} isReady={isReady} onPublish={() => publish(true)} />
              <ConfirmButton
                text={t.again}
                question={t.againQuestion}
                onConfirm={() => act(() => api().startFinalTest(pass, ids))}
              />
              <ConfirmButton
                text={t.discard}
                question={t.discardQuestion}
                onConfirm={() => act(() => api().deleteFinalTest(pass, ids))}
              />
            </>
          )}
        </div>
      </Sheet>
      <Differences
        {...props}
        onAccept={({ problem, player }, isAccepted) =>
          act(() => api().acceptLiveScore(pass, problem, player.id, isAccepted))
        }
        onAcceptAll={(isAccepted) => act(() => api().acceptLiveScores(pass, isAccepted, ids))}
      />
      <LaterWork {...props} />
      {isReady && (
        <FinalStandings
          contest={contest}
          test={test}
          isFinal={test.published && Boolean(scoreboard?.final)}
        />
      )}
    </>
  );
}
