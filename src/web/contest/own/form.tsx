// One problem on its way into the contest: a new one, or a change to one that is there.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Pass } from "../../../client/client.ts";
import { LEAST_MEMORY_LIMIT, MEMORY_LIMIT, TIME_LIMIT_SECONDS } from "../../../judge/limits.ts";
import { PACKAGE_LIMITS, type ProblemPackage } from "../../../problems/package/package.ts";
import type { Contest } from "../../../server/contests/schemas.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { idRefusal, suggestedId } from "../../../server/packages/ids.ts";
import { Coding } from "../../problem/problem-page.tsx";
import { uploadedProblem } from "../../problem/uploaded/problem.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { language, say } from "../../ui/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { Sheet } from "../../ui/page.tsx";
import { fieldsLike, Stored, useStored } from "../../ui/storage.ts";
import { RemarkedField } from "../remarked-field.tsx";
import { type Edits, edited, NO_EDITS, withRoles } from "./edits.ts";
import { Publish } from "./publish.tsx";
import { ReplaceTests } from "./replace-tests.tsx";
import { StatementEditor } from "./statement-editor.tsx";
import { Understood } from "./understood.tsx";
import { t } from "./words.ts";

export interface Opened {
  contents: ProblemPackage;
  /** Its id, if it has one in the contest; and else the name of its zip or folder. */
  name: string;
  isNew: boolean;
  /** The hash of the package that it replaces. */
  replaces: string | null;
}

interface ProblemFormProps {
  pass: Pass;
  contest: Contest;
  opened: Opened;
  /** With the contest, if the problem was published. */
  onClose(changed?: Contest): void;
}

export function ProblemForm({ pass, contest, opened, onClose }: ProblemFormProps) {
  const { name, isNew, replaces } = opened;
  const stored = new Stored(
    `problem.${contest.id}.${isNew ? "new" : "old"}.${name}`,
    fieldsLike(NO_EDITS),
    "tab",
  );
  const edits = useStored(stored);
  const [base, setBase] = useState(opened.contents);
  const [suggested] = useState(() =>
    suggestedId(
      name,
      contest.problems.map((one) => one.id),
    ),
  );
  const [isTrying, setTrying] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  const id = isNew ? (edits.fields.id ?? suggested) : name;
  const tests = useMemo(
    () => withRoles(base.tests, edits.roles),
    [base.tests, JSON.stringify(edits.roles)],
  );
  const problem = useMemo(
    () => uploadedProblem(id, edited(base, tests, edits)),
    [id, base, tests, edits],
  );
  const edit = <Part extends keyof Edits>(part: Part, change: Edits[Part]) =>
    stored.update((now) => ({ ...now, [part]: { ...now[part], ...change } }));
  const field = (key: keyof Edits["fields"], usual = "") => ({
    label: t[key],
    value: edits.fields[key] ?? usual,
    onChange: (value: string) => edit("fields", { [key]: value }),
  });
  const idFault = isNew && idRefusal(id);
  const timeIn = (typed?: string) =>
    typed && !replaces ? new Date(typed).toISOString() : undefined;
  const times = { opensAt: timeIn(edits.fields.opensAt), closesAt: timeIn(edits.fields.closesAt) };
  const isTested = contest.problems.some((one) => one.id === id && one.final);
  const isEdited = stored.text !== null || base !== opened.contents;
  // It may have been mended in this page, and then the owner's files have an older one.
  const { statement: earlier } = opened.contents;
  const isOverwritten = Object.entries(earlier.texts).some(
    ([written, text]) => base.statement.texts[written] !== text,
  );

  // A reload keeps what was typed, but not the files.
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    if (isEdited) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isEdited]);

  function close(changed?: Contest) {
    stored.clear();
    onClose(changed);
  }

  return (
    <div class="stack own-problem">
      <div class="columns">
        <Sheet title={t.understood}>
          <Understood problem={problem} onRoles={(roles) => edit("roles", roles)} />
        </Sheet>
        <Sheet
          title={isNew ? t.newProblem : t.changing(id)}
          tools={
            isEdited ? (
              <ConfirmButton
                text={t.cancel}
                question={t.cancelQuestion}
                onConfirm={() => close()}
              />
            ) : (
              <button type="button" onClick={() => close()}>
                {t.cancel}
              </button>
            )
          }
        >
          <form class="fields" ref={form} onSubmit={(event) => event.preventDefault()}>
            <RemarkedField
              label={t.title}
              required
              maxLength={CONTEST_LIMITS.titleLength}
              value={say(problem.title)}
              onChange={(title) =>
                edit(
                  "title",
                  base.title.en === base.title.ja ? { en: title } : { [language.value]: title },
                )
              }
            />
            {isNew && (
              <RemarkedField
                {...field("id", suggested)}
                remark={idFault ? { kind: "fault", text: say(idFault.phrase) } : undefined}
              />
            )}
            <RemarkedField
              {...field("timeLimit", String(base.timeLimit ?? ""))}
              kind="number"
              min={0.1}
              step="any"
              max={PACKAGE_LIMITS.seconds}
              placeholder={String(TIME_LIMIT_SECONDS)}
            />
            <RemarkedField
              {...field("memoryLimit", String(base.memoryLimit ?? ""))}
              kind="number"
              min={LEAST_MEMORY_LIMIT}
              max={MEMORY_LIMIT}
              placeholder={String(MEMORY_LIMIT)}
            />
            {!replaces &&
              (["opensAt", "closesAt"] as const).map((key) => (
                <RemarkedField
                  key={key}
                  {...field(key)}
                  kind="datetime-local"
                  max="9999-12-30T23:59"
                />
              ))}
          </form>
          {!replaces && <p class="aside">{t.opensNote}</p>}
          {!replaces && !times.closesAt && !contest.closesAt && <p class="aside">{t.neverDue}</p>}
          {!isNew && <ReplaceTests base={base} onChange={setBase} />}
          {isTested && <Notice kind="warning">{t.testedAlready}</Notice>}
          {isOverwritten && (
            <Notice kind="warning">
              <p>{t.otherStatement}</p>
              <button type="button" onClick={() => setBase({ ...base, statement: earlier })}>
                {t.keepStatement}
              </button>
            </Notice>
          )}
        </Sheet>
      </div>
      <StatementEditor
        problem={problem}
        texts={{ ...base.statement.texts, ...edits.texts }}
        onText={(written, text) => edit("texts", { [written]: text })}
        onFiles={(files) => setBase({ ...base, statement: { ...base.statement, files } })}
      />
      <section class="sheet">
        <Publish
          {...{ pass, problem, replaces, times }}
          isReady={() => Boolean(form.current?.reportValidity()) && !idFault}
          onPublished={close}
        />
      </section>
      {isTrying ? (
        <Coding problem={problem} author={`${contest.id}.owner`} />
      ) : (
        <div class="row">
          <button type="button" onClick={() => setTrying(true)}>
            {t.tryProgram}
          </button>
        </div>
      )}
    </div>
  );
}
