import type { Pass } from "../../../client/client.ts";
import type { BrowserSource } from "../../../runners/browser/prepare.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import { FinishInCommand, TimeToFinish } from "../../contest/player/unfinished.tsx";
import { Refused } from "../../contest/refused.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Prose } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { RunPlan } from "../runs.ts";
import { submissionPlan } from "./plan.ts";
import { pageLanguageOf, submittedSource } from "./submitted.ts";
import { t } from "./words.ts";

interface FinishProps {
  pass: Pass;
  progress: ProblemProgress;
  unfinished: NonNullable<ProblemProgress["unfinished"]>;
  isBlocked: boolean;
  onRun(plan: RunPlan, source: BrowserSource): void;
}

/** An unfinished submission goes on with the source that the server has, whatever is in the editor. */
export function Finish({ pass, progress, unfinished, isBlocked, onRun }: FinishProps) {
  const { number, notJudged } = unfinished;
  const action = useAction();
  const language = pageLanguageOf(progress.submissions.find((one) => one.number === number));

  const advice = language ? t.unfinished(number) : t.finishElsewhere(number);

  async function finish() {
    const source = await submittedSource(pass, progress.id, number);
    if (source) onRun(submissionPlan(pass, number), source);
  }
  return (
    <Notice kind="warning">
      <p>
        <Prose text={notJudged ? t.leftOpen(number) : advice} />
      </p>
      {notJudged && <FinishInCommand pass={pass} progress={progress} />}
      <TimeToFinish {...unfinished} />
      {language && (
        <div class="row">
          <button
            type="button"
            class={notJudged ? undefined : "primary"}
            disabled={isBlocked}
            onClick={() => action.run(finish)}
          >
            {notJudged ? t.tryHereAgain : t.finish(number)}
          </button>
        </div>
      )}
      <Refused error={action.error} />
    </Notice>
  );
}
