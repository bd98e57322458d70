// A row for each finished case of the jigsaw, a page at a time.
import { isRefusal } from "../../core/refusal.ts";
import type { Player } from "../contests/players.ts";
import { contestProblem, storedProblem } from "../contests/problems.ts";
import type { Settings } from "../contests/settings.ts";
import { JIGSAW } from "../sessions/view.ts";
import { keyOf, type SubmissionStore, seatOf } from "../submissions/store.ts";
import { outcomeOf } from "../submissions/submission.ts";
import type { Results } from "./schemas.ts";

/** A dialogue's case has only the reasons that sessions have. */
type JigsawOutcome = Omit<Results["results"][number], "player" | "name" | "submission">;

/** A cursor is a submission's key within its problem, then a case's place in the problem. */
const CASES_PER_KEY = 1000;

/** Up to `limit` rows, after the one that `cursor` names. */
export function jigsawResults(
  store: SubmissionStore,
  { settings, players }: { settings: Settings; players: readonly Player[] },
  cursor: number,
  limit: number,
): Results {
  const results: Results["results"] = [];
  const problem = contestProblem(settings, JIGSAW);
  if (isRefusal(problem)) return { results, cursor: null };
  const places = new Map(storedProblem(JIGSAW).cases.map(({ name }, place) => [name, place]));
  const bySeat = Object.fromEntries(players.map((one) => [one.seat, one]));
  const firstKey = keyOf(problem, 0, 0);
  const perPage = Math.ceil(limit / problem.cases.length) + 1;
  const submissions = store.from(problem, firstKey + Math.floor(cursor / CASES_PER_KEY), perPage);
  let last = cursor;
  for (const { key, number, cases } of submissions) {
    const { id: player, name } = bySeat[seatOf(key)];
    for (const result of cases) {
      const place = (key - firstKey) * CASES_PER_KEY + (places.get(result.case) ?? 0);
      if (place <= cursor || !result.reason) continue;
      if (results.length === limit) return { results, cursor: String(last) };
      results.push({ player, name, submission: number, ...(outcomeOf(result) as JigsawOutcome) });
      last = place;
    }
  }
  return { results, cursor: null };
}
