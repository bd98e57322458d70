// Looks into a failure by running the program again: on simpler inputs, and on rewritten ones.

import { filesNamedIn, likelyMistakes, suspectFinder, tally, USES_FILE } from "./mistakes.ts";
import { judgeBatch, type Played, playCase, runBatch } from "./play.ts";
import { type BatchJudge, cellsIn, isBatch, type Mistake, type Problem } from "./problem.ts";
import { NotJudgedError, notJudged, type Runner } from "./runner.ts";
import { smallestFirst } from "./suite.ts";
import { passed } from "./verdicts.ts";

/** No new run starts after this long spent on a failure, which for a hanging program is only a few. */
const EXPLAINING_MS = 20_000;
/** How many other cases a program must pass on rewritten input, before we say that it misreads. */
const CONFIRMATIONS = 5;

export interface Inquiry {
  problem: Problem;
  start: Runner;
  /** The program's text, as far as it is known. */
  source?: string;
  hasTime(): boolean;
}

export interface Explanation {
  /** The simplest run found that fails in the same way. */
  shrunk: Played;
  mistake: Mistake | null;
}

/** An inquiry's `hasTime`, counting from now. */
export function timeToExplain(signal?: AbortSignal): () => boolean {
  const deadline = performance.now() + EXPLAINING_MS;
  return () => !signal?.aborted && performance.now() < deadline;
}

type BatchInquiry = Inquiry & { problem: Problem<BatchJudge> };

/** Greedy, and tries no input twice. */
async function shrunk(
  { problem, start, hasTime }: BatchInquiry,
  failure: Played,
  failsAlike: (played: Played) => boolean,
): Promise<Played> {
  const tried = new Set([failure.input]);
  async function simplerThan({ input }: Played): Promise<Played | null> {
    for (const simpler of problem.judge.simpler(input)) {
      if (!hasTime()) break;
      if (tried.has(simpler)) continue;
      tried.add(simpler);
      const played = await playCase(problem, simpler, start).catch(notJudged);
      if (!(played instanceof NotJudgedError) && failsAlike(played)) return played;
    }
    return null;
  }
  let simplest = failure;
  for (let next: Played | null = failure; next; next = await simplerThan(next)) simplest = next;
  return simplest;
}

/** A file that is missing fails without a word in C++, so the input is offered under its name. */
async function readsFile({ start, source = "", hasTime }: BatchInquiry, failure: Played) {
  for (const name of filesNamedIn(source).slice(0, 2)) {
    if (!hasTime()) break;
    const { output, fault } = await runBatch(start, failure.input, name);
    if (!fault && output.trim() !== "" && output !== failure.output) return true;
  }
  return false;
}

async function misreading({ problem, start, hasTime }: BatchInquiry, failure: Played) {
  const { judge, cases } = problem;
  const step = Math.ceil(cases.length / CONFIRMATIONS);
  const others = smallestFirst(cases).filter((_, index) => index % step === step - 1);
  const inputs = [failure.input, ...others.map(({ name }) => problem.generate(name, "confirm"))];
  for (const { mistake, rewrite } of judge.misreadings) {
    let confirmed = 0;
    for (const input of inputs) {
      if (!hasTime() || !passed(judgeBatch(judge, input, await runBatch(start, rewrite(input)))))
        break;
      confirmed++;
    }
    if (confirmed === inputs.length) return mistake;
  }
  return null;
}

/** The smallest failure that shows the program's commonest mistake, given each run's likely one. */
export function clearestFailure<Run extends Played>(
  problem: Problem,
  runs: readonly Run[],
  mistakes: readonly (Mistake | null)[],
): Run | null {
  const counts = tally(mistakes.flatMap((mistake) => mistake ?? []));
  const failures = runs.flatMap((run, index) => {
    if (passed(run)) return [];
    const cells = cellsIn(problem, run.input);
    return { run, cells, shared: counts.get(mistakes[index]?.id ?? "") ?? 0 };
  });
  failures.sort((a, b) => b.shared - a.shared || a.cells - b.cells || a.run.used - b.run.used);
  return failures.at(0)?.run ?? null;
}

/** More runs of a program that has had only a few, such as the sample's, to test a model against. */
async function moreRuns({ problem, start, hasTime }: BatchInquiry): Promise<Played[]> {
  const runs: Played[] = [];
  for (const { name } of smallestFirst(problem.cases)) {
    if (!hasTime()) break;
    const played = await playCase(problem, problem.generate(name, "confirm"), start).catch(
      notJudged,
    );
    if (!(played instanceof NotJudgedError)) runs.push(played);
  }
  return runs;
}

/** `runs` are the same program's other runs, which a mistake must fit too. */
export async function explainFailure(
  given: Inquiry,
  failure: Played,
  runs: readonly Played[],
): Promise<Explanation> {
  const { problem, source } = given;
  const known = [failure, ...runs.filter((run) => run !== failure)];
  const mistakeIn = (all: readonly Played[]) => likelyMistakes(problem, all, source)[0];
  if (!isBatch(problem)) return { shrunk: failure, mistake: mistakeIn(known) };

  const inquiry = { ...given, problem };
  const proved = (await readsFile(inquiry, failure))
    ? USES_FILE
    : await misreading(inquiry, failure);
  const suspectsOf = suspectFinder(problem, [], source);
  const hasModel = !proved && suspectsOf(failure).some(({ isSeen }) => !isSeen);
  if (hasModel && known.length < problem.cases.length) known.push(...(await moreRuns(inquiry)));

  const kept = proved ? null : mistakeIn(known);
  const keptIn = (run: Played) => suspectsOf(run).find(({ id }) => id === kept?.id);
  const simplest = await shrunk(inquiry, failure, (played) => {
    known.push(played);
    return played.reason === failure.reason && (!kept || keptIn(played) !== undefined);
  });
  // The advice may name a place, which shrinking has moved. Its runs may also confirm a model.
  const mistake =
    proved ?? keptIn(simplest) ?? mistakeIn([simplest, ...known.filter((run) => run !== simplest)]);
  return { shrunk: simplest, mistake };
}
