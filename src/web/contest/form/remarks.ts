// What is wrong with a draft, said beside the control before the server is asked.

import { LEAST_MEMORY_LIMIT, MEMORY_LIMIT } from "../../../judge/limits.ts";
import {
  hasPrintableLines,
  isShowable,
  tidyLines,
  tidyName,
} from "../../../server/contests/names.ts";
import { CONTEST_LIMITS } from "../../../server/contests/settings.ts";
import { serverNow } from "../../ui/server-time.ts";
import type { Remark } from "../remarked-field.tsx";
import type {
  ContestDraft,
  ContestFields,
  LimitFields,
  ProblemFields,
  TermFields,
} from "./draft.ts";
import { draftOf, titlesOf } from "./draft.ts";
import { t } from "./words.ts";

export type Remarks<Fields> = Partial<Record<keyof Fields, Remark>>;

const faultIf = (isWrong: boolean, text: string): Remark | undefined =>
  isWrong ? { kind: "fault", text } : undefined;

function countRemark(value: string, most: number, least = 1): Remark | undefined {
  const count = Number(value);
  return faultIf(
    !Number.isInteger(count) || count < least || count > most,
    t.countBetween(least, most),
  );
}

function limitsRemarks({ timeLimit, memoryLimit }: LimitFields): Remarks<LimitFields> {
  const { minTimeLimit: least, maxTimeLimit: most } = CONTEST_LIMITS;
  const isInRange = Number(timeLimit) >= least && Number(timeLimit) <= most;
  return {
    timeLimit: faultIf(timeLimit !== "" && !isInRange, t.secondsBetween(least, most)),
    memoryLimit: memoryLimit
      ? countRemark(memoryLimit, MEMORY_LIMIT, LEAST_MEMORY_LIMIT)
      : undefined,
  };
}

/** `own` is what the controls hold, and `inherited` stands where they are empty. */
function termsRemarks(own: TermFields, inherited?: TermFields): Remarks<TermFields> {
  const timeOf = (name: keyof TermFields) => Date.parse(own[name] || (inherited?.[name] ?? ""));
  const [opens, closes] = [timeOf("opensAt"), timeOf("closesAt")];
  const past = timeOf("lateUntil") > serverNow() ? t.lateFromNow : t.inThePast;
  const isBackwards = Boolean(own.opensAt || own.closesAt) && closes <= opens;
  const isPast = own.closesAt !== "" && closes <= serverNow();
  return {
    closesAt:
      faultIf(isBackwards, own.closesAt ? t.closesFirst : t.contestClosesFirst) ??
      (isPast ? { kind: "warning", text: past } : undefined),
    lateUntil: faultIf(Date.parse(own.lateUntil) < closes, t.lateEndsFirst),
    maxSubmissions: countRemark(
      own.maxSubmissions || (inherited ? "1" : ""),
      CONTEST_LIMITS.maxSubmissions,
    ),
  };
}

/** The ids of the problems that the draft would leave open, or yet to open. */
export function notClosedIn({ contest, problems }: ContestDraft): string[] {
  return Object.entries(problems).flatMap(([id, { isIncluded, closesAt }]) => {
    const isClosed = Date.parse(closesAt || contest.closesAt) <= serverNow();
    return isIncluded && !isClosed ? id : [];
  });
}

/** A time that is saved already is no fault: the server lets a due time pass it. */
function lateRemark(
  { contest, problems, saved }: ContestDraft,
  fault?: Remark,
): Remark | undefined {
  if (fault) {
    const isSaved = saved && draftOf(saved).contest.lateUntil === contest.lateUntil;
    return isSaved ? { ...fault, kind: "warning" } : fault;
  }
  const hasDue = [contest, ...Object.values(problems)].some(({ closesAt }) => closesAt);
  return contest.lateUntil && !hasDue ? { kind: "warning", text: t.nothingDue } : undefined;
}

export function contestRemarks(draft: ContestDraft): Remarks<ContestFields> {
  const fields = draft.contest;
  const terms = termsRemarks(fields);
  const unaffected = terms.closesAt?.kind === "warning" ? notClosedIn(draft) : [];
  return {
    ...terms,
    ...(unaffected.length > 0 && {
      closesAt: { kind: "warning", text: t.notAllClosed(titlesOf(draft, unaffected)) },
    }),
    lateUntil: lateRemark(draft, terms.lateUntil),
    title: faultIf(!isShowable(tidyName(fields.title)), t.noTitle),
    description: faultIf(!hasPrintableLines(tidyLines(fields.description)), t.unprintable),
    maxPlayers: countRemark(fields.maxPlayers, CONTEST_LIMITS.maxPlayers),
  };
}

export function problemRemarks(fields: ProblemFields, contest: TermFields): Remarks<ProblemFields> {
  if (!fields.isIncluded) return {};
  return {
    ...termsRemarks(fields, contest),
    ...limitsRemarks(fields),
    cases: faultIf(fields.cases.length === 0 && !fields.uploaded, t.noCases),
  };
}

export function listRemark({ problems }: ContestDraft): Remark | undefined {
  const isEmpty = !Object.values(problems).some(({ isIncluded }) => isIncluded);
  return isEmpty ? { kind: "warning", text: t.noProblems } : undefined;
}

export function hasFault(remarks: Partial<Record<string, Remark>>): boolean {
  return Object.values(remarks).some((remark) => remark?.kind === "fault");
}

export function isSendable(draft: ContestDraft): boolean {
  const problems = Object.values(draft.problems).map((one) => problemRemarks(one, draft.contest));
  return ![contestRemarks(draft), ...problems].some(hasFault);
}
