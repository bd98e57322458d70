import { useState } from "preact/hooks";
import type { ContestProblem } from "../../../server/contests/schemas.ts";
import { api } from "../../ui/api.ts";
import { Notice } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { phaseOf, useNow } from "../clock.tsx";
import type { Admitted } from "../gate.tsx";
import { ProblemName } from "../problems.tsx";
import { Refused } from "../refused.tsx";
import { t } from "./words.ts";

/** Starts a test of some of the `untested` problems. The closed ones are ticked to begin with. */
export function Start(props: Admitted & { untested: ContestProblem[]; onStarted(): void }) {
  const { pass, contest, untested, onStarted } = props;
  const now = useNow();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const action = useAction();
  const isClosed = (problem: ContestProblem) => phaseOf(problem, now) === "closed";
  const opened = untested.filter((problem) => phaseOf(problem, now) !== "upcoming");
  const chosen = opened.filter((problem) => ticks[problem.id] ?? isClosed(problem));
  const ids = chosen.map(({ id }) => id);
  const noTicks = Object.fromEntries(opened.map(({ id }) => [id, false]));
  return (
    <Sheet title={t.newTest} class="final-test">
      <p>{t.about}</p>
      {opened.length > 0 && (
        <fieldset class="problem-filter">
          <legend>{t.testThese}</legend>
          {opened.map((problem) => (
            <label key={problem.id}>
              <input
                type="checkbox"
                checked={chosen.includes(problem)}
                onChange={() => setTicks({ ...ticks, [problem.id]: !chosen.includes(problem) })}
              />
              <ProblemName contest={contest} problem={problem.id} />
              {!isClosed(problem) && t.isOpen}
            </label>
          ))}
        </fieldset>
      )}
      {!opened.some(isClosed) && chosen.length === 0 && <Notice>{t.nothingClosed}</Notice>}
      {!chosen.every(isClosed) && <Notice kind="warning">{t.stillOpen}</Notice>}
      <Refused error={action.error} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={chosen.length === 0}
          aria-busy={action.busy}
          onClick={() => action.run(() => api().startFinalTest(pass, ids).then(onStarted))}
        >
          {t.start}
        </button>
        {opened.length > 1 && (
          <button
            type="button"
            onClick={() => setTicks(chosen.length > 0 ? noTicks : {})}
            disabled={chosen.length === 0 && !opened.some(isClosed)}
          >
            {chosen.length > 0 ? t.untickAll : t.tickClosed}
          </button>
        )}
      </div>
    </Sheet>
  );
}
