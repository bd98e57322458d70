import type { Case, Manifest } from "./manifest.ts";

export interface CaseOutcome {
  case: string;
  verdict: string | null;
  used: number | null;
}

export interface Tally {
  score: number;
  /** Questions over the cases that earned points. */
  used: number;
}

/** Negative when `a` ranks above `b`. */
export function compareTallies(a: Tally, b: Tally): number {
  return b.score - a.score || a.used - b.used;
}

/** What a passed case earns, out of its `share` of its group's points. */
export function pointsFor(
  { pointsAtPar }: Manifest,
  { par = 0 }: Case,
  share: number,
  used: number,
): number {
  return pointsAtPar === undefined ? share : Math.min(share, (pointsAtPar * par) / used);
}

/** A package's test may be worth a fraction of a point, and failing it must not round to full marks. */
export const roundedPoints = (points: number) => Number(points.toPrecision(6));

/** Points for the groups whose cases all passed, rounded. O(cases). */
export function scoreOf(problem: Manifest, outcomes: readonly CaseOutcome[]): Tally {
  const usedOn = new Map(
    outcomes.filter(({ verdict }) => verdict === "AC").map((one) => [one.case, one.used ?? 0]),
  );
  const casesOf = new Map(problem.groups.map(({ name }): [string, Case[]] => [name, []]));
  for (const one of problem.cases) casesOf.get(one.group)?.push(one);
  let score = 0;
  let used = 0;
  for (const { name, points } of problem.groups) {
    const cases = casesOf.get(name) ?? [];
    if (!cases.every((one) => usedOn.has(one.name))) continue;
    for (const one of cases) {
      const questions = usedOn.get(one.name) ?? 0;
      score += pointsFor(problem, one, points / cases.length, questions);
      used += questions;
    }
  }
  const isByPar = problem.pointsAtPar !== undefined;
  return { score: isByPar ? Math.round(score) : roundedPoints(score), used };
}

/** What these cases are worth by themselves: a group that lacks any of its cases has no points. */
export function partOf<M extends Manifest>(problem: M, names: readonly string[]): M {
  const cases = problem.cases.filter(({ name }) => names.includes(name));
  const lacking = problem.cases.filter((one) => !cases.includes(one)).map(({ group }) => group);
  const groups = problem.groups
    .filter(({ name }) => cases.some(({ group }) => group === name))
    .map((group) => (lacking.includes(group.name) ? { ...group, points: 0 } : group));
  return { ...problem, cases, groups };
}

/** The most that these cases can earn: a group counts only if all its cases are among them. */
export function fullScoreOf(
  problem: Manifest,
  cases: readonly string[] = problem.cases.map(({ name }) => name),
): number {
  const outcomes = cases.map((name) => ({ case: name, verdict: "AC", used: 0 }));
  return scoreOf(problem, outcomes).score;
}
