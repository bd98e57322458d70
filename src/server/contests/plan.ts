// Closing a problem early moves its times. What they were is kept, since next year's copy needs it.
import { closesTooSoon, type Settings, TIMES, type Timed, termsOf } from "./settings.ts";

/** `after`, with a new plan for the contest and for each problem whose own times have moved. */
function replanned(
  before: Settings,
  after: Settings,
  planFor: (was: Timed, moved: (typeof TIMES)[number][]) => [string, number | null][],
): Settings {
  function withPlan<Own extends Timed>(own: Own, was: Timed = own): Own {
    const moved = TIMES.filter((name) => (was[name] ?? null) !== (own[name] ?? null));
    if (moved.length === 0) return own;
    const times = planFor(was, moved);
    return { ...own, planned: times.length > 0 ? Object.fromEntries(times) : undefined };
  }
  const earlier = new Map(before.problems.map((one) => [one.id, one]));
  const problems = after.problems.map((one) => withPlan(one, earlier.get(one.id)));
  return { ...withPlan(after, before), problems };
}

/** For times that a closing has moved. */
export const withPlanKept = (before: Settings, after: Settings) =>
  replanned(before, after, (was, moved) => [
    ...moved.map((name): [string, number | null] => [name, was[name] ?? null]),
    ...Object.entries(was.planned ?? {}),
  ]);

/** For times that the owner has chosen, which are the plan from then on. */
export const withPlanChanged = (before: Settings, after: Settings) =>
  replanned(before, after, (was, moved) =>
    Object.entries(was.planned ?? {}).filter(([name]) => !moved.some((one) => one === name)),
  );

/** As if nothing had been closed early. What was reopened and ended before its planned start stays as it ran. */
export function asPlanned(settings: Settings): Settings {
  const planned = { ...settings, ...settings.planned };
  const contest = closesTooSoon(planned) ? settings : planned;
  const problems = settings.problems.map(({ planned, cutAt: _, ...problem }) => {
    const { opensAt, closesAt } = termsOf(settings, problem);
    const own = { ...problem, ...planned };
    return closesTooSoon(termsOf(contest, own)) ? { ...own, opensAt, closesAt } : own;
  });
  return { ...contest, planned: undefined, problems };
}

/** The earliest opening or due time in the plan. */
export function plannedStart(settings: Settings): number | null {
  const plan = asPlanned(settings);
  const times = [plan, ...plan.problems].flatMap(({ opensAt, closesAt }) => [opensAt, closesAt]);
  const given = times.filter((time) => time !== null);
  return given.length > 0 ? Math.min(...given) : null;
}
