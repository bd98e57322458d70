// Work that came after its problem's test was published: late, or within a player's own time.
import { useState } from "preact/hooks";
import { isRefused } from "../../../client/requester.ts";
import type { FinalEntry, FinalTest } from "../../../server/final-tests/schemas.ts";
import { api } from "../../ui/api.ts";
import { Notice } from "../../ui/notice.tsx";
import type { Admitted } from "../gate.tsx";
import { titleOf } from "../problems.tsx";
import { useFollowing } from "../use-following.ts";
import { Progress } from "./progress.tsx";
import { entryKey } from "./sources.ts";
import { t } from "./words.ts";

/** The published tests, read again when someone submits to their problems, or the contest changes. */
function usePublished({ pass, contest, scoreboard }: Admitted, ids: string[]) {
  async function read(): Promise<FinalTest | null> {
    try {
      return await api().finalTest(pass, ids);
    } catch (error) {
      if (isRefused(error, "not-found")) return null;
      throw error;
    }
  }
  const tries = scoreboard?.standings.flatMap(({ problems }) => ids.map((id) => problems[id]));
  const news = [
    contest.revision,
    tries?.reduce((sum, tally) => sum + (tally?.submissions ?? 0), 0),
  ];
  return useFollowing(
    read,
    scoreboard && news.join(),
    (test) => test?.entries.some(({ state }) => state === "under-way") ?? false,
  );
}

function Offer(props: Admitted & { ids: string[] }) {
  const { pass, contest, addressFor } = props;
  const { value: test, reload } = usePublished(props, props.ids);
  // The entries that were waiting at the press, which the progress is counted in.
  const [asked, setAsked] = useState<string[]>();
  const inState = (state: FinalEntry["state"]) =>
    test?.entries.filter((entry) => entry.state === state) ?? [];
  const waiting = inState("waiting");
  const undecided = inState("unrunnable");
  if (!test || (!asked && waiting.length + undecided.length === 0)) return null;

  const isAsked = (entry: FinalEntry) => asked?.includes(entryKey(entry));
  const titles = [...new Set(waiting.map(({ problem }) => titleOf(contest, problem)))];
  const entries = test.entries.filter((entry) => isAsked(entry) || entry.state === "waiting");
  return (
    <Notice kind={waiting.length + undecided.length > 0 ? "warning" : undefined}>
      <div class="stack new-work">
        {waiting.some(isAsked) ? (
          <Progress pass={pass} contest={contest} test={{ ...test, entries }} onChange={reload} />
        ) : waiting.length > 0 ? (
          <div class="row">
            <p>{t.newWork(waiting.length, titles)}</p>
            <button type="button" class="primary" onClick={() => setAsked(waiting.map(entryKey))}>
              {t.testNewWork}
            </button>
          </div>
        ) : (
          asked && <p>{t.newWorkTested}</p>
        )}
        {undecided.length > 0 && (
          <a href={addressFor({ tab: "final", test: undecided[0].problem })}>
            {t.newChoices(undecided.length)}
          </a>
        )}
      </div>
    </Notice>
  );
}

/** Shown above every one of the owner's tabs. One press runs it all, whichever tests it belongs to. */
export function NewWork(props: Admitted) {
  const ids = props.contest.problems.filter(({ final }) => final).map(({ id }) => id);
  return ids.length > 0 ? <Offer key={ids.join()} {...props} ids={ids} /> : null;
}
