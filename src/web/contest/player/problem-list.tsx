import { caseCountOf } from "../../../client/contest-problems.ts";
import { hasMoreTime, withOwnTimes } from "../../../client/own-times.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import type { ContestProblem } from "../../../server/contests/schemas.ts";
import { addressOf } from "../../ui/address.ts";
import { timeText } from "../../ui/language.ts";
import { remainingText, submittingPhaseOf, useNow } from "../clock.tsx";
import type { Admitted } from "../gate.tsx";
import { ProblemName, titleOf } from "../problems.tsx";
import { shownStateOf } from "../shown-state.ts";
import { GradeBasis } from "../submissions/grade-basis.tsx";
import { SubmissionList } from "../submissions/history.tsx";
import { t as shared } from "../words.ts";
import { t } from "./words.ts";

const PHASES = ["open", "late", "upcoming", "closed"] as const;
const SOON_MS = 24 * 60 * 60_000;

function When({ problem, now }: { problem: ContestProblem; now: number }) {
  const { opensAt, closesAt, lateUntil } = problem;
  const phase = submittingPhaseOf(problem, now);
  if (phase === "upcoming" && opensAt) return <>{t.opens(timeText(opensAt))}</>;
  if (!closesAt) return <>{t.noDeadline}</>;
  if (phase === "late" && lateUntil)
    return <>{t.lateUntil(timeText(closesAt), timeText(lateUntil))}</>;
  if (phase === "closed") return <>{t.closedAt(timeText(closesAt))}</>;
  const due = t.due(timeText(closesAt));
  if (Date.parse(closesAt) - now > SOON_MS) return <>{due}</>;
  return <mark>{t.dueSoon(due, remainingText(closesAt, now))}</mark>;
}

function Entry(
  props: Admitted & {
    problem: ContestProblem;
    progress: ProblemProgress;
    isExtended: boolean;
    now: number;
  },
) {
  const { contest, addressFor, problem, progress, isExtended, now } = props;
  const { id, points } = problem;
  const { score, submissionsLeft, submissions } = progress;
  const state = shownStateOf(progress);
  const phase = submittingPhaseOf(problem, now);
  const takesWork = phase === "open" || phase === "late";
  const canSubmit = takesWork && submissionsLeft > 0;
  const isAtWork = state === "stuck" || state === "working";
  const action = canSubmit ? t.write : t.practise;
  const addressOfSubmission = (submission: number) => addressFor({ problem: id, submission });
  return (
    <li class="assignment">
      <div>
        <h4>
          <ProblemName contest={contest} problem={id} />
        </h4>
        <p class="aside">
          <When problem={problem} now={now} />
          {takesWork && ` · ${t.left(submissionsLeft)}`}{" "}
          {isExtended && <span class="tag">{shared.moreTime}</span>}
        </p>
      </div>
      {phase !== "upcoming" && (
        <>
          <p class="best">
            <b>{score ?? "–"}</b> / {points}
            {/* "Stuck" is for the coach to act on, and no help to the student. */}
            <span class={`state ${isAtWork ? "" : state}`}>
              {isAtWork ? takesWork && shared.working : shared[state]}
            </span>
          </p>
          <a
            class={canSubmit && progress.state !== "solved" ? "button primary" : "button"}
            href={addressOf("problems", id, contest.id)}
            aria-label={`${action}: ${titleOf(contest, id)}`}
          >
            {action}
          </a>
        </>
      )}
      <GradeBasis progress={progress} isTested={problem.final} addressOf={addressOfSubmission} />
      {submissions.length > 0 && (
        <SubmissionList
          progress={progress}
          cases={caseCountOf(problem)}
          addressOf={addressOfSubmission}
        />
      )}
    </li>
  );
}

/** What is open, with whatever is due soonest first; then what is overdue, to come, and closed. */
export function ProblemList(props: Admitted & { progress: ProblemProgress[] }) {
  const now = useNow();
  const byDeadline = props.contest.problems
    .flatMap((usual) => {
      const progress = props.progress.find(({ id }) => id === usual.id);
      if (!progress) return [];
      const problem = withOwnTimes(usual, progress);
      return { problem, progress, isExtended: hasMoreTime(usual, progress) };
    })
    .sort((a, b) => (a.problem.closesAt ?? "never").localeCompare(b.problem.closesAt ?? "never"));
  return (
    <>
      {PHASES.map((phase) => {
        const entries = byDeadline
          .filter(({ problem }) => submittingPhaseOf(problem, now) === phase)
          .map((entry) => <Entry key={entry.problem.id} {...props} {...entry} now={now} />);
        return (
          entries.length > 0 && (
            <div key={phase} class="assignments">
              <h3>{t[phase]}</h3>
              <ul>{entries}</ul>
            </div>
          )
        );
      })}
    </>
  );
}
