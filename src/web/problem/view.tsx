import "./code.css";
import { useMemo, useRef } from "preact/hooks";
import { TIME_LIMIT_SECONDS } from "../../judge/limits.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { findProblem } from "../../problems/catalogue.ts";
import { type Address, addressOf } from "../ui/address.ts";
import { language, say } from "../ui/language.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { Heading, Prose } from "../ui/page.tsx";
import { useStore } from "../ui/store.ts";
import { CaseDetail } from "./case-detail.tsx";
import { Editor } from "./editor.tsx";
import { errorMarksOf, Feedback } from "./feedback.tsx";
import { Practice } from "./practice.tsx";
import { ProgramTools, Runtime } from "./program-tools.tsx";
import { Results } from "./results.tsx";
import { isUnderWay, type RunPlan, runs, startRun, submissionUnderWay } from "./runs.ts";
import { useSource } from "./sources.ts";
import { Statement } from "./statement.tsx";
import { Submitting } from "./submit/submit.tsx";
import { useAuthor } from "./use-author.ts";
import { useFindings } from "./use-findings.ts";
import { t } from "./words.ts";

function AllProblems() {
  return (
    <a class="button" href={addressOf("problems")}>
      {t.allProblems}
    </a>
  );
}

interface PageProps {
  problem: BuiltInProblem;
  contest?: string;
  author: string | null;
}

function ProblemPage({ problem, contest, author }: PageProps) {
  const editing = useSource(problem, author);
  const { shelf, source, practice, isSaved, write } = editing;
  const latest = useStore(runs)[problem.id];
  // At a shared computer, the last player's results are not the next one's.
  const isAnothers = author && latest?.plan.author && latest.plan.author !== author;
  const run = isAnothers ? undefined : latest;
  const findings = useFindings(run);
  const submitting = submissionUnderWay();
  const runButton = useRef<HTMLButtonElement>(null);
  const onRun = (plan: RunPlan, chosen = source) =>
    void startRun(problem, chosen, { ...plan, author });

  // Lines are numbered as they were when the program ran.
  const stderr = (findings?.shown ?? run?.unjudged)?.stderr ?? "";
  const errors = useMemo(
    () => (run?.source.text === source.text ? errorMarksOf(run.error, stderr) : []),
    [run?.error, stderr, source.language],
  );
  const statement = useMemo(() => <Statement problem={problem} />, [language.value]);

  return (
    <>
      <Heading
        title={say(problem.title)}
        lead={t.terms(fullScoreOf(problem), problem.cases.length, TIME_LIMIT_SECONDS)}
      >
        <AllProblems />
      </Heading>
      <div class="columns coding">
        {statement}
        <div class="stack">
          <Submitting
            problem={problem}
            contest={contest}
            editing={editing}
            run={run}
            onRun={onRun}
          />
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
              errors={errors}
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
              shelf={shelf}
              runButton={runButton}
              canStop={isUnderWay(run) && !(run?.attempt && run.plan.pass)}
              isLocked={submitting !== undefined}
              onRun={onRun}
            >
              <Feedback run={run} source={source} findings={findings} />
            </Practice>
            <p class="aside">
              <Prose text={t[`${source.language}Help`] + t.keys} />
            </p>
          </section>
          <Results run={run} source={source} shown={findings?.result.case} />
        </div>
      </div>
      {findings && <CaseDetail key={findings.result} problem={problem} findings={findings} />}
    </>
  );
}

export function View({ parts: [id, contest] }: Address) {
  const problem = findProblem(id);
  const author = useAuthor(contest);
  if (author === undefined) return <Loading />;
  if (problem) return <ProblemPage key={author} {...{ problem, contest, author }} />;
  return (
    <Heading title={t.noProblem} lead={t.noProblemLead}>
      <AllProblems />
    </Heading>
  );
}
