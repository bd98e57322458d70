// A form is the contest as it stands, under the edits made to it. So whatever was not touched
// follows changes made elsewhere, and is never sent.

import type { Phrase } from "../../../core/phrase.ts";
import { type Manifest, withSuiteOf } from "../../../judge/manifest.ts";
import { findProblem } from "../../../problems/catalogue.ts";
import type { Contest, ContestChange } from "../../../server/contests/schemas.ts";
import { type Audience, audienceOf, DEFAULT_SETTINGS } from "../../../server/contests/settings.ts";
import { say } from "../../ui/language.ts";

/** As their controls hold them. In a problem, an empty one follows the contest. */
export interface TermFields {
  opensAt: string;
  closesAt: string;
  /** A problem's may be `NO_LATE_WORK`. */
  lateUntil: string;
  maxSubmissions: string;
}

export interface ContestFields extends TermFields {
  title: string;
  description: string;
  maxPlayers: string;
  hints: boolean;
  edits: boolean;
  scoreboard: Audience;
}

/** Of a built-in problem. An empty one is the usual limit. */
export interface LimitFields {
  timeLimit: string;
  memoryLimit: string;
}

export interface ProblemFields extends TermFields, LimitFields {
  isIncluded: boolean;
  cases: readonly string[];
  /** Of a problem that the owner has uploaded, whose tests are not chosen here. */
  uploaded?: { title: Phrase; tests: number; points: number };
}

export interface ContestDraft {
  contest: ContestFields;
  /** By id, in the contest's order. */
  problems: Record<string, ProblemFields>;
  /** The contest as it stands, unless it is new. Its times have their seconds. */
  saved?: Contest;
}

export interface Edits {
  contest: Partial<ContestFields>;
  problems: Record<string, Partial<ProblemFields>>;
}

/** The API has no word for this: there, such a problem's late work ends at its due time. */
export const NO_LATE_WORK = "none";

export const NO_EDITS: Edits = { contest: {}, problems: {} };
const NO_TERMS: TermFields = { opensAt: "", closesAt: "", lateUntil: "", maxSubmissions: "" };
const USUAL_LIMITS: LimitFields = { timeLimit: "", memoryLimit: "" };

export const BLANK: ContestDraft = {
  contest: {
    ...NO_TERMS,
    title: "",
    description: "",
    maxSubmissions: String(DEFAULT_SETTINGS.maxSubmissions),
    maxPlayers: String(DEFAULT_SETTINGS.maxPlayers),
    hints: false,
    edits: true,
    scoreboard: audienceOf(DEFAULT_SETTINGS),
  },
  problems: {},
};

/** A time as `datetime-local` wants it: on the reader's clock, to the minute. */
export function localTime(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function termFieldsOf({
  opensAt,
  closesAt,
  lateUntil,
  maxSubmissions,
}: Pick<Contest["problems"][number]["own"], keyof TermFields>): TermFields {
  return {
    opensAt: opensAt ? localTime(new Date(opensAt)) : "",
    closesAt: closesAt ? localTime(new Date(closesAt)) : "",
    lateUntil: lateUntil ? localTime(new Date(lateUntil)) : "",
    maxSubmissions: String(maxSubmissions ?? ""),
  };
}

export function draftOf(contest: Contest): ContestDraft {
  const { title, description, maxPlayers, hints, edits, problems } = contest;
  return {
    saved: contest,
    contest: {
      ...termFieldsOf(contest),
      title,
      description,
      hints,
      edits,
      scoreboard: contest.scoreboard,
      maxPlayers: String(maxPlayers),
    },
    problems: Object.fromEntries(
      problems.map(({ id, cases, own, title, points, lateUntil, package: listing, closesAt }) => {
        const uploaded = listing && { title, points, tests: listing.tests };
        const limits = {
          timeLimit: String(own.timeLimit ?? ""),
          memoryLimit: String(own.memoryLimit ?? ""),
        };
        const terms = termFieldsOf(own);
        if (closesAt && own.lateUntil && !lateUntil) terms.lateUntil = NO_LATE_WORK;
        return [id, { ...terms, ...limits, isIncluded: true, cases, uploaded }];
      }),
    ),
  };
}

export function titlesOf({ problems }: ContestDraft, ids: readonly string[]): string[] {
  return ids.map((id) =>
    say(problems[id]?.uploaded?.title ?? findProblem(id)?.title ?? { en: id, ja: id }),
  );
}

export function problemIn({ problems }: ContestDraft, id: string): ProblemFields {
  const cases = findProblem(id)?.cases.map(({ name }) => name) ?? [];
  return problems[id] ?? { ...NO_TERMS, ...USUAL_LIMITS, isIncluded: false, cases };
}

/** A built-in problem, with the suite that the contest has had since it was added. */
export function manifestIn(base: ContestDraft, id: string): Manifest | undefined {
  const problem = base.problems[id]?.uploaded ? undefined : findProblem(id);
  return problem && withSuiteOf(problem, problemIn(base, id).cases);
}

export function edited(base: ContestDraft, edits: Edits): ContestDraft {
  const problems = { ...base.problems };
  for (const [id, edit] of Object.entries(edits.problems)) {
    problems[id] = { ...problemIn(base, id), ...edit };
  }
  return { ...base, contest: { ...base.contest, ...edits.contest }, problems };
}

const TIMES = ["opensAt", "closesAt", "lateUntil"];
const NUMBERS = ["maxSubmissions", "maxPlayers", "timeLimit", "memoryLimit"];

function sentValue(name: string, value: unknown): unknown {
  if (TIMES.includes(name))
    return value && value !== NO_LATE_WORK ? new Date(String(value)).toISOString() : null;
  if (NUMBERS.includes(name)) return value ? Number(value) : null;
  return value;
}

function differences<Fields extends object>(before: Fields, edit: Partial<Fields>) {
  const changed = Object.entries(edit).filter(
    ([name, value]) => String(value) !== String(before[name as keyof Fields]),
  );
  return Object.fromEntries(changed.map(([name, value]) => [name, sentValue(name, value)]));
}

type DueChange = Pick<ContestChange, "closesAt" | "lateUntil">;

/** A problem that takes no late work is sent its due time as the end of it, whenever either changes. */
function lateWorkEnded(saved: Contest | undefined, id: string, own: DueChange, contest: DueChange) {
  const before = saved?.problems.find((one) => one.id === id);
  const { closesAt: ownDue = before?.own.closesAt } = own;
  const { closesAt: contestDue = saved?.closesAt } = contest;
  const due = ownDue ?? contestDue ?? null;
  return "lateUntil" in own || due !== before?.closesAt ? { ...own, lateUntil: due } : own;
}

/** Only what differs. */
export function changeOf(base: ContestDraft, edits: Edits): ContestChange {
  const contest = differences(base.contest, edits.contest);
  const problems = Object.entries(edited(base, edits).problems).flatMap(([id, { lateUntil }]) => {
    const before = problemIn(base, id);
    const { isIncluded = before.isIncluded, ...rest } = edits.problems[id] ?? {};
    if (!isIncluded) return before.isIncluded ? [{ id, remove: true }] : [];
    const own = differences(before, rest);
    const changed = lateUntil === NO_LATE_WORK ? lateWorkEnded(base.saved, id, own, contest) : own;
    return before.isIncluded && Object.keys(changed).length === 0 ? [] : [{ id, ...changed }];
  });
  return { ...contest, ...(problems.length > 0 && { problems }) };
}
