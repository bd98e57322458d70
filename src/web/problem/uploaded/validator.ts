// Runs a package's own validator in the sandbox, as the Kattis format calls one.
import { CompileError, type Runner } from "../../../judge/runner.ts";
import { textOf } from "../../../problems/package/files.ts";
import { OUTPUT_LIMIT, type PackageProgram } from "../../../problems/package/package.ts";
import type { Validate } from "../../../problems/package/problem.ts";
import {
  DOES_NOT_BUILD,
  FEEDBACK_FILES,
  objectionIn,
  VALIDATOR_SECONDS,
  ValidatorError,
  validatorSource,
} from "../../../problems/package/validator.ts";
import { BrowserLimitError, isThisBrowsersFault } from "../../../runners/browser/errors.ts";
import { prepareProgram } from "../../../runners/browser/prepare.ts";

/** What the sandbox lacks for a validator, every player's page lacks. */
function asValidatorsFault(validator: PackageProgram, error: unknown): unknown {
  if (error instanceof CompileError)
    return new ValidatorError(validator, DOES_NOT_BUILD, error.message);
  if (isThisBrowsersFault(error) || !(error instanceof BrowserLimitError)) return error;
  const what = { en: "cannot run in the page", ja: "ページ内で動きません" };
  return new ValidatorError(validator, what, error.limit.en);
}

async function runToEnd(runner: Runner, ...[test, output]: Parameters<Validate>) {
  const execution = await runner({
    text: output,
    fileName: "case.out",
    outputLimit: OUTPUT_LIMIT,
    call: {
      args: ["case.in", "case.ans", "./", ...test.flags],
      files: { "case.in": textOf(test.input), "case.ans": textOf(test.answer) },
      collect: FEEDBACK_FILES,
    },
  });
  try {
    let event = await execution.next();
    while (event.kind === "output") event = await execution.next();
    const { status, stderr, collected = {} } = await execution.stop();
    const isOutOfTime = event.kind === "ended" && event.fault?.reason === "time-limit";
    return { status, isOutOfTime, stderr, feedback: collected };
  } finally {
    await execution.stop();
  }
}

/** Builds it. That and each run throw a `ValidatorError` if the validator is at fault. */
export async function prepareValidator(validator: PackageProgram): Promise<Validate> {
  const blame = (error: unknown) => Promise.reject(asValidatorsFault(validator, error));
  const options = { kind: "batch", timeLimit: VALIDATOR_SECONDS } as const;
  const runner = await prepareProgram(validatorSource(validator), options).catch(blame);
  return async (test, output) =>
    objectionIn(validator, test.name, await runToEnd(runner, test, output).catch(blame));
}
