// Where a player finds their comments.
import "./comments.css";
import { type CommentedSubmission, commentsIn } from "../../../client/comments.ts";
import type { History } from "../../../server/contests/player-schemas.ts";
import { timeText } from "../../ui/language.ts";
import { Sheet } from "../../ui/page.tsx";
import type { Admitted } from "../gate.tsx";
import { titleOf } from "../problems.tsx";
import { t } from "./words.ts";

/** Beside a submission in a list. */
export function CommentTag({ read }: { read: boolean }) {
  return (
    <span class={`comment-tag ${read ? "" : "unread"}`}>{read ? t.hasComment : t.unread}</span>
  );
}

function Links({ contest, addressFor, comments }: Admitted & { comments: CommentedSubmission[] }) {
  if (comments.length === 0) return null;
  return (
    <ul class="comment-list">
      {comments.map(({ problem, number, writtenAt, read }) => (
        <li key={`${problem} ${number}`}>
          {!read && <span class="comment-tag unread">{t.new}</span>}
          <a href={addressFor({ problem, submission: number })}>
            {titleOf(contest, problem)} · {t.submission(number)}
          </a>
          <span class="aside">{timeText(writtenAt)}</span>
        </li>
      ))}
    </ul>
  );
}

/** The new ones are in view, and a term's worth of others is folded away. */
export function CommentList(props: Admitted & { history: History }) {
  const comments = commentsIn(props.history);
  if (comments.length === 0) return null;
  const earlier = comments.filter(({ read }) => read);
  return (
    <Sheet title={t.comments}>
      <Links {...props} comments={comments.filter(({ read }) => !read)} />
      {earlier.length > 0 && (
        <details>
          <summary>{t.earlier(earlier.length)}</summary>
          <Links {...props} comments={earlier} />
        </details>
      )}
    </Sheet>
  );
}
