// A problem's final test runs each player's best submission again, on the same cases for everyone.
import { type Refusal, refuse } from "../../core/refusal.ts";
import { isLargeCase } from "../../judge/manifest.ts";
import { type BuiltInProblem, caseSeed, type StarterLanguage } from "../../judge/problem.ts";
import { scoreOf, type Tally } from "../../judge/score.ts";
import { type Reason, VERDICT_OF } from "../../judge/verdicts.ts";
import { findBuiltIn } from "../../problems/catalogue.ts";
import { type ChosenCases, casesRefusal } from "../contests/problems.ts";
import { type ProblemSettings, type Settings, termsOf } from "../contests/settings.ts";
import { isClosed, timeRefusal } from "../contests/terms.ts";
import { keptOutput, keptStderr } from "../submissions/evidence.ts";
import type { EntryState } from "./entries.ts";

export interface ProblemTest {
  seed: string;
  startedAt: number;
  published: boolean;
  /** It was published once, so players have seen some of its cases. */
  wasSeen?: true;
  /** Its problem has reopened since, and has a new submission. */
  isOutdated?: true;
}

export type TestedProblem = ProblemSettings & { test: ProblemTest };

export interface FinalTests {
  byProblem: Partial<Record<string, ProblemTest>>;
  /** The seed of the tests that were started last, which a call that names no problem means. */
  latest: string | null;
}

/** Only the first that failed keeps what the program wrote. */
type FailedCase = { case: string; reason: Reason; output?: string; stderr?: string };
/** `unlisted` counts the failed cases that the list has no room for. */
type Tested = Tally & { failed: FailedCase[]; unlisted?: number };

/** One player's part in one problem's test. */
export interface FinalEntry {
  submission: number;
  live: Tally;
  /** Null unless it is in a language that a page can run. */
  source: { hash: string; language: StarterLanguage } | null;
  /** Null until the source has been tried. */
  result: Tested | "unrunnable" | null;
  /** The owner's choice for what cannot be run: its live score, or 0. Null until it is made. */
  acceptsLive: boolean | null;
}

/** One row of 2 MB holds a player's entries for all 60 problems, each with a program's output too. */
const NAMED_FAILURES_BYTES = 12_000;

export const NO_TESTS: FinalTests = { byProblem: {}, latest: null };

export const NO_FINAL_TEST = refuse(
  "not-found",
  "There is no such final test. To reach an earlier one, name its problems with ?problems=.",
  "その最終テストはありません。以前のテストは ?problems= で問題を指定してください。",
);

export const NO_ENTRY = refuse(
  "not-found",
  "The final test has no such entry.",
  "最終テストにその項目はありません。",
);

export function publishedRefusal(problem: string): Refusal {
  return refuse(
    "finished",
    `The final test of ${problem} is published. Withdraw it first.`,
    `${problem} の最終テストは公開中です。先に公開を取り消してください。`,
  );
}

/** The problems for a new test: those `named`, or else the closed ones without a published test. */
export function problemsToTest(
  settings: Settings,
  { byProblem }: FinalTests,
  named: ProblemSettings[] | undefined,
  now: number,
): ProblemSettings[] | Refusal {
  const isPublished = ({ id }: ProblemSettings) => byProblem[id]?.published;
  const problems =
    named ??
    settings.problems.filter((one) => isClosed(termsOf(settings, one), now) && !isPublished(one));
  for (const problem of problems) {
    if (isPublished(problem)) return publishedRefusal(problem.id);
    const refusal = timeRefusal(termsOf(settings, problem), now);
    if (refusal?.refused === "not-open") return { ...refusal, field: "problems" };
  }
  if (problems.length > 0) return problems;
  return refuse(
    "still-open",
    "No closed problem is left to test. Close one, or name an open one in problems.",
    "テストできる締切済みの問題がありません。問題を締め切るか、problems で指定してください。",
  );
}

export function withPublished(test: ProblemTest, published: boolean): ProblemTest {
  return { ...test, published, wasSeen: test.wasSeen || test.published || undefined };
}

/** After a submission to a problem that is open, which may be written to fit the cases that were seen. */
export function testsAfterSubmission(tests: FinalTests, problem: string): FinalTests {
  const test = tests.byProblem[problem];
  if (!test?.wasSeen || test.isOutdated) return tests;
  return { ...tests, byProblem: { ...tests.byProblem, [problem]: { ...test, isOutdated: true } } };
}

