import { useEffect, useMemo } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import {
  ApiError,
  isRefused,
  TakenOverError,
  UnreachableError,
} from "../../../client/requester.ts";
import { NotJudgedError } from "../../../judge/runner.ts";
import type { BrowserSource } from "../../../runners/browser/prepare.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import { bytesText, LIMITS } from "../../../server/http/limits.ts";
import { Clock } from "../../contest/clock.tsx";
import { NoPass } from "../../contest/no-pass.tsx";
import { passesOf, passFor } from "../../contest/passes.ts";
import { Refused } from "../../contest/refused.tsx";
import { addressOf } from "../../ui/address.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { say, timeText } from "../../ui/language.ts";
import { Loading, Notice } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { RunStatus, RunTrouble } from "../feedback.tsx";
import { isUploaded, type PageProblem } from "../page-problem.ts";
import { isUnderWay, type Run, type RunPlan, stopRun, submissionUnderWay } from "../runs.ts";
import type { Editing } from "../sources.ts";
import { t as runWords } from "../words.ts";
import { BringBack } from "./bring-back.tsx";
import { Finish } from "./finish.tsx";
import { NowLateError, submissionPlan } from "./plan.ts";
import { type Situation, useSituation } from "./use-situation.ts";
import { t } from "./words.ts";

/** The contest as it is now, and the player's score on this problem, late work included. */
export interface ContestNews {
  contest: Contest;
  score: number;
}

interface SubmitProps {
  problem: PageProblem;
  editing: Editing;
  run?: Run;
  /** With the editor's program, unless another is given. */
  onRun(plan: RunPlan, source?: BrowserSource): void;
  /** The contest has another version of this uploaded problem by now. */
  onOutdated?(): void;
  onNews?(news: ContestNews): void;
}

/** The server's refusals speak to programmers, so those that a student can meet have our words. */
function wordsFor(error: unknown): string | undefined {
  if (error instanceof TakenOverError) return say(error.phrase);
  if (error instanceof NowLateError) return t.nowLate;
  if (isRefused(error, "no-submissions-left")) return t.noneLeft;
  if (!isRefused(error, "not-open", "closed") || !error.problem.time) return undefined;
  return (error.problem.code === "closed" ? t.closedAt : t.opensAt)(timeText(error.problem.time));
}

export function SubmitTrouble({ error, retry }: { error: unknown; retry?: () => void }) {
  const text = wordsFor(error);
  if (text) return <Notice kind="error">{text}</Notice>;
  return error instanceof ApiError ? (
    <Refused error={error} />
  ) : (
    <RunTrouble error={error} retry={retry} />
  );
}

/** The way back from a contest's problem. */
export function YourPage({ contest }: { contest: string }) {
  return (
    <a class="button" href={addressOf("player", contest)}>
      {t.yourPage}
    </a>
  );
}

/** Why no new submission can be made, if none can. */
function obstacleIn({ terms, phase, progress, isCurrent }: Situation): string | undefined {
  // Until the player's history has come, their own due time is unknown.
  if (!progress) return undefined;
  if (phase === "upcoming") return t.opensAt(timeText(terms?.opensAt ?? ""));
  if (phase === "closed") return t.closedAt(timeText(terms?.lateUntil ?? terms?.closesAt ?? ""));
  return isCurrent && progress.submissionsLeft === 0 ? t.noneLeft : undefined;
}

/** What stopped a submission, for as long as it is still true. */
function useStandingError(run: Run | undefined, { scoreboard, isCurrent }: Situation): unknown {
  const error = run?.plan.pass && run.error;
  const revision = scoreboard?.contest.revision;
  const revisionThen = useMemo(() => revision, [error]);
  // No news of the contest mends the program, or fetches its runtime.
  if (!run?.attempt || error instanceof NotJudgedError) return error;
  const isOver = error instanceof UnreachableError ? isCurrent : revision !== revisionThen;
  return isOver ? undefined : error;
}

function gradeText(progress: ProblemProgress, points: number): string {
  const { score, lateScore, basis, submissions } = progress;
  if (score === null) return t.excused;
  if (basis !== "owner" && submissions.some(({ late }) => late))
    return t.bothScores(score, lateScore ?? score, points);
  return basis === "submission" && submissions.length === 0 ? "" : t[basis](score, points);
}

function Standing({ name, progress, standing, scoreboard, terms, isCurrent }: Situation) {
  return (
    <p role="status">
      {name && t.playingAs(name)} {isCurrent && progress && t.left(progress.submissionsLeft)}{" "}
      {progress && terms && gradeText(progress, terms.points)}{" "}
      {standing?.rank && scoreboard && standing.submissions > 0 && (
        <b>{t.standing(standing.rank, scoreboard.standings.length, standing.score)}</b>
      )}
    </p>
  );
}

