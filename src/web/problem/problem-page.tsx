import "./code.css";

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { limitsOf, memoryName } from "../../judge/limits.ts";
import type { Manifest } from "../../judge/manifest.ts";
import type { StarterLanguage } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { addressOf } from "../ui/address.ts";
import { say } from "../ui/language.ts";
import { Notice } from "../ui/notice.tsx";
import { Heading, Prose } from "../ui/page.tsx";
import { useStore } from "../ui/store.ts";
import { CaseDetail } from "./case-detail.tsx";
import { Editor } from "./editor.tsx";
import { Feedback } from "./feedback.tsx";
import type { PageProblem } from "./page-problem.ts";
import { Practice } from "./practice.tsx";
import { ProgramTools, Runtime } from "./program-tools.tsx";
import { Results } from "./results.tsx";
import { isUnderWay, type RunPlan, runs, startRun, submissionUnderWay } from "./runs.ts";
import { useSource } from "./sources.ts";
import { type ContestNews, Submitting } from "./submit/submit.tsx";
import { useFindings } from "./use-findings.ts";
import { useShownCase } from "./use-shown-case.ts";
import { t } from "./words.ts";

interface CodingProps {
  problem: PageProblem;
  /** The cases to offer and count, where a contest has only some. Explaining a failure may use any. */
  part?: Manifest;
  author: string | null;
  /** What stands beside the editor. */
  statement?: ComponentChildren;
  /** What stands under a run's outcome. */
  outcome?: ComponentChildren;
  /** What stands under the results, for the editor's language. */
  model?(language: StarterLanguage): ComponentChildren;
  /** A contest's owner may withhold the edit that a finding has. */
  showsEdits?: boolean;
  /** Without it there is no way to submit, as when an owner tries their own problem. */
  submitting?: { contest?: string; onOutdated?(): void; onNews?(news: ContestNews): void };
}

/** The editor, with its runs and their results. */
export function Coding(props: CodingProps) {
  const {
    problem,
    part = problem,
    author,
    statement,
    outcome,
    model,
    showsEdits = true,
    submitting: place,
  } = props;
  const editing = useSource(problem, author);
  const { shelf, source, practice, isSaved, write } = editing;
  const latest = useStore(runs)[problem.id];
  // At a shared computer, the last player's results are not the next one's.
  const isAnothers = latest?.plan.author && latest.plan.author !== author;
  const run = isAnothers ? undefined : latest;
  const onShow = useShownCase(run);
  const { findings, marks } = useFindings(run, onShow, source, showsEdits);
  const submitting = submissionUnderWay();
  const runButton = useRef<HTMLButtonElement>(null);
  const onRun = (plan: RunPlan, chosen = source) =>
    void startRun(problem, chosen, { ...plan, author });

  return (
    <>
      <div class={statement ? "columns coding" : undefined}>
        {statement}
        <div class="stack">
          {place && <Submitting {...place} {...{ problem, editing, run, onRun }} />}
          <section class="sheet program" aria-label={t.program}>
            <ProgramTools problem={problem} {...editing} />
            {source.language !== "javascript" && (
              <Runtime
                key={`${source.language} runtime`}
                language={source.language}
                run={run?.signal}
              />
            )}
            {practice && (
              <div class="row">
                <button type="button" onClick={() => write(practice)}>
                  {t.takePractice}
                </button>
                <p class="aside">{t.keptForPlayer}</p>
              </div>
            )}
            <Editor
              key={source.language}
              {...source}
              shelf={shelf}
              errors={marks}
              onChange={write}
              onRun={() => runButton.current?.click()}
            />
            {!isSaved && <Notice kind="warning">{t.unsaved}</Notice>}
            {submitting && submitting !== run && (
              <Notice>
                {t.lockedBy}{" "}
                <a
                  href={addressOf(
                    "problems",
                    submitting.problem.id,
                    submitting.plan.pass?.contest ?? "",
                  )}
                >
                  {say(submitting.problem.title)}
                </a>
              </Notice>
            )}
            <Practice
              problem={problem}
              offered={part.cases}
              shelf={shelf}
              runButton={runButton}
              canStop={run?.isSearching || (isUnderWay(run) && !(run?.attempt && run.plan.pass))}
              isLocked={submitting !== undefined}
              onRun={onRun}
            >
              <Feedback run={run} source={source} onShow={onShow} findings={findings} />
              {place?.contest && run?.state === "done" && !run.plan.pass && <p>{t.notSubmitted}</p>}
              {outcome}
            </Practice>
            <p class="aside">
              <Prose text={t[`${source.language}Help`] + t.keys} />
            </p>
          </section>
          <Results run={run} groups={part.groups} source={source} shown={onShow?.result.case} />
          {model?.(source.language)}
        </div>
      </div>
      {run && onShow && <CaseDetail key={onShow.result} problem={run.problem} onShow={onShow} />}
    </>
  );
}

export function ProblemPage({
  back,
  contest,
  onOutdated,
  onNews,
  ...props
}: Omit<CodingProps, "submitting" | "showsEdits"> &
  NonNullable<CodingProps["submitting"]> & { back: ComponentChildren }) {
  const { problem, part = problem } = props;
  const { title, cases } = part;
  const { timeLimit, memoryLimit } = limitsOf(problem);
  const terms = t.terms(fullScoreOf(part), cases.length, timeLimit, memoryName(memoryLimit));
  // A contest's page withholds edits until it hears that the owner allows them.
  const [showsEdits, setShowsEdits] = useState(false);
  function hear(news: ContestNews) {
    setShowsEdits(news.contest.edits);
    onNews?.(news);
  }
  return (
    <>
      <Heading title={say(title)} lead={terms}>
        {back}
      </Heading>
      <Coding
        {...props}
        showsEdits={!contest || showsEdits}
        submitting={{ contest, onOutdated, onNews: hear }}
      />
    </>
  );
}