export function outdatedRefusal(problem: string): Refusal {
  return refuse(
    "out-of-step",
    `Players have seen this final test of ${problem}, and have submitted since it reopened. Start a new test.`,
    `${problem} のこの最終テストは一度公開されており、再開後に新しい提出があります。テストをやり直してください。`,
  );
}

/** A test stays published only while its problem is closed, and goes when its problem does. */
export function testsUnder(settings: Settings, tests: FinalTests, now: number): FinalTests {
  const byProblem: FinalTests["byProblem"] = {};
  for (const problem of settings.problems) {
    const test = tests.byProblem[problem.id];
    const isStillClosed = isClosed(termsOf(settings, problem), now);
    if (test) byProblem[problem.id] = withPublished(test, test.published && isStillClosed);
  }
  return { ...tests, byProblem };
}

/** What counts once the test is published. */
export function finalResultOf(entry: FinalEntry | undefined): Tested {
  if (entry?.result && entry.result !== "unrunnable") return entry.result;
  return { ...(entry?.acceptsLive ? entry.live : { score: 0, used: 0 }), failed: [] };
}

/** One case of the test that has this seed. An uploaded problem's are in its files, and a large one is not shown. */
export function finalCase(
  problem: BuiltInProblem | undefined,
  seed: string,
  name: string,
): { input?: string; expected?: string } {
  if (!problem?.cases.some((one) => one.name === name && !isLargeCase(one))) return {};
  const input = problem.generate(name, caseSeed(seed, name));
  return { input, expected: problem.judge.answer(input) };
}

/** Scores what the owner's browser found. Null cases mean that the source could not be run. */
export function resultOf(
  { manifest, cases: names }: ChosenCases,
  { id, package: listing, test }: TestedProblem,
  { seed, cases }: { seed: string; cases: (FailedCase & { used: number })[] | null },
): FinalEntry["result"] | Refusal {
  if (seed !== test.seed) {
    return refuse(
      "out-of-step",
      "This result is for another final test: a new one has been started.",
      "別の最終テストの結果です。新しい最終テストが始まっています。",
    );
  }
  if (!cases) return "unrunnable";
  const refusal = casesRefusal(
    cases.map((one) => one.case),
    names,
  );
  if (refusal) return refusal;
  const outcomes = cases.map((one) => ({ ...one, verdict: VERDICT_OF[one.reason] }));
  const builtIn = findBuiltIn({ id, version: listing?.version });
  let bytes = 0;
  const failures = cases.filter(({ reason }) => reason !== "correct");
  const failed = failures.filter(({ case: name, reason }) => {
    bytes += new TextEncoder().encode(JSON.stringify({ case: name, reason })).length;
    return bytes <= NAMED_FAILURES_BYTES;
  });
  return {
    ...scoreOf(manifest, outcomes),
    failed: failed.map(({ case: name, reason, output, stderr }, index) => ({
      case: name,
      reason,
      ...(index === 0 && {
        output: output && keptOutput(output, finalCase(builtIn, seed, name).expected),
        stderr: stderr && keptStderr(stderr),
      }),
    })),
    unlisted: failures.length - failed.length || undefined,
  };
}

export function acceptanceRefusal(entry: FinalEntry): Refusal | null {
  if (entry.result === "unrunnable") return null;
  return refuse(
    "bad-request",
    "This player has a source that can be run, so the test's score counts.",
    "この参加者には実行できるソースがあるため、最終テストの得点が使われます。",
  );
}

const AWAITED = [
  ["under-way", "a submission that began in time to end", "締切前に始まった提出の終了"],
  ["waiting", "a result", "テストの結果"],
  [
    "unrunnable",
    "your choice, acceptLive, for a source that cannot be run",
    "実行できないソースについての選択（acceptLive）",
  ],
] as const;

export function publicationRefusal(states: readonly EntryState[]): Refusal | null {
  for (const [awaited, en, ja] of AWAITED) {
    const count = states.filter((state) => state === awaited).length;
    if (count === 0) continue;
    return refuse(
      "still-open",
      `The final test cannot be published yet: ${count} of its entries ${count === 1 ? "waits" : "wait"} for ${en}.`,
      `${count}件が${ja}を待っているため、最終テストはまだ公開できません。`,
    );
  }
  return null;
}
