import "./form.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { ConfirmButton } from "../../ui/controls.tsx";
import { useAction } from "../../ui/use-action.ts";
import { Refused } from "../refused.tsx";
import { RemarkedField, RemarkText } from "../remarked-field.tsx";
import { AudienceChoice } from "./audience-choice.tsx";
import {
  type ContestDraft,
  type ContestFields,
  type Edits,
  edited,
  type ProblemFields,
  titlesOf,
} from "./draft.ts";
import { HelpChoice } from "./help-choice.tsx";
import { TermsFields } from "./problem-row.tsx";
import { ProblemRows } from "./problem-rows.tsx";
import { contestRemarks, isSendable, listRemark, notClosedIn } from "./remarks.ts";
import { t } from "./words.ts";

interface ContestFormProps {
  base: ContestDraft;
  edits: Edits;
  onEdits(edits: Edits): void;
  /** The problems that have a submission. */
  started?: readonly string[];
  /** Those with a published final test. */
  final?: readonly string[];
  /** Shown above the problems. */
  sets?: ComponentChildren;
  submitText: string;
  /** There is nothing to send. */
  isIdle?: boolean;
  onSubmit(): Promise<void>;
  /** Shown beside the button. */
  children?: ComponentChildren;
}

export function ContestForm(props: ContestFormProps) {
  const { base, edits, onEdits, isIdle, started = [], final = [] } = props;
  const form = useRef<HTMLFormElement>(null);
  const [isTried, setTried] = useState(false);
  const action = useAction();
  const draft = edited(base, edits);
  // An empty title is no fault until the form is sent.
  const remarks = { ...contestRemarks(draft), ...(!isTried && { title: undefined }) };

  const editContest = (edit: Partial<ContestFields>) =>
    onEdits({ ...edits, contest: { ...edits.contest, ...edit } });
  const editProblem = (id: string, edit: Partial<ProblemFields>) =>
    onEdits({
      ...edits,
      problems: { ...edits.problems, [id]: { ...edits.problems[id], ...edit } },
    });
  const field = (name: "title" | "description" | "maxPlayers") => ({
    label: t[name],
    value: draft.contest[name],
    remark: remarks[name],
    onChange: (value: string) => editContest({ [name]: value }),
  });

  const hasOwnTimes = Object.values(draft.problems).some(
    (one) => one.isIncluded && (one.opensAt || one.closesAt || one.lateUntil),
  );
  const reopened = notClosedIn(draft).filter((id) => final.includes(id));

  function send() {
    setTried(true);
    if (isSendable(draft)) void action.run(props.onSubmit);
    else requestAnimationFrame(() => showFault(form.current));
  }

  function submit(event: Event) {
    event.preventDefault();
    if (reopened.length === 0) send();
  }

  return (
    <form class="stack" ref={form} onSubmit={submit}>
      <RemarkedField {...field("title")} maxLength={CONTEST_LIMITS.titleLength} />
      <RemarkedField
        {...field("description")}
        kind="lines"
        maxLength={CONTEST_LIMITS.descriptionLength}
      />
      {props.sets}
      <AudienceChoice contest={draft.contest} onEdit={editContest} />
      <HelpChoice name="hints" contest={draft.contest} onEdit={editContest} />
      <HelpChoice name="edits" contest={draft.contest} onEdit={editContest} />
      <fieldset>
        <legend>{t.problems}</legend>
        <ProblemRows base={base} draft={draft} started={started} onEdit={editProblem} />
        <RemarkText remark={listRemark(draft)} />
      </fieldset>
      <div class="fields settings">
        <TermsFields terms={draft.contest} remarks={remarks} onEdit={editContest} />
        <RemarkedField
          {...field("maxPlayers")}
          kind="number"
          min={1}
          max={CONTEST_LIMITS.maxPlayers}
        />
      </div>
      {draft.contest.lateUntil && <p class="aside">{t.lateNote}</p>}
      {hasOwnTimes && <p class="aside">{t.ownTimesStay}</p>}
      <Refused error={action.error} />
      <div class="row">
        {reopened.length > 0 ? (
          <ConfirmButton
            text={props.submitText}
            question={t.reopenQuestion(titlesOf(draft, reopened))}
            disabled={isIdle}
            onConfirm={send}
          />
        ) : (
          <button type="submit" class="primary" disabled={isIdle} aria-busy={action.busy}>
            {props.submitText}
          </button>
        )}
        {props.children}
      </div>
    </form>
  );
}

/** On a phone, the first fault may be a long way from the button. */
function showFault(form: HTMLFormElement | null): void {
  const fault = form?.querySelector(".remark.fault");
  fault?.parentElement?.querySelector<HTMLElement>("input, textarea")?.focus();
  fault?.scrollIntoView({ block: "center" });
}
