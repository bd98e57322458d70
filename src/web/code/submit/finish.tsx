import type { Pass } from "../../../client/client.ts";
import type { ProblemProgress } from "../../../contract/player-schemas.ts";
import { STARTER_LANGUAGES } from "../../../judge/problem.ts";
import { FinishInCommand, TimeToFinish } from "../../contest/player/unfinished.tsx";
import { Refused } from "../../contest/refused.tsx";
import { api } from "../../kit/api.ts";
import { Notice } from "../../kit/notice.tsx";
import { Prose } from "../../kit/page.tsx";
import { useAction } from "../../kit/use-action.ts";
import type { Program } from "../programs.ts";
import type { RunPlan } from "../runs.ts";
import { submissionPlan } from "./plan.ts";
import { t } from "./words.ts";

interface FinishProps {
  pass: Pass;
  progress: ProblemProgress;
  unfinished: NonNullable<ProblemProgress["unfinished"]>;
  isBlocked: boolean;
  onRun(plan: RunPlan, program: Program): void;
}

/** An unfinished submission goes on with the source that the server has, whatever is in the editor. */
export function Finish({ pass, progress, unfinished, isBlocked, onRun }: FinishProps) {
  const { number, notJudged } = unfinished;
  const action = useAction();
  const submitted = progress.submissions.find((one) => one.number === number);
  const language = STARTER_LANGUAGES.find((one) => one === submitted?.language);

  const advice = language ? t.unfinished(number) : t.finishElsewhere(number);

  async function finish() {
    const { source } = await api().submission(pass, { problem: progress.id, number });
    if (source && language) onRun(submissionPlan(pass, number), { language, source: source.text });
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
