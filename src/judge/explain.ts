// Looks into a failure by running the program again: on simpler inputs, and on rewritten ones.

import { growthOf, showsGrowth, type TimedRun, TOO_SLOW } from "./growth.ts";
import { type Case, isLargeCase } from "./manifest.ts";
import { advising, filesNamedIn, likelyMistakes, suspectFinder, USES_FILE } from "./mistakes.ts";
import { smallestFirst } from "./plan.ts";
import { boundedOutput, judgeBatch, playCase, runBatch } from "./play.ts";
import { type BatchJudge, isBatch, type Mistake, type Problem } from "./problem.ts";
import type { Result } from "./result.ts";
import { NotJudgedError, notJudged, type Runner } from "./runner.ts";
import { passed } from "./verdicts.ts";

/** How many other cases a program must pass on rewritten input, before we say that it misreads. */
const CONFIRMATIONS = 5;

export interface Experiments {
  problem: Problem;
  runner: Runner;
  /** The program's text, as far as it is known. */
  sourceText?: string;
  /** Asked before the program is run again. */
  hasTime(): boolean;
}

export interface Explanation {
  /** The simplest result found that fails in the same way. */
  shrunk: Result;
  mistake: Mistake | null;
}

type BatchExperiments = Experiments & { problem: Problem<BatchJudge> };

/** The program's results on these inputs, for as long as there is time. */
async function* resultsOn(
  { problem, runner, hasTime }: BatchExperiments,
  inputs: Iterable<string>,
): AsyncGenerator<Result> {
  for (const input of inputs) {
    if (!hasTime()) return;
    const result = await playCase(problem, input, runner).catch(notJudged);
    if (!(result instanceof NotJudgedError)) yield result;
  }
}

function smallCases({ cases }: Problem): Case[] {
  return smallestFirst(cases).filter((one) => !isLargeCase(one));
}

function smallerThan(
  { judge }: Problem<BatchJudge>,
  { case: name = "" }: Result,
): Iterable<string> {
  return judge.smaller?.(name, "confirm") ?? [];
}

/** Greedy, and tries no input twice. A large input first gives way to a small one of its kind. */
async function shrunk(
  experiments: BatchExperiments,
  failure: Result,
  failsAlike: (result: Result) => boolean,
): Promise<Result> {
  const { problem } = experiments;
  const tried = new Set([failure.input]);
  function* untried(inputs: Iterable<string>) {
    for (const input of inputs) {
      if (tried.has(input)) continue;
      tried.add(input);
      yield input;
    }
  }
  async function firstAlike(inputs: Iterable<string>): Promise<Result | null> {
    for await (const result of resultsOn(experiments, untried(inputs))) {
      if (failsAlike(result)) return result;
    }
    return null;
  }
  let simplest = (await firstAlike(smallerThan(problem, failure))) ?? failure;
  for (let next: Result | null = simplest; next; ) {
    simplest = next;
    next = await firstAlike(problem.judge.simpler(simplest.input));
  }
  return simplest;
}

/** A program that runs out of time on the smallest input too has hung, and is not slow. */
async function explainTooSlow(
  experiments: BatchExperiments,
  failure: Result,
  tooSlow: Mistake,
): Promise<Explanation> {
  const { problem } = experiments;
  const timingOf = ({ input, seconds }: Result): TimedRun => ({
    ...(problem.sizeOf?.(input) ?? { rows: 1, cols: input.length }),
    seconds: seconds ?? 0,
  });
  const ended: TimedRun[] = [];
  let cutOff = failure;
  for await (const result of resultsOn(experiments, smallerThan(problem, failure))) {
    if (result.reason === failure.reason) cutOff = result;
    else ended.push(timingOf(result));
    if (cutOff === result || showsGrowth(ended)) break;
  }
  if (ended.length === 0) return { shrunk: cutOff, mistake: cutOff === failure ? tooSlow : null };
  const growth = growthOf(ended, timingOf(cutOff));
  return { shrunk: failure, mistake: advising({ ...tooSlow, advice: growth }, tooSlow.advice) };
}

