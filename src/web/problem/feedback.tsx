// What stands right under the editor: how the run is going, and what the program and its compiler said.
import { CompileError, NotJudgedError } from "../../judge/runner.ts";
import { HOPELESS } from "../../judge/time-limit.ts";
import { passed, VERDICT_OF } from "../../judge/verdicts.ts";
import { BrowserLimitError } from "../../runners/browser/errors.ts";
import type { BrowserSource } from "../../runners/browser/prepare.ts";
import type { ShownFinding } from "../../server/submissions/schemas.ts";
import { Findings } from "../findings/list.tsx";
import { Badge } from "../jigsaw/verdict.tsx";
import { say } from "../ui/language.ts";
import { Notice, Trouble } from "../ui/notice.tsx";
import { Prose } from "../ui/page.tsx";
import { Printout } from "./exhibits.tsx";
import { withoutRepeat } from "./failed-case.tsx";
import { isSingleInput } from "./practice-plans.ts";
import { OtherSource, showDetail } from "./results.tsx";
import type { Run } from "./runs.ts";
import type { CaseOnShow } from "./use-shown-case.ts";
import { t } from "./words.ts";

export function RunTrouble({ error, retry }: { error: unknown; retry?: () => void }) {
  if (error instanceof CompileError)
    return <Printout label={t.compilerSaid} text={error.message} />;
  if (!(error instanceof NotJudgedError)) return <Trouble error={error} retry={retry} />;
  return (
    <Notice kind="error">
      <Prose text={say(error.phrase)} />
    </Notice>
  );
}

/** The cases that have no verdict, with each cause once. */
function NotJudged({ run }: { run: Run }) {
  // Beside Submit stands how to finish a submission, which the usual advice would contradict.
  const causeOf = (why: NotJudgedError) =>
    say(run.submission && why instanceof BrowserLimitError ? why.limit : why.phrase);
  const causes = new Set(Array.from(run.notJudged.values(), causeOf));
  if (causes.size === 0) return null;
  return (
    <Notice kind="warning">
      <p>
        <b>{t.notJudgedCases(run.notJudged.size)}</b>
      </p>
      {[...causes].map((cause) => (
        <p key={cause}>
          <Prose text={cause} />
        </p>
      ))}
    </Notice>
  );
}

function statusOf(run: Run): string {
  const { state, cases, results, error, attempt, plan, submission, notJudged } = run;
  if (plan.pass && attempt && !submission && state === "running") return t.preparing;
  if (error instanceof NotJudgedError && attempt && !submission) {
    return plan.pass ? `${t.notJudged} ${t.noneSpent}` : t.notJudged;
  }
  if (!attempt && state === "stopped") {
    const what = error instanceof CompileError ? t.notCompiled : t.notStarted;
    return plan.pass ? `${what} ${t.noneSpent}` : what;
  }
  if (state === "running") return t.running(results.length + notJudged.size, cases.length);
  if (state === "hopeless") return t.hopeless(HOPELESS);
  if (state !== "done") return t[state];
  if (notJudged.size > 0)
    return t.partlyJudged(results.filter(passed).length, cases.length, notJudged.size);
  return cases.length > 1 ? t.doneAll(results.filter(passed).length, cases.length) : t.done;
}

export function RunStatus({ run }: { run?: Run }) {
  return (
    <p class="aside run-status" role="status">
      {run && statusOf(run)}
    </p>
  );
}

function CaseEnding({ onShow: { testCase, shown, mistake } }: { onShow: CaseOnShow }) {
  return (
    <div class="outcome">
      <Badge verdict={VERDICT_OF[shown.reason]} />
      <p>
        <b>
          {t.labelled(isSingleInput(testCase) ? say(testCase.about) : t.caseName(testCase.name))}
        </b>{" "}
        {say(shown.phrase)}{" "}
        {mistake && <mark>{withoutRepeat(say(mistake.advice), say(shown.phrase))}</mark>}
      </p>
      <button type="button" onClick={showDetail}>
        {passed(shown) ? t.seeCase : t.seeWhy}
      </button>
    </div>
  );
}

interface FeedbackProps {
  run?: Run;
  source: BrowserSource;
  onShow?: CaseOnShow;
  findings: readonly ShownFinding[];
}

function searchStateOf({ isSearching, results, signal }: Run) {
  if (isSearching === undefined || signal.aborted || results.every(passed)) return undefined;
  return isSearching ? "looking" : "ended";
}

export function Feedback({ run, source, onShow, findings }: FeedbackProps) {
  // How a submission is going, and what stopped it, are said beside Submit.
  const practice = run?.plan.pass ? undefined : run;
  const unjudged = run?.unjudged;
  const { stderr, output } = onShow?.shown ?? unjudged ?? {};
  const showsOutput = run?.problem.judge.kind === "batch" && run.cases.every(isSingleInput);
  const afterAnswer = onShow?.shown.afterAnswer;
  return (
    <div class="stack feedback">
      {run && <OtherSource run={run} source={source} />}
      <RunStatus run={practice} />
      <RunTrouble error={practice?.error} />
      {run && <NotJudged run={run} />}
      {onShow && <CaseEnding onShow={onShow} />}
      {unjudged?.fault && <Notice kind="error">{say(unjudged.fault.phrase)}</Notice>}
      {afterAnswer && (
        <Notice kind="warning">
          {say(afterAnswer)} {t.afterAnswer}
        </Notice>
      )}
      <Findings findings={findings} source={run?.source.text} state={run && searchStateOf(run)} />
      {showsOutput && output !== undefined && <Printout label={t.output} text={output} />}
      {stderr && <Printout label={t.debug} text={stderr} atEnd />}
    </div>
  );
}
