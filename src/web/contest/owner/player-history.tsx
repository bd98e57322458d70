import { useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { caseCountOf } from "../../../client/contest-problems.ts";
import type { History, PlayerPass } from "../../../server/contests/player-schemas.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { CopyLine } from "../../ui/copy.tsx";
import { Loaded, Notice } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useLoad } from "../../ui/use-load.ts";
import { joinCommand } from "../commands.tsx";
import type { Admitted } from "../gate.tsx";
import { codelessJoinLink, secretLink } from "../passes.ts";
import { ProblemName } from "../problems.tsx";
import { Refused } from "../refused.tsx";
import { renewKeptToken } from "../roster/kept-links.ts";
import { shownStateOf } from "../shown-state.ts";
import { GradeBasis } from "../submissions/grade-basis.tsx";
import { SubmissionList } from "../submissions/history.tsx";
import { useHistory } from "../use-following.ts";
import { t as shared } from "../words.ts";
import { GradeForm } from "./grade-form.tsx";
import { MoreTime } from "./more-time.tsx";
import { t } from "./words.ts";

function HandOver({ name, contest, token }: Pass & { name: string }) {
  return (
    <Notice>
      <div class="stack hand-over">
        <p>{t.handOver(name)}</p>
        <CopyLine
          label={t.forBrowser}
          text={secretLink("player", { contest, token })}
          secret={token}
        />
        <CopyLine
          label={t.forTerminal}
          text={joinCommand(codelessJoinLink(contest), token)}
          secret={token}
        />
      </div>
    </Notice>
  );
}

/** A history is also the player's to read, so it has no student number. */
function StudentNumber({ pass, player }: { pass: Pass; player: string }) {
  const listed = useLoad(() => api().players(pass), [player]);
  const studentId = listed.value?.players.find(({ id }) => id === player)?.studentId;
  return studentId ? <p class="aside">{t.studentNumber(studentId)}</p> : null;
}

function HistorySheet(props: Admitted & { history: History; onChange(): void }) {
  const { pass, contest, addressFor, history, onChange } = props;
  const { id: player, name, problems } = history;
  const [replaced, setReplaced] = useState<PlayerPass>();
  const action = useAction();
  async function replace() {
    const renewed = await api().replaceToken(pass, player);
    renewKeptToken(pass.contest, renewed);
    setReplaced(renewed);
  }
  async function remove() {
    await api().removePlayer(pass, player);
    location.replace(addressFor({ tab: "players" }));
  }
  const tools = (
    <>
      <ConfirmButton
        text={t.letBackIn}
        question={t.letBackInQuestion(name)}
        onConfirm={() => action.run(replace)}
      />
      <ConfirmButton
        text={t.remove}
        question={t.removeQuestion(name)}
        onConfirm={() => action.run(remove)}
      />
    </>
  );
  return (
    <Sheet title={name} tools={tools} class="player-history">
      <StudentNumber pass={pass} player={player} />
      <Refused error={action.error} />
      {replaced && <HandOver key={replaced.token} contest={pass.contest} {...replaced} />}
      {contest.problems.map((problem) => {
        const { id, points } = problem;
        const progress = problems.find((one) => one.id === id);
        if (!progress) return null;
        const { score, basis, note, submissionsLeft } = progress;
        const state = shownStateOf(progress);
        const addressOf = (submission: number) =>
          addressFor({ tab: "players", player, problem: id, submission });
        return (
          <div key={id}>
            <div class="row">
              <h3>
                <ProblemName contest={contest} problem={id} />
              </h3>
              <span class={`state ${state}`}>{shared[state]}</span>
              <span class="aside">{t.grade(score, points, submissionsLeft)}</span>
            </div>
            <GradeBasis progress={progress} isTested={problem.final} addressOf={addressOf} />
            {progress.submissions.length > 0 && (
              <SubmissionList
                progress={progress}
                cases={caseCountOf(problem)}
                addressOf={addressOf}
              />
            )}
            {/* A grade that has changed starts the form afresh. */}
            <GradeForm
              key={JSON.stringify([score, basis, note])}
              {...{ pass, player, progress, points, onChange }}
            />
            <MoreTime key={progress.closesAt} {...{ pass, player, problem, progress, onChange }} />
          </div>
        );
      })}
    </Sheet>
  );
}

export function PlayerHistory(props: Admitted & { player: string }) {
  const load = useHistory(props, props.player);
  return (
    <Loaded load={load}>
      {(history) => <HistorySheet {...props} history={history} onChange={load.reload} />}
    </Loaded>
  );
}
