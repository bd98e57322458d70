import "./help.css";
import { addressOf } from "../ui/address.ts";
import { say } from "../ui/language.ts";
import { useProgress } from "./progress.ts";
import { t } from "./words.ts";

/** Offers the next problem, once this one is solved. */
export function Solved({ problem }: { problem: string }) {
  const { isSolved, nextAfter } = useProgress();
  if (!isSolved(problem)) return null;
  const next = nextAfter(problem);
  return (
    <div class="row solved-offer" role="status">
      <b>{t.solved}</b>
      {next ? (
        <a class="button primary" href={addressOf("problems", next.id)}>
          {t.next(say(next.title))}
        </a>
      ) : (
        t.allSolved
      )}
    </div>
  );
}
