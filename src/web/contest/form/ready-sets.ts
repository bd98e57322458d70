import { PROBLEMS } from "../../../problems/catalogue.ts";
import { STEPS } from "../../../problems/course/steps.ts";
import { type Edits, localTime } from "./draft.ts";

/** Each set's problems, week by week. A set of one week has no times. */
const WEEKS = {
  jigsawOnly: [["jigsaw"]],
  mazeLesson: [["maze-areas", "maze", "maze-route"]],
  fourWeeks: [
    ["diagonals", "maze-areas"],
    ["maze", "maze-route"],
    ["castle", "castle-usaco"],
    ["jigsaw-golf"],
  ],
  twelveWeeks: STEPS.map(({ problems }) => problems),
  everything: [PROBLEMS.map(({ id }) => id)],
  ownProblems: [[]],
};

export type ReadySet = keyof typeof WEEKS;
export const READY_SETS = Object.keys(WEEKS) as ReadySet[];

export const isWeekly = (set: ReadySet) => set === "fourWeeks" || set === "twelveWeeks";

/** By the calendar, so that a change of the clocks moves no deadline. */
function dayAfter(firstDay: string, days: number): string {
  const day = new Date(`${firstDay}T12:00`);
  day.setDate(day.getDate() + days);
  return localTime(day).slice(0, 10);
}

/** `firstDay` is as a date input holds it. Without one, no problem has times. */
export function editsOf(set: ReadySet, firstDay: string): Edits {
  const hasTimes = isWeekly(set) && /^[1-8]\d{3}-/.test(firstDay);
  const endOf = (week: number) => `${dayAfter(firstDay, 7 * week + 6)}T23:59`;
  const entries = WEEKS[set].flatMap((ids, week) => {
    const times = hasTimes && {
      opensAt: `${dayAfter(firstDay, 7 * week)}T00:00`,
      closesAt: endOf(week),
    };
    return ids.map((id) => [id, { isIncluded: true, ...times }]);
  });
  const lateUntil = hasTimes ? endOf(WEEKS[set].length - 1) : "";
  // The form starts with the jigsaw, which is a race. The other sets are classwork.
  const scoreboard = set === "jigsawOnly" ? "players" : "owner";
  return {
    contest: { hints: set === "twelveWeeks", scoreboard, lateUntil },
    problems: Object.fromEntries(entries),
  };
}
