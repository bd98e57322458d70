import "./comments.css";
import { useEffect } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import type { Submission } from "../../../server/submissions/schemas.ts";
import { api } from "../../ui/api.ts";
import { timeText } from "../../ui/language.ts";
import { Sheet } from "../../ui/page.tsx";
import { t } from "./words.ts";

/** For the submission's player, who has read it once it is drawn. */
export function ShownComment({ pass, submission }: { pass: Pass; submission: Submission }) {
  const { problem, number, comment } = submission;
  useEffect(() => {
    if (!comment || comment.read) return;
    // If this fails, the comment only stays new.
    api()
      .markCommentRead(pass, { problem, number }, comment)
      .catch(() => {});
  }, [comment]);
  if (!comment) return null;
  return (
    <Sheet title={t.comment} tools={<span class="aside">{timeText(comment.writtenAt)}</span>}>
      <p class="comment-text" dir="auto">
        {comment.text}
      </p>
    </Sheet>
  );
}
