import "./submissions.css";
import type { ProblemProgress } from "../../../server/contests/player-schemas.ts";
import { timeText } from "../../ui/language.ts";
import { CommentTag } from "../comments/list.tsx";
import { t as shared } from "../words.ts";
import { languageName } from "./source.tsx";
import { t } from "./words.ts";

interface SubmissionListProps {
  progress: ProblemProgress;
  /** How many cases the problem has here. */
  cases: number;
  addressOf(submission: number): string;
}

/** One player's submissions to one problem, the latest first. */
export function SubmissionList({ progress, cases, addressOf }: SubmissionListProps) {
  return (
    <ul class="submission-list">
      {progress.submissions.toReversed().map((one) => (
        <li key={one.number}>
          <a href={addressOf(one.number)}>{t.submission(one.number, one.score)}</a>
          <span class="aside">
            {[t.passed(one.passed, cases), timeText(one.submittedAt)].join(" · ")}
            {one.language && ` · ${languageName(one.language)}`}
          </span>
          {one.late && <span class="tag">{shared.late}</span>}
          {!one.language && <span class="tag">{t.noSource}</span>}
          {!one.finished && <span class="tag">{t.unfinished}</span>}
          {one.comment && <CommentTag read={one.comment.read} />}
          {one.mistake && <span class="mistake">{t.mistake(one.mistake.summary)}</span>}
        </li>
      ))}
    </ul>
  );
}
