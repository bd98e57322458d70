// Runs live outside the view, so that a look at another page neither ends one nor loses its results.
import type { Pass } from "../../client/client.ts";
import type { Finding } from "../../judge/findings/finding.ts";
import { limitsOf } from "../../judge/limits.ts";
import type { Case } from "../../judge/manifest.ts";
import type { BatchOutput } from "../../judge/play.ts";
import { type Result, scoreOfResults } from "../../judge/result.ts";
import type { NotJudgedError, RunLimits } from "../../judge/runner.ts";
import { fullScoreOf } from "../../judge/score.ts";
import type { Attempt } from "../../judge/suite.ts";
import { type BrowserSource, prepareProgram } from "../../runners/browser/prepare.ts";
import { Store } from "../ui/store.ts";
import { recordScore } from "./best-scores.ts";
import { isUploaded, type PageProblem } from "./page-problem.ts";
import { searchAfter } from "./search.ts";

/** One press of Run or Submit: a program on some cases. */
export interface Run {
  problem: PageProblem;
  source: BrowserSource;
  plan: RunPlan;
  limits: RunLimits;
  /** Aborted by Stop and by the next run. Until then the program can be started again. */
  signal: AbortSignal;
  /** Present once the program has compiled. */
  attempt?: Attempt<PageProblem>;
  state: "preparing" | "running" | "done" | "hopeless" | "expired" | "stopped";
  cases: readonly Case[];
  /** The cases that have started, whether or not they have ended. */
  started: readonly string[];
  results: readonly Result[];
  /** The cases that met a limit of the browser, by name. */
  notJudged: ReadonlyMap<string, NotJudgedError>;
  /** What the program did with an input that is no case. */
  unjudged?: BatchOutput;
  /** The case that the visitor asked to see. */
  chosen?: string;
  /** A submission's number, once it is spent. */
  submission?: number;
  /** A submission's score, once the server has given one. */
  score?: number;
  isCutOff?: boolean;
  error?: unknown;
  /** Whether the search that follows its end is under way. */
  isSearching?: boolean;
  findings?: readonly Finding[];
}

/** What a plan plays with, and how it tells the page. */
export interface RunContext {
  attempt: Attempt<PageProblem>;
  source: BrowserSource;
  signal: AbortSignal;
  onStart(testCase: Case): void;
  onResult(result: Result): void;
  onNotJudged(testCase: Case, why: NotJudgedError): void;
  update(change: Partial<Run>): void;
}

export interface RunPlan {
  cases: readonly Case[];
  /** The visitor's own, in place of the problem's. A slow machine gets no more than this. */
  seconds?: number;
  /** Whose submission this is. Practice has none. */
  pass?: Pass;
  /** The contest's player whose program it is, submitted or not. */
  author?: string | null;
  /** Called once the program has compiled. */
  play(context: RunContext): Promise<void>;
}

/** The latest run on each problem. */
export const runs = new Store<Record<string, Run | undefined>>({});

/** Only one run goes on at a time, or they would slow each other down. */
let current: AbortController | undefined;

export const isUnderWay = (run?: Run) => run?.state === "preparing" || run?.state === "running";

export function submissionUnderWay(): Run | undefined {
  return Object.values(runs.value).find((run) => run?.plan.pass && isUnderWay(run));
}

addEventListener("beforeunload", (event) => submissionUnderWay() && event.preventDefault());

// Stopping posts the last results at once.
addEventListener("pagehide", () => submissionUnderWay() && stopRun());

/** Only practice is scored here. */
export function scoreOfRun({ problem, plan, results, score }: Run): number | undefined {
  if (plan.pass) return score;
  return scoreOfResults(problem, results);
}

export function stopRun(): void {
  current?.abort();
}

/** Changes a run as it is now, unless another has taken its place. */
function amend({ problem, signal }: Run, change: Partial<Run>): void {
  const latest = runs.value[problem.id];
  if (latest?.signal === signal)
    runs.set({ ...runs.value, [problem.id]: { ...latest, ...change } });
}

export function chooseCase(run: Run, chosen: string): void {
  amend(run, { chosen });
}

export async function startRun(
  problem: PageProblem,
  source: BrowserSource,
  plan: RunPlan,
): Promise<void> {
  if (submissionUnderWay()) return;
  stopRun();
  current = new AbortController();
  const { signal } = current;
  const { cases, seconds } = plan;
  const stated = limitsOf({ ...problem, timeLimit: seconds ?? problem.timeLimit });
  const limits = { ...stated, isExact: seconds !== undefined };
  let run: Run = {
    problem,
    source,
    plan,
    limits,
    signal,
    state: "preparing",
    cases,
    started: [],
    results: [],
    notJudged: new Map(),
  };
  runs.set({ ...runs.value, [problem.id]: run });

  function update(change: Partial<Run>): void {
    if (!isUnderWay(run)) return;
    run = { ...run, ...change };
    amend(run, change);
  }
  // At once, though a request may still be on its way.
  signal.addEventListener("abort", () => update({ state: "stopped" }));

  try {
    const { kind } = problem.judge;
    if (isUploaded(problem)) await problem.prepare();
    const runner = await prepareProgram(source, {
      ...limits,
      kind,
      signal,
      compileSeconds: Infinity,
    });
    signal.throwIfAborted();
    const attempt = { problem, runner, timeLimit: limits.timeLimit, sourceText: source.text };
    update({ state: "running", attempt });
    await plan.play({
      attempt,
      source,
      signal,
      update,
      onStart: ({ name }) => update({ started: [...run.started, name] }),
      onResult: (result) => update({ results: [...run.results, result] }),
      onNotJudged: ({ name }, why) => update({ notJudged: new Map(run.notJudged).set(name, why) }),
    });
    update({ state: "done" });
  } catch (error) {
    update({ state: "stopped", error });
  }
  void searchAfter(run, (change) => amend(run, change));
  const played = run.results.flatMap((result) => result.case ?? []);
  const score = scoreOfRun(run);
  // With more time than the problem gives, a slow program would count as solving it.
  if (isUploaded(problem) || (seconds ?? 0) > limitsOf(problem).timeLimit) return;
  if (score !== undefined && fullScoreOf(problem, played) > 0) recordScore(problem.id, score);
}
