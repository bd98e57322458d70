// What a built-in problem's page needs of the contest at whose address it was opened.
import { useMemo, useState } from "preact/hooks";
import { inContest } from "../../judge/manifest.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { partOf } from "../../judge/score.ts";
import { api } from "../ui/api.ts";
import { useLoad } from "../ui/use-load.ts";
import type { ContestNews } from "./submit/submit.tsx";

/** It is loaded once. Submitting follows it from then on, and tells of changes through `onNews`. */
export function useContest(usual: BuiltInProblem, id: string) {
  const { value: first, error } = useLoad(() => api().contest(id), []);
  const [news, onNews] = useState<ContestNews>();
  const contest = news?.contest ?? first;
  const terms = contest?.problems.find((one) => one.id === usual.id);
  const problem = useMemo(
    () => (terms ? inContest(usual, terms) : usual),
    [terms?.cases.join(), terms?.timeLimit, terms?.memoryLimit],
  );
  const part = useMemo(() => (terms ? partOf(problem, terms.cases) : problem), [problem]);
  // Without the contest, a player is told why nothing can be submitted, and can still write and run.
  const isKnown = contest !== undefined || error !== undefined;
  return {
    /** With the contest's suite and limits, and undefined while those load. */
    problem: isKnown ? problem : undefined,
    /** With only the cases that the contest has. */
    part,
    hasHints: contest?.hints ?? false,
    score: news?.score ?? 0,
    onNews,
  };
}
