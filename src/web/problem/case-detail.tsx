import { useMemo } from "preact/hooks";
import { type InteractiveJudge, isInteractive } from "../../judge/problem.ts";
import type { Result } from "../../judge/result.ts";
import { transcriptOf } from "../../judge/transcript.ts";
import { finishedGame } from "../../problems/jigsaw/dialogue.ts";
import { sessionView } from "../../server/sessions/view.ts";
import { Replay } from "../jigsaw/replay/replay.tsx";
import { runJob } from "../jigsaw/solver/run-job.ts";
import { Choice } from "../ui/controls.tsx";
import { language, say } from "../ui/language.ts";
import { Prose } from "../ui/page.tsx";
import { Printout } from "./exhibits.tsx";
import { answerTo, FailedCase, LikelyMistake } from "./failed-case.tsx";
import { isUploaded, type PageProblem } from "./page-problem.ts";
import { isSingleInput } from "./practice-plans.ts";
import type { CaseOnShow } from "./use-shown-case.ts";
import { t } from "./words.ts";

const LAST_LINES = 200;
/** A replay takes a session, and reads none of these. */
const UNHOSTED = { id: "", createdAt: 0, expiresAt: 0, finishedAt: 0, inContest: false };

function JigsawReplay({ judge, shown }: { judge: InteractiveJudge; shown: Result }) {
  const game = useMemo(() => finishedGame(shown), [shown]);
  const { result, ...session } = useMemo(
    () => sessionView({ ...UNHOSTED, game }, language.value),
    [game],
  );
  const lastLines = useMemo(
    () => transcriptOf(judge, shown).split("\n").slice(-LAST_LINES).join("\n"),
    [shown],
  );
  if (!result) return null;
  return (
    <Replay
      session={{ ...session, result: { ...result, message: say(shown.phrase) } }}
      loadReview={(signal) => runJob("review", game, signal)}
    >
      <div class="sheet">
        <Printout label={t.dialogue} text={lastLines} atEnd />
      </div>
    </Replay>
  );
}

function Shrinking({ problem, onShow }: { problem: PageProblem; onShow: CaseOnShow }) {
  const { result, shown, isShrinking, hasShrunk, showShrunk } = onShow;
  if (!hasShrunk || isUploaded(problem))
    return (
      <p class="aside" role="status">
        {isShrinking && t.shrinking}
      </p>
    );
  const { rows, cols } = problem.sizeOf(result.input);
  return (
    <Choice
      label={t.whichInput}
      value={shown !== result}
      options={[
        [true, t.shrunk],
        [false, t.original(`${rows}×${cols}`)],
      ]}
      onChange={showShrunk}
    />
  );
}

/** Why a case ended as it did: beside the right answer, or as a replay. */
export function CaseDetail({ problem, onShow }: { problem: PageProblem; onShow: CaseOnShow }) {
  const { testCase, shown, mistake } = onShow;
  const about = <Prose text={say(testCase.about)} />;
  const uploaded = useMemo(
    () => isUploaded(problem) && answerTo(problem, testCase.name, shown.output),
    [problem, shown],
  );
  const hint = mistake && say(mistake.advice);
  return (
    <section class="stack case-detail" tabIndex={-1}>
      <div class="heading">
        <div>
          <h2>{isSingleInput(testCase) ? about : t.caseName(testCase.name)}</h2>
          {!isSingleInput(testCase) && <p class="aside about">{about}</p>}
        </div>
        <Shrinking problem={problem} onShow={onShow} />
      </div>
      {isInteractive(problem) ? (
        <>
          {hint && <LikelyMistake hint={hint} />}
          <JigsawReplay judge={problem.judge} shown={shown} />
        </>
      ) : (
        <FailedCase
          problem={isUploaded(problem) ? undefined : problem}
          {...uploaded}
          reason={shown.reason}
          message={say(shown.phrase)}
          input={shown.input}
          // The server keeps the output of a failed case alone.
          actual={shown.seconds === null && !shown.output ? null : shown.output}
          stderr={shown.stderr}
          hint={hint}
        />
      )}
    </section>
  );
}
