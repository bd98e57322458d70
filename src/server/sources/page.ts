// A problem's sources, a page at a time.
import { isRefusal, type Refusal } from "../../core/refusal.ts";
import { named } from "../contests/players.ts";
import { contestProblem } from "../contests/problems.ts";
import type { ContestState, ContestStore } from "../contests/store.ts";
import { bestOf } from "../grades/attempts.ts";
import { gradingTermsOf } from "../grades/view.ts";
import { keyOf } from "../submissions/store.ts";
import { problemProgress } from "../submissions/view.ts";
import type { Sources } from "./schemas.ts";

export interface WantedSources {
  problem: string;
  all: boolean;
  /** The key of the first submission that may be on the page. */
  cursor: number;
}

/** The Worker has 10 ms to write a page out. */
const PAGE_CHARACTERS = 1_000_000;
const CHARACTERS_AROUND_A_SOURCE = 250;

export function sourcesPage(
  store: ContestStore,
  contest: ContestState,
  { all, cursor, problem: id }: WantedSources,
): Sources | Refusal {
  const problem = contestProblem(contest.settings, id);
  if (isRefusal(problem)) return problem;
  const terms = gradingTermsOf({ ...contest, now: Date.now() }, problem);
  const submissions: Sources["submissions"] = [];
  let size = 0;
  for (const player of contest.players) {
    if (keyOf(problem, player.seat + 1, 0) <= cursor) continue;
    const summaries = store.submissions.summaries(problem, player.seat);
    const record = { ...store.recordsOf(player.seat)(id), summaries, comments: null };
    const { submission: graded, submissions: views } = problemProgress(id, record, terms, "en");
    const bestLate = bestOf(views.filter(({ late }) => late));
    const chosen = [graded, bestLate?.number, views.at(-1)?.number];
    for (const { passed, language, mistake, comment, ...view } of views) {
      const key = keyOf(problem, player.seat, view.number);
      if (key < cursor || !(all || chosen.includes(view.number))) continue;
      if (size >= PAGE_CHARACTERS) return { submissions, cursor: String(key) };
      const source = store.submissions.source(key);
      if (!source) continue;
      submissions.push({ player: named(player), ...view, graded: view.number === graded, source });
      size += source.text.length + CHARACTERS_AROUND_A_SOURCE;
    }
  }
  return { submissions, cursor: null };
}
