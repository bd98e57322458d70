// One submission, for its player and for the owner: the source beside a case.
import "./submissions.css";
import { useState } from "preact/hooks";
import type { SubmissionName } from "../../../client/client.ts";
import { VERDICT_OF } from "../../../judge/verdicts.ts";
import type { Submission } from "../../../server/submissions/schemas.ts";
import { findingsToShow } from "../../findings/shown.ts";
import { Badge } from "../../jigsaw/verdict.tsx";
import { rewriteAddress } from "../../ui/address.ts";
import { api } from "../../ui/api.ts";
import { timeText } from "../../ui/language.ts";
import { Loaded } from "../../ui/notice.tsx";
import { serverNow } from "../../ui/server-time.ts";
import { CommentForm } from "../comments/form.tsx";
import { ShownComment } from "../comments/shown.tsx";
import type { Admitted } from "../gate.tsx";
import { ProblemName } from "../problems.tsx";
import { usePlayerReport } from "../use-following.ts";
import { t as shared } from "../words.ts";
import { CaseSheet, FinalCaseSheet, type SubmissionCase } from "./case.tsx";
import { SourceSheet } from "./source.tsx";
import { t } from "./words.ts";

/** The submission that an address names, if it names one. */
export function submissionIn(query: URLSearchParams): SubmissionName | null {
  const problem = query.get("problem");
  const number = Number(query.get("submission"));
  const player = query.get("player") ?? undefined;
  return problem && Number.isInteger(number) && number > 0 ? { player, problem, number } : null;
}

const hasFailed = ({ verdict }: SubmissionCase) => verdict !== null && verdict !== "AC";

/** The shortest input is the easiest to follow, and a case that names a mistake says the most. */
function mostTelling(cases: readonly SubmissionCase[]): SubmissionCase | undefined {
  const failed = cases
    .filter(hasFailed)
    .sort((a, b) => (a.input?.length ?? Infinity) - (b.input?.length ?? Infinity));
  return (
    failed.find(({ mistake }) => mistake) ??
    failed[0] ??
    cases.find(({ verdict }) => !verdict) ??
    cases[0]
  );
}

/** Findings are posted after the last verdict, and the scoreboard's socket does not tell of them. */
const FINDINGS_DUE_MS = 2 * 60_000;

function mayChange({ finished, source, cases, submittedAt }: Submission): boolean {
  const isRecent = serverNow() - Date.parse(submittedAt) < FINDINGS_DUE_MS;
  return !finished || (isRecent && source !== null && cases.some(hasFailed));
}

interface SubmissionProps extends Admitted {
  query: URLSearchParams;
}

interface SheetsProps extends SubmissionProps {
  submission: Submission;
  onChange(submission: Submission): void;
}

function Sheets({ submission, onChange, ...props }: SheetsProps) {
  const { contest, query, addressFor } = props;
  const { player, problem, number, score, cases, submittedAt, finished, finalTest } = submission;
  const [chosen, setChosen] = useState(query.get("case"));
  const failedFinal = finalTest?.failed.at(0);
  const shown =
    cases.find((one) => one.case === chosen) ?? (failedFinal ? undefined : mostTelling(cases));
  const total = contest.problems.find(({ id }) => id === problem)?.cases.length || cases.length;
  const passed = cases.filter(({ verdict }) => verdict === "AC").length;
  const isOwner = props.pass.id !== player.id;
  function choose(name: string) {
    setChosen(name);
    rewriteAddress(addressFor({ ...Object.fromEntries(query), case: name }));
  }
  return (
    <>
      {!isOwner && <ShownComment pass={props.pass} submission={submission} />}
      <section class="sheet">
        <div>
          <h2>
            <bdi>{player.name}</bdi> · <ProblemName contest={contest} problem={problem} />
          </h2>
          <p>
            <b>{t.submission(number, score)}</b>{" "}
            <span class="aside">
              {t.passed(passed, total)} · {timeText(submittedAt)}
            </span>{" "}
            {submission.late && <span class="tag">{shared.late}</span>}{" "}
            {!finished && <span class="tag">{t.unfinished}</span>}
          </p>
          {finalTest && (
            <p>
              <b>{t.finalScore(finalTest.score)}</b>
            </p>
          )}
        </div>
        {failedFinal && (
          <div class="case-buttons">
            <button type="button" aria-pressed={!shown} onClick={() => choose("")}>
              {t.finalCase(failedFinal.case)} <Badge verdict={VERDICT_OF[failedFinal.reason]} />
            </button>
          </div>
        )}
        {finalTest && <p class="aside">{t.whenSubmitted}</p>}
        <fieldset class="case-buttons" aria-label={t.cases}>
          {cases.map((one) => (
            <button
              key={one.case}
              type="button"
              aria-pressed={one === shown}
              onClick={() => choose(one.case)}
            >
              {one.case} {one.verdict && <Badge verdict={one.verdict} />}
              {!one.verdict && <span class="tag">{one.message ? t.notJudged : t.open}</span>}
            </button>
          ))}
        </fieldset>
      </section>
      {isOwner && (
        <CommentForm
          pass={props.pass}
          submission={submission}
          onChange={(comment) => onChange({ ...submission, comment })}
        />
      )}
      <div class="columns beside-source">
        {shown ? (
          <CaseSheet key={shown.case} pass={props.pass} submission={submission} shown={shown} />
        ) : (
          <FinalCaseSheet pass={props.pass} contest={contest} submission={submission} />
        )}
        <SourceSheet
          source={submission.source}
          findings={findingsToShow(submission.findings, (shown ?? failedFinal)?.stderr)}
          isOwner={isOwner}
        />
      </div>
    </>
  );
}

export function SubmissionView(props: SubmissionProps & { name: SubmissionName }) {
  const load = usePlayerReport(
    props,
    props.name.player ?? props.pass.id,
    () => api().submission(props.pass, props.name),
    mayChange,
  );
  function onChange(changed: Submission) {
    load.set(changed);
    // A reading that was under way would bring the earlier comment back.
    load.reload();
  }
  return (
    <Loaded load={load}>
      {(submission) => <Sheets {...props} submission={submission} onChange={onChange} />}
    </Loaded>
  );
}
