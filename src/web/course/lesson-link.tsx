import "./help.css";
import { stepOf } from "../../problems/course/steps.ts";
import { addressOf, withQuery } from "../ui/address.ts";
import { t } from "./words.ts";

/** From a problem to the lesson of its step. */
export function LessonLink({ problem, contest }: { problem: string; contest?: string }) {
  const step = stepOf(problem);
  if (!step) return null;
  const address = withQuery(addressOf("lessons", step.id), contest ? { problem, contest } : {});
  return (
    <p class="sheet lesson-link">
      <b>{t.step(step)}</b> <a href={address}>{t.readLesson}</a>
    </p>
  );
}
