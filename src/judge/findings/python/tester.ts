// Tells whether an edited program is right: quickly on small inputs, and then on the whole suite.
import { limitsOf } from "../../limits.ts";
import { smallestFirst } from "../../plan.ts";
import { checkedRun } from "../../play.ts";
import type { BatchJudge } from "../../problem.ts";
import type { Result } from "../../result.ts";
import { runSuite } from "../../suite.ts";
import { passed } from "../../verdicts.ts";
import type { Subject } from "../finding.ts";
import { trialsFor } from "./trials.ts";

/** In cells, or in bytes of a stored case. */
export const SMALL = 400;
const MOST_STEPS = 1_000_000;

export interface Input {
  text: string;
  name?: string;
}

/** Stored cases are given once each. */
export function smallInputs({ problem }: Subject, count: number, seed: string): Input[] {
  const cases = smallestFirst(problem.cases).filter(({ weight }) => weight <= SMALL);
  const isEndless = !problem.hasFixedCases && cases.length > 0;
  return Array.from({ length: isEndless ? count : Math.min(count, cases.length) }, (_, at) => {
    const { name } = cases[at % cases.length];
    return { name, text: problem.generate(name, `${seed}-${at}`) };
  });
}

/** For each program, which of the inputs it passes. `patience` multiplies the steps that it may take. */
export type Tester = (
  programs: readonly { text: string }[],
  inputs: readonly Input[],
  patience: number,
) => Promise<boolean[][]>;

export async function testerFor(
  subject: Subject,
  judge: BatchJudge,
  smallest: Input,
  hasTime: () => boolean,
): Promise<Tester> {
  const trials = await trialsFor(subject, hasTime);
  // What the program takes whatever its input, as in filling a large table.
  const [[own]] = await trials([subject.text], [[smallest.text, MOST_STEPS]]);
  const stepsFor = (input: Input) => 2 * (own?.steps ?? 0) + 2000 + 100 * input.text.length;
  // A coach's validator is a program, and most edits print what another has printed.
  const verdicts = new Map<string, boolean>();
  async function isRight(input: Input, output: string): Promise<boolean> {
    const key = JSON.stringify([input.name, input.text.slice(0, 16 * SMALL), output]);
    const run = { output, fault: null, seconds: 0, stderr: "" };
    if (!verdicts.has(key) && hasTime())
      verdicts.set(key, passed(await checkedRun(judge, input.text, run, input.name)));
    return verdicts.get(key) ?? false;
  }
  return async (programs, inputs, patience) => {
    const sources = programs.map(({ text }) => text);
    const budgeted = inputs.map((input) => [input.text, patience * stepsFor(input)] as const);
    const passes: boolean[][] = [];
    for (const runs of await trials(sources, budgeted)) {
      const row = inputs.map(() => false);
      for (const [at, { output }] of runs.entries()) row[at] = await isRight(inputs[at], output);
      passes.push(row);
    }
    return passes;
  };
}

/** As a program, within its limits: on the inputs that it had, the failed ones first, and on the other cases. */
export async function passesSuite(
  { problem, limits: judgedBy, jobs, build }: Subject,
  text: string,
  given: readonly Result[],
  signal?: AbortSignal,
): Promise<boolean> {
  const had = given.map((one) => ({
    name: one.case,
    weight: passed(one) ? Infinity : one.input.length,
    input: () => one.input,
  }));
  const others = problem.cases
    .filter(({ name }) => !had.some((one) => one.name === name))
    .map((one) => ({ ...one, input: () => problem.generate(one.name, "confirm") }));
  const cases = [...had, ...others];
  // A program that is only just too slow would pass by luck with any edit.
  const share = given.every((one) => passed(one) || one.reason === "time-limit") ? 0.5 : 1;
  const limits = { ...judgedBy, timeLimit: share * limitsOf(judgedBy).timeLimit };
  const attempt = { problem, runner: await build(text, limits), ...limits, sourceText: text };
  let hasFailed = false;
  const { results } = await runSuite(attempt, {
    cases,
    jobs,
    onResult(result) {
      hasFailed ||= !passed(result);
    },
    isCalledOff: () => hasFailed || Boolean(signal?.aborted),
  });
  return results.filter(passed).length === cases.length;
}
