// From players' grades to ranks.
import { compareTallies, type Tally } from "../../judge/score.ts";
import type { Player } from "../contests/players.ts";
import type { Grade } from "./grade.ts";

/** An uploaded problem's points may be fractions, and equal sums must stay equal. */
const DECIMALS = 6;

export const sumOf = (scores: readonly (number | null)[]) =>
  Number(scores.reduce((sum: number, score) => sum + (score ?? 0), 0).toFixed(DECIMALS));

/** Best first. Equals share a rank and keep their order. O(n log n). */
export function ranked<T extends Tally>(entries: readonly T[]): ({ rank: number } & T)[] {
  let rank = 1;
  return entries.toSorted(compareTallies).map((entry, index, sorted) => {
    if (index > 0 && compareTallies(sorted[index - 1], entry) !== 0) rank = index + 1;
    return { rank, ...entry };
  });
}

/** Ranks by the sum of each player's grades, which are by problem id. O(players × problems). */
export function standingsOf(players: readonly (Player & { grades: Record<string, Grade> })[]) {
  return ranked(
    players.map(({ id, name, grades }) => {
      const total = { used: 0, submissions: 0 };
      const problems: Record<string, Pick<Grade, "score" | "used" | "submissions">> = {};
      for (const [problem, { score, used, submissions }] of Object.entries(grades)) {
        problems[problem] = { score, used, submissions };
        total.used += used;
        total.submissions += submissions;
      }
      return {
        id,
        name,
        score: sumOf(Object.values(grades).map(({ score }) => score)),
        ...total,
        problems,
      };
    }),
  );
}
