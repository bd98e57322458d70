// What an owner may change in a contest's settings.
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { findProblem } from "../../problems/catalogue.ts";
import { withPlanChanged, withPlanKept } from "./plan.ts";
import { casesRefusal, noSuchProblem, repeatRefusal } from "./problems.ts";
import {
  CONTEST_LIMITS,
  closesTooSoon,
  type PackageListing,
  type ProblemSettings,
  type Settings,
  type Terms,
  termsOf,
} from "./settings.ts";
import { isClosed } from "./terms.ts";

export type ProblemChange = Partial<
  Omit<ProblemSettings, "slot" | "package" | "cutAt" | "planned">
> & {
  id: string;
  remove?: boolean;
};
export type Change = Partial<
  Omit<Settings, "problems" | "revision" | "retiredVersion" | "planned">
> & {
  problems?: ProblemChange[];
  /** Closes the contest and every problem at this time, unless they have closed by then. */
  closeAt?: number;
};

export const TOO_MANY_PROBLEMS = refuse(
  "full",
  `A contest may have ${CONTEST_LIMITS.maxProblems} problems, drafts included.`,
  `1つのコンテストの問題は、下書きを含めて${CONTEST_LIMITS.maxProblems}問までです。`,
  { field: "problems" },
);

function limitsInPackage(id: string): Refusal {
  return refuse(
    "bad-request",
    `The limits of ${id} were uploaded with it. Change them in the owner's page or with masume add, which judge its submissions again.`,
    `${id} の制限はアップロードした問題に含まれています。主催者ページか masume add で変更してください。提出は再ジャッジされます。`,
    { field: "problems" },
  );
}

function newProblem(
  others: readonly ProblemSettings[],
  id: string,
  cases: string[],
): ProblemSettings {
  const slot = Math.max(-1, ...others.map((one) => one.slot)) + 1;
  return { id, slot, cases, opensAt: null, closesAt: null, maxSubmissions: null };
}

/** The problems after one of them is added, changed or removed. */
function changeProblem(
  problems: readonly ProblemSettings[],
  { remove, ...change }: ProblemChange,
  isStarted: boolean,
): ProblemSettings[] | Refusal {
  const { id } = change;
  if (remove && isStarted) {
    return refuse(
      "already-started",
      `The problem ${id} has submissions or scores, so it cannot be removed. Close it instead.`,
      `問題 ${id} には提出か得点があるため削除できません。代わりに終了時刻を設定してください。`,
    );
  }
  if (remove) return problems.filter((one) => one.id !== id);

  const current = problems.find((one) => one.id === id);
  const known = current?.package ? [] : findProblem(id)?.cases.map(({ name }) => name);
  if (!known) return { ...noSuchProblem("bad-request", id), field: "problems" };
  if (current?.package && (change.timeLimit || change.memoryLimit)) return limitsInPackage(id);
  const next = { ...(current ?? newProblem(problems, id, known)), ...change };
  const refusal = casesRefusal(next.cases, known);
  if (refusal) return refusal;
  if (!current) return [...problems, next];
  if (isStarted && String(next.cases.toSorted()) !== String(current.cases.toSorted())) {
    return refuse(
      "already-started",
      `The cases of ${id} cannot change after its first submission. Make a new contest instead.`,
      `最初の提出の後は ${id} のケースを変更できません。新しいコンテストを作成してください。`,
    );
  }
  return problems.map((one) => (one === current ? next : one));
}

type Times = Pick<Terms, "opensAt" | "closesAt">;

function settingsRefusal(settings: Settings): Refusal | null {
  if (closesTooSoon(settings)) {
    return refuse(
      "bad-request",
      "closesAt: a contest must close after it opens",
      "closesAt: 終了時刻は開始時刻より後にしてください",
      { field: "closesAt" },
    );
  }
  if (settings.problems.length > CONTEST_LIMITS.maxProblems) return TOO_MANY_PROBLEMS;
  const early = settings.problems.find((one) => closesTooSoon(termsOf(settings, one)));
  if (!early) return null;
  const en = `${early.id} must close after it opens`;
  const ja = `${early.id} の終了時刻は開始時刻より後にしてください`;
  return refuse("bad-request", `problems: ${en}`, `problems: ${ja}`, { field: "problems" });
}

/** A form shows whole minutes, in which a problem must still open before it closes. */
const LEAST_OPEN_MS = 60_000;

