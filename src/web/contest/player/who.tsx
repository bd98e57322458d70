import type { VNode } from "preact";
import { roundedPoints } from "../../../judge/score.ts";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import type { Scoreboard, Standing } from "../../../server/grades/schemas.ts";
import { go } from "../../ui/address.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { CopyLine } from "../../ui/copy.tsx";
import { Figures } from "../../ui/page.tsx";
import type { Admitted } from "../gate.tsx";
import { PlayersHere } from "../no-pass.tsx";
import { forgetPass, playersHere, secretLink } from "../passes.ts";
import { pointsOf } from "../problems.tsx";
import { t as shared } from "../words.ts";
import { t } from "./words.ts";

function OutOf({ value, whole }: { value: number; whole: number }) {
  return (
    <>
      {value} <small>/ {whole}</small>
    </>
  );
}

/** None where the owner hides the other players. */
function rankFigures({ final, standings }: Scoreboard, { rank }: Standing): [string, VNode][] {
  if (rank === null) return [];
  const name = final ? t.finalRank : shared.rank;
  return [[name, <OutOf value={rank} whole={standings.length} />]];
}

function lateFigures(progress: ProblemProgress[], whole: number): [string, VNode][] {
  if (progress.every(({ score, lateScore }) => score === lateScore)) return [];
  const total = progress.reduce((sum, { lateScore }) => sum + (lateScore ?? 0), 0);
  return [[shared.withLateWork, <OutOf value={roundedPoints(total)} whole={whole} />]];
}

/** Who is playing and how they stand, and the way to hand the computer to someone else. */
export function Who(props: Admitted & { progress: ProblemProgress[] }) {
  const { pass, contest, scoreboard, progress } = props;
  const name = pass.name ?? "";
  const standing = scoreboard?.standings.find(({ id }) => id === pass.id);
  const others = playersHere(contest.id).filter(({ token }) => token !== pass.token);
  const owed = contest.problems.filter(({ id }) => standing?.problems[id]?.score !== null);
  function leave() {
    forgetPass(pass);
    go("contests");
  }
  return (
    <section class="sheet who">
      <div>
        <h2>{shared.playingAs(name)}</h2>
        <details>
          <summary>{t.notYou}</summary>
          <div class="stack">
            <p class="aside">{t.sharing}</p>
            <PlayersHere players={others} />
            <CopyLine label={t.ownLink} text={secretLink("player", pass)} secret={pass.token} />
            <div class="row">
              <ConfirmButton text={t.leave} question={t.leaveQuestion(name)} onConfirm={leave} />
            </div>
          </div>
        </details>
      </div>
      {scoreboard && standing && (
        <Figures
          items={[
            [
              scoreboard.final ? t.finalScore : shared.score,
              <OutOf value={standing.score} whole={pointsOf(owed)} />,
            ],
            ...lateFigures(progress, pointsOf(owed)),
            ...rankFigures(scoreboard, standing),
          ]}
        />
      )}
    </section>
  );
}
