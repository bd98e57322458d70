// Where a player stands on one problem of a contest, kept up to date.
import { useEffect, useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { withOwnTimes } from "../../../client/own-times.ts";
import { type ScoreboardEvent, watchScoreboard } from "../../../client/scoreboard-watch.ts";
import type { Scoreboard } from "../../../server/grades/schemas.ts";
import { submittingPhaseOf, useNow } from "../../contest/clock.tsx";
import { api, openSocket } from "../../ui/api.ts";
import { useLoad } from "../../ui/use-load.ts";
import type { Run } from "../runs.ts";

function useLiveScoreboard({ contest, token }: Pass) {
  const [live, setLive] = useState<{ line?: ScoreboardEvent["kind"]; scoreboard?: Scoreboard }>({});
  useEffect(() => {
    const report = ({ kind, ...news }: ScoreboardEvent) =>
      setLive((before) => ({ ...before, ...news, line: kind }));
    const options = { token, isHidden: () => document.hidden };
    return watchScoreboard(api(), contest, openSocket, report, options);
  }, [contest, token]);
  return live;
}

export function useSituation(pass: Pass, problem: string, run?: Run) {
  const now = useNow();
  const { line, scoreboard } = useLiveScoreboard(pass);
  const usual = scoreboard?.contest.problems.find(({ id }) => id === problem);
  const [player, setPlayer] = useState<string>();
  const [expiresAt, setExpiresAt] = useState<string>();
  const standing = scoreboard?.standings.find(({ id }) => id === player);

  // The history is read again whenever anything says that it may have changed.
  const occasion = JSON.stringify([
    [pass.token, line, usual && submittingPhaseOf(usual, now), scoreboard?.contest.revision],
    [run?.plan.pass && run.state, run?.submission],
  ]);
  const playedElsewhere = JSON.stringify(standing?.problems[problem]);
  const expired = expiresAt !== undefined && Date.parse(expiresAt) < now;
  const history = useLoad(async () => {
    if (line !== "scoreboard") return undefined;
    const { id, name, problems } = await api().history(pass);
    const progress = problems.find((one) => one.id === problem);
    return { id, name, progress, occasion };
  }, [occasion, playedElsewhere, expired]);
  const { id, name, progress } = history.value ?? {};
  useEffect(() => {
    if (!id) return;
    setPlayer(id);
    setExpiresAt(progress?.unfinished?.expiresAt);
  }, [progress, id]);
  const terms = usual && withOwnTimes(usual, progress);

  return {
    line,
    scoreboard,
    /** With the player's own due time, once `progress` is known. */
    terms,
    phase: terms && submittingPhaseOf(terms, now),
    standing,
    name,
    progress,
    /** Until this holds, the count of submissions left may be out of date. */
    isCurrent: history.value?.occasion === occasion && !history.error,
    error: history.error,
    reload: history.reload,
  };
}

export type Situation = ReturnType<typeof useSituation>;
