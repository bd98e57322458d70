// From the form to the contest: packing, uploading, judging again, and the owner's last look.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { needsReview, uploadDraft } from "../../../client/packages.ts";
import { pause } from "../../../client/requester.ts";
import { packPackage } from "../../../problems/package/pack.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import type { Draft, DraftPublication } from "../../../server/packages/schemas.ts";
import type { UploadedProblem } from "../../problem/page-problem.ts";
import { api } from "../../ui/api.ts";
import { Notice } from "../../ui/notice.tsx";
import { Table } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { PATIENCE_MS } from "../stored-source.ts";
import { UploadKeyField, uploadKey } from "../upload-key.tsx";
import { rejudge } from "./rejudge.ts";
import { PackageTrouble } from "./trouble.tsx";
import { t } from "./words.ts";

interface PublishProps {
  pass: Pass;
  problem: UploadedProblem;
  /** The hash of the package that it replaces. */
  replaces: string | null;
  times: Pick<DraftPublication, "opensAt" | "closesAt">;
  /** Shows what is wrong in the form, if anything is. */
  isReady(): boolean;
  onPublished(contest: Contest): void;
}

function Changes({ draft: { changes, unrunnable } }: { draft: Draft }) {
  return (
    <Notice kind="warning">
      <p>{t.changes(changes.length)}</p>
      {changes.length > 0 && (
        <Table label={t.changes(changes.length)} columns={[t.player, t.before, t.after]}>
          {changes.map(({ player, before, after, late, overruled }) => (
            <tr key={player.id}>
              <th scope="row">
                <bdi>{player.name}</bdi>
              </th>
              <td>
                {before}
                {late && t.withLateWork(late.before)}
              </td>
              <td>
                <b>{after}</b>
                {late && t.withLateWork(late.after)}{" "}
                {overruled && <span class="tag">{t.overruled}</span>}
              </td>
            </tr>
          ))}
        </Table>
      )}
      {unrunnable.length > 0 && (
        <p>
          {t.unrunnable(
            unrunnable.map(({ player, submission, score }) =>
              t.kept(player.name, submission, score),
            ),
          )}
        </p>
      )}
    </Notice>
  );
}

export function Publish({ pass, problem, replaces, times, isReady, onPublished }: PublishProps) {
  const action = useAction();
  const [status, setStatus] = useState<string>();
  // What the owner has looked at holds only for the problem as it was then.
  const [review, setReview] = useState<{ problem: UploadedProblem; draft: Draft }>();
  const shown = review?.problem === problem ? review.draft : undefined;
  const [crash, setCrash] = useState<{ problem: UploadedProblem; error: Error }>();
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  const { signal } = leaving;

  async function draftOf(): Promise<Draft> {
    const { contents, judge, cases, id } = problem;
    setStatus(t.preparing);
    await problem.prepare();
    // A validator that cannot even run should stop the owner, and not the first student.
    await judge.validate?.(judge.answer("", cases[0].name), cases[0].name);
    const packed = await packPackage(contents, async (done) => {
      setStatus(t.packing(done, cases.length));
      await pause(0);
      signal.throwIfAborted();
    });
    const draft = await uploadDraft({ client: api(PATIENCE_MS), pass, id }, packed, {
      replaces,
      uploadKey: uploadKey.read(),
      onProgress: (sent, of) => setStatus(t.uploading(sent, of)),
    });
    const onProgress = (done: number, of: number) => setStatus(t.rejudging(done, of));
    const onValidatorError = (error: Error) => setCrash({ problem, error });
    return rejudge({ pass, problem, signal, onProgress, onValidatorError }, draft);
  }

  async function publish() {
    const draft = shown ?? (await draftOf());
    setReview(undefined);
    if (!shown && needsReview(draft)) return setReview({ problem, draft });
    const { hash, changesHash } = draft;
    onPublished(
      await api(PATIENCE_MS).publishDraft(pass, problem.id, { draft: hash, changesHash, ...times }),
    );
  }

  return (
    <>
      {shown && <Changes draft={shown} />}
      {shown && crash?.problem === problem && <PackageTrouble error={crash.error} />}
      <PackageTrouble error={action.error} />
      <UploadKeyField error={action.error} />
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-busy={action.busy}
          onClick={() => isReady() && action.run(publish)}
        >
          {shown ? t.confirm : replaces ? t.save : t.add}
        </button>
        <p class="aside" role="status">
          {action.busy ? status : replaces && !shown && t.looksFirst}
        </p>
      </div>
    </>
  );
}
