// A step's lesson. From a contest's problem, `?problem=ID&contest=ID` leads back there.
import "./lesson.css";
import { findProblem } from "../../problems/catalogue.ts";
import { LESSONS, type Lesson } from "../../problems/course/lessons.ts";
import { STEPS, type Step } from "../../problems/course/steps.ts";
import { CasePicture } from "../problem/exhibits.tsx";
import { Markdown } from "../problem/uploaded/markdown.tsx";
import { type Address, addressOf } from "../ui/address.ts";
import { say } from "../ui/language.ts";
import { Heading, Prose, Sheet } from "../ui/page.tsx";
import { useProgress } from "./progress.ts";
import { StepProblems } from "./step-problems.tsx";
import { t } from "./words.ts";

const NO_FILES = [] as const;

function Picture({ problem: id, input, output, caption }: Lesson["picture"]) {
  const problem = findProblem(id);
  if (!problem) return null;
  return (
    <figure class="sheet">
      <CasePicture problem={problem} input={input} output={output} />
      <figcaption>
        <Prose text={say(caption)} />
      </figcaption>
    </figure>
  );
}

function OtherLessons({ step }: { step: Step }) {
  const at = STEPS.indexOf(step);
  const link = (other: Step | undefined, rel: "prev" | "next") =>
    other && (
      <a rel={rel} href={addressOf("lessons", other.id)}>
        {t.step(other)}
      </a>
    );
  return (
    <nav class="row other-lessons" aria-label={t.otherLessons}>
      {link(STEPS[at - 1], "prev")}
      {link(STEPS[at + 1], "next")}
    </nav>
  );
}

export function View({ parts: [id], query }: Address) {
  const progress = useProgress();
  const step = STEPS.find((one) => one.id === id);
  const problem = query.get("problem");
  const contest = query.get("contest");
  const origin = problem && contest && addressOf("problems", problem, contest);
  const back = (
    <a class={origin ? "button primary" : "button"} href={origin || addressOf("problems")}>
      {origin ? t.backToProblem : t.allSteps}
    </a>
  );
  if (!step) {
    return (
      <Heading title={t.noLesson} lead={t.noLessonLead}>
        {back}
      </Heading>
    );
  }
  const { text, picture } = LESSONS[step.id];
  return (
    <>
      <Heading title={t.step(step)}>{back}</Heading>
      <div class="columns lesson">
        <article class="sheet">
          <Markdown text={say(text)} files={NO_FILES} />
        </article>
        <div class="stack">
          <Picture {...picture} />
          {!origin && (
            <Sheet title={t.nowTry} class="step">
              <StepProblems step={step} progress={progress} />
            </Sheet>
          )}
        </div>
      </div>
      {!origin && <OtherLessons step={step} />}
    </>
  );
}
