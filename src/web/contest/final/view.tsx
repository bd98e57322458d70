import "./final.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { isRefused } from "../../../client/requester.ts";
import type { FinalTest } from "../../../server/final-tests/schemas.ts";
import { api } from "../../ui/api.ts";
import { Field } from "../../ui/controls.tsx";
import { Loaded } from "../../ui/notice.tsx";
import type { Admitted } from "../gate.tsx";
import { titleOf } from "../problems.tsx";
import { useFollowing } from "../use-following.ts";
import { Start } from "./start.tsx";
import { Test } from "./test.tsx";
import { t } from "./words.ts";

type Problems = FinalTest["problems"];

const idsOf = (problems: readonly { id: string }[]) => problems.map(({ id }) => id);

/** Problems that were started together and share their state; the unpublished first, then the latest. */
function inGroups(problems: Problems): Problems[] {
  const groups = new Map<string, Problems>();
  for (const problem of problems) {
    const key = `${problem.seed} ${problem.published}`;
    groups.set(key, [...(groups.get(key) ?? []), problem]);
  }
  return [...groups.values()].sort(
    ([a], [b]) =>
      Number(a.published) - Number(b.published) || b.startedAt.localeCompare(a.startedAt),
  );
}

/** Every test's problems, and the whole test that has the `chosen` problem, or else the first. */
async function testsOf(pass: Pass, ids: string[], chosen?: string) {
  try {
    const all = await api().finalTest(pass, ids);
    const groups = inGroups(all.problems);
    const shown = groups.find((group) => group.some(({ id }) => id === chosen)) ?? groups[0];
    return { groups, test: groups.length > 1 ? await api().finalTest(pass, idsOf(shown)) : all };
  } catch (error) {
    if (isRefused(error, "not-found")) return { groups: [], test: null };
    throw error;
  }
}

function Tests(props: Admitted & { first?: string }) {
  const { pass, contest, scoreboard } = props;
  const [chosen, setChosen] = useState(props.first);
  const load = useFollowing(
    () => testsOf(pass, idsOf(contest.problems), chosen),
    scoreboard && JSON.stringify(scoreboard),
    ({ test }) => test?.entries.some(({ state }) => state === "under-way") ?? false,
  );
  // The test that is shown stays, also once publishing has moved it down the list.
  useEffect(() => setChosen(load.value?.test?.problems[0].id), [load.value]);
  // A test that is published here keeps its place on top, so that its message is seen.
  const workedOn = useRef(props.first);
  function choose(problem?: string) {
    setChosen(problem);
    load.reload();
  }
  return (
    <Loaded load={load}>
      {({ groups, test }) => {
        const tested = idsOf(groups.flat());
        const untested = contest.problems.filter(({ id }) => !tested.includes(id));
        const start = untested.length > 0 && (
          <Start {...props} untested={untested} onStarted={() => choose()} />
        );
        if (test?.published === false) workedOn.current = test.problems[0].id;
        const isAtWork = test?.problems.some(({ id }) => id === workedOn.current);
        return (
          <>
            {!isAtWork && start}
            {test && groups.length > 1 && (
              <Field label={t.which}>
                <select
                  value={test.problems[0].id}
                  onInput={(event) => choose(event.currentTarget.value)}
                >
                  {groups.map((group) => (
                    <option key={group[0].id} value={group[0].id}>
                      {t.option(
                        group.map(({ id }) => titleOf(contest, id)),
                        group[0].published,
                      )}
                    </option>
                  ))}
                </select>
              </Field>
            )}
            {test && <Test key={idsOf(test.problems).join()} {...props} load={load} test={test} />}
            {isAtWork && start}
          </>
        );
      }}
    </Loaded>
  );
}

/** The address may name a problem, whose test is then shown first. */
export function FinalTestTab(props: Admitted & { query: URLSearchParams }) {
  const first = props.query.get("test") ?? undefined;
  return <Tests key={first} {...props} first={first} />;
}
