// Looks into a failure by running the program again: on simpler inputs, and on rewritten ones.

import { filesNamedIn, likelyMistakes, suspectFinder, USES_FILE } from "./mistakes.ts";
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

/** Greedy, and tries no input twice. */
async function shrunk(
  { problem, runner, hasTime }: BatchExperiments,
  failure: Result,
  failsAlike: (result: Result) => boolean,
): Promise<Result> {
  const tried = new Set([failure.input]);
  async function simplerThan({ input }: Result): Promise<Result | null> {
    for (const simpler of problem.judge.simpler(input)) {
      if (!hasTime()) break;
      if (tried.has(simpler)) continue;
      tried.add(simpler);
      const result = await playCase(problem, simpler, runner).catch(notJudged);
      if (!(result instanceof NotJudgedError) && failsAlike(result)) return result;
    }
    return null;
  }
  let simplest = failure;
  for (let next: Result | null = failure; next; next = await simplerThan(next)) simplest = next;
  return simplest;
}

/** A file that is missing fails without a word in C++, so the input is offered under its name. */
async function readsFile(
  { problem, runner, sourceText = "", hasTime }: BatchExperiments,
  failure: Result,
) {
  const { outputLimit } = problem.judge;
  for (const fileName of filesNamedIn(sourceText).slice(0, 2)) {
    if (!hasTime()) break;
    const { output, fault } = await runBatch(runner, failure.input, { fileName, outputLimit });
    const kept = boundedOutput(problem.judge, failure.input, output, failure.case);
    if (!fault && kept.trim() !== "" && kept !== failure.output) return true;
  }
  return false;
}

async function misreading({ problem, runner, hasTime }: BatchExperiments, failure: Result) {
  const { judge, cases } = problem;
  if (judge.misreadings.length === 0) return null;
  const step = Math.ceil(cases.length / CONFIRMATIONS);
  const others = smallestFirst(cases).filter((_, index) => index % step === step - 1);
  const inputs = [failure.input, ...others.map(({ name }) => problem.generate(name, "confirm"))];
  for (const { mistake, rewrite } of judge.misreadings) {
    let confirmed = 0;
    for (const input of inputs) {
      if (!hasTime() || !passed(judgeBatch(judge, input, await runBatch(runner, rewrite(input)))))
        break;
      confirmed++;
    }
    if (confirmed === inputs.length) return mistake;
  }
  return null;
}

/** More results of a program that has had only a few, such as the sample's, to test a model against. */
async function moreResults({ problem, runner, hasTime }: BatchExperiments): Promise<Result[]> {
  const results: Result[] = [];
  for (const { name } of smallestFirst(problem.cases)) {
    if (!hasTime()) break;
    const result = await playCase(problem, problem.generate(name, "confirm"), runner).catch(
      notJudged,
    );
    if (!(result instanceof NotJudgedError)) results.push(result);
  }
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
