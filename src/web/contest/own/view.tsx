// The owner's own problems: those in the contest, uploads that were left unfinished, and a new one.
import "./own.css";
import { useState } from "preact/hooks";
import { caseCountOf } from "../../../client/contest-problems.ts";
import { downloadPackage } from "../../../client/packages.ts";
import type { PackageDocument } from "../../../problems/package/document.ts";
import { readyForContest } from "../../../problems/package/hosting.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import { api } from "../../ui/api.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { say, timeText } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useLoad } from "../../ui/use-load.ts";
import type { Admitted } from "../gate.tsx";
import { ProblemName } from "../problems.tsx";
import { PATIENCE_MS } from "../stored-source.ts";
import { Drop } from "./drop.tsx";
import { type Opened, ProblemForm } from "./form.tsx";
import { PackageTrouble } from "./trouble.tsx";
import { t } from "./words.ts";

export function OwnProblems({ pass, contest, onContest, addressFor }: Admitted) {
  const [opened, setOpened] = useState<Opened>();
  const [note, setNote] = useState<"published" | "cutShort">();
  const action = useAction();
  const drafts = useLoad(() => api().drafts(pass), [opened, contest.revision]);
  const hashOf = (id: string) =>
    contest.problems.find((one) => one.id === id)?.package?.hash ?? null;

  function open(next?: Opened) {
    setNote(undefined);
    setOpened(next);
  }

  async function openStored(id: string, document: PackageDocument, replaces: string | null) {
    const { contents, loadRest } = await downloadPackage(
      { client: api(PATIENCE_MS), pass, id },
      document,
    );
    await loadRest();
    open({ contents, name: id, isNew: false, replaces });
  }

  async function change(id: string) {
    const { document, hash } = await api().package(pass, id);
    await openStored(id, document, hash);
  }

  async function goOn(id: string) {
    const { document, missing } = await api().draft(pass, id);
    if (missing.length > 0) setNote("cutShort");
    else await openStored(id, document, hashOf(id));
  }

  const remove = async (id: string) =>
    onContest(await api().changeContest(pass, { problems: [{ id, remove: true }] }));
  const discard = (id: string) => api().deleteDraft(pass, id).then(drafts.reload);

  function close(changed?: Contest) {
    open();
    if (!changed) return;
    onContest(changed);
    setNote("published");
    scrollTo(0, 0);
  }

  if (opened) return <ProblemForm pass={pass} contest={contest} opened={opened} onClose={close} />;
  return (
    <div class="columns">
      <Sheet title={t.addTitle}>
        <Drop
          onRead={(fresh, name) =>
            open({ contents: readyForContest(fresh), name, isNew: true, replaces: null })
          }
        />
      </Sheet>
      <Sheet title={t.inContest}>
        {note === "published" && (
          <Notice>
            {t.published} <a href={addressFor({ tab: "invite" })}>{t.invite}</a>
          </Notice>
        )}
        {note === "cutShort" && <Notice kind="warning">{t.cutShort}</Notice>}
        <ul class="own-problems">
          {contest.problems.map((problem) => (
            <li key={problem.id} class="row">
              <p>
                <ProblemName contest={contest} problem={problem.id} />{" "}
                <span class="aside">
                  {t.listed(problem.id, caseCountOf(problem), problem.points)}
                  {problem.opensAt && t.opens(timeText(problem.opensAt))}
                  {problem.package && problem.started && ` · ${t.stays}`}
                </span>
              </p>
              {problem.package && (
                <button
                  type="button"
                  aria-busy={action.busy}
                  onClick={() => action.run(() => change(problem.id))}
                >
                  {t.change}
                </button>
              )}
              {problem.package && !problem.started && (
                <ConfirmButton
                  text={t.remove}
                  question={t.removeQuestion}
                  onConfirm={() => action.run(() => remove(problem.id))}
                />
              )}
            </li>
          ))}
          {drafts.value?.drafts.map(({ problem, title }) => (
            <li key={`draft ${problem}`} class="row">
              <p>
                {say(title)} <span class="tag">{t.draft}</span>
              </p>
              <button type="button" onClick={() => action.run(() => goOn(problem))}>
                {t.goOn}
              </button>
              <ConfirmButton
                text={t.discard}
                question={t.discardQuestion}
                onConfirm={() => action.run(() => discard(problem))}
              />
            </li>
          ))}
        </ul>
        {contest.problems.length === 0 && <p class="empty">{t.noneYet}</p>}
        <PackageTrouble error={action.error ?? drafts.error} />
        <p class="aside">{t.inSettings}</p>
      </Sheet>
    </div>
  );
}