function Buttons(props: SubmitProps & { pass: Pass; situation: Situation }) {
  const { pass, editing, run, onRun, situation } = props;
  const { terms, phase, progress, isCurrent } = situation;
  if (isUnderWay(run)) {
    return (
      <div class="row">
        {run?.attempt ? (
          <ConfirmButton text={t.interrupt} question={t.interruptQuestion} onConfirm={stopRun} />
        ) : (
          <button type="button" onClick={stopRun}>
            {runWords.stop}
          </button>
        )}
      </div>
    );
  }
  const unfinished = isCurrent ? progress?.unfinished : null;
  const isTooLong = new Blob([editing.source.text]).size > LIMITS.sourceBytes;
  const obstacle = isTooLong ? t.tooLong(bytesText(LIMITS.sourceBytes)) : obstacleIn(situation);
  const isBlocked = !isCurrent || submissionUnderWay() !== undefined;
  const lateness =
    progress &&
    phase === "late" &&
    t.isLate(timeText(terms?.closesAt ?? ""), timeText(terms?.lateUntil ?? ""));
  return (
    <>
      {lateness && !obstacle && <Notice kind="warning">{lateness}</Notice>}
      {progress && unfinished && <Finish {...{ pass, progress, unfinished, isBlocked, onRun }} />}
      <div class="row submit-buttons">
        <ConfirmButton
          text={lateness ? t.submitLate : unfinished ? t.submitAnew : t.submit}
          question={lateness ? `${lateness} ${t.submitQuestion}` : t.submitQuestion}
          disabled={isBlocked || obstacle !== undefined}
          onConfirm={() => onRun(submissionPlan(pass, undefined, lateness ? undefined : terms))}
        />
        <p class={obstacle ? undefined : "aside"}>{obstacle ?? t.readable}</p>
      </div>
    </>
  );
}

function Submit({ pass, ...props }: SubmitProps & { pass: Pass & { title: string } }) {
  const run = props.run?.plan.pass?.token === pass.token ? props.run : undefined;
  const situation = useSituation(pass, props.problem.id, run);
  const { line, scoreboard, terms, progress, error, reload } = situation;
  const runError = useStandingError(run, situation);
  const current = terms?.package?.hash;
  useEffect(() => {
    if (current && isUploaded(props.problem) && props.problem.hash !== current)
      props.onOutdated?.();
  }, [current]);
  const contest = scoreboard?.contest;
  const score = progress?.lateScore ?? 0;
  useEffect(() => contest && props.onNews?.({ contest, score }), [contest?.revision, score]);
  if (line === "deleted") return <Notice kind="error">{t.deleted}</Notice>;
  const isCutOff = isUnderWay(run) ? run?.isCutOff || line === "offline" : line === "offline";
  const tools = (
    <>
      <a href={addressOf("player", pass.contest)}>{t.yourPage}</a>
      <a href={addressOf("scoreboard", pass.contest)}>{t.scoreboard}</a>
      {terms && progress && <Clock contest={terms} />}
    </>
  );
  return (
    <Sheet title={contest?.title ?? pass.title} tools={tools} class="submit">
      {!line && <Loading />}
      <Standing {...situation} />
      {isCutOff && <Notice kind="warning">{t.cutOff}</Notice>}
      {contest && !terms && <Notice>{t.notInContest}</Notice>}
      {terms && <Buttons {...props} run={run} pass={pass} situation={situation} />}
      <RunStatus run={run} />
      <SubmitTrouble error={error ?? runError} retry={error ? reload : undefined} />
      {progress && <BringBack {...props} pass={pass} progress={progress} />}
    </Sheet>
  );
}

/** Submitting, at a contest's address; elsewhere, the way to each contest that was joined. */
export function Submitting({ contest, ...props }: SubmitProps & { contest?: string }) {
  if (contest) {
    const pass = passFor("player", contest);
    return pass ? <Submit {...props} pass={pass} /> : <NoPass holder="player" contest={contest} />;
  }
  const joined = new Map(passesOf("player").map((pass) => [pass.contest, pass.title]));
  if (joined.size === 0) return null;
  return (
    <Notice>
      {Array.from(joined, ([id, title]) => (
        <p key={id}>
          <a href={addressOf("problems", props.problem.id, id)}>{t.submitTo(title)}</a>
        </p>
      ))}
    </Notice>
  );
}
