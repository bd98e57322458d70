import "./player.css";
import { useEffect } from "preact/hooks";
import { isRefused } from "../../../client/requester.ts";
import { type Address, addressOf } from "../../ui/address.ts";
import { Loaded } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { Commands } from "../commands.tsx";
import { CommentList } from "../comments/list.tsx";
import { Description } from "../contest-heading.tsx";
import { type Admitted, Gate } from "../gate.tsx";
import { codelessJoinLink } from "../passes.ts";
import { SubmissionView, submissionIn } from "../submissions/view.tsx";
import { useHistory } from "../use-following.ts";
import { ProblemList } from "./problem-list.tsx";
import { Unfinished } from "./unfinished.tsx";
import { Who } from "./who.tsx";
import { t } from "./words.ts";

function useOwnHistory(admitted: Admitted) {
  const history = useHistory(admitted, admitted.pass.id);
  useEffect(() => history.value && admitted.onHistory(history.value), [history.value]);
  return history;
}

/** Keeps the heading's clock right on a page that has no other use for the history. */
function OwnTimes(admitted: Admitted) {
  useOwnHistory(admitted);
  return null;
}

function Home(admitted: Admitted) {
  const { pass, contest } = admitted;
  const history = useOwnHistory(admitted);
  if (isRefused(history.error, "unauthorized")) return null;
  return (
    <>
      {history.value?.problems.map((progress) => (
        <Unfinished key={progress.id} contest={contest} progress={progress} />
      ))}
      {history.value && <CommentList {...admitted} history={history.value} />}
      <Who {...admitted} progress={history.value?.problems ?? []} />
      <div class="columns mostly-left">
        <div class="stack">
          <Description contest={contest} />
          <Sheet title={t.problems}>
            <Loaded load={history}>
              {({ problems }) => <ProblemList {...admitted} progress={problems} />}
            </Loaded>
            <p class="aside">{t.ownerReads}</p>
          </Sheet>
        </div>
        <Commands contest={contest} joinUrl={codelessJoinLink(contest.id)} token={pass.token} />
      </div>
    </>
  );
}

export function View(at: Address) {
  const name = submissionIn(at.query);
  return (
    <Gate holder="player" at={at}>
      {(admitted) =>
        name ? (
          <>
            <div class="row">
              <a class="button" href={admitted.addressFor()}>
                {t.back}
              </a>
              <a class="button" href={addressOf("problems", name.problem, admitted.contest.id)}>
                {t.edit}
              </a>
            </div>
            <OwnTimes {...admitted} />
            <SubmissionView {...admitted} name={name} query={at.query} />
          </>
        ) : (
          <Home {...admitted} />
        )
      }
    </Gate>
  );
}
