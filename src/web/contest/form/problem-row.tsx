import { useState } from "preact/hooks";
import type { Manifest } from "../../../judge/manifest.ts";
import { fullScoreOf } from "../../../judge/score.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { say, timeText } from "../../ui/language.ts";
import { RemarkedField, RemarkText } from "../remarked-field.tsx";
import { CasePicker } from "./case-picker.tsx";
import { NO_LATE_WORK, type ProblemFields, type TermFields } from "./draft.ts";
import { LimitsFields } from "./limits-fields.tsx";
import { hasFault, problemRemarks, type Remarks } from "./remarks.ts";
import { t } from "./words.ts";

interface TermsFieldsProps {
  terms: TermFields;
  remarks: Remarks<TermFields>;
  /** The contest's, which a problem follows where it says nothing. */
  inherited?: TermFields;
  onEdit(edit: Partial<TermFields>): void;
}

export function TermsFields({ terms, remarks, inherited, onEdit }: TermsFieldsProps) {
  const field = (name: keyof TermFields) => ({
    label: inherited ? t[`${name}Own`] : t[name],
    value: terms[name],
    remark: remarks[name],
    onChange: (value: string) => onEdit({ [name]: value }),
  });
  const takesNone = terms.lateUntil === NO_LATE_WORK;
  const mayTakeNone = inherited?.lateUntil && (terms.closesAt || inherited.closesAt);
  return (
    <>
      <RemarkedField {...field("opensAt")} kind="datetime-local" max="9999-12-30T23:59" />
      <RemarkedField {...field("closesAt")} kind="datetime-local" max="9999-12-30T23:59" />
      <div>
        <RemarkedField
          {...field("lateUntil")}
          {...(takesNone && { value: "", disabled: true })}
          kind="datetime-local"
          max="9999-12-30T23:59"
        />
        {(takesNone || mayTakeNone) && (
          <label class="no-late-work">
            <input
              type="checkbox"
              checked={takesNone}
              onChange={() => onEdit({ lateUntil: takesNone ? "" : NO_LATE_WORK })}
            />
            {t.noLateWork}
          </label>
        )}
      </div>
      <RemarkedField
        {...field("maxSubmissions")}
        kind="number"
        min={1}
        max={CONTEST_LIMITS.maxSubmissions}
        placeholder={inherited?.maxSubmissions}
      />
    </>
  );
}

function summaryOf(problem: Manifest | undefined, fields: ProblemFields): string {
  const { cases, opensAt, closesAt, maxSubmissions, timeLimit, memoryLimit, uploaded } = fields;
  const { lateUntil } = fields;
  const parts = [
    problem && t.worth(cases.length, fullScoreOf(problem, cases)),
    uploaded && t.worth(uploaded.tests, uploaded.points),
    opensAt && t.opens(timeText(opensAt)),
    closesAt && t.due(timeText(closesAt)),
    lateUntil && (lateUntil === NO_LATE_WORK ? t.takesNone : t.lateTill(timeText(lateUntil))),
    maxSubmissions && t.submissions(maxSubmissions),
    timeLimit && t.seconds(timeLimit),
    memoryLimit && `${memoryLimit} MiB`,
  ];
  return parts.filter(Boolean).join(" · ");
}

interface ProblemRowProps {
  /** Missing for an uploaded problem, which is removed under Problems, where that asks first. */
  problem?: Manifest;
  fields: ProblemFields;
  inherited: TermFields;
  /** Someone has submitted to it. */
  isStarted: boolean;
  onEdit(edit: Partial<ProblemFields>): void;
}

export function ProblemRow({ problem, fields, inherited, isStarted, onEdit }: ProblemRowProps) {
  const [isAsked, setAsked] = useState(false);
  const remarks = problemRemarks(fields, inherited);
  const isOpen = fields.isIncluded && (isAsked || hasFault(remarks));
  const title = say(problem?.title ?? fields.uploaded?.title ?? { en: "", ja: "" });
  return (
    <li class="problem-row">
      <label>
        <input
          type="checkbox"
          checked={fields.isIncluded}
          disabled={!problem || (isStarted && fields.isIncluded)}
          onChange={() => onEdit({ isIncluded: !fields.isIncluded })}
        />
        {title}
      </label>
      {fields.isIncluded && (
        <>
          <button
            type="button"
            aria-label={t.adjustProblem(title)}
            aria-expanded={isOpen}
            onClick={() => setAsked(!isOpen)}
          >
            {t.adjust}
          </button>
          <p class="aside">{summaryOf(problem, fields)}</p>
        </>
      )}
      {isOpen && (
        <fieldset class="stack" aria-label={title} onFocusIn={() => setAsked(true)}>
          <div class="fields settings">
            <TermsFields terms={fields} remarks={remarks} inherited={inherited} onEdit={onEdit} />
          </div>
          <p class="aside">{t.follows}</p>
          {problem && (
            <LimitsFields problem={problem} limits={fields} remarks={remarks} onEdit={onEdit} />
          )}
          {isStarted && problem ? (
            <p class="aside">{t.fixed}</p>
          ) : (
            problem && (
              <CasePicker
                problem={problem}
                cases={fields.cases}
                onChange={(cases) => onEdit({ cases })}
              />
            )
          )}
          <RemarkText remark={remarks.cases} />
        </fieldset>
      )}
    </li>
  );
}
