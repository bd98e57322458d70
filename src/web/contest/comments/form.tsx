import type { Pass } from "../../../client/client.ts";
import type { Comment } from "../../../server/comments/schemas.ts";
import { tidyLines } from "../../../server/contests/names.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import type { Submission } from "../../../server/submissions/schemas.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton, Form } from "../../ui/controls.tsx";
import { timeText } from "../../ui/language.ts";
import { Stored, useStored } from "../../ui/storage.ts";
import { useAction } from "../../ui/use-action.ts";
import { Refused } from "../refused.tsx";
import { RemarkedField } from "../remarked-field.tsx";
import { t } from "./words.ts";

interface CommentFormProps {
  pass: Pass;
  submission: Submission;
  onChange(comment?: Comment): void;
}

const textOrNull = (found: unknown) => (typeof found === "string" ? found : null);

function savedText({ read, writtenAt }: Comment): string {
  return (read ? t.wasRead : t.notRead)(timeText(writtenAt));
}

/** The owner's comment on one submission. */
export function CommentForm({ pass, submission, onChange }: CommentFormProps) {
  const { player, problem, number, comment } = submission;
  const name = { player: player.id, problem, number };
  const key = `comment.${pass.contest}.${player.id}.${problem}.${number}`;
  const draft = new Stored(key, textOrNull, "tab");
  const saved = comment?.text ?? "";
  const text = useStored(draft) ?? saved;
  const isChanged = tidyLines(text) !== saved;
  const canSave = isChanged && tidyLines(text) !== "";
  const action = useAction();
  const act = (work: () => Promise<Comment | undefined>) =>
    action.run(async () => {
      const sent = draft.text;
      onChange(await work());
      // Whatever was typed while it was being saved stays.
      if (draft.text === sent) draft.clear();
    });
  return (
    <section class="sheet">
      <Form onSubmit={() => act(() => api().putComment(pass, name, text))}>
        <RemarkedField
          label={t.yourComment}
          kind="lines"
          maxLength={CONTEST_LIMITS.commentLength}
          value={text}
          onChange={(typed) => draft.write(typed)}
        />
        <Refused error={action.error} />
        <div class="row">
          <button type="submit" class="primary" disabled={!canSave} aria-busy={action.busy}>
            {t.save}
          </button>
          {isChanged && (
            <button type="button" onClick={() => draft.clear()}>
              {t.discard}
            </button>
          )}
          {comment && (
            <ConfirmButton
              text={t.remove}
              question={t.removeQuestion}
              onConfirm={() => act(() => api().deleteComment(pass, name))}
            />
          )}
          <span class="aside" role="status">
            {isChanged ? t.unsaved : comment && savedText(comment)}
          </span>
        </div>
      </Form>
    </section>
  );
}
