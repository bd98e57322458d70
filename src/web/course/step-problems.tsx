// One step's problems, each with the visitor's best score.
import "./list.css";
import type { Phrase } from "../../core/phrase.ts";
import { SOURCE_LANGUAGES } from "../../core/source-languages.ts";
import type { BuiltInProblem } from "../../judge/problem.ts";
import { fullScoreOf } from "../../judge/score.ts";
import { PROBLEMS } from "../../problems/catalogue.ts";
import { goalOf } from "../../problems/course/goal.ts";
import type { Step } from "../../problems/course/steps.ts";
import { languagesWritten } from "../problem/sources.ts";
import { addressOf } from "../ui/address.ts";
import { say } from "../ui/language.ts";
import { Prose } from "../ui/page.tsx";
import type { Progress } from "./progress.ts";
import { t } from "./words.ts";

/** What a batch program must print; of a dialogue, the first thing that no earlier problem says. */
function gistOf(problem: BuiltInProblem): Phrase {
  const { task, output } = problem.statement;
  if (problem.judge.kind === "batch") return output[0];
  const said = PROBLEMS.slice(0, PROBLEMS.indexOf(problem)).flatMap((one) => one.statement.task);
  return task.find((paragraph) => !said.some(({ en }) => en === paragraph.en)) ?? task[0];
}

function Entry({ problem, progress }: { problem: BuiltInProblem; progress: Progress }) {
  const { id, title, judge } = problem;
  const best = progress.bests.get(id);
  const full = fullScoreOf(problem);
  const goal = goalOf(problem);
  const languages = languagesWritten(id).map((one) => SOURCE_LANGUAGES[one].name);
  const state = languages.length > 0 ? t.started(languages.join(", ")) : t.untouched;
  return (
    <li class={progress.isSolved(id) ? "solved" : undefined}>
      <span class="number" aria-hidden="true">
        {PROBLEMS.indexOf(problem) + 1}
      </span>
      <div>
        <h3>
          <a href={addressOf("problems", id)}>{say(title)}</a>{" "}
          {judge.kind === "interactive" && <small>{t.interactive}</small>}{" "}
          {progress.next?.id === id && <mark>{t.upNext}</mark>}
        </h3>
        <p class="aside gist">
          <Prose text={say(gistOf(problem))} />
        </p>
      </div>
      <div class="best">
        <p>
          <span class="unseen">{t.best}</span> <b>{best ?? "–"}</b> / {full}
        </p>
        <progress max={goal} value={best ?? 0} aria-label={t.best} />
        {goal < full && <p>{t.goal(goal)}</p>}
        {(languages.length > 0 || best === undefined) && <p>{state}</p>}
      </div>
    </li>
  );
}

export function StepProblems({ step, progress }: { step: Step; progress: Progress }) {
  return (
    <ol class="problem-list">
      {PROBLEMS.filter(({ id }) => step.problems.includes(id)).map((problem) => (
        <Entry key={problem.id} problem={problem} progress={progress} />
      ))}
    </ol>
  );
}
