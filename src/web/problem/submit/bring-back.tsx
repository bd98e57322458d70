import { useEffect, useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import { Refused } from "../../contest/refused.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { PageProblem } from "../page-problem.ts";
import { type Editing, isStarter, languagesWritten } from "../sources.ts";
import { useOpening } from "../use-opening.tsx";
import { pageLanguageOf, submittedSource } from "./submitted.ts";
import { t } from "./words.ts";

interface BringBackProps {
  pass: Pass;
  problem: PageProblem;
  progress: ProblemProgress;
  editing: Editing;
}

/** Puts the last submitted source in the editor: unasked, if the browser has none of this player's. */
export function BringBack({ pass, problem, progress, editing }: BringBackProps) {
  const number = progress.submissions.findLast(pageLanguageOf)?.number;
  const [brought, setBrought] = useState<number>();
  const opening = useOpening(editing);
  const action = useAction();
  const isEmpty = () => languagesWritten(editing.shelf).length === 0;

  async function bringBack({ isAsked }: { isAsked: boolean }) {
    const source = number && (await submittedSource(pass, problem.id, number));
    // The player may have begun to type while it was on its way.
    if (!source || !(isAsked || (isEmpty() && !isStarter(problem, source)))) return;
    opening.open(source, t.submissionName(number));
    if (!isAsked) setBrought(number);
  }
  useEffect(() => {
    if (isEmpty()) void action.run(() => bringBack({ isAsked: false }));
  }, []);

  if (!number) return null;
  return (
    <>
      <div class="row submit-buttons">
        <button
          type="button"
          aria-busy={action.busy}
          onClick={() => action.run(() => bringBack({ isAsked: true }))}
        >
          {t.bringBack(number)}
        </button>
        <p class="aside" role="status">
          {brought === number && t.broughtBack(number)}
        </p>
      </div>
      <Refused error={action.error} />
      {opening.dialog}
    </>
  );
}
