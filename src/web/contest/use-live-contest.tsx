import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ScoreboardEvent, watchScoreboard } from "../../client/scoreboard-watch.ts";
import type { Contest } from "../../server/contests/schemas.ts";
import type { Scoreboard } from "../../server/grades/schemas.ts";
import { api, openSocket } from "../ui/api.ts";
import { Notice } from "../ui/notice.tsx";
import { problemsAmong } from "./problems.tsx";
import { t } from "./words.ts";

export interface LiveContest {
  /** For its owner, `joinUrl` is undefined while a newer one is being fetched. */
  contest: Contest;
  scoreboard?: Scoreboard;
  isDeleted: boolean;
  /** Says when the page is not live. */
  notice: ComponentChildren;
  /** Takes the reply to a change, which may come before the socket tells of it. */
  onContest(contest: Contest): void;
}

interface Watched {
  ownerToken?: string;
  playerToken?: string;
  /** Ranks by these alone. */
  problems?: readonly string[];
  /** Ignores a published final test. */
  live?: boolean;
}

function newerOf(held: Contest, next: Contest): Contest {
  if (next.revision === held.revision) return { ...held, ...next };
  return next.revision > held.revision ? next : held;
}

/** Follows a contest's settings and scores over one socket, which costs nothing while it is quiet. */
export function useLiveContest(first: Contest, watched: Watched = {}): LiveContest {
  const { ownerToken, problems: chosen = [], live } = watched;
  const token = ownerToken ?? watched.playerToken;
  const [contest, setContest] = useState(first);
  const [scoreboard, setScoreboard] = useState<Scoreboard>();
  const [state, setState] = useState<ScoreboardEvent["kind"]>();
  const onContest = (next: Contest) => setContest((held) => newerOf(held, next));

  const ranked = problemsAmong(contest, chosen);
  const problems = ranked === contest.problems ? undefined : ranked.map(({ id }) => id);
  useEffect(() => {
    function hear(event: ScoreboardEvent) {
      setState(event.kind);
      if (event.kind !== "scoreboard") return;
      setScoreboard(event.scoreboard);
      onContest(event.scoreboard.contest);
    }
    const options = { token, problems, live: live || undefined, isHidden: () => document.hidden };
    return watchScoreboard(api(), first.id, openSocket, hear, options);
  }, [first.id, token, problems?.join(), live]);

  // The socket never carries the join code. A failed fetch waits for its next word.
  useEffect(() => {
    if (!ownerToken || contest.joinUrl !== undefined) return;
    api()
      .contest(first.id, ownerToken)
      .then((owned) => owned.joinUrl !== undefined && onContest(owned))
      .catch(() => {});
  }, [contest, state]);

  const isDeleted = state === "deleted";
  const notice = isDeleted ? (
    <Notice kind="error">{t.deleted}</Notice>
  ) : (
    state === "offline" && <Notice kind="warning">{t.reconnecting}</Notice>
  );
  return { contest, scoreboard: isDeleted ? undefined : scoreboard, isDeleted, notice, onContest };
}
