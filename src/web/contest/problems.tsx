// How a contest's problems are named, and how some of them are chosen.
import "./contest.css";
import { roundedPoints } from "../../judge/score.ts";
import type { Contest, ContestProblem } from "../../server/contests/schemas.ts";
import { say } from "../ui/language.ts";
import { t } from "./words.ts";

export function titleOf({ problems }: Contest, problem: string): string {
  const title = problems.find(({ id }) => id === problem)?.title;
  return title ? say(title) : problem;
}

export function pointsOf(problems: readonly ContestProblem[]): number {
  return roundedPoints(problems.reduce((sum, { points }) => sum + points, 0));
}

/** Questions break ties, but only an interactive problem has any. */
export function hasQuestions({ problems }: Contest, among: readonly { id: string }[]): boolean {
  return problems.some(
    ({ id, kind }) => kind === "interactive" && among.some((one) => one.id === id),
  );
}

/** The chosen problems, or all of them if none of the chosen is in the contest. */
export function problemsAmong({ problems }: Contest, chosen: readonly string[]): ContestProblem[] {
  const found = problems.filter(({ id }) => chosen.includes(id));
  return found.length > 0 ? found : problems;
}

export function chosenIn(query: URLSearchParams): string[] {
  return query.get("problems")?.split(",") ?? [];
}

interface Named {
  contest: Contest;
  problem: string;
}

/** As a spreadsheet names its columns. */
function lettersOf(position: number): string {
  const last = String.fromCharCode(65 + (position % 26));
  return position < 26 ? last : lettersOf(Math.floor(position / 26) - 1) + last;
}

/** A, B, C: short enough to head a column. */
export function Letter({ contest, problem }: Named) {
  const position = contest.problems.findIndex(({ id }) => id === problem);
  return position < 0 ? null : <b class="letter">{lettersOf(position)}</b>;
}

export function ProblemName(props: Named) {
  return (
    <>
      <Letter {...props} /> {titleOf(props.contest, props.problem)}
    </>
  );
}

interface ProblemFilterProps {
  label: string;
  contest: Contest;
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** With nothing ticked, every problem counts. It is also the key to the columns' letters. */
export function ProblemFilter({ label, contest, chosen, onChange }: ProblemFilterProps) {
  const ids = contest.problems.map(({ id }) => id);
  if (ids.length < 2) return null;
  const toggle = (toggled: string) =>
    onChange(ids.filter((id) => chosen.includes(id) !== (id === toggled)));
  return (
    <fieldset class="problem-filter">
      <legend>{t.allByDefault(label)}</legend>
      {ids.map((id) => (
        <label key={id}>
          <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
          <ProblemName contest={contest} problem={id} />
        </label>
      ))}
    </fieldset>
  );
}
