// When a problem's tests are replaced, a submission keeps its verdict on each test that is the
// same, and the owner's page runs its source on the others.
import type { Phrase } from "../../core/phrase.ts";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../judge/problem.ts";
import { passed, type Reason, reportedWords, wasRun } from "../../judge/verdicts.ts";
import { type PackageDocument, shownTests, verdictKey } from "../../problems/package/document.ts";
import { type Evidence, keptFailures, keptMessage } from "../submissions/evidence.ts";
import type { CaseResult, StoredSubmission } from "../submissions/submission.ts";
import type { Rejudged } from "./schemas.ts";

export interface RejudgedCase {
  case: string;
  reason: Reason;
  phrase: Phrase;
  evidence?: Evidence;
}

export type SourceResults = RejudgedCase[] | "unrunnable";

/** For each test of a draft that players run: the test of an earlier version that it is, if any. */
export type Lineage = Map<string, string | undefined>;

export type Outcome =
  | { state: "judged"; cases: CaseResult[] }
  | { state: "waiting"; hash: string; language: StarterLanguage; cases: string[] }
  | { state: "unrunnable" };

export function lineageOf(earlier: PackageDocument, draft: PackageDocument): Lineage {
  const keys = new Map(
    shownTests(earlier.tests).map((one) => [one.name, verdictKey(earlier, one)]),
  );
  const names = new Map(Array.from(keys, ([name, key]) => [key, name]));
  return new Map(
    shownTests(draft.tests).map((test) => {
      const key = verdictKey(draft, test);
      // Groups may share a test under several names, with a verdict for each.
      return [test.name, keys.get(test.name) === key ? test.name : names.get(key)];
    }),
  );
}

/** What has been posted of a source, after this post. */
export function withPosted(earlier: SourceResults, posted: Rejudged["cases"]): SourceResults {
  if (!posted) return "unrunnable";
  const evidence = new Map(keptFailures(posted.filter((one) => !passed(one))));
  const added = posted.map((one) => ({
    case: one.case,
    reason: one.reason,
    phrase: keptMessage(reportedWords({ japanese: one.message, ...one })),
    evidence: evidence.get(one.case),
  }));
  const all = [...(earlier === "unrunnable" ? [] : earlier), ...added];
  return [...new Map(all.map((one) => [one.case, one])).values()];
}

/** The submission's verdicts, under the names of the draft's tests. */
function earlierResults({ cases }: StoredSubmission, lineage: Lineage): Map<string, CaseResult> {
  const ended = new Map(cases.filter(({ reason }) => reason).map((one) => [one.case, one]));
  return new Map(
    [...lineage].flatMap(([name, earlier = ""]) => {
      const result = ended.get(earlier);
      return result ? [[name, { ...result, case: name }]] : [];
    }),
  );
}

/** Any other case is run too: the wrong test may be why the program never came to it. */
const stands = (result?: CaseResult) => !!result?.reason && wasRun({ reason: result.reason });

const byCase = (posted: SourceResults) =>
  new Map(posted === "unrunnable" ? [] : posted.map((one) => [one.case, one]));

export function outcomeOfRejudging(
  submission: StoredSubmission,
  lineage: Lineage,
  posted: SourceResults,
): Outcome {
  const { source, cases } = submission;
  const results = earlierResults(submission, lineage);
  const fresh = byCase(posted);
  const names = [...lineage.keys()];
  const lacking: string[] = [];
  for (const name of names.filter((name) => !stands(results.get(name)))) {
    const again = fresh.get(name);
    if (!again) {
      lacking.push(name);
      continue;
    }
    const { evidence: _, ...result } = again;
    results.set(name, { ...result, session: null, expiresAt: cases[0].expiresAt, used: 0 });
  }
  const language = STARTER_LANGUAGES.find((one) => one === source?.language);
  if (lacking.length > 0 && source && language && posted !== "unrunnable")
    return { state: "waiting", hash: source.hash, language, cases: lacking };
  if (results.size < names.length) return { state: "unrunnable" };
  return { state: "judged", cases: names.flatMap((name) => results.get(name) ?? []) };
}

/** What the program wrote in each case, from wherever that case's verdict came. */
export function evidenceAfter(
  submission: StoredSubmission,
  lineage: Lineage,
  posted: SourceResults,
  earlier: ReadonlyMap<string, Evidence>,
): Map<string, Evidence> {
  const results = earlierResults(submission, lineage);
  const fresh = byCase(posted);
  return new Map(
    [...lineage].flatMap(([name, earlierName = ""]) => {
      const isKept = stands(results.get(name));
      const evidence = isKept ? earlier.get(earlierName) : fresh.get(name)?.evidence;
      return evidence ? [[name, evidence]] : [];
    }),
  );
}
