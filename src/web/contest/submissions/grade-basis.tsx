import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import { t as reasons } from "../../jigsaw/words.ts";
import { t } from "./words.ts";

interface GradeBasisProps {
  progress: ProblemProgress;
  addressOf(submission: number): string;
}

function Basis({ progress, addressOf }: GradeBasisProps) {
  const { basis, score, liveScore, note, submission, finalFailure } = progress;
  if (basis === "owner") {
    return (
      <p class="grade-basis">
        <b>{score === null ? t.excusedByOwner : t.setByOwner(score)}</b> <bdi>{note}</bdi>
      </p>
    );
  }
  const hasWorkInTime = progress.submissions.some(({ late }) => !late);
  if (basis === "submission" || score === null || !hasWorkInTime) return null;
  return (
    <p class="grade-basis">
      <b>{t.finalScore(score)}</b> {score !== liveScore && t.liveScore(liveScore)}{" "}
      {finalFailure && submission ? (
        <a href={addressOf(submission)}>
          {t.finalFailure(finalFailure.case, reasons[finalFailure.reason])}
        </a>
      ) : (
        score === 0 && liveScore > 0 && (submission ? t.notRunInFinal : t.afterFinal)
      )}
    </p>
  );
}

function lateBasisText({ lateBasis }: ProblemProgress, isTested: boolean): string {
  if (lateBasis === "final-test") return t.lateFromFinal;
  return isTested ? t.lateUnchecked : "";
}

/** Where a grade comes from, unless that is simply the best submission, and what late work adds. */
export function GradeBasis(props: GradeBasisProps & { isTested: boolean }) {
  const { basis, score, lateScore, submissions } = props.progress;
  const hasLateWork = basis !== "owner" && submissions.some(({ late }) => late);
  return (
    <>
      <Basis {...props} />
      {hasLateWork && (
        <p class="grade-basis">
          {t.bothScores(score ?? 0, lateScore ?? 0)}
          {lateBasisText(props.progress, props.isTested)}
        </p>
      )}
    </>
  );
}
