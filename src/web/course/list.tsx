// Every problem, under the step of the course that teaches it.
import "./list.css";
import { STEPS, type Step } from "../../problems/course/steps.ts";
import { passesOf } from "../contest/passes.ts";
import { addressOf } from "../ui/address.ts";
import { Notice } from "../ui/notice.tsx";
import { Heading, Sheet } from "../ui/page.tsx";
import { NextProblem } from "./offers.tsx";
import { type Progress, useProgress } from "./progress.ts";
import { StepProblems } from "./step-problems.tsx";
import { t } from "./words.ts";

function StepSheet({ step, progress }: { step: Step; progress: Progress }) {
  const solved = step.problems.filter(progress.isSolved).length;
  const tools = (
    <>
      <span class={solved === step.problems.length ? "aside all-solved" : "aside"}>
        {t.solvedCount(solved, step.problems.length)}
      </span>
      <a class="button" href={addressOf("lessons", step.id)} aria-label={t.lessonOn(step)}>
        {t.lesson}
      </a>
    </>
  );
  return (
    <Sheet title={t.step(step)} tools={tools} class="step">
      <StepProblems step={step} progress={progress} />
    </Sheet>
  );
}

export function View() {
  const joined = passesOf("player").at(0);
  const progress = useProgress();
  const { solvedCount, problemCount } = progress;
  return (
    <>
      <Heading title={t.problems} lead={t.lead}>
        <NextProblem />
      </Heading>
      {joined && (
        <Notice>
          {t.joined} <a href={addressOf("player", joined.contest)}>{joined.title}</a>
        </Notice>
      )}
      <div class="course-progress">
        <progress max={problemCount} value={solvedCount} aria-label={t.wholeCourse} />
        <b>{t.solvedCount(solvedCount, problemCount)}</b>
      </div>
      <div class="columns steps">
        {STEPS.map((step) => (
          <StepSheet key={step.id} step={step} progress={progress} />
        ))}
      </div>
    </>
  );
}