/** `own` times that close by `time`, where `inForce` do not. What has yet to open is not waited for. */
function closedBy<Own extends Times>(own: Own, inForce: Times, time: number): Own {
  const lastOpening = time - LEAST_OPEN_MS;
  if (isClosed(inForce, time) && !closesTooSoon(inForce)) return own;
  const opensTooLate = inForce.opensAt !== null && inForce.opensAt > lastOpening;
  return { ...own, opensAt: opensTooLate ? lastOpening : own.opensAt, closesAt: time };
}

/** A problem takes no late work by a `lateUntil` equal to its due time, so the two move together. */
function stillStrict(before: Settings, after: Settings): Settings {
  const problems = after.problems.map((one) => {
    const was = before.problems.find(({ id }) => id === one.id);
    const isStrict =
      was?.lateUntil &&
      was.lateUntil === one.lateUntil &&
      was.lateUntil === termsOf(before, was).closesAt;
    return isStrict ? { ...one, lateUntil: termsOf(after, one).closesAt } : one;
  });
  return { ...after, problems };
}

/** The settings with these problems closed by `time`. */
export function withClosed(settings: Settings, ids: readonly string[], time: number): Settings {
  const problems = settings.problems.map((one) =>
    ids.includes(one.id) ? closedBy(one, termsOf(settings, one), time) : one,
  );
  return withPlanKept(settings, stillStrict(settings, { ...settings, problems }));
}

/** The contest closes first, so that a problem which follows it still does. */
function withAllClosed(settings: Settings, time: number): Settings {
  const ended = <Own extends Pick<Terms, "lateUntil">>(own: Own): Own =>
    own.lateUntil && own.lateUntil > time ? { ...own, lateUntil: time } : own;
  const cut = (one: ProblemSettings) =>
    (termsOf(settings, one).opensAt ?? 0) > time ? { ...one, cutAt: time } : one;
  const strict = { ...ended(settings), problems: settings.problems.map(ended).map(cut) };
  const ids = settings.problems.map(({ id }) => id);
  return withClosed(withPlanKept(settings, closedBy(strict, strict, time)), ids, time);
}

/** Only a time that has just been given is refused: a due time may be moved past an old one. */
function lateRefusal(next: Settings, given: Change): Refusal | null {
  const endsTooSoon = ({ closesAt }: Terms, lateUntil?: number | null) =>
    lateUntil && closesAt !== null && lateUntil < closesAt;
  const problem = next.problems.find((one) =>
    endsTooSoon(termsOf(next, one), given.problems?.find(({ id }) => id === one.id)?.lateUntil),
  );
  if (!problem && !endsTooSoon(next, given.lateUntil)) return null;
  const [field, what] = problem ? ["problems", problem.id] : ["lateUntil", "lateUntil"];
  return refuse(
    "bad-request",
    `${what}: late work cannot end before the due time`,
    `${what}: 遅延提出の期限は締切より前にできません`,
    { field },
  );
}

/** The settings after a change, or `current` itself if none. `isStarted` says whether a problem has a submission or a score. */
export function changeSettings(
  current: Settings,
  { problems: changes = [], closeAt, ...change }: Change,
  isStarted: (problem: string) => boolean,
): Settings | Refusal {
  let { problems } = current;
  for (const one of changes) {
    const changed = changeProblem(problems, one, isStarted(one.id));
    if (isRefusal(changed)) return changed;
    problems = changed;
  }
  const retired = current.problems
    .filter(({ id }) => !problems.some((one) => one.id === id))
    .map((one) => one.package?.version ?? 0);
  const retiredVersion = Math.max(current.retiredVersion ?? 0, ...retired) || undefined;
  const wanted = { ...current, ...change, problems, retiredVersion };
  const changed = withPlanChanged(current, stillStrict(current, wanted));
  const next = closeAt === undefined ? changed : withAllClosed(changed, closeAt);
  const ids = changes.map(({ id }) => id);
  const refusal =
    repeatRefusal("problems", ids) ??
    settingsRefusal(next) ??
    lateRefusal(changed, { ...change, problems: changes });
  if (refusal) return refusal;
  const isSame = JSON.stringify(next) === JSON.stringify(current);
  return isSame ? current : next;
}

/** The settings with an uploaded problem added, or with a new listing for it. */
export function withPackage(
  current: Settings,
  id: string,
  listing: PackageListing,
  times: Partial<Times>,
): Settings | Refusal {
  const listed = current.problems.some((one) => one.id === id)
    ? current.problems
    : [...current.problems, newProblem(current.problems, id, [])];
  const problems = listed.map((one) =>
    one.id === id ? { ...one, ...times, package: listing } : one,
  );
  const next = withPlanChanged(current, { ...current, problems });
  return settingsRefusal(next) ?? next;
}
