// A submission to a coach's own problem. The server runs nobody's code, so the player's machine
// compares the outputs, and the contest records the verdicts that it posts.
import { type Refusal, refuse } from "../../core/refusal.ts";
import { type Ending, endingFor, passed, wasRun } from "../../judge/verdicts.ts";
import type { PackageDocument } from "../../problems/package/document.ts";
import { type ChosenCases, casesRefusal } from "../contests/problems.ts";
import { deadlineOf } from "../contests/terms.ts";
import { EXPIRED, SKIPPED, unplayedEnding } from "../sessions/judging.ts";
import { keptMessage } from "./evidence.ts";
import { judgedAlready, type PostedRun } from "./runs.ts";
import type { CaseResult, StoredSubmission } from "./submission.ts";

const TESTS_REPLACED = refuse(
  "out-of-step",
  "The owner has replaced this problem's tests. Look at your score, and submit again if you wish.",
  "主催者がこの問題のテストを差し替えました。得点を確認し、必要なら提出し直してください。",
  { cause: "tests-replaced" },
);

const NO_VERSION = refuse(
  "bad-request",
  "version: this problem was uploaded, so say which version of its tests you have",
  "version: アップロードされた問題では、手元のテストのバージョンを指定してください",
  { field: "version" },
);

/** Why verdicts from this version of the tests cannot count for a problem or a submission. */
export function versionRefusal(
  held: { package?: { version: number } },
  given?: number,
): Refusal | null {
  if (!held.package || held.package.version === given) return null;
  return given === undefined ? NO_VERSION : TESTS_REPLACED;
}

/** Why these runs cannot be of this problem: a validator's fault makes a submission free. */
export function validatorRefusal(
  { validator }: PackageDocument,
  runs: readonly PostedRun[],
): Refusal | null {
  if (validator || !runs.some(({ isValidatorsFault }) => isValidatorsFault)) return null;
  return refuse(
    "bad-request",
    "byValidator: this problem has no validator",
    "byValidator: この問題にバリデーターはありません",
    { field: "cases" },
  );
}

/** A new submission's part. Its player has the tests already, so all its cases start at once. */
export function unjudged(
  { manifest, cases: names }: ChosenCases,
  version: number,
  now: number,
): Pick<StoredSubmission, "judgingId" | "package" | "cases"> {
  const expiresAt = deadlineOf(manifest, names, now);
  const cases = names.map((name) => ({
    case: name,
    session: null,
    expiresAt,
    reason: null,
    used: null,
  }));
  return { judgingId: null, package: { version }, cases };
}

/** A pass gets our own words, whatever was posted with it. */
function ended(open: CaseResult, ending: Ending): CaseResult {
  const { phrase } = passed(ending) ? endingFor(null) : ending;
  return { ...open, reason: ending.reason, used: 0, phrase: keptMessage(phrase) };
}

function withOpenEnded(cases: readonly CaseResult[], usual: Ending): CaseResult[] {
  return cases.map((one) => (one.reason ? one : ended(one, unplayedEnding(one.phrase, usual))));
}

/** No alarm ends such a submission, so whoever reads it does. */
export function withExpired(submission: StoredSubmission, now: number): StoredSubmission {
  const { cases } = submission;
  if (!submission.package || now < cases[0].expiresAt) return submission;
  return { ...submission, cases: withOpenEnded(cases, EXPIRED) };
}

/** Each case gets a verdict once, and a repeat is free. `stop` ends those that are left. */
export function withVerdicts(
  submission: StoredSubmission,
  runs: readonly PostedRun[],
  stop = false,
): StoredSubmission | Refusal {
  let { isFree } = submission;
  const results = new Map(submission.cases.map((one) => [one.case, one]));
  const refusal = casesRefusal(
    runs.map(({ name }) => name),
    [...results.keys()],
  );
  if (refusal) return refusal;
  for (const { name, fault, verdict, notJudged, isValidatorsFault } of runs) {
    // No other runner could finish a case whose validator failed.
    const ending = isValidatorsFault ? unplayedEnding(notJudged, SKIPPED) : (fault ?? verdict);
    const known = results.get(name);
    if (!known || (!ending && !notJudged)) return noVerdictFor(name);
    const { reason } = known;
    if (reason && ending && wasRun({ reason }) && reason !== ending.reason)
      return judgedAlready(name);
    if (reason) continue;
    if (isValidatorsFault) isFree = true;
    const phrase = notJudged && keptMessage(notJudged);
    results.set(name, ending ? ended(known, ending) : { ...known, phrase });
  }
  const cases = [...results.values()];
  return { ...submission, isFree, cases: stop ? withOpenEnded(cases, SKIPPED) : cases };
}

function noVerdictFor(name: string): Refusal {
  return refuse(
    "bad-request",
    `case ${name}: give its verdict or its fault, since the server compares no output of this problem`,
    `ケース ${name}: この問題の出力はサーバーでは判定しません。verdict か fault を指定してください`,
    { field: "cases" },
  );
}