/** A file that is missing fails without a word in C++, so the input is offered under its name. */
async function readsFile(
  { problem, runner, sourceText = "", hasTime }: BatchExperiments,
  failure: Result,
) {
  const { outputLimit } = problem.judge;
  for (const fileName of filesNamedIn(sourceText).slice(0, 2)) {
    if (!hasTime()) break;
    const run = await runBatch(runner, failure.input, { fileName, outputLimit }).catch(notJudged);
    if (run instanceof NotJudgedError) break;
    const { output, fault } = run;
    const kept = boundedOutput(problem.judge, failure.input, output, failure.case);
    if (!fault && kept.trim() !== "" && kept !== failure.output) return true;
  }
  return false;
}

async function misreading({ problem, runner, hasTime }: BatchExperiments, failure: Result) {
  const { judge } = problem;
  if (judge.misreadings.length === 0) return null;
  const cases = smallCases(problem);
  const step = Math.ceil(cases.length / CONFIRMATIONS);
  const others = cases.filter((_, index) => index % step === step - 1);
  const inputs = [failure.input, ...others.map(({ name }) => problem.generate(name, "confirm"))];
  for (const { mistake, rewrite } of judge.misreadings) {
    let confirmed = 0;
    for (const input of inputs) {
      if (!hasTime()) break;
      const run = await runBatch(runner, rewrite(input), { outputLimit: judge.outputLimit }).catch(
        notJudged,
      );
      if (run instanceof NotJudgedError || !passed(judgeBatch(judge, input, run))) break;
      confirmed++;
    }
    if (confirmed === inputs.length) return mistake;
  }
  return null;
}

/** More results of a program that has had only a few, such as the sample's, to test a model against. */
async function moreResults(experiments: BatchExperiments): Promise<Result[]> {
  const { problem } = experiments;
  const inputs = smallCases(problem).map(({ name }) => problem.generate(name, "confirm"));
  const results: Result[] = [];
  for await (const result of resultsOn(experiments, inputs)) results.push(result);
  return results;
}

/** `results` are the same program's other results, which a mistake must fit too. */
export async function explainFailure(
  given: Experiments,
  failure: Result,
  results: readonly Result[],
): Promise<Explanation> {
  const { problem, sourceText } = given;
  const known = [failure, ...results.filter((one) => one !== failure)];
  const mistakeIn = (all: readonly Result[]) => likelyMistakes(problem, all, sourceText)[0];
  if (!isBatch(problem)) return { shrunk: failure, mistake: mistakeIn(known) };

  const experiments = { ...given, problem };
  const likely = failure.reason === "time-limit" ? mistakeIn(known) : null;
  if (likely?.id === TOO_SLOW.id) return explainTooSlow(experiments, failure, likely);

  const proved = (await readsFile(experiments, failure))
    ? USES_FILE
    : await misreading(experiments, failure);
  const suspectsOf = suspectFinder(problem, [], sourceText);
  const hasModel = !proved && suspectsOf(failure).some(({ isSeen }) => !isSeen);
  if (hasModel && known.length < problem.cases.length)
    known.push(...(await moreResults(experiments)));

  const kept = proved ? null : mistakeIn(known);
  const keptIn = (one: Result) => suspectsOf(one).find(({ id }) => id === kept?.id);
  const simplest = await shrunk(experiments, failure, (result) => {
    known.push(result);
    return result.reason === failure.reason && (!kept || keptIn(result) !== undefined);
  });
  // The advice may name a place, which shrinking has moved. Its results may also confirm a model.
  const mistake =
    proved ?? keptIn(simplest) ?? mistakeIn([simplest, ...known.filter((one) => one !== simplest)]);
  return { shrunk: simplest, mistake };
}
